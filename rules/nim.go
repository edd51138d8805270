package rules

import (
	"iter"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var nimVariant = variant{
	id:       "nim",
	name:     words.New("variant.nim.name"),
	summary:  words.New("variant.nim.summary"),
	minHeaps: 1, maxHeaps: maxStartHeaps,
	example: protocol.Game{Heaps: []int64{3, 5, 7}},
	presets: []preset{{
		id:       "classic",
		featured: true,
		name:     words.New("preset.classic.name"),
		summary:  words.New("preset.classic.summary"),
		game:     protocol.Game{Heaps: []int64{3, 5, 7}},
	}, {
		id:      "fair-deal",
		name:    words.New("preset.fair-deal.name"),
		summary: words.New("preset.fair-deal.summary"),

		namesNoGame: true,
	}, {
		id:      "marienbad",
		name:    words.New("preset.marienbad.name"),
		summary: words.New("preset.marienbad.summary"),
		game:    protocol.Game{Misere: true, Heaps: []int64{1, 3, 5, 7}},
	}},
	setUp: func(game protocol.Game) ruleset { return nim{game.Misere} },
}

// nim is the game of taking any number from one heap. Its theory is [nimSum].
type nim struct{ misere bool }

func (nim) describe() description { return description{} }
func (nim) moveRule() moveRule    { return upTo(unlimited) }
func (nim) dealing() dealing      { return dealing{fewest: 3, most: 4, smallest: 1, largest: 11} }

func (n nim) losing(p Position) bool { return newNimSum(p.heaps, n.misere).losing() }
func (nim) grundy(p Position) int64  { return newNimSum(p.heaps, false).xor }

func (n nim) winningMoves(p Position) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		all := newNimSum(p.heaps, n.misere)
		for heap, size := range p.heaps {
			if key := all.without(size).key(); key < size && !yield(single(heap, size-key)) {
				return
			}
		}
	}
}

func (n nim) why(p Position) words.Message {
	return newNimSum(p.heaps, n.misere).why(heapKind, p.heaps)
}

func (n nim) reason(tag language.Tag, p Position) protocol.Reason {
	return protocol.Reason{
		Figures: []protocol.Figure{heapsInBinary(tag, p.heaps, 2)},
		Note:    newNimSum(p.heaps, n.misere).note(heapKind).In(tag),
	}
}

// plainly speaks of whole heaps where that is enough, and otherwise of bundles.
func (n nim) plainly(p Position) plainReason {
	if !n.misere {
		if reason, ok := plainTwinHeaps(p.heaps); ok {
			return reason
		}
	}
	return plainlyAsNim(p, heapKind, p.heaps, n.misere)
}

// plainTwinHeaps explains normal play with one or two heaps, or with heaps that all have twins but for one at most.
func plainTwinHeaps(heaps []int64) (plainReason, bool) {
	open := nonEmpty(heaps)
	sizes := valuesOf(open, heaps)
	switch {
	case len(open) == 1:
		return plainReason{
			facts: texts(words.New("plain.one-heap"), words.New("plain.one-heap.move")),
			hints: texts(words.New("hint.one-heap", "heap", HeapName(open[0]))),
		}, true
	case len(open) == 2 && sizes[0] == sizes[1]:
		return plainReason{facts: texts(words.New("plain.two-heaps.equal"), words.New("plain.copy"))}, true
	case len(open) == 2:
		return plainReason{
			facts: texts(words.New("plain.two-heaps.unequal"), words.New("plain.two-heaps.move")),
			hints: texts(words.New("hint.two-heaps", "a", HeapName(open[0]), "aSize", sizes[0], "b", HeapName(open[1]), "bSize", sizes[1]),
				words.New("hint.two-heaps.cut", "larger", slices.Max(sizes), "smaller", slices.Min(sizes))),
		}, true
	}
	lone := map[int64]bool{}
	for _, size := range sizes {
		if lone[size] = !lone[size]; !lone[size] {
			delete(lone, size)
		}
	}
	switch size := newNimSum(sizes, false).xor; len(lone) {
	case 0:
		return plainReason{facts: texts(words.New("plain.twin-heaps"), words.New("plain.copy"))}, true
	case 1:
		found := words.New("plain.twin-heaps.but-one", "size", size)
		first := slices.IndexFunc(heaps, func(other int64) bool { return other^size < other })
		// Hints lead to the first winning move, which may be a less obvious one.
		return plainReason{
			facts: texts(found, words.New("plain.twin-heaps.move")),
			hints: texts(words.New("hint.twin-heaps"), found),
		}, heaps[first] == size
	default:
		return plainReason{}, false
	}
}

func (n nim) draw(p Position) *drawing {
	d := newDrawing(p, words.New("picture.bundles"))
	d.asNim(p.heaps, n.misere, false)
	return d
}
