package words_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

var pseudo = words.Choose("en-XA")

// codeFields hold ids and notation. Any other field of the type string is taken for prose, so a new one is checked.
var codeFields = []string{
	"Game.Variant", "Variant.ID", "Preset.ID", "Lesson.ID", "Bot.Level", "Puzzle.Date", "Reason.Test", "Analysis.HintedMove",
	"Game.Code", "Game.Codes", "Part.Code", "Option.Name",
	"Analysis.WinningMoves", "ReviewedMove.WinningMoves", "ReviewedMove.Move",
}

var (
	// notation is what a figure may show outside any message: numbers, a code, a heap's letter, or a move.
	notation = regexp.MustCompile(`^(|[\d.-]+|[a-z]|[a-z]: \d+|[a-z]+-\d+(@\d+)?)$`)
	// echoes are the arguments that may hold plain letters: quoted input, and the ids of variants, options and bots.
	echoes    = regexp.MustCompile(`"(?:\\.|[^"\\])*"|\b(?:` + strings.Join(ids(), "|") + `)\b`)
	plainWord = regexp.MustCompile(`[A-Za-z]{2,}`)
)

func ids() (all []string) {
	for _, v := range rules.Variants() {
		all = append(all, v.ID)
	}
	for _, option := range gameoption.All {
		all = append(all, option.Name)
	}
	for _, level := range bot.Levels() {
		all = append(all, level.Level)
	}
	return all
}

// checkProse fails on any string in a value that is not wholly from the catalogue.
func checkProse(t *testing.T, value any) {
	t.Helper()
	for _, fault := range plainText(reflect.ValueOf(value), "") {
		t.Fatal(fault)
	}
}

func plainText(v reflect.Value, field string) (faults []string) {
	switch {
	case slices.Contains(codeFields, field):
	case v.Kind() == reflect.Pointer && !v.IsNil():
		return plainText(v.Elem(), field)
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			faults = append(faults, plainText(v.Index(i), field)...)
		}
	case v.Kind() == reflect.Struct:
		for f, value := range v.Fields() {
			faults = append(faults, plainText(value, v.Type().Name()+"."+f.Name)...)
		}
	case v.Type() == reflect.TypeFor[string]() && !isPseudo(v.String()):
		return []string{fmt.Sprintf("%s has text from outside the catalogue: %s", field, v)}
	}
	return faults
}

func isPseudo(text string) bool {
	if !strings.HasPrefix(text, "⟦") || !strings.HasSuffix(text, "⟧") {
		return notation.MatchString(text)
	}
	return !plainWord.MatchString(echoes.ReplaceAllString(text, ""))
}

func checkRefusal(t *testing.T, err error) {
	t.Helper()
	refusal, ok := errors.AsType[*protocol.Error](err)
	if !ok {
		t.Fatalf("%v is not a refusal", err)
	}
	checkProse(t, refusal.In(pseudo))
}

func TestEnglishIsNoticed(t *testing.T) {
	for _, text := range []string{"Size", "⟦Šížé⟧ of it", "⟦Ţáķé some.⟧", "⟦Óñé.⟧ And ⟦ţŵó.⟧"} {
		if len(plainText(reflect.ValueOf([]*protocol.Figure{{Columns: []string{text}}}), "")) != 1 {
			t.Errorf("%q passes for the pseudo-language", text)
		}
	}
}

func TestListsHaveNoPlainEnglish(t *testing.T) {
	checkProse(t, rules.VariantsIn(pseudo))
	checkProse(t, rules.PresetsIn(pseudo))
	checkProse(t, bot.LevelsIn(pseudo))
	checkProse(t, coach.Lessons(pseudo))
	for day := range len(rules.Variants()) {
		checkProse(t, coach.Daily(pseudo, time.Date(2026, 1, day, 0, 0, 0, 0, time.UTC)))
	}
}

