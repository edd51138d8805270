package rules

import (
	"iter"
	"math/bits"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var wythoffVariant = variant{
	id:       "wythoff",
	name:     words.New("variant.wythoff.name"),
	summary:  words.New("variant.wythoff.summary"),
	minHeaps: 2, maxHeaps: 2,
	example: protocol.Game{Heaps: []int64{9, 14}},
	presets: []preset{{
		id:       "wythoff",
		featured: true,
		name:     words.New("preset.wythoff.name"),
		summary:  words.New("preset.wythoff.summary"),
	}},
	setUp: func(game protocol.Game) ruleset { return wythoff{game.Misere} },
}

// wythoff is the game of two heaps in which a move may also take equally from both. For each difference
// d there is one losing pair, whose smaller heap is ⌊dφ⌋, and each size is in exactly one pair. Misère play has the
// pairs (0, 1) and (2, 2) in place of (0, 0) and (1, 2).
type wythoff struct{ misere bool }

func (wythoff) describe() description { return description{queen: true} }
func (wythoff) dealing() dealing      { return dealing{fewest: 2, most: 2, smallest: 5, largest: 20} }

func (wythoff) moveRule() moveRule {
	rule := upTo(unlimited)
	rule.heaps, rule.equal = 2, true
	return rule
}

// overPhi returns ⌊n/φ⌋ by multiplying with the first 128 bits of 1/φ. That is exact: the product is off by less than
// n/2^128, and n/φ is never within 1/(3n) of a whole number.
func overPhi(n int64) int64 {
	const high, low = 0x9e3779b97f4a7c15, 0xf39cc0605cedc834
	whole, fraction := bits.Mul64(uint64(n), high)
	more, _ := bits.Mul64(uint64(n), low)
	_, carry := bits.Add64(fraction, more, 0)
	return int64(whole + carry)
}

// smaller returns the smaller heap of the losing pair with a difference.
func (w wythoff) smaller(difference int64) int64 {
	if w.misere && difference <= 1 {
		return 2 - 2*difference
	}
	return difference + overPhi(difference) // φ = 1 + 1/φ
}

// partner returns the other heap of the losing pair that has a heap of this size.
func (w wythoff) partner(size int64) int64 {
	if w.misere && size <= 2 {
		return [...]int64{1, 0, 2}[size]
	}
	if difference := overPhi(size) + 1; w.smaller(difference) == size {
		return size + difference
	}
	return overPhi(size)
}

func ordered(p Position) (small, large int64) { return slices.Min(p.heaps), slices.Max(p.heaps) }

func (w wythoff) losing(p Position) bool {
	small, large := ordered(p)
	return small == w.smaller(large-small)
}

func (w wythoff) winningMoves(p Position) iter.Seq[Move] {
	var moves []Move
	for heap, size := range p.heaps {
		if amount := size - w.partner(p.heaps[1-heap]); amount > 0 {
			moves = append(moves, single(heap, amount))
		}
	}
	small, large := ordered(p)
	if amount := small - w.smaller(large-small); amount > 0 {
		moves = append(moves, Move{[]take{{heap: 0, amount: amount}, {heap: 1, amount: amount}}})
	}
	return slices.Values(moves)
}

func (w wythoff) why(p Position) words.Message {
	small, large := ordered(p)
	difference := large - small
	if wanted := w.smaller(difference); wanted != small {
		return words.New("why.wythoff.winning", "difference", difference, "losingSmall", wanted,
			"losingLarge", wanted+difference, "small", small, "large", large)
	}
	return words.New("why.wythoff.losing", "small", small, "large", large, "difference", difference)
}

func (w wythoff) reason(tag language.Tag, p Position) protocol.Reason {
	a, b := p.heaps[0], p.heaps[1]
	small, large := ordered(p)
	shift := w.smaller(large-small) - small
	pair := func(label words.Message, x, y int64) protocol.Row {
		inReach := x <= a && y <= b
		return row(label.In(tag), cell(x, inReach), cell(y, inReach))
	}
	reason := protocol.Reason{Figures: []protocol.Figure{{
		Kind: protocol.FigureTable, Title: words.New("figure.wythoff.title").In(tag),
		Columns: []string{HeapName(0), HeapName(1)},
		Rows: []protocol.Row{
			pair(words.New("figure.wythoff.same-heap", "heap", HeapName(0)), a, w.partner(a)),
			pair(words.New("figure.wythoff.same-heap", "heap", HeapName(1)), w.partner(b), b),
			pair(words.New("figure.wythoff.same-difference"), a+shift, b+shift),
		},
		Caption: words.New("figure.wythoff.caption").In(tag),
	}}}
	if w.misere {
		reason.Note = words.New("note.wythoff").In(tag)
	}
	return reason
}

func (w wythoff) plainly(p Position) plainReason {
	small, large := ordered(p)
	difference := large - small
	wanted := w.smaller(difference)
	reason := plainReason{facts: texts(
		words.New("plain.wythoff.difference", "difference", difference),
		words.New("plain.wythoff.one-pair"),
		words.New("plain.wythoff.pair", "difference", difference, "small", wanted, "large", wanted+difference),
		words.New("plain.wythoff.this", "losing", wanted == small),
	)}
	if _, next, ok := p.firstWin(); ok {
		small, large := ordered(next)
		reason.hints = texts(words.New("hint.wythoff", "small", small, "large", large))
	}
	return reason
}

func (w wythoff) draw(p Position) *drawing {
	small, large := ordered(p)
	wanted := w.smaller(large - small)
	d := newDrawing(p, words.New("picture.wythoff"))
	d.column(words.New("picture.wythoff.shared"), true)
	group := markedGroup(small)
	if wanted == small {
		group = d.joinedGroup(small)
	}
	d.put(0, group)
	d.put(1, group)
	group.Size = wanted
	d.put(d.extraRow(words.New("picture.wythoff.losing", "size", wanted)), imagined(group, true))
	d.column(words.New("picture.wythoff.difference"), false)
	d.put(slices.Index(p.heaps, large), plainGroup(large-small))
	return d
}
