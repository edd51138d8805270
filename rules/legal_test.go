package rules_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// randomGames visits every position of some random games from small starts, the finished one too.
func randomGames(t *testing.T, v protocol.Variant, games int, visit func(rules.Position)) {
	t.Helper()
	rng := seeded()
	for _, options := range optionsOf(v, []int64{1, 2, 3}, smallSets[1:4]) {
		for range games {
			p := position(t, withHeaps(options, randomHeaps(rng, min(max(v.MinHeaps, 1+rng.IntN(3)), v.MaxHeaps), 5)...))
			for visit(p); !p.Over(); visit(p) {
				move, _ := p.RandomMove(rng)
				p = play(t, p, move)
			}
		}
	}
}

func randomHeaps(rng *rand.Rand, n int, largest int64) []int64 {
	heaps := make([]int64, n)
	for i := range heaps {
		heaps[i] = rng.Int64N(largest + 1)
	}
	return heaps
}

// writtenMoves lists whatever could be written for the heaps, legal or not, up to one counter too many in each.
func writtenMoves(heaps []int64) []string {
	var splits, plain []string
	for heap, size := range heaps {
		earlier := plain
		for left := range size + 1 {
			splits = append(splits, fmt.Sprintf("%s-0@%d", rules.HeapName(heap), left))
		}
		for amount := int64(1); amount <= size+1; amount++ {
			take := fmt.Sprintf("%s-%d", rules.HeapName(heap), amount)
			plain = append(plain, take)
			for _, others := range earlier {
				plain = append(plain, others+","+take)
			}
			for left := range size + 1 {
				splits = append(splits, fmt.Sprintf("%s@%d", take, left))
			}
		}
	}
	return slices.Concat(plain, splits, []string{"a-0", rules.HeapName(len(heaps)) + "-1"})
}

func TestGeneratedAndValidatedMovesAgree(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v protocol.Variant) {
		randomGames(t, v, 6, func(p rules.Position) {
			var accepted []string
			for _, text := range writtenMoves(p.Heaps()) {
				_, played, err := p.Play(parse(t, text))
				if err == nil {
					accepted = append(accepted, played.String())
				} else if protocol.CodeOf(err) != protocol.IllegalMove {
					t.Fatalf("%s: %s: %v is not an illegal_move", show(p.Game()), text, err)
				}
			}
			slices.Sort(accepted)
			accepted = slices.Compact(accepted)
			if generated := sorted(p.Moves()); !slices.Equal(generated, accepted) || p.CountMoves() != len(accepted) {
				t.Fatalf("%s generates %v and counts %d, but accepts %v", show(p.Game()), generated, p.CountMoves(), accepted)
			}
			checkPlayable(t, p, accepted)
			if over := len(accepted) == 0; p.Over() != over || (p.Playable() == nil) != over {
				t.Fatalf("%s accepts %v, but Over is %t and Playable %v", show(p.Game()), accepted, p.Over(), p.Playable())
			}
		})
	})
}

// checkPlayable fails unless the released fields describe only legal moves, and the cuts, if there are any, all of them.
func checkPlayable(t *testing.T, p rules.Position, legal []string) {
	t.Helper()
	playable := p.Playable()
	if playable == nil || playable.Cuts == nil {
		return
	}
	has := func(ranges [][2]int64, n int64) bool {
		return slices.ContainsFunc(ranges, func(r [2]int64) bool { return r[0] <= n && n <= r[1] })
	}
	for heap, size := range p.Heaps() {
		cuts := playable.Cuts[heap]
		for amount := range size + 1 {
			listed := 0 < amount && amount <= playable.Max[heap] && (playable.Amounts == nil || slices.Contains(playable.Amounts, amount))
			for left := range size - amount + 1 {
				move, right := fmt.Sprintf("%s-%d", rules.HeapName(heap), amount), size-amount-left
				described := has(cuts.End, amount)
				if right > 0 {
					move += fmt.Sprint("@", left)
					described = left == 0 && cuts.Row && described || left > 0 && has(cuts.Middle, amount) && (!cuts.Unequal || left != right)
				}
				if isLegal := slices.Contains(legal, move); described != isLegal || listed && (right == 0 || playable.Split) && !isLegal {
					t.Fatalf("%s: %s is legal: %t, but the moves are described as %+v", show(p.Game()), move, isLegal, playable)
				}
			}
		}
	}
}

