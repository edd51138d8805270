package rules

import (
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// grundyVariant is the game of splitting a heap into two unequal parts. No period of its values is known.
var grundyVariant = variant{
	id:       "grundy",
	name:     words.New("variant.grundy.name"),
	summary:  words.New("variant.grundy.summary"),
	minHeaps: 1, maxHeaps: maxStartPieces,
	example: protocol.Game{Heaps: []int64{8, 13}},
	presets: []preset{{
		id:      "grundy",
		name:    words.New("preset.grundy.name"),
		summary: words.New("preset.grundy.summary"),
		game:    protocol.Game{Heaps: []int64{12}},
	}},
	pieceLimit: maxStartPieces,
	setUp: func(game protocol.Game) ruleset {
		shape := dealing{fewest: 2, most: 3, smallest: 5, largest: 15}
		t := newTakeAndBreak(game, octal.Grundy, description{goal: lastMoveGoal(game.Misere)}, shape)
		t.rule.blocked = words.New("rules.blocked.grundy")
		return t
	},
}
