package rules

import (
	"cmp"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// sumVariant is a board whose heaps each have a rule of their own.
var sumVariant = variant{
	id:       "sum",
	name:     words.New("variant.sum.name"),
	summary:  words.New("variant.sum.summary"),
	minHeaps: 1, maxHeaps: maxStartPieces,
	option: &option{
		kind:    codesOption,
		max:     4,
		label:   words.New("variant.sum.codes"),
		missing: words.New("variant.sum.codes-missing"),
	},
	example: protocol.Game{Codes: []string{"nim", "kayles", "0.137"}, Heaps: []int64{3, 7, 9}},
	presets: []preset{{
		id:       "mixed",
		featured: true,
		name:     words.New("preset.mixed.name"),
		summary:  words.New("preset.mixed.summary"),
		game:     protocol.Game{Codes: []string{"nim", "kayles", "grundy"}, Heaps: []int64{5, 7, 8}},
	}},
	pieceLimit: maxStartPieces,
	setUp:      newSum,
}

// A part is one of the games that a sum is made of.
type part struct {
	// id is as it stands in a game's codes.
	id         string
	code       *octal.Code
	name, move words.Text
	piece      protocol.Piece
}

var namedParts = []part{
	{"nim", octal.Nim, words.New("variant.nim.name"), words.New("rules.part.nim"), protocol.Counter},
	{"row", octal.Row, words.New("variant.row.name"), words.New("rules.part.row"), protocol.Stick},
	{"kayles", octal.Kayles, words.New("variant.kayles.name"), words.New("rules.part.kayles"), protocol.Pin},
	{"grundy", octal.Grundy, words.New("variant.grundy.name"), words.New("rules.part.grundy"), protocol.Counter},
	{"lasker", octal.Lasker, words.New("variant.lasker.name"), words.New("rules.part.lasker"), protocol.Counter},
}

func partNames() (ids []string) {
	for _, p := range namedParts {
		ids = append(ids, p.id)
	}
	return ids
}

func findPart(id string) (part, bool) {
	if at := slices.IndexFunc(namedParts, func(p part) bool { return p.id == id }); at >= 0 {
		return namedParts[at], true
	}
	code, ok := octal.Parse(id)
	if !ok {
		return part{}, false
	}
	known := knownGames[code.String()]
	return part{id, code, cmp.Or(known.name, words.Text(label(id))), cmp.Or(known.move, codeInWords(code)), pieceOf(code)}, true
}

func describeParts(tag language.Tag, parts []part) (described []protocol.Part) {
	for _, p := range parts {
		described = append(described, protocol.Part{Code: p.id, Name: p.name.In(tag), Move: p.move.In(tag), Piece: p.piece})
	}
	return described
}

func newSum(game protocol.Game) ruleset {
	ids := slices.Compact(slices.Sorted(slices.Values(game.Codes)))
	parts, codes, kinds := make([]part, len(ids)), make([]*octal.Code, len(ids)), make([]uint8, len(game.Codes))
	for kind, id := range ids {
		parts[kind], _ = findPart(id)
		codes[kind] = parts[kind].code
	}
	for heap, id := range game.Codes {
		kinds[heap] = uint8(slices.Index(ids, id))
	}
	t := newMixed(game, codes, kinds)
	t.rule.names, t.words = ids, description{goal: lastMoveGoal(game.Misere), parts: parts}
	t.deals = func() dealing { return dealingOfSum(codes, kinds, t.mayBeWild()) }
	return t
}

// dealingOfSum has a heap for each code. If the game may be wild, they are small enough for any draw to be solved.
func dealingOfSum(codes []*octal.Code, kinds []uint8, mayBeWild bool) dealing {
	heaps := len(kinds)
	largest := max(1, min(12, maxStartPieces/int64(heaps)))
	for ; mayBeWild && largest > 1; largest-- {
		widest := octal.Board{Sizes: slices.Repeat([]int64{largest}, heaps), Kinds: kinds}
		if octal.NewSolver(codes, widest, true).SurelyFits() {
			break
		}
	}
	return dealing{fewest: heaps, most: heaps, smallest: max(1, largest/4), largest: largest}
}
