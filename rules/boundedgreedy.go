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
	minHeaps: 1, maxHeaps: maxStartHeaps,
	option: &option{
		kind:    kOption,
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
type greedyCase string

const (
	oneGap  greedyCase = "oneGap"  // the gap between the first two heaps
	twoGaps greedyCase = "twoGaps" // that gap, and the gap between the second heap and the third
	twoTops greedyCase = "twoTops" // the first two heaps themselves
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
	test := g.testOf(top)
	return g.rest(test.upper) == test.losingRest
}

// A greedyTest has the numbers that a case looks at. Given the lower one, just one remainder of the upper one is losing.
type greedyTest struct{ upper, lower, losingRest int64 }

func (g boundedGreedy) testOf(top podium) greedyTest {
	switch g.caseOf(top) {
	case twoGaps:
		test := greedyTest{upper: top.first - top.second, lower: top.second - top.third}
		switch g.rest(test.lower) {
		case 0:
			test.losingRest = g.k
		case g.k:
			test.losingRest = 1
		}
		return test
	case twoTops:
		test := greedyTest{upper: top.first, lower: top.second, losingRest: g.rest(top.second)}
		if test.losingRest <= 1 {
			test.losingRest ^= 1
		}
		return test
	default:
		return greedyTest{upper: top.first - top.second}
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

func (oneByOne) whichCase(Position) []words.Text { return nil }

func (g oneByOne) plainly(p Position) plainReason {
	return plainReason{
		facts: texts(words.New("plain.one-by-one"), words.New("plain.one-by-one.parity", "odd", oddHeaps(p.heaps)%2 == 1, "misere", g.misere)),
		hints: texts(words.New("plain.one-by-one")),
	}
}

func (oneByOne) draw(p Position) *drawing {
	d := newDrawing(p, words.New("picture.groups.bundles", "size", 2))
	d.fullGroups(p.heaps, 2)
	d.bundles(bounded{k: 1}.remainders(p), 2, false)
	return d
}
