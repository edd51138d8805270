package rules

import (
	"iter"
	"sync"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

const (
	maxStartPins = 60
	// mostPins is how many adjacent pins one move may knock down.
	mostPins = 2
	// The Grundy values repeat with period kaylesPeriod from a row of kaylesOnset on (OEIS A002186).
	kaylesOnset, kaylesPeriod = 71, 12
)

var kaylesVariant = variant{
	id:       "kayles",
	name:     words.New("variant.kayles.name"),
	summary:  words.New("variant.kayles.summary"),
	minHeaps: 1, maxHeaps: maxStartPins,
	example: protocol.Game{Heaps: []int64{5, 7}},
	presets: []preset{{
		id:      "kayles",
		name:    words.New("preset.kayles.name"),
		summary: words.New("preset.kayles.summary"),
		game:    protocol.Game{Heaps: []int64{13}},
	}},
	heapLimit:  maxTabled,
	pieceLimit: maxStartPins,
	setUp:      func(protocol.Game) ruleset { return kayles{kaylesTable()} },
}

// kayles is the game of knocking one or two adjacent pins out of a row, which may leave two rows.
type kayles struct{ grundyTable }

// kaylesTable takes the mex until the period has begun, and repeats it from there: the mex of a row is linear work.
var kaylesTable = sync.OnceValue(func() grundyTable {
	table := make(grundyTable, maxTabled+1)
	for size := range kaylesOnset + kaylesPeriod {
		table[size] = kaylesOptions(table, int64(size)).mex()
	}
	for size := kaylesOnset + kaylesPeriod; size < len(table); size++ {
		table[size] = table[size-kaylesPeriod]
	}
	return table
})

// kaylesOptions returns the values that one move in a row can leave. It need not look far into a long row: the moves
// near the right end mirror those near the left, and those in between repeat with the period.
func kaylesOptions(table grundyTable, size int64) (options valueSet) {
	for amount := int64(1); amount <= mostPins; amount++ {
		for left := range min(size-amount+1, kaylesOnset+kaylesPeriod) {
			options = options.with(table[left] ^ table[size-amount-left])
		}
	}
	return options
}

func (kayles) describe() description { return description{piece: protocol.Pin} }
func (kayles) dealing() dealing      { return dealing{fewest: 2, most: 3, smallest: 2, largest: 12} }

func (kayles) moveRule() moveRule {
	rule := upTo(mostPins)
	rule.split = true
	return rule
}

func (k kayles) winningMoves(p Position) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		table, xor := k.grundyTable, uint8(k.grundy(p))
		for heap, size := range p.heaps {
			wanted := table[size] ^ xor
			if !kaylesOptions(table, size).has(wanted) {
				continue
			}
			for amount := int64(1); amount <= mostPins; amount++ {
				for left := range size - amount + 1 {
					if table[left]^table[size-amount-left] == wanted && !yield(within(heap, size, amount, left)) {
						return
					}
				}
			}
		}
	}
}
