package octal

import "iter"

// A Cut is a move in one heap: it takes Amount pieces, which have Left pieces on one side and Right on the other. A
// cut that leaves one heap has it on the left, unless it takes from the left end of a row.
type Cut struct{ Amount, Left, Right int64 }

// Allows reports whether a cut is legal in the heap that its numbers add up to.
func (c *Code) Allows(cut Cut) bool {
	digit := c.Digit(cut.Amount)
	switch {
	case cut.Left == 0 && cut.Right == 0:
		return digit&Whole != 0
	case cut.Right == 0:
		return digit&End != 0
	case cut.Left == 0:
		return digit&End != 0 && c.placed
	default:
		return digit&Middle != 0 && (!c.unequal || cut.Left != cut.Right)
	}
}

// Places counts the cuts that take an amount from a heap.
func (c *Code) Places(size, amount int64) (places int64) {
	digit, rest := c.Digit(amount), size-amount
	if rest <= 0 {
		return count(rest == 0 && digit&Whole != 0)
	}
	if digit&End != 0 {
		places = 1 + count(c.placed)
	}
	if digit&Middle != 0 {
		places += rest - 1 - count(c.unequal && rest%2 == 0)
	}
	return places
}

func count(one bool) int64 {
	if one {
		return 1
	}
	return 0
}

// Place returns one of the cuts that [Code.Places] counts. They are numbered from 0, from left to right.
func (c *Code) Place(size, amount, place int64) Cut {
	digit, rest := c.Digit(amount), size-amount
	left := place + count(digit&End == 0 || !c.placed)
	switch {
	case rest == 0 || digit&Middle == 0 && left > 0:
		left = rest
	case c.unequal && rest%2 == 0 && left >= rest/2:
		left++
	}
	return Cut{amount, left, rest - left}
}

// Amounts counts the amounts, up to most, that can be taken from a heap. Most is no larger than the heap.
func (c *Code) Amounts(size, most int64) (amounts int64) {
	for _, amount := range c.listed {
		amounts += count(amount <= most && c.Places(size, amount) > 0)
	}
	if c.Endless() {
		amounts += most
	}
	return amounts
}

// Amount returns one of the amounts that [Code.Amounts] counts. They are numbered from 0, in rising order.
func (c *Code) Amount(size, choice int64) int64 {
	for _, amount := range c.listed {
		if choice -= count(c.Places(size, amount) > 0); choice < 0 {
			return amount
		}
	}
	return choice + 1
}

// CountCuts counts the cuts of a heap that take up to most, but stops at plenty, which must be below 2^31.
func (c *Code) CountCuts(size, most, plenty int64) (cuts int64) {
	for _, amount := range c.listed {
		if amount <= most {
			cuts += min(c.Places(size, amount), plenty)
		}
	}
	switch size, most = min(size, plenty), min(most, plenty); {
	case c.beyond&Middle != 0:
		cuts += most*(size+1) - most*(most+1)/2 // n pieces lie in size − n + 1 places
	case c.Endless():
		cuts += most
	}
	return min(cuts, plenty)
}

// Cuts yields every cut of a heap, by amount and then from left to right.
func (c *Code) Cuts(size int64) iter.Seq[Cut] {
	return func(yield func(Cut) bool) {
		for choice := range c.Amounts(size, size) {
			amount := c.Amount(size, choice)
			for place := range c.Places(size, amount) {
				if !yield(c.Place(size, amount, place)) {
					return
				}
			}
		}
	}
}
