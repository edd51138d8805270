package rules

import (
	"iter"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var nimVariant = variant{
	id:       "nim",
	name:     words.New("variant.nim.name"),
	summary:  words.New("variant.nim.summary"),
	misere:   true,
	minHeaps: 1, maxHeaps: maxStartHeaps,
	example: protocol.Game{Heaps: []int64{3, 5, 7}},
	presets: []preset{{
		id:      "classic",
		name:    words.New("preset.classic.name"),
		summary: words.New("preset.classic.summary"),
		game:    protocol.Game{Heaps: []int64{3, 5, 7}},
	}, {
		id:      "fair-deal",
		name:    words.New("preset.fair-deal.name"),
		summary: words.New("preset.fair-deal.summary"),

		namesNoGame: true,
	}, {
		id:      "marienbad",
		name:    words.New("preset.marienbad.name"),
		summary: words.New("preset.marienbad.summary"),
		game:    protocol.Game{Misere: true, Heaps: []int64{1, 3, 5, 7}},
	}},
	setUp: func(game protocol.Game) ruleset { return nim{game.Misere} },
}

// nim is the game of taking any number from one heap. Its theory is [nimSum].
type nim struct{ misere bool }

func (nim) describe() description { return description{} }
func (nim) moveRule() moveRule    { return upTo(unlimited) }
func (nim) dealing() dealing      { return dealing{fewest: 3, most: 4, smallest: 1, largest: 11} }

func (n nim) losing(p Position) bool { return newNimSum(p.heaps, n.misere).losing() }
func (nim) grundy(p Position) int64  { return newNimSum(p.heaps, false).xor }

func (n nim) winningMoves(p Position) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		all := newNimSum(p.heaps, n.misere)
		for heap, size := range p.heaps {
			if key := all.without(size).key(); key < size && !yield(single(heap, size-key)) {
				return
			}
		}
	}
}

func (n nim) why(p Position) words.Message {
	return newNimSum(p.heaps, n.misere).why(heapKind, p.heaps)
}

func (n nim) reason(tag language.Tag, p Position) protocol.Reason {
	return protocol.Reason{
		Figures: []protocol.Figure{heapsInBinary(tag, p.heaps, 2)},
		Note:    newNimSum(p.heaps, n.misere).note(heapKind).In(tag),
	}
}
