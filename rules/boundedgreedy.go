package rules

import (
	"iter"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var boundedGreedyVariant = variant{
	id:       "bounded-greedy",
	name:     words.New("variant.bounded-greedy.name"),
	summary:  words.New("variant.bounded-greedy.summary"),
	misere:   true,
	minHeaps: 1, maxHeaps: maxStartHeaps,
	k: &option{
		max:     maxK,
		label:   words.New("variant.bounded-greedy.k"),
		missing: words.New("variant.bounded-greedy.k-missing"),
	},
	example: protocol.Game{K: new(int64(3)), Heaps: []int64{3, 5, 7}},
	presets: []preset{{
		id:      "bounded-greedy",
		name:    words.New("preset.bounded-greedy.name"),
		summary: words.New("preset.bounded-greedy.summary"),
		game:    protocol.Game{K: new(int64(3))},
	}},
	setUp: func(game protocol.Game) ruleset {
		g := boundedGreedy{k: *game.K, misere: game.Misere}
		if g.k == 1 {
			return oneByOne{g}
		}
		return g
	},
}

// boundedGreedy is Greedy Nim in which a move takes at most k, for k of 2 or more. Normal play was solved by Xu and
// Zhu (2018), and misère play by Omiya, Yoshinaka and Shinohara (2025). With the heaps in falling order, the outcome
// depends on the first three and on whether the run of heaps that equal the third, from the third on, is even or odd.
type boundedGreedy struct {
	k      int64
	misere bool
}

func (g boundedGreedy) describe() description {
	return description{
		name: words.New("rules.bounded-greedy.name", "k", g.k),
		move: words.New("rules.bounded-greedy.move", "k", g.k),
	}
}

func (g boundedGreedy) moveRule() moveRule { return fromLargest(g.k) }
func (boundedGreedy) dealing() dealing     { return dealing{fewest: 3, most: 5, smallest: 2, largest: 11} }

// A greedyCase is one of the theorem's three tests. Each looks at remainders after division by k + 1.
type greedyCase int

const (
	oneGap  greedyCase = iota // the gap between the first two heaps
	twoGaps                   // that gap, and the gap between the second heap and the third
	twoTops                   // the first two heaps themselves
)

// A podium is the three largest heaps, and the run of heaps that equal the third.
type podium struct {
	first, second, third int64
	run                  int
}

func (r ranking) podium() (top podium) {
	top.first, _ = r.nth(1)
	top.second, _ = r.nth(2)
	top.third, top.run = r.nth(3)
	return top
}

// ending reports whether misère play has tests of its own here.
func (g boundedGreedy) ending(top podium) bool { return g.misere && top.third <= 1 }

func (g boundedGreedy) caseOf(top podium) greedyCase {
	switch odd := top.run%2 == 1; {
	case g.ending(top) && !odd:
		return twoTops
	case !g.ending(top) && odd:
		return twoGaps
	default:
		return oneGap
	}
}

func (g boundedGreedy) rest(n int64) int64 { return n % (g.k + 1) }

func (g boundedGreedy) losing(p Position) bool { return g.losingPodium(rank(p.heaps).podium()) }

func (g boundedGreedy) losingPodium(top podium) bool {
	gap := g.rest(top.first - top.second)
	switch g.caseOf(top) {
	case twoGaps:
		lower := g.rest(top.second - top.third)
		return gap == g.k && lower == 0 || gap == 1 && lower == g.k || gap == 0 && 0 < lower && lower < g.k
	case twoTops:
		first, second := g.rest(top.first), g.rest(top.second)
		return first+second == 1 || gap == 0 && second >= 2
	default:
		return gap == 0
	}
}

// winningMoves tests each of the k amounts once, in constant time, however many heaps tie for the largest.
func (g boundedGreedy) winningMoves(p Position) iter.Seq[Move] {
	largest, others := splitLargest(p.heaps)
	var amounts []span
	for amount := int64(1); amount <= min(g.k, largest); amount++ {
		if g.losingPodium(others.with(largest - amount).podium()) {
			amounts = append(amounts, span{amount, amount})
		}
	}
	return inEveryOpenHeap(p, amounts)
}

func (top podium) gaps() (upper, lower int64) { return top.first - top.second, top.second - top.third }

func (g boundedGreedy) why(p Position) words.Message {
	top := rank(p.heaps).podium()
	upper, lower := top.gaps()
	switch losing := g.losingPodium(top); g.caseOf(top) {
	case twoGaps:
		return words.New("why.bounded-greedy.two-gaps", "upper", upper, "lower", lower,
			"upperRest", g.rest(upper), "lowerRest", g.rest(lower), "divisor", g.k+1, "third", top.third,
			"losing", losing, "k", g.k, "below", g.k-1)
	case twoTops:
		return words.New("why.bounded-greedy.two-tops", "first", top.first, "second", top.second,
			"firstRest", g.rest(top.first), "secondRest", g.rest(top.second), "divisor", g.k+1, "run", top.run,
			"third", top.third, "losing", losing)
	default:
		return words.New("why.bounded-greedy.one-gap", "gap", upper, "rest", g.rest(upper),
			"divisor", g.k+1, "run", top.run, "odd", top.run%2 == 1, "third", top.third, "losing", losing)
	}
}

// testFigure shows the numbers that the position's case of the theorem looks at, with their remainders.
func (g boundedGreedy) testFigure(tag language.Tag, top podium) protocol.Figure {
	figure := protocol.Figure{
		Kind:    protocol.FigureTable,
		Title:   words.New("figure.bounded-greedy.title", "divisor", g.k+1).In(tag),
		Columns: []string{words.New("figure.number").In(tag), words.New("figure.remainder").In(tag)},
	}
	add := func(label words.Message, n int64) {
		figure.Rows = append(figure.Rows, row(label.In(tag), cell(n, false), cell(g.rest(n), true)))
	}
	upper, lower := top.gaps()
	switch g.caseOf(top) {
	case twoGaps:
		add(words.New("figure.bounded-greedy.upper-gap"), upper)
		add(words.New("figure.bounded-greedy.lower-gap"), lower)
		figure.Caption = words.New("figure.bounded-greedy.two-gaps", "k", g.k, "below", g.k-1).In(tag)
	case twoTops:
		add(words.New("figure.bounded-greedy.first"), top.first)
		add(words.New("figure.bounded-greedy.second"), top.second)
		figure.Caption = words.New("figure.bounded-greedy.two-tops").In(tag)
	default:
		add(words.New("figure.bounded-greedy.upper-gap"), upper)
		figure.Caption = words.New("figure.bounded-greedy.one-gap").In(tag)
	}
	return figure
}

func (g boundedGreedy) reason(tag language.Tag, p Position) protocol.Reason {
	top := rank(p.heaps).podium()
	caption := words.New("figure.bounded-greedy.case", "run", top.run, "odd", top.run%2 == 1,
		"third", top.third)
	bars := barsFigure(tag, p.heaps, 2, 2+top.run, caption)

	reason := protocol.Reason{Figures: []protocol.Figure{bars, g.testFigure(tag, top)}}
	switch {
	case g.ending(top):
		reason.Note = words.New("note.bounded-greedy.departed").In(tag)
	case g.misere:
		reason.Note = words.New("note.bounded-greedy.same").In(tag)
	}
	return reason
}

// oneByOne is Bounded Greedy Nim with k = 1, which the theorem does not cover. Only the number of counters matters.
type oneByOne struct{ boundedGreedy }

// oddHeaps counts the heaps of odd size, which has the parity of the total and cannot overflow.
func oddHeaps(heaps []int64) (n int64) {
	for _, size := range heaps {
		n += size & 1
	}
	return n
}

func (g oneByOne) losing(p Position) bool { return (oddHeaps(p.heaps)%2 == 0) != g.misere }

func (oneByOne) winningMoves(p Position) iter.Seq[Move] { return p.Moves() }

func (oneByOne) why(p Position) words.Message {
	odd := oddHeaps(p.heaps)
	return words.New("why.bounded-greedy.one-by-one", "count", odd, "odd", odd%2 == 1)
}

func (g oneByOne) reason(tag language.Tag, p Position) protocol.Reason {
	reason := bounded{k: 1}.reason(tag, p)
	if g.misere {
		reason.Note = words.New("note.bounded-greedy.one-by-one").In(tag)
	}
	return reason
}
