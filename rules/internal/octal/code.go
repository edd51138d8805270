package octal

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A Digit says what taking one amount may leave of a heap.
type Digit uint8

// The bits of a digit.
const (
	Whole  Digit = 1 << iota // nothing
	End                      // one heap
	Middle                   // two heaps
)

// MaxDigits is how many digits a code may have after its point.
const MaxDigits = 16

// A Code is the rule of one heap. It is immutable.
type Code struct {
	// key is the same for codes that have the same moves.
	key string
	// digits[k] governs taking k, and beyond governs every larger amount. A code that has a beyond has only digits[0].
	digits []Digit
	beyond Digit
	// unequal forbids leaving two heaps of one size.
	unequal bool

	// listed are the amounts whose digits are not 0, in rising order.
	listed []int64
	// placed is set if pieces can be taken from inside a heap. It is then a row, whose two ends are different moves.
	placed bool
	// shortest is the size from which every heap has a move.
	shortest int64
}

// The games that have a name.
var (
	Nim    = newCode(Code{key: "nim", digits: []Digit{0}, beyond: Whole | End})
	Row    = newCode(Code{key: "row", digits: []Digit{0}, beyond: Whole | End | Middle})
	Lasker = newCode(Code{key: "lasker", digits: []Digit{Middle}, beyond: Whole | End})
	Grundy = newCode(Code{key: "grundy", digits: []Digit{Middle}, unequal: true})
	Kayles = fromDigits([]Digit{0, 7, 7})
)

// Parse reads a code such as "0.137": "0." or "4.", and then 1 to [MaxDigits] octal digits.
func Parse(text string) (*Code, bool) {
	first, rest, _ := strings.Cut(text, ".")
	if first != "0" && first != "4" || rest == "" || len(rest) > MaxDigits || strings.Trim(rest, "01234567") != "" {
		return nil, false
	}
	digits := make([]Digit, 0, len(text))
	for _, digit := range []byte(first + rest) {
		digits = append(digits, Digit(digit-'0'))
	}
	return fromDigits(digits), true
}

// Subtraction returns the code of taking one of some amounts, of which there must be one.
func Subtraction(amounts []int64) *Code {
	digits := make([]Digit, slices.Max(amounts)+1)
	for _, amount := range amounts {
		digits[amount] = Whole | End
	}
	return fromDigits(digits)
}

func fromDigits(digits []Digit) *Code {
	for len(digits) > 1 && digits[len(digits)-1] == 0 {
		digits = digits[:len(digits)-1]
	}
	key := fmt.Appendf(nil, "%d.", digits[0])
	for _, digit := range digits[1:] {
		key = append(key, '0'+byte(digit))
	}
	return newCode(Code{key: string(key), digits: digits})
}

func newCode(c Code) *Code {
	c.shortest = math.MaxInt64
	for amount := range int64(len(c.digits)) + 1 {
		digit := c.Digit(amount)
		if digit != 0 && amount < int64(len(c.digits)) {
			c.listed = append(c.listed, amount)
		}
		c.placed = c.placed || amount > 0 && digit&Middle != 0
		switch {
		case digit&End != 0:
			c.shortest = min(c.shortest, amount+1)
		case digit&Middle != 0 && c.unequal:
			c.shortest = min(c.shortest, amount+3)
		case digit&Middle != 0:
			c.shortest = min(c.shortest, amount+2)
		}
	}
	return &c
}

// String is the same for codes that have the same moves: the name, or the digits without zeros at their end.
func (c *Code) String() string { return c.key }

// Digit returns the digit for taking an amount.
func (c *Code) Digit(amount int64) Digit {
	if amount < int64(len(c.digits)) {
		return c.digits[amount]
	}
	return c.beyond
}

// Listed returns the amounts that have a digit of their own, in rising order. The caller must not change them.
func (c *Code) Listed() []int64 { return c.listed }

// Endless reports whether any amount from 1 up may be taken.
func (c *Code) Endless() bool { return c.beyond != 0 }

// Placed reports whether a heap is a row, in which it matters where pieces are taken from.
func (c *Code) Placed() bool { return c.placed }

// Splits reports whether any move leaves two heaps.
func (c *Code) Splits() bool { return c.placed || c.digits[0] != 0 }

// Unequal reports whether the two heaps that a move leaves must differ in size.
func (c *Code) Unequal() bool { return c.unequal }

// CanMove reports whether a heap has a move.
func (c *Code) CanMove(size int64) bool { return size >= c.shortest || c.Digit(size)&Whole != 0 }

// Length estimates how many moves a heap can last.
func (c *Code) Length(size int64) int64 {
	if !c.CanMove(size) {
		return 0
	}
	if c.unequal {
		return size - 2
	}
	for _, amount := range c.listed {
		if c.digits[amount] != Whole {
			return max(1, size/max(1, amount))
		}
	}
	if c.Endless() {
		return size
	}
	return 1
}
