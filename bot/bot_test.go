package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(19, 1)) }

func position(tb testing.TB, game protocol.Game) rules.Position {
	tb.Helper()
	p, err := rules.NewPosition(game)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func nim(tb testing.TB, heaps ...int64) rules.Position {
	tb.Helper()
	return position(tb, protocol.Game{Heaps: heaps})
}

func play(tb testing.TB, p rules.Position, move rules.Move) rules.Position {
	next, _, err := p.Play(move)
	if err != nil {
		tb.Fatalf("%s in %v: %v", move, p.Heaps(), err)
	}
	return next
}

// respond returns the position after a bot's move.
func respond(tb testing.TB, level string, p rules.Position, rng *rand.Rand) rules.Position {
	move, err := bot.Choose(level, p, rng)
	if err != nil {
		tb.Fatal(err)
	}
	return play(tb, p, move)
}

// conventions returns a variant's example options, in normal play and, where it is offered, in misère play.
func conventions(v protocol.Variant) []protocol.Game {
	normal, misere := v.Example, v.Example
	misere.Misere = true
	if v.Misere {
		return []protocol.Game{normal, misere}
	}
	return []protocol.Game{normal}
}

func deal(tb testing.TB, options protocol.Game, rng *rand.Rand) rules.Position {
	tb.Helper()
	start, err := rules.Deal(options, rng)
	if err != nil {
		tb.Fatal(err)
	}
	return start
}

func TestFind(t *testing.T) {
	levels := bot.Levels()
	if len(levels) < 5 || levels[len(levels)-1].Level != "perfect" {
		t.Fatalf("the levels are %v", levels)
	}
	for _, want := range levels {
		if got, err := bot.Find(want.Level); got != want || err != nil {
			t.Errorf("found %v (%v), want %v", got, err, want)
		}
	}
	if got, _ := bot.Find(""); got.Level != "perfect" {
		t.Errorf("the default is %v", got)
	}
}

func TestChooseRefusals(t *testing.T) {
	_, unknown := bot.Choose("grandmaster", nim(t, 1), seeded())
	_, over := bot.Choose("perfect", nim(t, 0), seeded())
	for words, err := range map[string]error{"The levels are beginner": unknown, "The game is over": over} {
		if protocol.CodeOf(err) != protocol.BadRequest || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want a bad request with %q", err, words)
		}
	}
}

func TestPerfectNeverLetsAWinGo(t *testing.T) {
	rng := seeded()
	for _, v := range rules.Variants() {
		for _, options := range conventions(v) {
			for range 10 {
				for p := deal(t, options, rng); !p.Over(); {
					if p.Outcome() == protocol.P {
						p = respond(t, "beginner", p, rng)
					} else if p = respond(t, "perfect", p, rng); p.Outcome() != protocol.P {
						t.Fatalf("%s: it left %v", rules.Describe(options).Name, p.Heaps())
					}
				}
			}
		}
	}
}

func TestPerfectHoldsMisereDawsonsChessFromSixtyPieces(t *testing.T) {
	rng, held := seeded(), 0
	for _, heaps := range [][]int64{{60}, {29, 31}, {11, 19, 30}, {9, 12, 17, 22}} {
		for _, opponent := range bot.Levels() {
			p := position(t, protocol.Game{Variant: "octal", Code: "0.137", Misere: true, Heaps: heaps})
			for !p.Over() {
				if p.Outcome() == protocol.P {
					p = respond(t, opponent.Level, p, rng)
				} else if p, held = respond(t, "perfect", p, rng), held+1; p.Outcome() != protocol.P {
					t.Fatalf("from %v it left %v", heaps, p.Heaps())
				}
			}
		}
	}
	if held < 100 {
		t.Errorf("it made only %d moves", held)
	}
}

// Both boards are won by emptying the last heap, but only in the first does that leave a pair to copy in.
func TestAmateursPairOnlyHeapsOfOneGame(t *testing.T) {
	const tries = 200
	found := func(second string) (times int) {
		rng := seeded()
		p := position(t, protocol.Game{Variant: "sum", Codes: []string{"nim", second, "nim"}, Heaps: []int64{25, 25, 9}})
		for range tries {
			if respond(t, "club", p, rng).Outcome() == protocol.P {
				times++
			}
		}
		return times
	}
	if same, different := found("nim"), found("lasker"); same < tries/3 || different > tries/8 {
		t.Errorf("of %d tries it won %d with a pair, and %d with equal heaps of different games", tries, same, different)
	}
}

func TestPerfectVariesAmongEquallyGoodMoves(t *testing.T) {
	rng := seeded()
	for want, p := range map[int]rules.Position{3: nim(t, 3, 5, 7), 2: nim(t, 1, 1)} {
		seen := map[string]bool{}
		for range 40 {
			seen[fmt.Sprint(respond(t, "perfect", p, rng).Heaps())] = true
		}
		if len(seen) != want {
			t.Errorf("from %v it left %v, want %d different positions", p.Heaps(), seen, want)
		}
	}
}

