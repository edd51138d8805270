package rules

import (
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// A playableForm is the simplest way in which [protocol.Playable] can describe all moves of a game.
type playableForm int

const (
	byReach   playableForm = iota // any amount up to each heap's reach
	byAmounts                     // the amounts that the one code lists
	byCuts                        // a description for each heap
)

// Playable describes the legal moves without listing them. It is nil when the game is over.
func (p Position) Playable() *protocol.Playable { return p.PlayableIn(words.English) }

// PlayableIn is [Position.Playable] in a language.
func (p Position) PlayableIn(tag language.Tag) *protocol.Playable {
	if p.Over() {
		return nil
	}
	rule := &p.setup.rule
	playable := &protocol.Playable{Max: slices.Clone(p.reach), MaxHeaps: min(rule.heaps, len(p.heaps)), Equal: rule.equal}
	switch rule.form {
	case byReach:
	case byAmounts:
		restrict(playable, slices.Clone(rule.codes[0].Listed()))
	case byCuts:
		p.describeCuts(playable)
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

// restrict allows only some amounts, and lowers the most that each heap can give to one of them.
func restrict(playable *protocol.Playable, amounts []int64) {
	playable.Amounts = amounts
	for heap, most := range playable.Max {
		playable.Max[heap] = 0
		if n, _ := slices.BinarySearch(amounts, most+1); n > 0 {
			playable.Max[heap] = amounts[n-1]
		}
	}
}

// describeCuts describes every move in Cuts. For clients that do not know that field, it leaves as many in the others
// as they can hold: each heap's amounts from 1 up, or, if those leave a heap out, the amounts that suit every heap.
func (p Position) describeCuts(playable *protocol.Playable) {
	playable.Cuts, playable.Split = make([]protocol.Cuts, len(p.heaps)), true
	leftOut := false
	for heap, size := range p.heaps {
		cuts := cutsOf(p.code(heap), size)
		playable.Cuts[heap], playable.Max[heap] = cuts, 0
		if len(cuts.End) > 0 && cuts.End[0][0] == 1 {
			playable.Max[heap] = cuts.End[0][1]
		}
		leftOut = leftOut || len(cuts.End) > 0 && playable.Max[heap] == 0
		playable.Split = playable.Split && goesAnywhere(cuts, size, playable.Max[heap])
	}
	if !leftOut {
		playable.Split = playable.Split && slices.ContainsFunc(p.setup.rule.codes, (*octal.Code).Placed)
		return
	}
	playable.Split = false
	if amounts := p.commonAmounts(); amounts != nil {
		copy(playable.Max, p.heaps)
		restrict(playable, amounts)
	}
}

// goesAnywhere reports whether each amount up to most may be taken from every place in a heap.
func goesAnywhere(cuts protocol.Cuts, size, most int64) bool {
	inside := min(most, size-2)
	fromOne := func(r [2]int64) bool { return r[0] <= 1 && inside <= r[1] }
	return most == 0 || size == 1 || cuts.Row && (inside == 0 || slices.ContainsFunc(cuts.Middle, fromOne))
}

// commonAmounts lists the amounts that may be taken from the end of every heap that has so many, if any has.
func (p Position) commonAmounts() (amounts []int64) {
	for amount := range min(octal.MaxDigits, slices.Max(p.heaps)) + 1 {
		suits := amount > 0
		for heap, size := range p.heaps {
			suits = suits && (size < amount || p.code(heap).Allows(octal.Cut{Amount: amount, Left: size - amount}))
		}
		if suits {
			amounts = append(amounts, amount)
		}
	}
	return amounts
}

func cutsOf(code *octal.Code, size int64) protocol.Cuts {
	cuts := protocol.Cuts{Row: code.Placed(), Unequal: code.Unequal()}
	if !code.CanMove(size) {
		return cuts
	}
	for _, amount := range code.Listed() {
		if amount <= size && code.Allows(octal.Cut{Amount: amount, Left: size - amount}) {
			cuts.End = withAmount(cuts.End, amount)
		}
		if amount <= size-2 && code.Digit(amount)&octal.Middle != 0 {
			cuts.Middle = withAmount(cuts.Middle, amount)
		}
	}
	if code.Endless() {
		cuts.End = [][2]int64{{1, size}}
		if code.Placed() && size > 2 {
			cuts.Middle = [][2]int64{{1, size - 2}}
		}
	}
	return cuts
}

// withAmount adds an amount that is above all the ranges.
func withAmount(ranges [][2]int64, amount int64) [][2]int64 {
	if last := len(ranges) - 1; last >= 0 && ranges[last][1] == amount-1 {
		ranges[last][1] = amount
		return ranges
	}
	return append(ranges, [2]int64{amount, amount})
}
