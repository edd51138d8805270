package rules

import (
	"iter"
	"math/bits"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var mooreVariant = variant{
	id:       "moore",
	name:     words.New("variant.moore.name"),
	summary:  words.New("variant.moore.summary"),
	minHeaps: 1, maxHeaps: maxStartHeaps,
	option: &option{
		kind:    kOption,
		max:     maxK,
		label:   words.New("variant.moore.k"),
		missing: words.New("variant.moore.k-missing"),
	},
	example: protocol.Game{K: new(int64(2)), Heaps: []int64{3, 5, 6, 8}},
	presets: []preset{{
		id:      "moore",
		name:    words.New("preset.moore.name"),
		summary: words.New("preset.moore.summary"),
		game:    protocol.Game{K: new(int64(2))},
	}},
	setUp: func(game protocol.Game) ruleset { return moore{k: int(*game.K), misere: game.Misere} },
}

// moore is Nim in which a move may take from up to k heaps (Moore 1910). A position is P when the ones in every binary
// column come to a multiple of k + 1. In misère play with no heap above 1, they must come to one more than a multiple.
type moore struct {
	k      int
	misere bool
}

func (m moore) describe() description {
	return description{
		name: words.New("rules.moore.name", "k", m.k),
		move: words.New("rules.moore.move", "k", m.k),
	}
}

func (m moore) moveRule() moveRule {
	rule := upTo(unlimited)
	rule.heaps = m.k
	return rule
}

// dealing has more heaps than one move can empty.
func (m moore) dealing() dealing {
	return dealing{fewest: min(m.k+2, maxStartHeaps), most: min(m.k+3, maxStartHeaps), smallest: 1, largest: 9}
}

func (m moore) modulus() int64 { return int64(m.k) + 1 }

// ending reports whether misère play has its own test for heaps with these column sums.
func (m moore) ending(sums []int64) bool { return m.misere && len(sums) == 1 }

// offColumn returns the highest column whose sum is no multiple of k + 1, or -1.
func (m moore) offColumn(sums []int64) int {
	for column, ones := range slices.Backward(sums) {
		if ones%m.modulus() != 0 {
			return column
		}
	}
	return -1
}

func (m moore) losing(p Position) bool {
	sums := columnSums(p.heaps)
	if m.ending(sums) {
		return sums[0]%m.modulus() == 1
	}
	return m.offColumn(sums) < 0
}

func (m moore) why(p Position) words.Message {
	sums := columnSums(p.heaps)
	if m.ending(sums) {
		return words.New("why.moore.ones", "ones", sums[0], "rest", sums[0]%m.modulus(),
			"modulus", m.modulus())
	}
	if column := m.offColumn(sums); column >= 0 {
		return words.New("why.moore.off-column", "value", int64(1)<<column, "ones", sums[column],
			"modulus", m.modulus())
	}
	slices.Reverse(sums)
	if len(sums) > bits.Len(maxStartHeap) {
		return words.New("why.moore.many-columns", "count", len(sums), "modulus", m.modulus())
	}
	return words.New("why.moore.columns", "sums", words.List(sums), "modulus", m.modulus())
}

func (m moore) reason(tag language.Tag, p Position) protocol.Reason {
	reason := protocol.Reason{Figures: []protocol.Figure{heapsInBinary(tag, p.heaps, m.modulus())}}
	switch large := newNimSum(p.heaps, m.misere).large; {
	case !m.misere:
	case large == 0:
		reason.Note = words.New("note.moore.departed", "modulus", m.modulus()).In(tag)
	case large <= m.k:
		reason.Note = words.New("note.moore.departs", "modulus", m.modulus()).In(tag)
	default:
		reason.Note = words.New("note.moore.same", "k", m.k).In(tag)
	}
	return reason
}

func (m moore) plainly(p Position) plainReason {
	sums := columnSums(p.heaps)
	reason := plainReason{facts: texts(words.New("plain.moore.sets", "k", m.k, "size", m.modulus()))}
	var short []int64
	for column, ones := range slices.Backward(sums) {
		if ones%m.modulus() != 0 {
			short = append(short, 1<<column)
		}
	}
	found := words.New("plain.moore.short", "count", len(short), "sizes", words.And(short[:min(len(short), mostListed)]))
	singles := words.New("hint.moore.singles", "size", m.modulus())
	switch {
	case m.ending(sums):
		reason.test, reason.hints = "singles", texts(singles)
		reason.facts = append(reason.facts, words.New("plain.moore.singles", "count", sums[0]%m.modulus()),
			words.New("plain.groups.aim", "misere", true))
	case m.misere && newNimSum(p.heaps, true).large <= m.k:
		reason.test, reason.hints = "singles", texts(singles)
		reason.facts = append(reason.facts, words.New("plain.moore.to-singles"), words.New("plain.groups.aim", "misere", true))
	case len(short) == 0:
		reason.facts = append(reason.facts, words.New("plain.moore.full"), words.New("plain.moore.spoilt"))
	default:
		reason.facts = append(reason.facts, found, words.New("plain.moore.one-move"))
		reason.hints = texts(words.Sentences(found, words.New("hint.moore", "size", m.modulus())))
	}
	if m.misere && reason.test == "" {
		reason.test = "bundles"
	}
	return reason
}

func (m moore) draw(p Position) *drawing {
	d := newDrawing(p, words.New("picture.moore", "size", m.modulus()))
	d.bundles(p.heaps, m.k+1, false)
	return d
}

// winningMoves builds the P-positions within reach column by column, from the highest. As in Moore's proof, every
// column can be put right whatever was chosen above it, so there are no dead ends and each move comes quickly.
func (m moore) winningMoves(p Position) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		b := mooreBuilder{moore: m, heaps: p.heaps, left: slices.Clone(p.heaps), yield: yield}
		for column, ones := range columnSums(p.heaps) {
			holders := make([]int, 0, ones)
			for heap, size := range p.heaps {
				if size>>column&1 == 1 {
					holders = append(holders, heap)
				}
			}
			b.holders = append(b.holders, holders)
		}
		b.fill(len(b.holders)-1, nil, true)
	}
}

