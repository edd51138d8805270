package rules

import (
	"iter"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var greedyVariant = variant{
	id:       "greedy",
	name:     words.New("variant.greedy.name"),
	summary:  words.New("variant.greedy.summary"),
	minHeaps: 1, maxHeaps: maxStartHeaps,
	example: protocol.Game{Heaps: []int64{3, 5, 5, 5, 7}},
	presets: []preset{{
		id:      "greedy",
		name:    words.New("preset.greedy.name"),
		summary: words.New("preset.greedy.summary"),
	}},
	setUp: func(game protocol.Game) ruleset { return greedy{game.Misere} },
}

// greedy is Nim in which only a largest heap may be played. A position is P when the number of largest heaps is even
// (Albert and Nowakowski 2004). Misère play reverses that once no heap is above 1 (Omiya, Yoshinaka and Shinohara 2025).
type greedy struct{ misere bool }

func (greedy) describe() description { return description{} }
func (greedy) moveRule() moveRule    { return fromLargest(unlimited) }
func (greedy) dealing() dealing      { return dealing{fewest: 5, most: 6, smallest: 2, largest: 8} }

func (g greedy) losing(p Position) bool { return g.losingRanking(rank(p.heaps)) }

func (g greedy) losingRanking(r ranking) bool {
	largest, tied := r.nth(1)
	return (tied%2 == 0) != g.reversed(largest)
}

func (g greedy) reversed(largest int64) bool { return g.misere && largest <= 1 }

// winningMoves tests one move for each stretch of sizes that the largest heap could be left at. Within a stretch the
// outcome is constant, as it depends only on how that size compares with 1 and with the next heap.
func (g greedy) winningMoves(p Position) iter.Seq[Move] {
	largest, others := splitLargest(p.heaps)
	next, _ := others.nth(1)
	starts := []int64{0, 1, 2, next, next + 1}
	slices.Sort(starts)

	var amounts []span
	end := largest
	for _, start := range slices.Backward(starts) {
		if start < end && g.losingRanking(others.with(start)) {
			amounts = append(amounts, span{largest - end + 1, largest - start})
		}
		end = min(end, start)
	}
	return inEveryOpenHeap(p, amounts)
}

func (g greedy) why(p Position) words.Message {
	largest, tied := rank(p.heaps).nth(1)
	if g.reversed(largest) {
		return newNimSum(p.heaps, true).why(heapKind, p.heaps)
	}
	return words.New("why.greedy", "size", largest, "count", tied, "odd", tied%2 == 1)
}

func (g greedy) reason(tag language.Tag, p Position) protocol.Reason {
	_, tied := rank(p.heaps).nth(1)
	caption := words.New("figure.greedy.caption", "count", tied, "odd", tied%2 == 1)
	return protocol.Reason{
		Figures: []protocol.Figure{barsFigure(tag, p.heaps, 0, tied, caption)},
		Note:    newNimSum(p.heaps, g.misere).note(heapKind).In(tag),
	}
}

// nearEnd reports whether misère play has reached the point from which singles decide, as in Nim.
func (g greedy) nearEnd(p Position) bool { return g.misere && newNimSum(p.heaps, true).large <= 1 }

func (g greedy) plainly(p Position) plainReason {
	if g.nearEnd(p) {
		return plainlyAsNim(p, heapKind, p.heaps, true)
	}
	largest, tied := rank(p.heaps).nth(1)
	count := words.New("plain.greedy.count", "size", largest, "count", tied)
	reason := plainReason{
		facts: texts(count, words.New("plain.greedy.parity", "odd", tied%2 == 1), words.New("plain.greedy.next", "odd", tied%2 == 1)),
		hints: texts(words.Sentences(count, words.New("hint.greedy"))),
	}
	if next, run := rank(p.heaps).nth(2); tied == 1 && run > 0 {
		reason.hints = append(reason.hints, words.New("hint.greedy.next", "size", next, "count", run, "odd", run%2 == 1))
	}
	if g.misere {
		reason.test = "largest"
		return reason.after(untilTheEnding(heapKind)...)
	}
	return reason
}

func (g greedy) draw(p Position) *drawing {
	d := newDrawing(p, words.New("picture.greedy"))
	if g.nearEnd(p) {
		d.asNim(p.heaps, true, false)
		return d
	}
	largest := slices.Max(p.heaps)
	d.column(nil, true)
	d.match(heapsWhere(p.heaps, func(size int64) bool { return size == largest }), largest, 2, false)
	for _, heap := range heapsWhere(p.heaps, func(size int64) bool { return size < largest }) {
		d.put(heap, plainGroup(p.heaps[heap]))
	}
	return d
}
