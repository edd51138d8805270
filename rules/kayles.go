package rules

import (
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

var kaylesVariant = variant{
	id:       "kayles",
	name:     words.New("variant.kayles.name"),
	summary:  words.New("variant.kayles.summary"),
	minHeaps: 1, maxHeaps: maxStartPieces,
	example: protocol.Game{Heaps: []int64{5, 7}},
	presets: []preset{{
		id:       "kayles",
		featured: true,
		name:     words.New("preset.kayles.name"),
		summary:  words.New("preset.kayles.summary"),
		game:     protocol.Game{Heaps: []int64{13}},
	}, {
		id:      "misere-kayles",
		name:    words.New("preset.misere-kayles.name"),
		summary: words.New("preset.misere-kayles.summary"),
		game:    protocol.Game{Misere: true, Heaps: []int64{13}},
	}},
	pieceLimit: maxStartPieces,
	setUp: func(game protocol.Game) ruleset {
		const mostPins = 2
		shape := dealing{fewest: 2, most: 3, smallest: 2, largest: 12}
		t := newTakeAndBreak(game, octal.Kayles, description{piece: protocol.Pin}, shape)
		t.rule.limit = mostPins
		return t
	},
}

// A rowCount is a part of a pattern: how many rows there are of some sizes together.
type rowCount struct {
	// kind is "E" for an even number, "D" for an odd number, and empty for just one.
	kind  string
	sizes []int64
}

func evenRows(sizes ...int64) rowCount { return rowCount{"E", sizes} }
func oddRows(sizes ...int64) rowCount  { return rowCount{"D", sizes} }
func oneRow(size int64) rowCount       { return rowCount{"", []int64{size}} }

// kaylesPatterns are the positions of Kayles whose outcome in misère play is not that of normal play (Sibert and
// Conway). They only give the reason for an outcome, which comes from the table as in any wild game.
var kaylesPatterns = [][]rowCount{
	{evenRows(5), evenRows(4, 1)},
	{evenRows(17, 12, 9), evenRows(20, 4, 1)},
	{oneRow(25), evenRows(17, 12, 9), oddRows(20, 4, 1)},
	{oddRows(5), oddRows(4, 1)},
	{evenRows(5), oddRows(4, 1)},
	{oddRows(9), evenRows(4, 1)},
	{oneRow(12), evenRows(4, 1)},
	{evenRows(17, 12, 9), oddRows(20, 4, 1)},
	{oneRow(25), oddRows(9), oddRows(4, 1)},
}

// kaylesPatternOf returns the pattern that all the rows together fit, as it is written in the literature.
func kaylesPatternOf(rows []int64) (written string, fits bool) {
	for _, pattern := range kaylesPatterns {
		var parts []string
		unmatched := len(nonEmpty(rows))
		for _, part := range pattern {
			count := len(heapsWhere(rows, func(size int64) bool { return slices.Contains(part.sizes, size) }))
			if unmatched -= count; part.holds(count) {
				parts = append(parts, part.String())
			}
		}
		if unmatched == 0 && len(parts) == len(pattern) {
			return strings.Join(parts, " "), true
		}
	}
	return "", false
}

func (c rowCount) holds(count int) bool {
	if c.kind == "" {
		return count == 1
	}
	return (count%2 == 0) == (c.kind == "E")
}

func (c rowCount) String() string {
	if c.kind == "" {
		return formula(c.sizes, ",")
	}
	return c.kind + "(" + formula(c.sizes, ",") + ")"
}
