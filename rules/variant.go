package rules

import (
	"cmp"
	"iter"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// variants lists every variant, in the order of a menu. The first is the default.
var variants = []*variant{
	&nimVariant, &greedyVariant, &boundedGreedyVariant, &redBlueVariant,
	&boundedVariant, &subtractionVariant, &kaylesVariant, &mooreVariant, &wythoffVariant, &fibonacciVariant,
	&rowVariant, &grundyVariant, &laskerVariant, &octalVariant, &sumVariant,
}

// A variant is a family of games that differ only in their options and heaps.
type variant struct {
	id string
	// summary is the rule in one line.
	name, summary words.Text
	// minHeaps and maxHeaps bound the number of heaps in a start.
	minHeaps, maxHeaps int
	// option is nil in a variant that takes none.
	option *option
	// example is a playable start that fills in every required option.
	example protocol.Game
	presets []preset
	// heapLimit, if set, replaces maxHeap.
	heapLimit int64
	// pieceLimit, if set, bounds the pieces in all heaps of a start together.
	pieceLimit int64
	// setUp is given a checked game, whose heaps may be nil.
	setUp func(protocol.Game) ruleset
}

// A preset is a ready-made game, whose variant is filled in.
type preset struct {
	id            string
	name, summary words.Text
	game          protocol.Game
	// namesNoGame is set if the name would not do as the title of a match.
	namesNoGame bool
	featured    bool
}

// A ruleset is a variant with its options filled in. Its methods are never given a finished position.
type ruleset interface {
	describe() description
	moveRule() moveRule
	dealing() dealing

	// losing reports whether p is a P-position.
	losing(p Position) bool
	// winningMoves yields every winning move of an N-position once, in canonical form.
	winningMoves(p Position) iter.Seq[Move]
	// why gives the cause of p's outcome, as one sentence with p's own numbers.
	why(p Position) words.Message
	reason(tag language.Tag, p Position) protocol.Reason
	plainly(p Position) plainReason
	// draw is only given positions of a few small heaps.
	draw(p Position) *drawing
}

// A caseSplitter is a ruleset whose why makes sense only after saying which case of its theorem holds.
type caseSplitter interface {
	whichCase(p Position) []words.Text
}

// A valuer is a ruleset whose positions have Sprague–Grundy values in normal play.
type valuer interface {
	grundy(p Position) int64
}

// A heapSkipper is a ruleset in which one heap can have too many winning moves to pass over them one by one.
type heapSkipper interface {
	firstWinIn(p Position, chosen func(heap int) bool) (Move, bool)
}

// A tabler is a ruleset that answers from tables, which some positions are too large for.
type tabler interface {
	// checkSolvable refuses the start if it is.
	checkSolvable() error
	// mayBeWild reports whether some start needs a table of outcomes.
	mayBeWild() bool
}

func findVariant(id string) (*variant, error) {
	id = cmp.Or(id, variants[0].id)
	for _, v := range variants {
		if v.id == id {
			return v, nil
		}
	}
	ids := make([]string, len(variants))
	for i, v := range variants {
		ids[i] = v.id
	}
	return nil, refuse.BadRequest(words.New("game.unknown-variant", "variant", quote(id), "variants", words.List(ids)))
}

// own returns a copy of game that names v and shares no memory with the original.
func (v *variant) own(game protocol.Game) protocol.Game {
	game.Variant = v.id
	return gameoption.Clone(game)
}

// A setup is what all the positions of one game share.
type setup struct {
	variant *variant
	start   protocol.Game
	ruleset ruleset
	rule    moveRule
}

// newSetup takes over a checked game.
func newSetup(v *variant, game protocol.Game) *setup {
	rules := v.setUp(game)
	return &setup{variant: v, start: game, ruleset: rules, rule: rules.moveRule()}
}
