package rules

import (
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// An optionKind is a field of a game, and the check of its value against the largest that a variant allows.
type optionKind struct {
	*gameoption.Option
	check func(game protocol.Game, most int64) error
}

var (
	kOption     = &optionKind{gameoption.K, checkK}
	setOption   = &optionKind{gameoption.Set, checkSet}
	codeOption  = &optionKind{gameoption.Code, checkCode}
	codesOption = &optionKind{gameoption.Codes, checkCodes}
	optionKinds = []*optionKind{kOption, setOption, codeOption, codesOption}
)

// An option is what a variant makes of one of those fields.
type option struct {
	kind  *optionKind
	max   int64
	label words.Text
	// missing refuses a game that lacks the option. It is nil if the option may be left out.
	missing words.Text
}

func (v *variant) checkOption(kind *optionKind, game protocol.Game) error {
	switch taken, given := v.option != nil && v.option.kind == kind, kind.In(game); {
	case given && taken:
		return kind.check(game, v.option.max)
	case given:
		return refuse.BadRequest(words.New("game.takes-no-option", "variant", v.name, "option", kind.Name))
	case taken && v.option.missing != nil:
		return refuse.BadRequest(v.option.missing)
	}
	return nil
}

// describe adds the option, which may be nil, to a variant's form.
func (o *option) describe(tag language.Tag, form *protocol.Variant) {
	if o == nil {
		return
	}
	described := protocol.Option{
		Name: o.kind.Name, Kind: o.kind.Kind, Label: o.label.In(tag), Max: o.max, Optional: o.missing == nil,
	}
	form.Options = append(form.Options, described)
	switch o.kind { // older clients know these two by fields of their own
	case kOption:
		form.K = &described
	case setOption:
		form.Set = &described
	}
}

func checkK(game protocol.Game, most int64) error {
	switch k := *game.K; {
	case k < 1:
		return refuse.BadRequest(words.New("game.k-too-small", "k", k))
	case k > most:
		return refuse.TooLarge(words.New("game.k-too-large", "most", most, "k", k))
	}
	return nil
}

// checkSet takes the amounts in rising order.
func checkSet(game protocol.Game, most int64) error {
	const mostAmounts = 16
	switch set := game.Set; {
	case set[0] < 1:
		return refuse.BadRequest(words.New("game.amount-too-small", "amount", set[0]))
	case len(set) > mostAmounts:
		return refuse.TooLarge(words.New("game.set-too-long", "most", mostAmounts, "count", len(set)))
	case set[len(set)-1] > most:
		return refuse.TooLarge(words.New("game.amount-too-large", "most", most, "amount", set[len(set)-1]))
	}
	return nil
}

func checkCode(game protocol.Game, mostDigits int64) error {
	if _, ok := octal.Parse(game.Code); !ok {
		return refuse.BadRequest(words.New("game.bad-code", "code", quote(game.Code), "most", mostDigits))
	}
	return nil
}

func checkCodes(game protocol.Game, most int64) error {
	var different []string
	for heap, code := range game.Codes {
		if slices.Contains(different, code) {
			continue
		}
		if _, ok := findPart(code); !ok {
			return refuse.BadRequest(words.New("game.bad-part", "heap", HeapName(heap), "code", quote(code),
				"most", octal.MaxDigits, "names", words.Or(partNames())))
		}
		if different = append(different, code); int64(len(different)) > most {
			return refuse.TooLarge(words.New("game.too-many-codes", "most", most, "heap", HeapName(heap)))
		}
	}
	return nil
}

func checkCodesFit(game protocol.Game) error {
	if len(game.Codes) > 0 && len(game.Codes) != len(game.Heaps) {
		return refuse.BadRequest(words.New("game.codes-misfit", "codes", len(game.Codes), "heaps", len(game.Heaps)))
	}
	return nil
}
