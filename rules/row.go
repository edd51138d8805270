package rules

import (
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// rowVariant is Nim as it is played on paper: one stroke crosses out any unbroken run. It has the outcomes of Nim.
var rowVariant = variant{
	id:       "row",
	name:     words.New("variant.row.name"),
	summary:  words.New("variant.row.summary"),
	minHeaps: 1, maxHeaps: maxStartPieces,
	example: protocol.Game{Heaps: []int64{3, 5, 7}},
	presets: []preset{{
		id:       "sticks",
		featured: true,
		name:     words.New("preset.sticks.name"),
		summary:  words.New("preset.sticks.summary"),
		game:     protocol.Game{Misere: true, Heaps: []int64{1, 3, 5, 7}},
	}, {
		id:      "three-rows",
		name:    words.New("preset.three-rows.name"),
		summary: words.New("preset.three-rows.summary"),
		game:    protocol.Game{Misere: true, Heaps: []int64{3, 4, 5}},
	}},
	pieceLimit: maxStartPieces,
	setUp: func(game protocol.Game) ruleset {
		shape := dealing{fewest: 3, most: 4, smallest: 1, largest: 9}
		return newTakeAndBreak(game, octal.Row, description{piece: protocol.Stick}, shape)
	},
}
