package rules_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

var kaylesPins = flag.Int64("pins", 22, "the most pins on which the patterns of misère Kayles are checked")

// partitions visits every way to add heaps of up to largest, with up to so many pieces, to some heaps.
func partitions(heaps []int64, largest, pieces int64, visit func([]int64)) {
	for size := range min(largest, pieces) {
		more := append(heaps, size+1) //nolint:gocritic // each level has a slice of its own length
		visit(more)
		partitions(more, size+1, pieces-size-1, visit)
	}
}

// The outcomes come from the table, and the patterns from the literature.
func TestKaylesDepartsFromNormalPlayJustInItsPatterns(t *testing.T) {
	normal, misere := protocol.Game{Variant: "kayles"}, protocol.Game{Variant: "kayles", Misere: true}
	check := func(rows []int64) {
		p := position(t, withHeaps(misere, rows...))
		departs := p.Outcome() != position(t, withHeaps(normal, rows...)).Outcome()
		if slices.Max(rows) >= 5 && departs != strings.Contains(p.Why(), "fit the pattern") {
			t.Fatalf("%v is %s because %s", rows, p.Outcome(), p.Why())
		}
	}
	partitions(nil, *kaylesPins, *kaylesPins, check)
	for _, long := range [][]int64{{25}, {25, 9}, {25, 20}, {25, 17, 12}, {25, 9, 9}, {17, 12}, {20, 17, 9}, {20, 20}, {25, 25}} {
		partitions(long, 5, 6, check)
	}
}

func TestAGameHasTheSameMovesUnderEachOfItsNames(t *testing.T) {
	for _, names := range [][2]string{
		{`"variant":"kayles"`, `"variant":"octal","code":"0.770"`},
		{`"variant":"subtraction","set":[1,3,4]`, `"variant":"octal","code":"0.3033"`},
		{`"variant":"nim"`, `"variant":"sum","codes":["nim"]`},
	} {
		for _, convention := range []string{`,"misere":true`, ""} {
			for heaps := range allHeaps(2, 12) {
				a := position(t, withHeaps(game(t, names[0]+convention), heaps...))
				b := position(t, withHeaps(game(t, names[1]+convention), heaps...))
				if !slices.Equal(sorted(a.Moves()), sorted(b.Moves())) || !slices.Equal(sorted(a.WinningMoves()), sorted(b.WinningMoves())) {
					t.Fatalf("%s differs from %s", show(a.Game()), show(b.Game()))
				}
			}
		}
	}
}

func TestAHugeHeapIsAnsweredFromItsPeriod(t *testing.T) {
	const huge = 1_000_000_000_000_000
	dawson := protocol.Game{Variant: "octal", Code: "0.137"}
	a, alike := position(t, withHeaps(dawson, huge)).Analyze(), position(t, withHeaps(dawson, 68+huge%34)).Analyze()
	if *a.Grundy != *alike.Grundy || *a.Period != (protocol.Period{Length: 34, From: 52}) || !a.Truncated {
		t.Errorf("its value is %d and its period %v, and truncated is %t", *a.Grundy, a.Period, a.Truncated)
	}
	checkAnalysis(t, position(t, withHeaps(dawson, huge)))
}

// Row a has the value 1, and some 10^14 moves that raise it to the 3 of row b. The hints are about lowering that.
func TestAHintPassesOverTheWinningMovesOfAHugeHeap(t *testing.T) {
	a := position(t, withHeaps(protocol.Game{Variant: "kayles"}, 1_000_000_000_000_000, 3)).Analyze()
	if !a.Truncated || !strings.HasPrefix(a.WinningMoves[0], "a-") || !strings.HasPrefix(a.HintedMove, "b-") {
		t.Errorf("the hint is %s, and the first of %d winning moves %s", a.HintedMove, len(a.WinningMoves), a.WinningMoves[0])
	}
}

func TestABoardThatIsTooWildIsRefusedWhenOfferedButCanBeReplayed(t *testing.T) {
	g := game(t, `"variant":"sum","misere":true,"codes":["4.7","4.77","0.777","0.76"],"heaps":[15,15,15,15]`)
	_, err := rules.CheckMatch(g)
	wantError(t, err, protocol.TooLarge, "too large to solve")
	// Solving it would panic, so this also shows that playing needs no table.
	p, err := rules.NewReplay(g)
	for rng := seeded(); err == nil && !p.Over(); {
		move, _ := p.RandomMove(rng)
		p.Playable()
		p, _, err = p.Play(move)
	}
	if err != nil || p.Outcome() != protocol.N {
		t.Errorf("the replay ended in %v", err)
	}
}

