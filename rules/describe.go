package rules

import (
	"cmp"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// Variants lists the variants and their options, in English.
func Variants() []protocol.Variant { return VariantsIn(words.English) }

// VariantsIn is [Variants] in a language.
func VariantsIn(tag language.Tag) []protocol.Variant {
	forms := make([]protocol.Variant, len(variants))
	for i, v := range variants {
		forms[i] = protocol.Variant{
			ID: v.id, Name: v.name.In(tag), Summary: v.summary.In(tag),
			Misere: true, MinHeaps: v.minHeaps, MaxHeaps: v.maxHeaps, Example: v.own(v.example),
		}
		v.option.describe(tag, &forms[i])
	}
	return forms
}

// Presets lists ready-made games, in English. One without heaps is dealt.
func Presets() []protocol.Preset { return PresetsIn(words.English) }

// PresetsIn is [Presets] in a language.
func PresetsIn(tag language.Tag) []protocol.Preset {
	var presets []protocol.Preset
	for _, v := range variants {
		for _, p := range v.presets {
			game := v.own(p.game)
			presets = append(presets, protocol.Preset{
				ID: p.id, Name: p.name.In(tag), Summary: p.summary.In(tag), Game: game, Rules: DescribeIn(tag, game),
				Featured: p.featured,
			})
		}
	}
	return presets
}

// Describe puts the rules of a game into English. The game may lack heaps, but must otherwise be valid: for one that
// is not, the description is empty.
func Describe(game protocol.Game) protocol.Rules { return DescribeIn(words.English, game) }

// DescribeIn is [Describe] in a language.
func DescribeIn(tag language.Tag, game protocol.Game) protocol.Rules {
	v, game, err := checkOptions(game)
	if err != nil {
		return protocol.Rules{}
	}
	return newSetup(v, game).describe(tag)
}

// A description is what a ruleset has to say for itself. What it leaves out is the variant's own name and summary,
// counters, and the goal of taking the last one or, in misère play, of not taking it.
type description struct {
	name, move, goal words.Text
	piece            protocol.Piece
	colors           []protocol.Color
	queen            bool
	parts            []part
}

func (s *setup) describe(tag language.Tag) protocol.Rules {
	d := s.ruleset.describe()
	name, piece := cmp.Or(d.name, s.variant.name), cmp.Or(d.piece, protocol.Counter)
	if s.start.Misere {
		name = words.New("rules.misere-name", "name", name)
	}
	goal := lastPieceGoal(piece, s.start.Misere).In(tag)
	if d.goal != nil {
		goal = d.goal.In(tag)
	}
	return protocol.Rules{
		Name: name.In(tag), Preset: s.presetName(tag), Move: cmp.Or(d.move, s.variant.summary).In(tag), Goal: goal,
		Piece: piece, Colors: d.colors, Queen: d.queen, Parts: describeParts(tag, d.parts),
		Splits: slices.ContainsFunc(s.rule.codes, (*octal.Code).Splits),
	}
}

// presetName names the preset that has the start's options and heaps, or that lacks heaps as the start does.
func (s *setup) presetName(tag language.Tag) string {
	for _, p := range s.variant.presets {
		if !p.namesNoGame && sameGame(p.game, s.start) {
			return p.name.In(tag)
		}
	}
	return ""
}

func sameGame(a, b protocol.Game) bool {
	return a.Misere == b.Misere && slices.Equal(a.Heaps, b.Heaps) && gameoption.Equal(a, b)
}

// heapWord chooses the branch of a message: "pin" if it should speak of rows, and otherwise "counter".
func (p Position) heapWord() string {
	if d := p.setup.ruleset.describe(); d.piece == protocol.Pin || d.piece == protocol.Stick || d.parts != nil {
		return string(protocol.Pin)
	}
	return string(protocol.Counter)
}

func lastPieceGoal(piece protocol.Piece, misere bool) words.Message {
	switch {
	case piece == protocol.Pin && misere:
		return words.New("rules.goal.pin-loses")
	case piece == protocol.Pin:
		return words.New("rules.goal.pin-wins")
	case piece == protocol.Stick && misere:
		return words.New("rules.goal.stick-loses")
	case piece == protocol.Stick:
		return words.New("rules.goal.stick-wins")
	case misere:
		return words.New("rules.goal.counter-loses")
	default:
		return words.New("rules.goal.counter-wins")
	}
}
