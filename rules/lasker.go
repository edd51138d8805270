package rules

import (
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// laskerVariant is Nim in which a move may also split a heap in two.
var laskerVariant = variant{
	id:       "lasker",
	name:     words.New("variant.lasker.name"),
	summary:  words.New("variant.lasker.summary"),
	minHeaps: 1, maxHeaps: maxStartPieces,
	example: protocol.Game{Heaps: []int64{3, 5, 7}},
	presets: []preset{{
		id:      "lasker",
		name:    words.New("preset.lasker.name"),
		summary: words.New("preset.lasker.summary"),
		game:    protocol.Game{Heaps: []int64{3, 5, 8}},
	}},
	pieceLimit: maxStartPieces,
	setUp: func(game protocol.Game) ruleset {
		return newTakeAndBreak(game, octal.Lasker, description{}, dealing{fewest: 3, most: 4, smallest: 1, largest: 10})
	},
}