func TestTheSameSeedGivesTheSameMove(t *testing.T) {
	for _, level := range bot.Levels() {
		p := nim(t, 14, 23, 25)
		first, second := respond(t, level.Level, p, seeded()), respond(t, level.Level, p, seeded())
		if !slices.Equal(first.Heaps(), second.Heaps()) {
			t.Errorf("%s left %v, then %v", level.Level, first.Heaps(), second.Heaps())
		}
	}
}

func TestAmateursSeeSimpleWinsAndMissDeepOnes(t *testing.T) {
	const tries = 200
	for _, c := range []struct {
		level string
		heaps []int64
		sees  bool
	}{
		{"beginner", []int64{9}, true},
		{"beginner", []int64{9, 12}, false},
		{"casual", []int64{1, 9}, true},
		{"casual", []int64{9, 12}, false},
		{"club", []int64{9, 12}, true},
		{"club", []int64{3, 5, 12}, false},
		{"expert", []int64{1, 2, 12}, true},
		{"expert", []int64{9, 14, 30}, false},
	} {
		rng, wins := seeded(), 0
		for range tries {
			if respond(t, c.level, nim(t, c.heaps...), rng).Outcome() == protocol.P {
				wins++
			}
		}
		if c.sees && wins < tries/2 || !c.sees && wins > tries/4 {
			t.Errorf("%s won %v in %d of %d tries", c.level, c.heaps, wins, tries)
		}
	}
}

// largeStarts returns the starts that cost the most thought: for each number of heaps the largest allowed, and what a
// winning move leaves of it.
func largeStarts(options protocol.Game, counts ...int) (starts []rules.Position) {
	for _, n := range counts {
		for largest := int64(100); largest > 0; largest-- {
			options.Heaps = make([]int64, n)
			if options.Codes != nil {
				options.Codes = slices.Repeat(options.Codes, n)[:n]
			}
			for i := range options.Heaps {
				options.Heaps[i] = max(1, largest-int64(i))
			}
			if p, err := rules.NewStart(options); err == nil && !p.Over() {
				starts = append(starts, p)
				break
			}
		}
	}
	for _, p := range starts {
		for move := range p.WinningMoves() {
			if next, _, _ := p.Play(move); !next.Over() {
				starts = append(starts, next)
			}
			break
		}
	}
	return starts
}

func TestEveryLevelMovesInTheLargestPositions(t *testing.T) {
	const huge = 1<<53 - 1
	positions := []rules.Position{nim(t, huge, huge), nim(t, slices.Repeat([]int64{huge}, 10_000)...)}
	for _, v := range rules.Variants() {
		positions = append(positions, largeStarts(v.Example, min(3, v.MaxHeaps), v.MaxHeaps)...)
	}
	for _, p := range positions {
		for _, level := range bot.Levels() {
			if slices.Equal(respond(t, level.Level, p, seeded()).Heaps(), p.Heaps()) {
				t.Errorf("%s took nothing in %s", level.Level, p.Game().Variant)
			}
		}
	}
}

func BenchmarkChooseInLargeStarts(b *testing.B) {
	for _, v := range rules.Variants() {
		games := conventions(v)
		for _, k := range []int64{5, 11, 100} {
			if game := v.Example; v.K != nil {
				game.K = &k
				games = append(games, game)
			}
		}
		for _, game := range games {
			for _, p := range largeStarts(game, 1, 2, 3, 6, 12, 30, 60) {
				for _, level := range []string{"expert", "perfect"} {
					b.Run(fmt.Sprintf("%s/%s/%d%s", level, rules.Describe(game).Name, len(p.Heaps()), p.Outcome()), func(b *testing.B) {
						rng := seeded()
						for b.Loop() {
							respond(b, level, p, rng)
						}
					})
				}
			}
		}
	}
}

// BenchmarkChooseInHugePositions covers what the analysis board can ask, which is far beyond any start.
func BenchmarkChooseInHugePositions(b *testing.B) {
	for _, v := range rules.Variants() {
		for _, n := range []int{1, 2, 3, 99, 9_999, 10_000} {
			game := v.Example
			game.Heaps = slices.Repeat([]int64{10_000}, n)
			p, err := rules.NewPosition(game)
			if err != nil {
				continue // the variant has a fixed number of heaps
			}
			for _, level := range []string{"expert", "perfect"} {
				b.Run(fmt.Sprintf("%s/%s/%d%s", level, v.ID, n, p.Outcome()), func(b *testing.B) {
					rng := seeded()
					for b.Loop() {
						respond(b, level, p, rng)
					}
				})
			}
		}
	}
}
