package rules

import (
	"iter"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var boundedVariant = variant{
	id:       "bounded",
	name:     words.New("variant.bounded.name"),
	summary:  words.New("variant.bounded.summary"),
	minHeaps: 1, maxHeaps: maxStartHeaps,
	option: &option{
		kind:    kOption,
		max:     maxK,
		label:   words.New("variant.bounded.k"),
		missing: words.New("variant.bounded.k-missing"),
	},
	example: protocol.Game{K: new(int64(3)), Heaps: []int64{5, 7, 9}},
	presets: []preset{{
		id:       "twenty-one",
		featured: true,
		name:     words.New("preset.twenty-one.name"),
		summary:  words.New("preset.twenty-one.summary"),
		game:     protocol.Game{Misere: true, K: new(int64(3)), Heaps: []int64{21}},
	}, {
		id:      "ten",
		name:    words.New("preset.ten.name"),
		summary: words.New("preset.ten.summary"),
		game:    protocol.Game{K: new(int64(2)), Heaps: []int64{10}},
	}},
	setUp: func(game protocol.Game) ruleset { return bounded{k: *game.K, misere: game.Misere} },
}

// bounded is Nim in which a move takes at most k. Each heap plays as a Nim heap of its remainder on division by k + 1,
// in misère play too.
type bounded struct {
	k      int64
	misere bool
}

func (b bounded) describe() description {
	return description{
		name: words.New("rules.bounded.name", "k", b.k),
		move: words.New("rules.bounded.move", "k", b.k),
	}
}

func (b bounded) moveRule() moveRule { return upTo(b.k) }
func (bounded) dealing() dealing     { return dealing{fewest: 2, most: 3, smallest: 4, largest: 15} }

func (b bounded) remainders(p Position) []int64 {
	return heapValues(p, func(size int64) int64 { return size % (b.k + 1) })
}

func (b bounded) losing(p Position) bool  { return newNimSum(b.remainders(p), b.misere).losing() }
func (b bounded) grundy(p Position) int64 { return newNimSum(b.remainders(p), false).xor }

// winningMoves may raise a remainder as well as lower it, by taking the heap past a multiple of k + 1.
func (b bounded) winningMoves(p Position) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		remainders := b.remainders(p)
		all := newNimSum(remainders, b.misere)
		for heap, remainder := range remainders {
			key := all.without(remainder).key()
			amount := (remainder - key + b.k + 1) % (b.k + 1)
			if key <= b.k && amount <= p.heaps[heap] && !yield(single(heap, amount)) {
				return
			}
		}
	}
}

func (b bounded) why(p Position) words.Message {
	remainders := b.remainders(p)
	return newNimSum(remainders, b.misere).why(remainderKind(b.k+1), remainders)
}

func (b bounded) reason(tag language.Tag, p Position) protocol.Reason {
	remainders := b.remainders(p)
	labels := valueLabels{
		title:     words.New("figure.remainders.title"),
		column:    words.New("figure.remainder"),
		caption:   words.New("figure.remainders.caption", "divisor", b.k+1),
		bitsTitle: words.New("figure.bits.remainders"),
	}
	return protocol.Reason{
		Figures: valueFigures(tag, labels, p.heaps, remainders),
		Note:    newNimSum(remainders, b.misere).note(remainderKind(b.k + 1)).In(tag),
	}
}

func (b bounded) plainly(p Position) plainReason {
	remainders, open := b.remainders(p), nonEmpty(p.heaps)
	facts := texts(words.New("plain.groups", "size", b.k+1), words.New("plain.groups.cancel"))
	if len(open) == 1 {
		return b.plainOneHeap(remainders[open[0]]).after(facts...)
	}
	if len(open) <= mostListed {
		facts = append(facts, words.New("plain.groups.left-over", "sizes", words.And(valuesOf(open, remainders))))
	}
	if !b.misere && slices.Max(remainders) == 0 {
		return plainReason{facts: facts}
	}
	return plainlyAsNim(p, remainderKind(b.k+1), remainders, b.misere).after(facts...)
}

func (b bounded) plainOneHeap(remainder int64) plainReason {
	left := words.New("plain.groups.one-left-over", "size", b.k+1, "count", remainder)
	reason := plainReason{
		facts: texts(left, words.New("plain.groups.aim", "misere", b.misere)),
		hints: texts(words.New("hint.groups", "size", b.k+1, "misere", b.misere), left),
	}
	if b.misere {
		reason.test = "singles"
	}
	return reason
}

func (b bounded) draw(p Position) *drawing {
	d := newDrawing(p, words.New("picture.groups.bundles", "size", b.k+1))
	d.fullGroups(p.heaps, b.k+1)
	if len(nonEmpty(p.heaps)) == 1 {
		d.caption = words.New("picture.groups")
		d.leftOver(p.heaps, b.k+1)
	} else {
		d.asNim(b.remainders(p), b.misere, false)
	}
	return d
}
