package rules

import (
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// unlimited is the limit of a game in which a move may take a whole heap of any size.
const unlimited = maxHeap + 1

// A moveRule declares which moves are legal. Checking, listing and describing moves all follow from it.
type moveRule struct {
	// limit is the most that the first move may take from a heap.
	limit int64
	// carry, if set, gives the limit after a move that took so many.
	carry func(taken int64) int64
	// codes say what a move may take from a heap and leave of it. Most games have one for all heaps, and that is Nim's.
	codes []*octal.Code
	// In a game whose heaps have rules of their own, kinds has the place in codes for each heap of the start, and names
	// has each code as the game writes it.
	kinds []uint8
	names []string
	// form says how the moves are described to a client.
	form playableForm
	// heaps is how many heaps a move may take from, and equal makes it take the same from each.
	heaps int
	equal bool
	// lock, if set, zeroes the reach of the heaps that may not be played now.
	lock func(heaps, reach []int64)
	// blocked says why a heap that is not empty may have no reach, and blockedHeap refuses a move in such a heap.
	blocked     words.Text
	blockedHeap func(heap string) words.Message
	// special is how many heaps, from the first, play otherwise than the rest.
	special int
}

// upTo returns the rule of taking 1 to limit pieces from any one heap.
func upTo(limit int64) moveRule { return moveRule{limit: limit, heaps: 1, codes: onlyNim} }

var onlyNim = []*octal.Code{octal.Nim}

func (p Position) kind(heap int) uint8 {
	if p.kinds == nil {
		return 0
	}
	return p.kinds[heap]
}

func (p Position) code(heap int) *octal.Code { return p.setup.rule.codes[p.kind(heap)] }

// fillReach completes a new position.
func (p Position) fillReach() {
	rule, limit := &p.setup.rule, p.limit()
	for i, size := range p.heaps {
		if p.code(i).CanMove(size) {
			p.reach[i] = min(size, limit)
		}
	}
	if rule.lock != nil {
		rule.lock(p.heaps, p.reach)
	}
}

// check returns an error that names the rule which the move breaks, if it breaks one.
func (p Position) check(move Move) error {
	rule := &p.setup.rule
	switch n := len(move.takes); {
	case p.Over():
		return refuse.IllegalMove(words.New("move.game-over"))
	case n == 0:
		return refuse.IllegalMove(words.New("move.empty"))
	case n > rule.heaps:
		return refuse.IllegalMove(words.New("move.too-many-heaps", "most", rule.heaps, "count", n))
	}
	for _, t := range move.takes {
		if fault := p.fault(t); fault != nil {
			return refuse.IllegalMove(fault)
		}
		if first := move.takes[0].amount; rule.equal && t.amount != first {
			return refuse.IllegalMove(words.New("move.unequal", "first", first, "second", t.amount))
		}
	}
	return nil
}

// fault says what is wrong with one part of a move, or returns nil.
func (p Position) fault(t take) words.Text {
	if last := len(p.heaps) - 1; t.heap > last {
		return words.New("move.no-such-heap", "heap", HeapName(t.heap), "last", HeapName(last))
	}
	rule, size, code := &p.setup.rule, p.heaps[t.heap], p.code(t.heap)
	switch {
	case t.amount < 1 && code.Digit(0) == 0:
		return words.New("move.zero")
	case size == 0:
		return words.New("move.heap-empty", "heap", HeapName(t.heap))
	case p.reach[t.heap] == 0:
		return rule.blockedHeap(HeapName(t.heap))
	case t.amount > size:
		return words.New("move.more-than-heap", "heap", HeapName(t.heap), "size", size,
			"amount", t.amount)
	case t.amount > p.limit():
		return words.New("move.over-limit", "limit", p.limit(), "amount", t.amount)
	case rule.form == byAmounts && code.Digit(t.amount) == 0:
		return words.New("move.not-in-set", "amounts", words.Or(code.Listed()), "amount", t.amount)
	case t.split && !code.Splits() && p.kinds == nil:
		return words.New("move.no-splits", "variant", p.setup.variant.name)
	case t.split && t.left > size-t.amount:
		return words.New("move.split-outside", "heap", HeapName(t.heap), "size", size, "amount", t.amount,
			"left", t.left)
	case !code.Allows(t.cut(size)):
		return cutFault(HeapName(t.heap), code, t.cut(size))
	}
	return nil
}

// cutFault says why the code of a heap does not allow a cut.
func cutFault(heap string, code *octal.Code, cut octal.Cut) words.Message {
	switch digit := code.Digit(cut.Amount); {
	case digit == 0:
		return words.New("move.amount-not-allowed", "heap", heap, "amount", cut.Amount)
	case cut.Amount == 0 && (cut.Left == 0 || cut.Right == 0):
		return words.New("move.split-nowhere", "heap", heap)
	case cut.Left == 0 && cut.Right == 0:
		return words.New("move.not-whole", "heap", heap, "amount", cut.Amount)
	case cut.Left > 0 && cut.Right > 0 && digit&octal.Middle != 0:
		return words.New("move.equal-parts", "heap", heap, "size", cut.Left)
	case cut.Left > 0 && cut.Right > 0:
		return words.New("move.not-middle", "heap", heap, "amount", cut.Amount)
	case digit&octal.End != 0:
		return words.New("move.no-left-end", "heap", heap)
	}
	return words.New("move.not-end", "heap", heap, "amount", cut.Amount)
}
