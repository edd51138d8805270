package rules

import (
	"cmp"
	"iter"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// A ranking holds the three largest sizes among some heaps and how many heaps have each: all that the greedy games
// depend on. Empty heaps are left out.
type ranking [3]struct {
	size  int64
	heaps int
}

func rank(heaps []int64) (r ranking) {
	for _, size := range heaps {
		r = r.with(size)
	}
	return r
}

// with returns the ranking with one more heap.
func (r ranking) with(size int64) ranking {
	for i := 0; size > 0 && i < len(r); i++ {
		if size > r[i].size {
			copy(r[i+1:], r[i:])
			r[i].size, r[i].heaps = size, 0
		}
		if size == r[i].size {
			r[i].heaps++
			break
		}
	}
	return r
}

// nth returns the size of the first, second or third largest heap, and how many heaps from that one on have that size.
func (r ranking) nth(n int) (size int64, run int) {
	seen := 0
	for _, level := range r {
		if seen += level.heaps; seen >= n {
			return level.size, seen - n + 1
		}
	}
	return 0, 0
}

// splitLargest returns the size of a largest heap, and the ranking of all the others.
func splitLargest(heaps []int64) (largest int64, others ranking) {
	for _, size := range heaps {
		others = others.with(min(size, largest))
		largest = max(size, largest)
	}
	return largest, others
}

// fromLargest returns the rule of taking up to limit pieces from a largest heap.
func fromLargest(limit int64) moveRule {
	rule := upTo(limit)
	rule.blocked = words.New("rules.blocked.not-largest")
	rule.blockedHeap = func(heap string) words.Message { return words.New("move.not-largest", "heap", heap) }
	rule.lock = func(heaps, reach []int64) {
		largest := slices.Max(heaps)
		for i, size := range heaps {
			if size < largest {
				reach[i] = 0
			}
		}
	}
	return rule
}

// A span is the amounts from least to most.
type span struct{ least, most int64 }

// inEveryOpenHeap yields the moves that take any of the amounts from any heap that can be played.
func inEveryOpenHeap(p Position, amounts []span) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for _, heap := range p.openHeaps() {
			for _, s := range amounts {
				for amount := s.least; amount <= s.most; amount++ {
					if !yield(single(heap, amount)) {
						return
					}
				}
			}
		}
	}
}

// bySize returns the heaps that are not empty, from the largest down.
func bySize(heaps []int64) []int {
	return slices.SortedStableFunc(slices.Values(nonEmpty(heaps)), func(a, b int) int { return cmp.Compare(heaps[b], heaps[a]) })
}

// barsFigure lines the heaps up from the largest down, and marks those from place from up to, but without, place to.
func barsFigure(tag language.Tag, heaps []int64, from, to int, marks words.Message) protocol.Figure {
	shown, caption := firstRows(bySize(heaps), marks)
	figure := protocol.Figure{
		Kind: protocol.FigureBars, Title: words.New("figure.by-size").In(tag), Caption: caption.In(tag),
		Columns: []string{words.New("figure.size").In(tag)},
	}
	for place, heap := range shown {
		figure.Rows = append(figure.Rows, row(HeapName(heap), cell(heaps[heap], from <= place && place < to)))
	}
	return figure
}