func TestAnyRulesWithAMoveAreDealt(t *testing.T) {
	many := protocol.Game{Variant: "sum", Misere: true, Codes: slices.Repeat([]string{"kayles", "nim", "0.6"}, 20)}
	for _, options := range []protocol.Game{
		many,
		game(t, `"variant":"octal","code":"0.0000000000000001"`),
		game(t, `"variant":"octal","misere":true,"code":"0.0000000000000004"`),
		game(t, `"variant":"octal","misere":true,"code":"4.0"`),
		game(t, `"variant":"sum","codes":["0.0","0.001"]`),
		game(t, `"variant":"sum","misere":true,"codes":["0.75","kayles","0.6","lasker"]`),
	} {
		for _, start := range deal(t, options, 2) {
			if got := withHeaps(start.Game()); show(got) != show(options) {
				t.Errorf("%s was dealt as %s", show(options), show(got))
			}
		}
	}
	many.Codes = append(many.Codes, "nim")
	_, err := rules.CheckMatch(many)
	wantError(t, err, protocol.TooLarge, "at most 60 heaps")
}

func TestEqualHeapsOfDifferentGamesAreNoPair(t *testing.T) {
	mixed := position(t, game(t, `"variant":"sum","codes":["nim","kayles","nim","grundy"],"heaps":[5,5,5,5]`))
	if got := mixed.Unpaired().Heaps(); !slices.Equal(got, []int64{0, 5, 0, 5}) {
		t.Errorf("without its pairs the board is %v", got)
	}
	if mixed.Shrink(0, 3).Fingerprint() == mixed.Shrink(1, 3).Fingerprint() ||
		mixed.Shrink(0, 3).Fingerprint() != mixed.Shrink(2, 3).Fingerprint() {
		t.Error("fingerprints do not tell just the heaps of different games apart")
	}
}

func TestAWildPositionShowsItsReductionsAndItsSearch(t *testing.T) {
	for fields, want := range map[string]string{
		`"variant":"octal","code":"0.6","misere":true,"heaps":[3,7]`:   "a = 3 a Nim heap of 2; b = 7 no known Nim heap* | a-1@0 = 7-2*; b-1@0 = 3-6*",
		`"variant":"octal","code":"0.137","misere":true,"heaps":[3,9]`: "a = 3 a Nim heap of 2; b = 9 no known Nim heap* | a-2@0 = 9-1*; b-3@1 = 3-1-5*",
		`"variant":"octal","code":"0.137","misere":true,"heaps":[8,2]`: "a = 8 0 fickle; b = 2 1* fickle | a: 0 = 0; b: 1 = 1*; ones = 1*",
	} {
		figures := position(t, game(t, fields)).Analyze().Reason.Figures
		if got := sketch(figures[0]) + " | " + sketch(figures[1]); got != want {
			t.Errorf("%s is drawn as %q, want %q", fields, got, want)
		}
	}
}

func TestSurvey(t *testing.T) {
	s, err := rules.SurveyIn(language.English, "0.137")
	const rule = "Take 1 if that is a whole row. Or take 2 from an end of a row. Or take 3 from anywhere in a row."
	if err != nil || s.Rules.Move != rule || s.KnownAs != "Dawson's chess" || *s.FirstWild != 9 || len(s.Values) != 52+2*34+1 {
		t.Errorf("got %+v (%v)", s, err)
	}
	if s, _ = rules.SurveyIn(language.English, "0.3033"); s.FirstWild != nil || s.Period.Length != 7 {
		t.Errorf("a subtraction game has the survey %+v", s)
	}
	_, err = rules.SurveyIn(language.English, "")
	wantError(t, err, protocol.BadRequest, "needs a code")
}

func TestWhatMayNeedATableIsCostly(t *testing.T) {
	for fields, want := range map[string]bool{
		`"variant":"kayles","misere":true`:                true,
		`"variant":"grundy","misere":true`:                true,
		`"variant":"octal","code":"0.6"`:                  true,
		`"variant":"sum","codes":["nim"]`:                 true,
		`"variant":"kayles"`:                              false,
		`"variant":"row","misere":true`:                   false,
		`"variant":"subtraction","set":[2],"misere":true`: false,
		`"variant":"octal","code":"9"`:                    false,
	} {
		if got := rules.Costly(game(t, fields)); got != want {
			t.Errorf("%s is costly: %t", fields, got)
		}
	}
}

// BenchmarkDealOfOddRules has rules that leave few good starts or none, so that every try is used.
func BenchmarkDealOfOddRules(b *testing.B) {
	for _, fields := range []string{
		`"variant":"octal","code":"4.0"`,
		`"variant":"octal","code":"0.0000000000000007"`,
		`"variant":"octal","misere":true,"code":"4.7777777777777777"`,
		`"variant":"sum","misere":true,"codes":["4.7","4.77","4.777","4.7777"]`,
		`"variant":"sum","codes":[` + strings.Repeat(`"4.7777777777777777","row",`, 29) + `"0.6","0.7"]`,
	} {
		b.Run(fields[:min(len(fields), 60)], func(b *testing.B) {
			for b.Loop() {
				deal(b, game(b, fields), 1)
			}
		})
	}
}