// A mooreBuilder holds the state of [moore.winningMoves]. Its methods return false once yield has.
type mooreBuilder struct {
	moore
	heaps []int64
	// holders lists, for each column, the heaps that have a one in it.
	holders [][]int
	// left is what the move leaves of each heap, as far as the columns are decided.
	left  []int64
	yield func(Move) bool
}

// fill decides a column and those below it. The lowered heaps have lost a higher one, so their lower bits are free.
// blank says that no one is left in any higher column.
func (b *mooreBuilder) fill(column int, lowered []int, blank bool) bool {
	if column < 0 {
		return b.yield(b.move(lowered))
	}
	fixed, wanted := len(b.holders[column]), 0
	for _, heap := range lowered {
		fixed -= int(b.heaps[heap] >> column & 1)
	}
	if b.misere && blank && column == 0 {
		wanted = 1
	}
	// Drop some of the fixed ones, each lowering one more heap. That settles how many free bits must be raised.
	for drop := range min(fixed, b.k-len(lowered)) + 1 {
		raise := ((wanted-fixed+drop)%(b.k+1) + b.k + 1) % (b.k + 1)
		if raise <= len(lowered) && !b.choose(column, lowered, drop, raise, blank && fixed-drop+raise == 0) {
			return false
		}
	}
	return true
}

// choose tries every way to drop and to raise so many ones in a column.
func (b *mooreBuilder) choose(column int, lowered []int, drop, raise int, blank bool) bool {
	var untouched []int
	if drop > 0 {
		untouched = slices.DeleteFunc(slices.Clone(b.holders[column]), func(heap int) bool {
			return b.left[heap] < b.heaps[heap]
		})
	}
	bit := int64(1) << column
	for dropped := range subsets(untouched, drop) {
		for _, heap := range dropped {
			b.left[heap] &^= 2*bit - 1
		}
		for raised := range subsets(lowered, raise) {
			b.flip(raised, bit)
			if !b.fill(column-1, append(lowered, dropped...), blank) {
				return false
			}
			b.flip(raised, bit)
		}
		for _, heap := range dropped {
			b.left[heap] = b.heaps[heap]
		}
	}
	return true
}

func (b *mooreBuilder) flip(heaps []int, bit int64) {
	for _, heap := range heaps {
		b.left[heap] ^= bit
	}
}

func (b *mooreBuilder) move(lowered []int) Move {
	takes := make([]take, len(lowered))
	for i, heap := range lowered {
		takes[i] = take{heap: heap, amount: b.heaps[heap] - b.left[heap]}
	}
	slices.SortFunc(takes, byHeap)
	return Move{takes}
}
