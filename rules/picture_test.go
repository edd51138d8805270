package rules_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

var mathematics = regexp.MustCompile(`(?i)[⊕(){}=+%]|nim-sum|binary|misère|Grundy|remainder|\b[a-z]-\d`)

func TestEveryPositionIsExplainedInPlainWordsAndOnItsPieces(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v protocol.Variant) {
		drawn := 0
		randomGames(t, v, 10, func(p rules.Position) {
			a := p.Analyze()
			plain := slices.Concat(a.Reason.Plain, a.Hints)
			if a.Picture != nil {
				drawn++
				plain = append(plain, a.Picture.Caption)
				checkPicture(t, a)
			}
			if len(a.Reason.Plain) < 2 || (len(a.Hints) > 0) != (len(a.WinningMoves) > 0) {
				t.Fatalf("%s has the reason %q and the hints %q", show(a.Game), a.Reason.Plain, a.Hints)
			}
			for _, text := range plain {
				if text == "" || mathematics.MatchString(text) {
					t.Fatalf("%s: %q is not plain", show(a.Game), text)
				}
			}
		})
		if drawn == 0 {
			t.Error("no position has a picture")
		}
	})
}

// checkPicture fails unless each piece is in one group, and only groups of one size and column are joined.
func checkPicture(t *testing.T, a protocol.Analysis) {
	t.Helper()
	used, sets := make([]int64, len(a.Game.Heaps)), map[int][]protocol.Group{}
	for _, row := range a.Picture.Rows {
		column := -1
		for _, g := range row.Groups {
			inOrder := column < g.Column && g.Column < len(a.Picture.Columns)
			if !inOrder || g.Size%cmp.Or(g.Each, 1) != 0 || (g.Set > 0) != (g.Role == protocol.GroupJoined) {
				t.Fatalf("%s has the group %+v", show(a.Game), g)
			}
			if column = g.Column; !g.Imagined {
				used[*row.Heap] += g.Size
			}
			g.Imagined = false
			sets[g.Set] = append(sets[g.Set], g)
		}
	}
	if !slices.Equal(used, a.Game.Heaps) {
		t.Fatalf("%s is drawn with %v pieces", show(a.Game), used)
	}
	for set, groups := range sets {
		if set > 0 && (len(groups) < 2 || len(slices.Compact(groups)) > 1) {
			t.Fatalf("%s has the set %+v", show(a.Game), groups)
		}
	}
}

func TestInNormalPlayAPositionIsWinningJustWhenSomethingIsMarked(t *testing.T) {
	for _, fields := range []string{
		`"variant":"nim"`, `"variant":"greedy"`, `"variant":"moore","k":2`, `"variant":"bounded","k":3`,
		`"variant":"red-blue"`, `"variant":"subtraction","set":[1,3,4]`, `"variant":"kayles"`,
	} {
		for heaps := range allHeaps(3, 5) {
			a := position(t, withHeaps(game(t, fields), heaps...)).Analyze()
			if a.Picture != nil && strings.Contains(drawing(a.Picture), "*") != (a.Outcome == protocol.N) {
				t.Fatalf("%s is %s, and is drawn as %s", show(a.Game), a.Outcome, drawing(a.Picture))
			}
		}
	}
}

