package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// checkAnalysis holds an analysis to what every variant promises, at any size.
func checkAnalysis(t *testing.T, p rules.Position) {
	t.Helper()
	a := p.Analyze()
	fail := func(format string, args ...any) {
		t.Helper()
		t.Fatalf("%.200s: %s", show(p.Game()), fmt.Sprintf(format, args...))
	}
	if wins := a.Outcome == protocol.N && !p.Over(); wins != (len(a.WinningMoves) > 0) || len(a.WinningMoves) > 1000 {
		fail("%s with %d winning moves", a.Outcome, len(a.WinningMoves))
	}
	for _, text := range a.WinningMoves[:min(3, len(a.WinningMoves))] {
		if play(t, p, parse(t, text)).Outcome() != protocol.P {
			fail("%s does not win", text)
		}
	}
	if words := fmt.Sprint(a.Explanation, a.Reason); len(a.Explanation) > 400 || strings.Contains(words, "%!") {
		fail("the explanation is %s", words)
	}
	if !p.Over() && (len(a.Reason.Figures) == 0 || (a.Reason.Note != "") != a.Game.Misere) {
		fail("the reason is %+v", a.Reason)
	}
	for _, figure := range a.Reason.Figures {
		for _, row := range figure.Rows {
			if len(row.Cells) != len(figure.Columns) {
				fail("the row %v does not fit the columns %v", row, figure.Columns)
			}
		}
	}
}

func TestEveryPositionIsExplainedAndCanBeWrittenDown(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v protocol.Variant) {
		randomGames(t, v, 10, func(p rules.Position) {
			checkAnalysis(t, p)
			if again := position(t, p.Game()); !slices.Equal(sorted(again.Moves()), sorted(p.Moves())) {
				t.Fatalf("%s has other moves once it is written down", show(p.Game()))
			}
		})
	})
}

func TestWorkedPositions(t *testing.T) {
	for _, c := range []struct{ game, moves, words string }{
		{`"heaps":[3,5,7]`, "a-1 b-1 c-1", "3 ⊕ 5 ⊕ 7, is 1, not 0"},
		{`"heaps":[1,1,5]`, "c-5", "is 5"},
		{`"misere":true,"heaps":[1,1,5]`, "c-4", "leave an odd number of 1s"},
		{`"misere":true,"heaps":[0]`, "", "Winning (N) for the player to move. There is no move left"},
		{`"variant":"greedy","heaps":[2,4,4,6]`, "d-3 d-4 d-5 d-6", "largest size, 6, is found in 1 heap, an odd number"},
		{`"variant":"bounded-greedy","k":3,"heaps":[3,5,7]`, "c-2", "remainders (2, 2) on division by 4"},
		{`"variant":"red-blue","heaps":[1,11,10]`, "b-10", "can be made equal at 1"},
		{`"variant":"red-blue","heaps":[35,33,10]`, "a-2", "not the key, 10"},
		{`"variant":"bounded","k":3,"heaps":[5,10,8]`, "a-3 b-1 c-1", "1 ⊕ 2 ⊕ 0"},
		{`"variant":"subtraction","set":[1,3,4],"heaps":[3,5]`, "b-4", "Grundy values, 1 ⊕ 3"},
		{`"variant":"kayles","heaps":[5]`, "a-1@2", "Grundy value is 4"},
		{`"variant":"kayles","misere":true,"heaps":[5,4]`, "", "fit the pattern D(5) D(4,1)"},
		{`"variant":"moore","k":2,"heaps":[3,5,6,7]`, "", "(3, 3, 3) come to a multiple of 3"},
		{`"variant":"wythoff","heaps":[9,14]`, "a-1,b-1", "difference of 5 is (8, 13)"},
		{`"variant":"fibonacci","heaps":[20]`, "a-2", "13 + 5 + 2"},
	} {
		a := position(t, game(t, c.game)).Analyze()
		slices.Sort(a.WinningMoves)
		words := a.Explanation + " " + a.Reason.Note
		if got := strings.Join(a.WinningMoves, " "); got != c.moves || !strings.Contains(words, c.words) {
			t.Errorf("%s: got [%s] and %q, want [%s] and %q", c.game, got, words, c.moves, c.words)
		}
	}
}

