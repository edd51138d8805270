package rules

import (
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// unlimited is the limit of a game in which a move may take a whole heap of any size.
const unlimited = maxHeap + 1

// A moveRule declares which moves are legal. Checking, listing and describing moves all follow from it.
type moveRule struct {
	// limit is the most that the first move may take from a heap.
	limit int64
	// carry, if set, gives the limit after a move that took so many.
	carry func(taken int64) int64
	// amounts, if set, are the only amounts allowed, in rising order.
	amounts []int64
	// heaps is how many heaps a move may take from, and equal makes it take the same from each.
	heaps int
	equal bool
	// split lets a move in one heap take adjacent pieces from anywhere in it.
	split bool
	// lock, if set, zeroes the reach of the heaps that may not be played now.
	lock func(heaps, reach []int64)
	// blocked says why a heap that is not empty may have no reach, and blockedHeap refuses a move in such a heap.
	blocked     words.Text
	blockedHeap func(heap string) words.Message
	// special is how many heaps, from the first, play otherwise than the rest.
	special int
}

// upTo returns the rule of taking 1 to limit pieces from any one heap.
func upTo(limit int64) moveRule { return moveRule{limit: limit, heaps: 1} }

// fillReach completes a new position.
func (p Position) fillReach() {
	rule, limit := &p.setup.rule, p.limit()
	for i, size := range p.heaps {
		p.reach[i] = min(size, limit)
	}
	if rule.amounts != nil {
		for i, most := range p.reach {
			p.reach[i] = rule.largestAmount(most)
		}
	}
	if rule.lock != nil {
		rule.lock(p.heaps, p.reach)
	}
}

// largestAmount returns the largest of the listed amounts that is no larger than most, or 0.
func (r *moveRule) largestAmount(most int64) int64 {
	for _, amount := range slices.Backward(r.amounts) {
		if amount <= most {
			return amount
		}
	}
	return 0
}

// choices counts the allowed amounts that are no larger than most.
func (r *moveRule) choices(most int64) int64 {
	if r.amounts == nil {
		return most
	}
	n, _ := slices.BinarySearch(r.amounts, most+1)
	return int64(n)
}

// amount returns an allowed amount by its place in rising order, counted from 0.
func (r *moveRule) amount(choice int64) int64 {
	if r.amounts == nil {
		return choice + 1
	}
	return r.amounts[choice]
}

// Playable describes the legal moves without listing them. It is nil when the game is over.
func (p Position) Playable() *protocol.Playable { return p.PlayableIn(words.English) }

// PlayableIn is [Position.Playable] in a language.
func (p Position) PlayableIn(tag language.Tag) *protocol.Playable {
	if p.Over() {
		return nil
	}
	rule := &p.setup.rule
	playable := &protocol.Playable{
		Max:      slices.Clone(p.reach),
		MaxHeaps: min(rule.heaps, len(p.heaps)),
		Amounts:  slices.Clone(rule.amounts),
		Equal:    rule.equal,
		Split:    rule.split,
	}
	if limit := p.limit(); limit != unlimited {
		playable.Limit = limit
	}
	for i, size := range p.heaps {
		if size > 0 && p.reach[i] == 0 {
			playable.Blocked = rule.blocked.In(tag)
			break
		}
	}
	return playable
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
	rule, size := &p.setup.rule, p.heaps[t.heap]
	switch {
	case t.amount < 1:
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
	case rule.amounts != nil && !slices.Contains(rule.amounts, t.amount):
		return words.New("move.not-in-set", "amounts", words.Or(rule.amounts), "amount", t.amount)
	case t.split && !rule.split:
		return words.New("move.no-splits", "variant", p.setup.variant.name)
	case t.split && t.left > size-t.amount:
		return words.New("move.split-outside", "heap", HeapName(t.heap), "size", size, "amount", t.amount,
			"left", t.left)
	}
	return nil
}