// drawing writes a picture on one line. A star marks a group, a letter names its set, and brackets make it imagined.
func drawing(picture *protocol.Picture) string {
	var rows []string
	for _, row := range picture.Rows {
		text := row.Label + ":"
		if row.Heap != nil {
			text = rules.HeapName(*row.Heap) + ":"
		}
		for _, g := range row.Groups {
			size := fmt.Sprint(g.Size)
			if g.Each > 0 {
				size = fmt.Sprint(g.Size/g.Each, "×", g.Each)
			}
			if g.Imagined {
				size = "(" + size + ")"
			}
			roles := map[protocol.GroupRole]string{protocol.GroupMarked: "*", protocol.GroupJoined: string(rune('A' + g.Set - 1))}
			text += " " + size + roles[g.Role]
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, "; ")
}

func TestWorkedPictures(t *testing.T) {
	for fields, want := range map[string]string{
		`"heaps":[3,5,7]`:                                     "a: 2B 1*; b: 4A 1C; c: 4A 2B 1C",
		`"heaps":[19,0,17]`:                                   "a: 16A 2* 1B; b:; c: 16A 1B",
		`"misere":true,"heaps":[1,5,1]`:                       "a: 1A; b: 5*; c: 1A",
		`"variant":"bounded","k":3,"heaps":[15]`:              "a: 3×4 3*",
		`"variant":"bounded","k":3,"heaps":[5,11]`:            "a: 1×4 1A; b: 2×4 2* 1A",
		`"variant":"greedy","heaps":[5,2,5,5]`:                "a: 5*; b: 2; c: 5A; d: 5A",
		`"variant":"bounded-greedy","k":3,"heaps":[3,5,12]`:   "a: 3; b: 3 2*; c: 3 2* 1×4 3*",
		`"variant":"red-blue","heaps":[4,7,4]`:                "a: 4A; b: 7*; c: 4A",
		`"variant":"red-blue","heaps":[6,6,1,2]`:              "a: 6A; b: 6A; c: 1; d: 2; key 3: (3)",
		`"variant":"subtraction","set":[1,3,4],"heaps":[4,5]`: "a: 4 (2)A; b: 5 (2)A (1)*",
		`"variant":"moore","k":2,"heaps":[3,5,7]`:             "a: 2* 1A; b: 4* 1A; c: 4* 2* 1A",
		`"variant":"wythoff","heaps":[3,5]`:                   "a: 3A; b: 3A 2; losing 3: (3)A",
		`"variant":"fibonacci","heaps":[20]`:                  "a: 13 5 2*",
	} {
		if got := drawing(position(t, game(t, fields)).Analyze().Picture); got != want {
			t.Errorf("%s is drawn as %q, want %q", fields, got, want)
		}
	}
}

func TestWorkedPlainReasonsAndHints(t *testing.T) {
	for _, c := range []struct{ game, reason, hints string }{
		{`"heaps":[6,4]`, "The two heaps are not equal.", "Bring the heap of 6 down to 4."},
		{`"heaps":[5,2,5]`, "Only a heap of 2 has no twin.", "Which heap has no twin?"},
		{`"heaps":[1,3,4]`, "Bundles of 4 and 2 have no twins.", "Cover heap c. Now a bundle of 2 has no twin. So leave 2 in that heap."},
		{`"heaps":[3,5,7]`, "A bundle of 1 has no twin.", "There are 3 of them, so one has no twin. Any heap with a bundle of 1 will do."},
		{`"misere":true,"heaps":[1,1,5]`, "Only heap c has more than 1 counter.", "which is even. So leave 1 in heap c."},
		{`"variant":"bounded","k":3,"heaps":[5,10,8]`, "left over in the heaps is 1, 2 and 0.", "so pick heap b. Cover heap b. Now a bundle of 1 has no twin. So leave 1 over in that heap."},
		{`"variant":"greedy","heaps":[2,4,4,6]`, "Just 1 heap has the largest size, 6.", "go below 4."},
		{
			`"variant":"bounded-greedy","k":3,"heaps":[3,5,7]`,
			"After the two largest heaps comes 1 heap of 3. That is an odd number, so two gaps decide.",
			"Make the upper gap leave 0 over, and the lower gap 2.",
		},
		{`"variant":"bounded-greedy","k":3,"heaps":[3,3,3,4]`, "so one gap decides.", "One gap decides, both now and after"},
	} {
		a := position(t, game(t, c.game)).Analyze()
		reason, hints := strings.Join(a.Reason.Plain, " "), strings.Join(a.Hints, " ")
		if !strings.Contains(reason, c.reason) || !strings.Contains(hints, c.hints) {
			t.Errorf("%s: got %q and %q, want %q and %q", c.game, reason, hints, c.reason, c.hints)
		}
	}
}

func TestEveryMoveThatFitsTheLastHintOfBoundedGreedyWins(t *testing.T) {
	aim := regexp.MustCompile(`(?:(\d+) heaps? of (\d+) after|no third heap).*?(?:(?:upper gap|(largest) heap) leave (\d+) over, and the \D+(\d+)|nothing over)`)
	for _, fields := range []string{`"k":2`, `"k":3`, `"k":3,"misere":true`} {
		for heaps := range allHeaps(4, 4) {
			p := position(t, withHeaps(game(t, `"variant":"bounded-greedy",`+fields), heaps...))
			hints := p.Analyze().Hints
			if len(hints) == 0 {
				continue
			}
			said, fitting := aim.FindStringSubmatch(hints[len(hints)-1]), 0
			for move := range p.Moves() {
				next := play(t, p, move)
				h := slices.Sorted(slices.Values(next.Heaps()))
				first, second, third, each := h[3], h[2], h[1], *p.Game().K+1
				run := map[bool]string{true: "2", false: "1"}[h[0] == third]
				fits := said[1] == "" && third == 0 || said[1] == run && said[2] == fmt.Sprint(third)
				switch rests := said[4] + " " + said[5]; {
				case said[3] != "":
					fits = fits && rests == fmt.Sprint(first%each, second%each)
				case said[4] != "":
					fits = fits && rests == fmt.Sprint((first-second)%each, (second-third)%each)
				default:
					fits = fits && (first-second)%each == 0
				}
				if fits && next.Outcome() != protocol.P {
					t.Fatalf("%s: %s fits %q, and loses", show(p.Game()), move, hints)
				} else if fits {
					fitting++
				}
			}
			if fitting == 0 {
				t.Fatalf("%s: no move fits %q", show(p.Game()), hints)
			}
		}
	}
}

func TestAHintWarnsJustWhenTheWinningMoveChangesTheTest(t *testing.T) {
	warned := 0
	for heaps := range allHeaps(4, 5) {
		p := position(t, withHeaps(game(t, `"variant":"bounded-greedy","k":3`), heaps...))
		a := p.Analyze()
		if len(a.Hints) == 0 {
			continue
		}
		after := play(t, p, parse(t, a.WinningMoves[0]))
		warns := strings.Contains(a.Hints[0], "changes the test")
		if !after.Over() && warns != (after.Analyze().Reason.Test != a.Reason.Test) {
			t.Fatalf("%v: %q", heaps, a.Hints)
		}
		if warns {
			warned++
		}
	}
	if warned == 0 {
		t.Error("no winning move changed the test")
	}
}
