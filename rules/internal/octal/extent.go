package octal

import "slices"

const (
	// MaxEntries bounds the table of a wild game.
	MaxEntries = 1_000_000
	// MaxWildPieces bounds its board.
	MaxWildPieces = 100
	// maxWildValue bounds the Grundy values on such a board: no heap has as many options.
	maxWildValue = 1<<11 - 1
	// alwaysFits is how many pieces of any one code fit in a table, even if no heap reduces.
	alwaysFits = 60
)

// An extent is the largest heap of each code on a board, and last the number of pieces on it. No move makes any of them
// larger.
type extent []int64

func extentOf(codes int, b Board) extent {
	e := make(extent, codes+1)
	for heap, size := range b.Sizes {
		e[b.kind(heap)] = max(e[b.kind(heap)], size)
		e[codes] = min(e[codes]+min(size, MaxWildPieces+1), MaxWildPieces+1) // any more is as much too many
	}
	return e
}

func (e extent) pieces() int { return int(e[len(e)-1]) }

// shared widens the extent of a board of one code to one of a few steps, so that a code has few tables.
func (e extent) shared() extent {
	const step = alwaysFits / 5
	if len(e) > 2 || e.pieces() > alwaysFits {
		return e
	}
	pieces := int64(e.pieces()+step-1) / step * step
	return extent{pieces, pieces}
}

// surelyFits reports whether the table would be small enough even if every heap from 2 up were an atom.
func (e extent) surelyFits() bool {
	if e.pieces() > MaxWildPieces {
		return false
	}
	row := newCounts(e.pieces())[0]
	for _, largest := range e[:len(e)-1] {
		for weight := 2; weight <= int(largest); weight++ {
			addAtom(row, weight)
		}
	}
	return row[e.pieces()] <= MaxEntries
}

// counts[i][r] is how many multisets of the first i atoms weigh r or less. It stops counting just past [MaxEntries].
type counts [][]int32

func newCounts(pieces int) counts { return counts{slices.Repeat([]int32{1}, pieces+1)} }

// with returns the counts with one more atom.
func (c counts) with(weight int) counts {
	row := slices.Clone(c[len(c)-1])
	addAtom(row, weight)
	return append(c, row)
}

func addAtom(row []int32, weight int) {
	for room := weight; room < len(row); room++ {
		row[room] = min(row[room]+row[room-weight], MaxEntries+1)
	}
}

func (c counts) total() int32 { return c[len(c)-1][len(c[0])-1] }