// randomGame now and then breaks a limit, or has an option too many or too few.
func randomGame(v protocol.Variant, rng *rand.Rand) protocol.Game {
	rarely := func() bool { return rng.IntN(15) == 0 }
	number := func() int64 {
		if rarely() {
			return []int64{-1, 5000}[rng.IntN(2)]
		}
		return 1 + rng.Int64N(4)
	}
	game := protocol.Game{Variant: v.ID, Misere: rng.IntN(2) == 0 && (v.Misere || rarely())}
	if (v.K != nil) != rarely() {
		game.K = new(number())
	}
	if (v.Set != nil) != rarely() {
		game.Set = []int64{number(), number(), number()}
	}
	heaps := min(v.MinHeaps+rng.IntN(4), v.MaxHeaps)
	if rarely() {
		heaps = rng.IntN(16)
	}
	above := []int64{2, 4, 8, 30, 1 << 40}[rng.IntN(5)]
	for range heaps {
		game.Heaps = append(game.Heaps, rng.Int64N(above))
	}
	code := func() string { return fmt.Sprintf("%d.%d", 4*rng.IntN(2), 10*rng.IntN(8)+rng.IntN(9)) }
	if (v.Example.Code != "") != rarely() {
		game.Code = code()
	}
	if (v.Example.Codes != nil) != rarely() {
		for range max(1, heaps) {
			game.Codes = append(game.Codes, []string{"nim", "row", "kayles", "grundy", "lasker", code()}[rng.IntN(6)])
		}
	}
	return game
}

func TestGamesHaveNoPlainEnglish(t *testing.T) {
	for _, v := range rules.Variants() {
		t.Run(v.ID, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(11, 1))
			for range 200 {
				game := randomGame(v, rng)
				p, err := rules.NewPosition(game)
				if err != nil {
					checkRefusal(t, err)
					continue
				}
				checkProse(t, rules.DescribeIn(pseudo, game))
				checkProse(t, p.AnalyzeIn(pseudo))
				checkRandomMove(t, p, rng)
				checkRandomReview(t, p, rng)
			}
		})
	}
}

func checkRandomMove(t *testing.T, p rules.Position, rng *rand.Rand) {
	move := fmt.Sprint(rules.HeapName(rng.IntN(4)), "-", rng.IntN(6), []string{"", "", "@3", ",b-2", "?"}[rng.IntN(5)])
	if _, err := p.Replay([]string{move}); err != nil {
		checkRefusal(t, err)
	}
}

func checkRandomReview(t *testing.T, p rules.Position, rng *rand.Rand) {
	line := protocol.Line{Game: p.Game()}
	for moves := rng.IntN(8); moves > 0 && !p.Over(); moves-- {
		move, _ := p.RandomMove(rng)
		p, _, _ = p.Play(move)
		line.Moves = append(line.Moves, move.String())
	}
	if annotated, err := review.AnnotateIn(pseudo, line); err != nil {
		checkRefusal(t, err)
	} else {
		checkProse(t, annotated)
	}
}

func TestRefusedRecordsHaveNoPlainEnglish(t *testing.T) {
	const heaps = `[Heaps "3 5"] `
	for _, record := range []string{
		"\x00\x00", "a-1", "{open", "[Heaps", `[Heaps ""]`, `[Heaps ","]`, `[Heaps "x"]`, `[Heaps "3,,5"]`,
		`[Heaps "1,000"]`, `[Heaps "1,000 3"]`, `[Heaps "99999999999999999999"]`, `[K "2"] [K "3"]`, `[Misre "true"]`,
		`[Misere "perhaps"]`, `[Varient "nim"]`, `[K "2"] stray ` + heaps, "Misere\n" + heaps, "K: 2\n" + heaps,
		"1. a-1\n" + heaps, heaps + heaps, heaps + `[Variant "chess"]`, heaps + "\n[K \"2\"]", heaps + "a-9",
		heaps + "resigns", heaps + `a-1 [K "2"]`, heaps + "* a-1", strings.Repeat(" ", review.MaxRecordSize+1),
	} {
		_, err := review.ParseRecord([]byte(record))
		checkRefusal(t, err)
	}
}

func TestRefusedRequestsHaveNoPlainEnglish(t *testing.T) {
	for _, body := range []string{
		"\xff", "[]", `{"size":`, `{"size":"1"}`, `{"game":1}`, `{"game":{"variant":1}}`, `{"game":{"misere":1}}`,
		`{"game":{"heaps":1}}`, `{"game":{"k":1.5}}`, `{"game":{"heaps":[-1]}}`, `{"game":{"heaps":[1]}}`,
		`{"game":{"heaps":[1,1]}}`, `{"game":{"heaps":[1,1]},"down":1}`, `{"game":{"heaps":[1,1]},"down":1,"size":99}`,
	} {
		var request protocol.MapRequest
		err := protocol.Decode([]byte(body), &request)
		if err == nil {
			_, err = coach.Map(request)
		}
		checkRefusal(t, err)
	}
	_, err := coach.Puzzle(pseudo, protocol.Game{}, 99, rand.New(rand.NewPCG(11, 1)))
	checkRefusal(t, err)
	_, err = bot.Find("grandmaster")
	checkRefusal(t, err)
}