// The solver trusts the legal moves, so they are checked here against lists that follow from the rules in words.
func TestLegalMoves(t *testing.T) {
	for fields, want := range map[string]string{
		`"heaps":[2,0,1]`:                                     "[a-1 a-2 c-1]",
		`"variant":"greedy","heaps":[2,1,2]`:                  "[a-1 a-2 c-1 c-2]",
		`"variant":"bounded-greedy","k":2,"heaps":[4,5]`:      "[b-1 b-2]",
		`"variant":"red-blue","heaps":[1,2,2]`:                "[a-1 b-1 b-2]",
		`"variant":"red-blue","heaps":[1,0,2,1]`:              "[a-1 c-1 c-2 d-1]",
		`"variant":"bounded","k":2,"heaps":[1,5]`:             "[a-1 b-1 b-2]",
		`"variant":"subtraction","set":[5,2],"heaps":[1,4,5]`: "[b-2 c-2 c-5]",
		`"variant":"kayles","heaps":[3]`:                      "[a-1 a-1@0 a-1@1 a-2 a-2@0]",
		`"variant":"row","heaps":[3]`:                         "[a-1 a-1@0 a-1@1 a-2 a-2@0 a-3]",
		`"variant":"grundy","heaps":[2,4]`:                    "[b-0@1 b-0@3]",
		`"variant":"lasker","heaps":[2]`:                      "[a-0@1 a-1 a-2]",
		`"variant":"octal","code":"0.137","heaps":[1,5]`:      "[a-1 b-2 b-2@0 b-3 b-3@0 b-3@1]",
		`"variant":"octal","code":"0.21","heaps":[1,2]`:       "[b-1 b-2]",
		`"variant":"sum","codes":["nim","0.4"],"heaps":[2,3]`: "[a-1 a-2 b-1@1]",
		`"variant":"moore","k":2,"heaps":[1,1,1]`:             "[a-1 a-1,b-1 a-1,c-1 b-1 b-1,c-1 c-1]",
		`"variant":"wythoff","heaps":[1,2]`:                   "[a-1 a-1,b-1 b-1 b-2]",
		`"variant":"fibonacci","heaps":[3]`:                   "[a-1 a-2]",
		`"variant":"fibonacci","heaps":[1]`:                   "[]",
		`"variant":"fibonacci","k":9,"heaps":[2]`:             "[a-1 a-2]",
	} {
		if got := fmt.Sprint(sorted(position(t, game(t, fields)).Moves())); got != want {
			t.Errorf("%s has the moves %s, want %s", fields, got, want)
		}
	}
}

func TestPlay(t *testing.T) {
	for _, c := range []struct{ start, move, played, after string }{
		{`"variant":"kayles","heaps":[7,2]`, "a-2@3", "a-2@3", `"variant":"kayles","heaps":[3,2,2]`},
		{`"variant":"kayles","heaps":[7]`, "a-2@0", "a-2@0", `"variant":"kayles","heaps":[0,5]`},
		{`"variant":"kayles","heaps":[7]`, "a-2@5", "a-2", `"variant":"kayles","heaps":[5]`},
		{`"variant":"sum","codes":["grundy","nim"],"heaps":[7,2]`, "a-0@3", "a-0@3", `"variant":"sum","codes":["grundy","nim","grundy"],"heaps":[3,2,4]`},
		{`"variant":"wythoff","heaps":[3,5]`, "B-2, A-2", "a-2,b-2", `"variant":"wythoff","heaps":[1,3]`},
		{`"variant":"fibonacci","heaps":[20]`, "a-7", "a-7", `"variant":"fibonacci","k":14,"heaps":[13]`},
	} {
		start := position(t, game(t, c.start))
		next, played, err := start.Play(parse(t, c.move))
		if err != nil || played.String() != c.played || show(next.Game()) != show(game(t, c.after)) {
			t.Errorf("%s: %s is played as %s (%v), want %s and then %s", c.start, c.move, played, err, c.played, c.after)
		}
		if show(start.Game()) != show(game(t, c.start)) {
			t.Errorf("%s was changed by a move", c.start)
		}
	}
}

