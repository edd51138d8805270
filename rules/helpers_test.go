package rules_test

import (
	"encoding/json"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

const maxHeap = 1<<53 - 1

func seeded() *rand.Rand { return rand.New(rand.NewPCG(19, 1)) }

// game reads a game from the fields of its JSON, without the braces.
func game(tb testing.TB, fields string) (g protocol.Game) {
	tb.Helper()
	if err := json.Unmarshal([]byte("{"+fields+"}"), &g); err != nil {
		tb.Fatal(err)
	}
	return g
}

func show(g protocol.Game) string {
	text, _ := json.Marshal(g)
	return string(text)
}

// withHeaps gives a sum's codes to the heaps in turn.
func withHeaps(g protocol.Game, heaps ...int64) protocol.Game {
	if g.Heaps = heaps; g.Codes != nil && heaps != nil {
		g.Codes = slices.Repeat(g.Codes, len(heaps))[:len(heaps)]
	}
	return g
}

func position(tb testing.TB, g protocol.Game) rules.Position {
	tb.Helper()
	p, err := rules.NewPosition(g)
	if err != nil {
		tb.Fatalf("%.200s: %v", show(g), err)
	}
	return p
}

func play(tb testing.TB, p rules.Position, move rules.Move) rules.Position {
	next, _, err := p.Play(move)
	if err != nil {
		tb.Helper()
		tb.Fatalf("%.200s: %s: %v", show(p.Game()), move, err)
	}
	return next
}

func sorted(moves iter.Seq[rules.Move]) []string {
	var texts []string
	for move := range moves {
		texts = append(texts, move.String())
	}
	slices.Sort(texts)
	return texts
}

func wantError(t *testing.T, err error, code protocol.Code, words string) {
	t.Helper()
	if protocol.CodeOf(err) != code || !strings.Contains(err.Error(), words) {
		t.Errorf("got %q (%v), want %q with %q", protocol.CodeOf(err), err, code, words)
	}
}

// someCodes have every digit between them, and someSums every game that has a name.
var (
	someCodes = []string{"0.137", "4.562", "0.3401"}
	someSums  = [][]string{{"nim", "kayles", "0.137"}, {"grundy", "row", "lasker"}}
)

// optionsOf returns a variant's games without heaps: both conventions, with each of the ks, sets or codes that it takes.
func optionsOf(v protocol.Variant, ks []int64, sets [][]int64) []protocol.Game {
	var games []protocol.Game
	for _, misere := range slices.Compact([]bool{false, v.Misere}) {
		if len(v.Options) == 0 || v.Options[0].Optional {
			games = append(games, protocol.Game{Variant: v.ID, Misere: misere})
		}
		for i := 0; v.K != nil && i < len(ks); i++ {
			games = append(games, protocol.Game{Variant: v.ID, Misere: misere, K: &ks[i]})
		}
		for i := 0; v.Set != nil && i < len(sets); i++ {
			games = append(games, protocol.Game{Variant: v.ID, Misere: misere, Set: sets[i]})
		}
		for i := 0; v.Example.Code != "" && i < len(someCodes); i++ {
			games = append(games, protocol.Game{Variant: v.ID, Misere: misere, Code: someCodes[i]})
		}
		for i := 0; v.Example.Codes != nil && i < len(someSums); i++ {
			games = append(games, protocol.Game{Variant: v.ID, Misere: misere, Codes: someSums[i]})
		}
	}
	return games
}

// forEachVariant runs a test on every registered variant, so that a new one is covered without a line of test code.
func forEachVariant(t *testing.T, test func(*testing.T, protocol.Variant)) {
	t.Helper()
	for _, v := range rules.Variants() {
		t.Run(v.ID, func(t *testing.T) {
			t.Parallel()
			test(t, v)
		})
	}
}

// allHeaps yields every row of n heaps of 0 to largest. It reuses the slice.
func allHeaps(n int, largest int64) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		heaps := make([]int64, n)
		for yield(heaps) {
			i := 0
			for ; i < n && heaps[i] == largest; i++ {
				heaps[i] = 0
			}
			if i == n {
				return
			}
			heaps[i]++
		}
	}
}

func parse(tb testing.TB, text string) rules.Move {
	move, err := rules.ParseMove(text)
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
	return move
}
