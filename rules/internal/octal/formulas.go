package octal

import "iter"

// formulas has the series of the games in which any amount may be taken. All are tame, and firm from a heap of 2.
var formulas = map[*Code]series{Nim: nimSeries{}, Row: rowSeries{}, Lasker: laskerSeries{}}

type nimSeries struct{}

func (nimSeries) at(size int64) int64 { return size }

func (nimSeries) finder() finder {
	return func(size, wanted int64) iter.Seq[Cut] {
		return func(yield func(Cut) bool) {
			_ = wanted < size && yield(Cut{Amount: size - wanted, Left: wanted})
		}
	}
}

// rowSeries has the values of Nim: two heaps never have a nim-sum above their sum.
type rowSeries struct{ nimSeries }

// Two numbers with the nim-sum x add up to x and twice the bits that they have in common.
func (rowSeries) finder() finder {
	return func(size, wanted int64) iter.Seq[Cut] {
		return func(yield func(Cut) bool) {
			for common := int64(0); wanted+2*common < size; common = (common | wanted + 1) &^ wanted {
				for left, right := range pairs(common, wanted) {
					if !yield(Cut{size - left - right, left, right}) {
						return
					}
				}
			}
		}
	}
}

// pairs yields all numbers that have some bits in common, and differ in just some others.
func pairs(common, differing int64) iter.Seq2[int64, int64] {
	return func(yield func(a, b int64) bool) {
		for own := differing; yield(common|own, common|differing&^own) && own > 0; {
			own = (own - 1) & differing
		}
	}
}

// laskerSeries swaps 4j+3 and 4j+4, so it also gives the size that has a value.
type laskerSeries struct{}

// laskerShift is what the value of a heap is above its size, by the size's remainder on division by 4.
var laskerShift = [4]int64{-1, 0, 0, 1}

func (laskerSeries) at(size int64) int64 { return max(0, size+laskerShift[size%4]) }

func (s laskerSeries) finder() finder {
	return func(size, wanted int64) iter.Seq[Cut] {
		return func(yield func(Cut) bool) {
			if rest := s.at(wanted); rest < size && !yield(Cut{Amount: size - rest, Left: rest}) {
				return
			}
			// The two lowest bits of the parts' values fix both shifts, and so what their other bits add up to.
			for lowA := range int64(4) {
				lowB, high := lowA^wanted&3, wanted&^3
				twice := size - laskerShift[lowA] - laskerShift[lowB] - lowA - lowB - high
				if twice < 0 || twice%8 != 0 || twice/2&high != 0 {
					continue
				}
				for a, b := range pairs(twice/2, high) {
					if a|lowA > 0 && b|lowB > 0 && !yield(Cut{Left: s.at(a | lowA), Right: s.at(b | lowB)}) {
						return
					}
				}
			}
		}
	}
}
