package rules

import (
	"math/bits"
	"slices"

	"github.com/nimhall/nimhall/internal/words"
)

// A plainReason explains a position in everyday words, with no sign or term that the first lessons do not teach.
type plainReason struct {
	// facts lead up to the outcome, which they do not state. Each is one sentence, with one idea.
	facts []words.Text
	// hints lead to a winning move, which they do not state. They are ignored in a P-position.
	hints []words.Text
	// hinted is that move, if it may not be the first.
	hinted *Move
	// test names what decides here, in a game where that depends on the position.
	test string
}

func texts(all ...words.Text) []words.Text { return all }

// after returns the reason with some facts ahead of its own.
func (r plainReason) after(facts ...words.Text) plainReason {
	r.facts = append(facts, r.facts...)
	return r
}

// firstWin returns the first winning move, and what it leaves. In a P-position it returns false.
func (p Position) firstWin() (first take, next Position, ok bool) {
	for move := range p.WinningMoves() {
		return move.takes[0], p.after(move), true
	}
	return take{}, Position{}, false
}

// firstWinIn returns the first winning move in one of the chosen heaps, if there is one. The game must not be over.
func (p Position) firstWinIn(chosen func(heap int) bool) (Move, bool) {
	if skipper, ok := p.setup.ruleset.(heapSkipper); ok {
		return skipper.firstWinIn(p, chosen)
	}
	for move := range p.WinningMoves() {
		if chosen(move.takes[0].heap) {
			return move, true
		}
	}
	return Move{}, false
}

// bundlesOf returns the powers of two that add up to n, largest first.
func bundlesOf(n int64) (sizes []int64) {
	for ; n > 0; n -= sizes[len(sizes)-1] {
		sizes = append(sizes, 1<<(bits.Len64(uint64(n))-1))
	}
	return sizes
}

// mostListed bounds the numbers that a plain sentence lists.
const mostListed = 12

// plainlyAsNim explains a position by the Nim heaps that its heaps act as.
func plainlyAsNim(p Position, kind valueKind, values []int64, misere bool) plainReason {
	sum := newNimSum(values, misere)
	switch {
	case sum.reversed():
		return sum.plainSingles(kind)
	case misere && sum.large == 1:
		return plainLastLargeHeap(kind, values)
	}
	reason := plainBundles(p, kind, values)
	if misere {
		reason.test = "bundles"
		return reason.after(untilTheEnding(kind)...)
	}
	return reason
}

// untilTheEnding says how long misère play goes as normal play does.
func untilTheEnding(kind valueKind) []words.Text {
	return texts(words.New("plain.misere.not-yet", "of", kind.name), words.New("plain.misere.then", "of", kind.name))
}

// plainSingles explains misère play once no value is above 1.
func (s nimSum) plainSingles(kind valueKind) plainReason {
	return plainReason{
		test: "singles",
		facts: texts(words.New("plain.singles.count", "of", kind.name, "count", s.ones),
			words.New("plain.singles.parity", "odd", s.ones%2 == 1)),
		hints: texts(words.New("hint.singles", "of", kind.name)),
	}
}

// plainLastLargeHeap explains misère play when just one value is above 1.
func plainLastLargeHeap(kind valueKind, values []int64) plainReason {
	heap := HeapName(slices.IndexFunc(values, func(value int64) bool { return value > 1 }))
	ones := newNimSum(values, true).ones
	only := words.New("plain.last-large.heap", "of", kind.name, "heap", heap)
	return plainReason{
		test:  "singles",
		facts: texts(only, words.New("plain.last-large.move", "of", kind.name)),
		hints: texts(words.Sentences(only, words.New("hint.singles", "of", kind.name)),
			words.New("hint.last-large.others", "of", kind.name, "count", ones, "odd", ones%2 == 1, "heap", heap)),
	}
}

// plainBundles explains a nim-sum as bundles that do or do not have twins.
func plainBundles(p Position, kind valueKind, values []int64) plainReason {
	xor := newNimSum(values, false).xor
	if xor == 0 {
		return plainReason{facts: texts(words.New("plain.bundles.balanced"), words.New("plain.bundles.spoilt"),
			words.New("plain.bundles.restored"))}
	}
	lone := bundlesOf(xor)
	found := words.New("plain.bundles.lone", "count", len(lone), "sizes", words.And(lone))
	if len(lone) > mostListed {
		found = words.New("plain.bundles.many-lone", "count", len(lone))
	}
	reason := plainReason{facts: texts(found, words.New("plain.bundles.one-move"))}
	// In a game that only acts as Nim a move may also raise a value, but the recipe that the lessons teach lowers one.
	if move, ok := p.firstWinIn(func(heap int) bool { return values[heap]&lone[0] != 0 }); ok {
		reason.hinted, reason.hints = &move, bundleHints(p, kind, values, move.takes[0].heap, lone[0])
	}
	return reason
}

// bundleHints follow that recipe in a heap that holds the largest bundle with no twin.
func bundleHints(p Position, kind valueKind, values []int64, place int, largest int64) []words.Text {
	heap, piece := HeapName(place), p.heapWord()
	holders := 0
	for _, value := range values {
		holders += bits.OnesCount64(uint64(value & largest))
	}
	pick := words.New("hint.bundles.pick", "piece", piece, "heap", heap, "size", largest, "count", holders)
	wanted := newNimSum(values, false).without(values[place]).xor
	lone := bundlesOf(wanted)
	others := words.New("hint.bundles.others", "piece", piece, "heap", heap, "count", len(lone), "sizes", words.And(lone))
	leave := words.New("hint.bundles.leave", "of", kind.name, "size", wanted)
	if len(lone) > mostListed {
		return texts(pick, leave)
	}
	return texts(words.New("hint.bundles.largest", "size", largest, "count", holders), pick, words.Sentences(others, leave))
}

// plainValues explains a game of separate heaps by their Nim values.
func plainValues(p Position, values []int64, misere bool) plainReason {
	piece := p.heapWord()
	facts := texts(words.New("plain.values.meaning", "piece", piece))
	if shown := valuesOf(nonEmpty(p.heaps), values); len(shown) <= mostListed {
		facts = append(facts, words.New("plain.values.list", "count", len(shown), "values", words.And(shown)))
	}
	if !misere && slices.Max(values) == 0 {
		return plainReason{facts: append(facts, words.New("plain.values.all-zero"))}
	}
	return plainlyAsNim(p, grundyKind, values, misere).after(facts...)
}

func valuesOf(heaps []int, values []int64) []int64 {
	chosen := make([]int64, len(heaps))
	for i, heap := range heaps {
		chosen[i] = values[heap]
	}
	return chosen
}