// sketch writes a figure on one line, with a star on each marked cell.
func sketch(figure protocol.Figure) string {
	rows := make([]string, len(figure.Rows))
	for i, row := range figure.Rows {
		rows[i] = row.Label + " ="
		for _, cell := range row.Cells {
			if rows[i] += " " + cell.Text; cell.Marked {
				rows[i] += "*"
			}
		}
	}
	return strings.Join(rows, "; ")
}

func TestFiguresMarkWhatDecides(t *testing.T) {
	for fields, want := range map[string]string{
		`"heaps":[3,0,6]`:                                     "a: 3 = 0 1 1*; c: 6 = 1* 1 0; ones = 1* 2 1*",
		`"variant":"greedy","heaps":[5,2,5]`:                  "a = 5*; c = 5*; b = 2",
		`"variant":"bounded-greedy","k":3,"heaps":[3,4,9]`:    "c = 9; b = 4; a = 3*",
		`"variant":"red-blue","heaps":[4,7,4]`:                "a = 4*; b = 7; key = 4*",
		`"variant":"subtraction","set":[1,3,4],"heaps":[5,7]`: "a = 5 3*; b = 7 0",
		`"variant":"fibonacci","k":4,"heaps":[20]`:            "term 1 = 13; term 2 = 5; term 3 = 2*; limit = 4*",
	} {
		if got := sketch(position(t, game(t, fields)).Analyze().Reason.Figures[0]); got != want {
			t.Errorf("%s is drawn as %q, want %q", fields, got, want)
		}
	}
}

func TestListsOfWinningMovesAreCutAtTheLimit(t *testing.T) {
	for _, c := range []struct {
		heaps, listed int
		truncated     bool
		analyze       func(rules.Position) protocol.Analysis
	}{
		{999, 999, false, rules.Position.Analyze},
		{1001, 1000, true, rules.Position.Analyze},
		{99, 99, false, rules.Position.AnalyzeBriefly},
		{101, 100, true, rules.Position.AnalyzeBriefly},
	} {
		a := c.analyze(position(t, protocol.Game{Heaps: slices.Repeat([]int64{1}, c.heaps)}))
		if len(a.WinningMoves) != c.listed || a.Truncated != c.truncated {
			t.Errorf("%d winning moves: %d are listed, and truncated is %t", c.heaps, len(a.WinningMoves), a.Truncated)
		}
	}
}

func TestGrundyValueIsGivenForNormalPlayOfSums(t *testing.T) {
	sums := []string{"nim", "bounded", "subtraction", "kayles", "row", "grundy", "lasker", "octal", "sum"}
	forEachVariant(t, func(t *testing.T, v protocol.Variant) {
		for _, options := range optionsOf(v, smallKs, smallSets) {
			a := position(t, withHeaps(options, v.Example.Heaps...)).Analyze()
			if want := slices.Contains(sums, v.ID) && !options.Misere; (a.Grundy != nil) != want {
				t.Errorf("%s: a Grundy value is given: %t", show(a.Game), !want)
			}
		}
	})
}

func TestWhyIsAClause(t *testing.T) {
	for fields, want := range map[string]string{
		`"heaps":[3]`:                          "the only heap is 3, not 0",
		`"variant":"red-blue","heaps":[0,1,1]`: "red is unlocked and the nim-sum of the heaps, 0 ⊕ 1 ⊕ 1, is 0",
		`"variant":"wythoff","heaps":[1,2]`:    "(1, 2) is the one losing pair with a difference of 1",
	} {
		if got := position(t, game(t, fields)).Why(); got != want {
			t.Errorf("%s: got %q, want %q", fields, got, want)
		}
	}
}