func TestIllegalMoveNamesItsRule(t *testing.T) {
	for _, c := range []struct{ start, move, words string }{
		{`"heaps":[0]`, "a-1", "The game is over"},
		{`"heaps":[3,0]`, "c-1", "There is no heap c"},
		{`"heaps":[3,0]`, "b-1", "Heap b is empty"},
		{`"heaps":[3]`, "a-0", "at least 1"},
		{`"heaps":[3]`, "a-4", "has only 3"},
		{`"heaps":[3]`, "a-1@1", "cannot be split in Nim"},
		{`"heaps":[3,3]`, "a-1,b-1", "only 1 heap"},
		{`"variant":"greedy","heaps":[3,5]`, "a-1", "not a largest heap"},
		{`"variant":"bounded-greedy","k":2,"heaps":[3,5]`, "b-3", "at most 2"},
		{`"variant":"red-blue","heaps":[1,1,1]`, "c-1", "Heap c is red: it is locked until a blue heap is empty."},
		{`"variant":"subtraction","set":[1,3,4],"heaps":[9]`, "a-2", "1, 3 or 4"},
		{`"variant":"subtraction","set":[3],"heaps":[2,9]`, "a-2", "fewer counters than the smallest amount"},
		{`"variant":"kayles","heaps":[5]`, "a-2@4", "cannot leave 4 to the left"},
		{`"variant":"grundy","heaps":[4]`, "a-0@2", "cannot both be 2"},
		{`"variant":"grundy","heaps":[4]`, "a-0", "leave some on each side"},
		{`"variant":"grundy","heaps":[4]`, "a-1", "does not allow taking 1"},
		{`"variant":"grundy","heaps":[4,2]`, "b-0@1", "no move in heap b"},
		{`"variant":"lasker","heaps":[4]`, "a-1@0", "one end only"},
		{`"variant":"octal","code":"0.137","heaps":[6]`, "a-1", "from an end of a longer row"},
		{`"variant":"octal","code":"0.137","heaps":[6]`, "a-2@1", "from the middle"},
		{`"variant":"octal","code":"0.26","heaps":[2]`, "a-2", "may not empty heap a"},
		{`"variant":"sum","codes":["nim","kayles"],"heaps":[5,5]`, "b-3", "heap b does not allow taking 3"},
		{`"variant":"moore","k":2,"heaps":[1,1,1]`, "a-1,b-1,c-1", "only 2 heaps"},
		{`"variant":"wythoff","heaps":[3,5]`, "a-1,b-2", "the same from each"},
		{`"variant":"fibonacci","heaps":[5]`, "a-5", "at most 4"},
	} {
		_, _, err := position(t, game(t, c.start)).Play(parse(t, c.move))
		wantError(t, err, protocol.IllegalMove, c.words)
	}
}

func TestPlayable(t *testing.T) {
	for fields, want := range map[string]protocol.Playable{
		`"heaps":[2,0]`: {Max: []int64{2, 0}, MaxHeaps: 1},
		`"variant":"bounded-greedy","k":3,"heaps":[4,5]`: {
			Max: []int64{0, 3}, MaxHeaps: 1, Limit: 3, Blocked: "Only a largest heap may be played.",
		},
		`"variant":"subtraction","set":[5,2],"heaps":[4,9]`: {Max: []int64{2, 5}, MaxHeaps: 1, Amounts: []int64{2, 5}},
		`"variant":"kayles","heaps":[1,5]`: {
			Max: []int64{1, 2}, MaxHeaps: 1, Limit: 2, Split: true,
			Cuts: []protocol.Cuts{{End: [][2]int64{{1, 1}}, Row: true}, {End: [][2]int64{{1, 2}}, Row: true, Middle: [][2]int64{{1, 2}}}},
		},
		`"variant":"octal","code":"0.137","heaps":[5]`: {
			Max: []int64{3}, MaxHeaps: 1, Amounts: []int64{2, 3},
			Cuts: []protocol.Cuts{{End: [][2]int64{{2, 3}}, Row: true, Middle: [][2]int64{{3, 3}}}},
		},
		`"variant":"moore","k":9,"heaps":[1,5]`:   {Max: []int64{1, 5}, MaxHeaps: 2},
		`"variant":"wythoff","heaps":[1,5]`:       {Max: []int64{1, 5}, MaxHeaps: 2, Equal: true},
		`"variant":"fibonacci","k":8,"heaps":[5]`: {Max: []int64{5}, MaxHeaps: 1, Limit: 8},
	} {
		if got := *position(t, game(t, fields)).Playable(); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", fields, got, want)
		}
	}
}

func TestReplayQuotesTheBadMove(t *testing.T) {
	start := position(t, game(t, `"heaps":[3,5]`))
	_, err := start.Replay([]string{"a-3", "a-1"})
	wantError(t, err, protocol.IllegalMove, `Move 2, "a-1", is illegal. Heap a is empty.`)
	_, err = start.Replay([]string{"pass"})
	wantError(t, err, protocol.IllegalMove, `Move 1 cannot be read. "pass"`)
	_, err = start.Replay(make([]string, rules.MaxMoves+1))
	wantError(t, err, protocol.TooLarge, "at most 1200 moves")
}

func TestShrinkGivesTheSmallerPosition(t *testing.T) {
	p := position(t, game(t, `"variant":"greedy","heaps":[3,5]`))
	if got := p.Shrink(1, 2).Playable().Max; !slices.Equal(got, []int64{3, 0}) {
		t.Errorf("after shrinking b to 2 the reach is %v, want all of a", got)
	}
	if got := p.Shrink(0, 9).Heaps(); !slices.Equal(got, p.Heaps()) {
		t.Errorf("shrinking made the heaps grow to %v", got)
	}
}

func TestPlayAllocatesOnce(t *testing.T) {
	p, move := position(t, game(t, `"heaps":[3,5,7]`)), parse(t, "c-3")
	if n := testing.AllocsPerRun(100, func() { play(t, p, move) }); n > 1 {
		t.Errorf("a move allocates %v times", n)
	}
}
