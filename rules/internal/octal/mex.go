package octal

import "math/bits"

// A valueSet has a bit for each Grundy value. Values run into the thousands, so one word will not do.
type valueSet []uint64

// emptied returns an empty set, in the same memory if it can, with room for the values up to largest.
func (s valueSet) emptied(largest int32) valueSet {
	return append(s[:0], make(valueSet, largest>>6+1)...)
}

func (s valueSet) add(value int32) { s[value>>6] |= 1 << (value & 63) }

func (s valueSet) has(value int64) bool {
	return value>>6 < int64(len(s)) && s[value>>6]>>(value&63)&1 != 0
}

// mex returns the least value that is not in the set.
func (s valueSet) mex() int32 {
	for i, word := range s {
		if ^word != 0 {
			return int32(64*i + bits.TrailingZeros64(^word))
		}
	}
	return int32(64 * len(s))
}

// A column holds the values of the heaps of one code, from size 0 up, and works out the mex of the next size.
type column struct {
	code   *Code
	values []int32
	// fickle is nil in normal play. In misère play it is 1 for each fickle heap: see [tameness].
	fickle []int32
	// bound has every bit that is set in any value, so no nim-sum of them is larger.
	bound int32
	// splits[n % len] has the values of all pairs of heaps that add up to n. Each amount that may be taken from the
	// middle reuses them, so a code of many digits costs no more than a code of one.
	splits  []valueSet
	options valueSet
}

func newColumn(code *Code) *column {
	return &column{code: code, bound: 1, splits: make([]valueSet, len(code.digits))}
}

func (c *column) push(value int32) {
	c.values = append(c.values, value)
	c.bound |= value
}

// nextMex returns the mex of the options of the first heap that has no value yet.
func (c *column) nextMex() int32 {
	size, ring := int64(len(c.values)), int64(len(c.splits))
	if c.code.Splits() {
		c.splits[size%ring] = c.splitValues(c.splits[size%ring], size)
	}
	c.options = c.options.emptied(c.bound)
	for _, amount := range c.code.listed {
		digit, rest := c.code.digits[amount], size-amount
		if rest < 0 {
			break
		}
		if rest == 0 && digit&Whole != 0 || rest > 0 && digit&End != 0 {
			c.options.add(c.alone(rest))
		}
		if digit&Middle != 0 {
			for i, word := range c.splits[rest%ring] {
				c.options[i] |= word
			}
		}
	}
	return c.options.mex()
}

// alone returns the value of a heap with nothing beside it.
func (c *column) alone(size int64) int32 {
	if c.fickle == nil {
		return c.values[size]
	}
	return c.values[size] ^ c.fickle[size]
}

// splitValues returns the values of all pairs of heaps that add up to a total, in the memory of a set that is not needed.
func (c *column) splitValues(spare valueSet, total int64) valueSet {
	set, values, fickle := spare.emptied(c.bound), c.values, c.fickle
	last := (total - count(c.code.unequal)) / 2
	if fickle == nil {
		for left := int64(1); left <= last; left++ {
			set.add(values[left] ^ values[total-left])
		}
		return set
	}
	for left := int64(1); left <= last; left++ {
		set.add(values[left] ^ values[total-left] ^ fickle[left]&fickle[total-left])
	}
	return set
}
