package coach_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(19, 1)) }

// start checks that a game can begin a match, so that the page can hand it to a bot.
func start(t *testing.T, game protocol.Game) rules.Position {
	t.Helper()
	p, err := rules.NewStart(game)
	if err != nil || p.Over() {
		t.Fatalf("%+v is no playable start: %v", game, err)
	}
	return p
}

func wantError(t *testing.T, err error, code protocol.Code, words string) {
	t.Helper()
	if protocol.CodeOf(err) != code || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %s with %q", err, code, words)
	}
}

func puzzle(t *testing.T, options protocol.Game, difficulty int, rng *rand.Rand) rules.Position {
	t.Helper()
	got, err := coach.Puzzle(words.English, options, difficulty, rng)
	if err != nil {
		t.Fatalf("%+v: %v", options, err)
	}
	p := start(t, got.Game)
	if p.Outcome() != protocol.N || got.Game.Misere != options.Misere || got.Difficulty != difficulty {
		t.Fatalf("%+v at difficulty %d gave the %s-position %+v", options, difficulty, p.Outcome(), got)
	}
	return p
}

func TestPuzzlesAreWinningAndGetHarder(t *testing.T) {
	rng := seeded()
	var luck [3]float64 // how often a guess wins, at each of the difficulties
	for _, v := range rules.Variants() {
		var pieces [3]int64
		for level, difficulty := range []int{1, 5, 10} {
			for i := range 16 {
				p := puzzle(t, protocol.Game{Variant: v.ID, Misere: v.Misere && i%2 == 1}, difficulty, rng)
				wins := len(p.Analyze().WinningMoves)
				if wins == p.CountMoves() {
					t.Errorf("every move solves %+v", p.Game())
				}
				luck[level] += float64(wins) / float64(p.CountMoves())
				for _, size := range p.Heaps() {
					pieces[level] += size
				}
			}
		}
		if pieces[0] >= pieces[1] || pieces[1] >= pieces[2] {
			t.Errorf("%s: the puzzles have %v pieces", v.ID, pieces)
		}
	}
	if luck[0] <= luck[1] || luck[1] <= luck[2] {
		t.Errorf("guesses win %.1f times", luck)
	}
}

func TestPuzzleKeepsAwkwardOptions(t *testing.T) {
	rng := seeded()
	for _, options := range []protocol.Game{
		{Variant: "bounded", K: new(int64(1)), Misere: true},
		{Variant: "moore", K: new(int64(12))},
		{Variant: "subtraction", Set: []int64{100}},
	} {
		for _, difficulty := range []int{1, 2, 9, 10} {
			got := puzzle(t, options, difficulty, rng).Game()
			if got.Heaps = nil; !reflect.DeepEqual(got, options) {
				t.Errorf("%+v became %+v", options, got)
			}
		}
	}
}

func TestPuzzleRefusals(t *testing.T) {
	_, err := coach.Puzzle(words.English, protocol.Game{}, 11, seeded())
	wantError(t, err, protocol.BadRequest, "from 1 to 10")
	_, err = coach.Puzzle(words.English, protocol.Game{Variant: "chess"}, 1, seeded())
	wantError(t, err, protocol.BadRequest, `no variant "chess"`)
	_, err = coach.Puzzle(words.English, protocol.Game{Variant: "octal", Code: "0.9"}, 1, seeded())
	wantError(t, err, protocol.BadRequest, "no octal code")
}

func TestDailyDependsOnlyOnTheUTCDay(t *testing.T) {
	variants, farEast := map[string]bool{}, time.FixedZone("", 14*60*60)
	for i := range 70 {
		midnight := time.Date(2027, time.January, 1+i, 0, 0, 0, 0, time.UTC)
		early := coach.Daily(words.English, midnight)
		late := coach.Daily(words.English, midnight.Add(24*time.Hour-time.Second).In(farEast))
		if !reflect.DeepEqual(early, late) || early.Date != midnight.Format(time.DateOnly) {
			t.Errorf("%v has the puzzles %+v and %+v", midnight, early, late)
		}
		if start(t, early.Game).Outcome() != protocol.N {
			t.Errorf("%+v has no solution", early)
		}
		variants[early.Game.Variant] = true
	}
	if len(variants) != len(rules.Variants()) {
		t.Errorf("only %v came up", variants)
	}
}
