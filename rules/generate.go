package rules

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// Moves yields each legal move once, in canonical form, those in fewer heaps first.
// There can be far too many to reach the end.
func (p Position) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		open := p.openHeaps()
		for n := 1; n <= min(p.setup.rule.heaps, len(open)); n++ {
			for heaps := range subsets(open, n) {
				if !p.yieldMoves(heaps, make([]take, 0, n), yield) {
					return
				}
			}
		}
	}
}

// yieldMoves yields every move that begins with takes and goes on to take from each of the heaps.
// Like yield, it returns false to stop.
func (p Position) yieldMoves(heaps []int, takes []take, yield func(Move) bool) bool {
	if len(heaps) == 0 {
		return p.yieldPlacements(takes, yield)
	}
	rule, heap := &p.setup.rule, heaps[0]
	if rule.equal && len(takes) > 0 {
		same := take{heap: heap, amount: takes[0].amount}
		return same.amount > p.reach[heap] || p.yieldMoves(heaps[1:], append(takes, same), yield)
	}
	code, size := p.code(heap), p.heaps[heap]
	for choice := range code.Amounts(size, p.reach[heap]) {
		if !p.yieldMoves(heaps[1:], append(takes, take{heap: heap, amount: code.Amount(size, choice)}), yield) {
			return false
		}
	}
	return true
}

// yieldPlacements yields the move once for each place in the heap from which its pieces may come.
func (p Position) yieldPlacements(takes []take, yield func(Move) bool) bool {
	if len(takes) > 1 {
		return yield(Move{slices.Clone(takes)})
	}
	heap, amount := takes[0].heap, takes[0].amount
	code, size := p.code(heap), p.heaps[heap]
	for place := range code.Places(size, amount) {
		if !yield(cutting(heap, code.Place(size, amount, place))) {
			return false
		}
	}
	return true
}

// CountMoves returns the number of legal moves without listing them, or 2^30 if there are more than that.
func (p Position) CountMoves() int {
	const plenty = 1 << 30
	rule := &p.setup.rule
	// ways[n] counts the moves that take from exactly n of the heaps seen so far.
	ways := append(make([]int64, 0, 8), 1)
	var total int64
	for heap, most := range p.reach {
		if most == 0 {
			continue
		}
		choices := p.code(heap).CountCuts(p.heaps[heap], most, plenty)
		if len(ways) <= rule.heaps {
			ways = append(ways, 0)
		}
		for n := len(ways) - 1; n > 0; n-- {
			added := ways[n-1] * choices
			if rule.equal && n > 1 {
				added = min(ways[n-1], choices) // exact for two heaps, which is all that such a game has
			}
			ways[n] += added
			if total += added; total >= plenty {
				return plenty
			}
		}
	}
	return int(total)
}

// RandomMove draws a legal move: first its heaps, then the amounts. It returns false when the game is over.
func (p Position) RandomMove(rng *rand.Rand) (Move, bool) {
	rule, open := &p.setup.rule, p.openHeaps()
	if len(open) == 0 {
		return Move{}, false
	}
	rng.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	takes := make([]take, 1+rng.IntN(min(rule.heaps, len(open))))
	least := int64(unlimited)
	for i, heap := range open[:len(takes)] {
		code, size := p.code(heap), p.heaps[heap]
		takes[i] = take{heap: heap, amount: code.Amount(size, rng.Int64N(code.Amounts(size, p.reach[heap])))}
		least = min(least, takes[i].amount)
	}
	if rule.equal {
		for i := range takes {
			takes[i].amount = least
		}
	}
	if t, code := takes[0], p.code(takes[0].heap); code.Splits() {
		size := p.heaps[t.heap]
		return cutting(t.heap, code.Place(size, t.amount, rng.Int64N(code.Places(size, t.amount)))), true
	}
	slices.SortFunc(takes, byHeap)
	return Move{takes}, true
}

// openHeaps lists the heaps that can be played now.
func (p Position) openHeaps() []int { return nonEmpty(p.reach) }

// nonEmpty lists the places of the sizes above 0.
func nonEmpty(sizes []int64) []int {
	places := make([]int, 0, len(sizes))
	for place, size := range sizes {
		if size > 0 {
			places = append(places, place)
		}
	}
	return places
}

// subsets yields every choice of n of the items, in their order. It reuses the slice that it yields.
func subsets(items []int, n int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if n > len(items) {
			return
		}
		both := make([]int, 2*n)
		places, chosen := both[:n], both[n:]
		for i := range places {
			places[i], chosen[i] = i, items[i]
		}
		for yield(chosen) {
			// Advance the last place that has room, and pack the later ones behind it.
			i := n - 1
			for i >= 0 && places[i] == len(items)-n+i {
				i--
			}
			if i < 0 {
				return
			}
			for place := places[i] + 1; i < n; i, place = i+1, place+1 {
				places[i], chosen[i] = place, items[place]
			}
		}
	}
}
