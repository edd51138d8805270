package rules

import (
	"iter"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var subtractionVariant = variant{
	id:       "subtraction",
	name:     words.New("variant.subtraction.name"),
	summary:  words.New("variant.subtraction.summary"),
	minHeaps: 1, maxHeaps: maxStartHeaps,
	set: &option{
		max:     maxStartHeap,
		label:   words.New("variant.subtraction.set"),
		missing: words.New("variant.subtraction.set-missing"),
	},
	example: protocol.Game{Set: []int64{1, 3, 4}, Heaps: []int64{10, 13}},
	presets: []preset{{
		id:      "one-three-four",
		name:    words.New("preset.one-three-four.name"),
		summary: words.New("preset.one-three-four.summary"),
		game:    protocol.Game{Set: []int64{1, 3, 4}},
	}},
	heapLimit: maxTabled,
	setUp:     newSubtraction,
}

// subtraction is the game of taking an amount in a set from one heap.
type subtraction struct {
	grundyTable
	set []int64
}

// newSubtraction tabulates values up to the game's largest heap. The table belongs to the game's positions and goes
// with them, so there is no cache for a stream of different sets to fill.
func newSubtraction(game protocol.Game) ruleset {
	largest := int64(0)
	for _, size := range game.Heaps {
		largest = max(largest, min(size, maxTabled)) // Describe does not check the heaps
	}
	table := make(grundyTable, largest+1)
	for size := range largest + 1 {
		var options valueSet
		for _, amount := range game.Set {
			if amount <= size {
				options = options.with(table[size-amount])
			}
		}
		table[size] = options.mex()
	}
	return subtraction{table, game.Set}
}

func (s subtraction) describe() description {
	d := description{
		name: words.New("rules.subtraction.name", "amounts", words.List(s.set)),
		move: words.New("rules.subtraction.move", "amounts", words.Or(s.set),
			"largest", s.set[len(s.set)-1]),
	}
	if s.set[0] > 1 {
		d.goal = words.New("rules.subtraction.goal")
	}
	return d
}

func (s subtraction) moveRule() moveRule {
	rule := upTo(unlimited)
	rule.amounts = s.set
	rule.blocked = words.New("rules.blocked.too-small")
	rule.blockedHeap = func(heap string) words.Message { return words.New("move.heap-too-small", "heap", heap) }
	return rule
}

// dealing scales the heaps to the amounts, so that a heap lasts a few moves.
func (s subtraction) dealing() dealing {
	least, middle := s.set[0], s.set[len(s.set)/2]
	largest := min(max(15, 4*least, 2*middle), maxStartHeap)
	return dealing{fewest: 2, most: 3, smallest: max(least, largest/3), largest: largest}
}

func (s subtraction) winningMoves(p Position) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		table, xor := s.grundyTable, uint8(s.grundy(p))
		for heap, size := range p.heaps {
			for _, amount := range s.set {
				if amount <= size && table[size-amount] == table[size]^xor && !yield(single(heap, amount)) {
					return
				}
			}
		}
	}
}
