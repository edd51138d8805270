package rules

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// A Move takes pieces from one heap or from several. It is immutable, and legal or not only in some [Position].
type Move struct {
	takes []take // in heap order, no heap twice
}

// A take is the part of a move that concerns one heap.
type take struct {
	heap   int
	amount int64
	// split takes the pieces from inside the heap, with left pieces to their left.
	split bool
	left  int64
}

func single(heap int, amount int64) Move {
	return Move{[]take{{heap: heap, amount: amount}}}
}

// within returns the canonical move that takes from a heap of the given size, with left pieces to the left.
func within(heap int, size, amount, left int64) Move {
	if left+amount == size {
		return single(heap, amount)
	}
	return Move{[]take{{heap: heap, amount: amount, split: true, left: left}}}
}

// cutting returns the canonical move that makes a cut in a heap.
func cutting(heap int, cut octal.Cut) Move {
	return within(heap, cut.Left+cut.Amount+cut.Right, cut.Amount, cut.Left)
}

// cut returns what a take does to a heap that is large enough for it.
func (t take) cut(size int64) octal.Cut {
	if !t.split {
		return octal.Cut{Amount: t.amount, Left: size - t.amount}
	}
	return octal.Cut{Amount: t.amount, Left: t.left, Right: size - t.amount - t.left}
}

func byHeap(a, b take) int { return cmp.Compare(a.heap, b.heap) }

// ParseMove reads a move such as "c-3" (take 3 from the third heap), "a-2,b-2" or "a-2@3" (take 2 that have 3 to their
// left; "a-0@3" only splits there). Letter case, spaces around the signs and the order of the parts do not
// matter.
func ParseMove(text string) (Move, error) {
	var takes []take
	for part := range strings.SplitSeq(text, ",") {
		t, ok := parseTake(part)
		if !ok {
			return Move{}, refuse.IllegalMove(words.New("move.unreadable", "text", quote(text)))
		}
		takes = append(takes, t)
	}
	slices.SortFunc(takes, byHeap)
	for i := 1; i < len(takes); i++ {
		if takes[i].heap == takes[i-1].heap {
			heap := HeapName(takes[i].heap)
			return Move{}, refuse.IllegalMove(words.New("move.heap-twice", "text", quote(text), "heap", heap))
		}
	}
	return Move{takes}, nil
}

func parseTake(text string) (t take, ok bool) {
	name, numbers, _ := strings.Cut(text, "-")
	amount, left, split := strings.Cut(numbers, "@")
	if t.heap, ok = parseHeapName(strings.TrimSpace(name)); !ok {
		return t, false
	}
	if t.amount, ok = parseAmount(amount); !ok || !split {
		return t, ok
	}
	t.split = true
	t.left, ok = parseAmount(left)
	return t, ok
}

func parseAmount(text string) (int64, bool) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 63)
	return int64(n), err == nil
}

const letters = 26

func parseHeapName(name string) (heap int, ok bool) {
	for i := range len(name) {
		letter := name[i] | ('a' - 'A')
		if letter < 'a' || letter > 'z' || heap >= math.MaxInt32/letters {
			return 0, false
		}
		heap = heap*letters + int(letter-'a') + 1
	}
	return heap - 1, heap > 0
}

// HeapName names a heap by its place, counted from 0: a, b, … z, aa, ab, …
func HeapName(heap int) string { return string(appendHeapName(nil, heap)) }

func appendHeapName(text []byte, heap int) []byte {
	if heap >= letters {
		text = appendHeapName(text, heap/letters-1)
	}
	return append(text, 'a'+byte(heap%letters))
}

// String writes the move in lower case, without spaces and in heap order.
func (m Move) String() string {
	text := make([]byte, 0, 32)
	for i, t := range m.takes {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(append(appendHeapName(text, t.heap), '-'), t.amount, 10)
		if t.split {
			text = strconv.AppendInt(append(text, '@'), t.left, 10)
		}
	}
	return string(text)
}
