package rules

import (
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

var subtractionVariant = variant{
	id:       "subtraction",
	name:     words.New("variant.subtraction.name"),
	summary:  words.New("variant.subtraction.summary"),
	minHeaps: 1, maxHeaps: maxStartHeaps,
	option: &option{
		kind:    setOption,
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
	heapLimit: octal.MaxTabled,
	setUp:     newSubtraction,
}

// newSubtraction returns the game of taking an amount in a set from one heap. It is never wild.
func newSubtraction(game protocol.Game) ruleset {
	set := game.Set
	d := description{
		name: words.New("rules.subtraction.name", "amounts", words.List(set)),
		move: words.New("rules.subtraction.move", "amounts", words.Or(set), "largest", set[len(set)-1]),
	}
	if set[0] > 1 {
		d.goal = words.New("rules.subtraction.goal", "misere", game.Misere)
	}
	// The heaps are scaled to the amounts, so that a heap lasts a few moves.
	largest := min(max(15, 4*set[0], 2*set[len(set)/2]), maxStartHeap)
	shape := dealing{fewest: 2, most: 3, smallest: max(set[0], largest/3), largest: largest}

	t := newTakeAndBreak(game, octal.Subtraction(set), d, shape)
	t.likeNim, t.rule.form = true, byAmounts
	t.rule.blocked = words.New("rules.blocked.too-small")
	t.rule.blockedHeap = func(heap string) words.Message { return words.New("move.heap-too-small", "heap", heap) }
	return t
}
