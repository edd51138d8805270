package rules

import (
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

var octalVariant = variant{
	id:       "octal",
	name:     words.New("variant.octal.name"),
	summary:  words.New("variant.octal.summary"),
	minHeaps: 1, maxHeaps: maxStartPieces,
	option: &option{
		kind:    codeOption,
		max:     octal.MaxDigits,
		label:   words.New("variant.octal.code"),
		missing: words.New("variant.octal.code-missing"),
	},
	example: protocol.Game{Code: "0.137", Heaps: []int64{14}},
	presets: []preset{{
		id:      "dawson",
		name:    words.New("preset.dawson.name"),
		summary: words.New("preset.dawson.summary"),
		game:    protocol.Game{Misere: true, Code: "0.137", Heaps: []int64{14}},
	}},
	pieceLimit: maxStartPieces,
	setUp:      newOctal,
}

// octalGame is the game of any code.
type octalGame struct{ *takeAndBreak }

func newOctal(game protocol.Game) ruleset {
	code, _ := octal.Parse(game.Code)
	d := description{
		name: words.New("rules.octal.name", "code", game.Code), move: codeInWords(code),
		goal: lastMoveGoal(game.Misere), piece: pieceOf(code),
	}
	// The heaps are scaled to the amounts, so that a heap lasts a few moves.
	const most = 3
	least := int64(1)
	for least <= octal.MaxDigits && code.Digit(least)&^octal.Whole == 0 && code.Digit(0) == 0 {
		least++
	}
	largest := min(max(14, 8*least), maxStartPieces/most)
	return octalGame{newTakeAndBreak(game, code, d, dealing{fewest: 2, most: most, smallest: largest / 4, largest: largest})}
}

// period is nil unless the position is of an octal game in normal play, and its period is proved.
func (p Position) period() *protocol.Period {
	if g, ok := p.setup.ruleset.(octalGame); ok && !g.misere {
		return periodOf(g.rule.codes[0])
	}
	return nil
}

func periodOf(code *octal.Code) *protocol.Period {
	if period := octal.PeriodOf(code); period != nil {
		return &protocol.Period{Length: period.Length, From: period.From}
	}
	return nil
}

// SurveyIn gives what is known of the octal game that has a code, in a language.
func SurveyIn(tag language.Tag, text string) (protocol.Survey, error) {
	v, game, err := checkOptions(protocol.Game{Variant: octalVariant.id, Code: text})
	if err != nil {
		return protocol.Survey{}, err
	}
	code, _ := octal.Parse(text)
	survey := protocol.Survey{Code: text, Rules: newSetup(v, game).describe(tag), Period: periodOf(code), Checked: octal.MaxTabled}
	if name := knownGames[code.String()].name; name != nil {
		survey.KnownAs = name.In(tag)
	}
	if size, found := octal.FirstWild(code); found {
		survey.FirstWild = &size
	}
	const fewestValues, mostValues = 40, 400
	shown := int64(mostValues)
	if period := survey.Period; period != nil {
		shown = min(max(fewestValues, period.From+2*period.Length), mostValues)
	}
	survey.Values = octal.Values(code, shown)
	return survey, nil
}

func pieceOf(code *octal.Code) protocol.Piece {
	if code.Placed() {
		return protocol.Pin
	}
	return protocol.Counter
}

// knownGames are the codes that have a name in the literature, with their rule in fewer words than a code's own.
var knownGames = map[string]struct{ name, move words.Text }{
	"0.137": {words.New("preset.dawson.name"), words.New("rules.part.dawson")},
	"0.07":  {words.New("rules.dawsons-kayles"), words.New("rules.part.dawsons-kayles")},
	"0.77":  {words.New("variant.kayles.name"), words.New("rules.part.kayles")},
	"0.6":   {words.New("rules.officers"), words.New("rules.part.officers")},
	"0.007": {words.New("rules.treblecross"), words.New("rules.part.treblecross")},
}

// codeInWords has a sentence for each different digit.
func codeInWords(code *octal.Code) words.Text {
	var sentences []words.Text
	var said []octal.Digit
	for _, amount := range code.Listed() {
		digit, or, row := code.Digit(amount), len(sentences) > 0, code.Placed()
		if amount == 0 {
			sentences = append(sentences, words.New("rules.octal.split", "row", row))
			continue
		}
		if slices.Contains(said, digit) {
			continue
		}
		said = append(said, digit)
		amounts := slices.DeleteFunc(slices.Clone(code.Listed()), func(n int64) bool { return n == 0 || code.Digit(n) != digit })
		sentences = append(sentences, digitInWords(digit, words.Or(amounts), or, row))
	}
	if sentences == nil {
		return words.New("rules.octal.none")
	}
	return words.Sentences(sentences...)
}

func digitInWords(digit octal.Digit, amounts words.Text, or, row bool) words.Message {
	switch digit {
	case octal.Whole:
		return words.New("rules.octal.whole", "or", or, "amounts", amounts, "row", row)
	case octal.End:
		return words.New("rules.octal.end", "or", or, "amounts", amounts, "row", row)
	case octal.Whole | octal.End:
		return words.New("rules.octal.whole-or-end", "or", or, "amounts", amounts, "row", row)
	case octal.Middle:
		return words.New("rules.octal.middle", "or", or, "amounts", amounts)
	case octal.Whole | octal.Middle:
		return words.New("rules.octal.whole-or-middle", "or", or, "amounts", amounts)
	case octal.End | octal.Middle:
		return words.New("rules.octal.end-or-middle", "or", or, "amounts", amounts)
	}
	return words.New("rules.octal.anywhere", "or", or, "amounts", amounts)
}
