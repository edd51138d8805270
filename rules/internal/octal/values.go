package octal

import (
	"iter"
	"strconv"
)

// MaxTabled is the largest heap whose Grundy value is worked out from its options.
const MaxTabled = 10_000

// shortTable is the largest heap in a table that is made in microseconds. It covers every match.
const shortTable = 127

// tableFor returns the size of table that covers a heap. There are only two, so that games share them.
func tableFor(size int64) int64 {
	if size <= shortTable {
		return shortTable
	}
	return MaxTabled
}

// A series is the Grundy values of the heaps of one code.
type series interface {
	at(size int64) int64
	// finder returns a new finder, for one goroutine.
	finder() finder
}

// A finder yields the cuts of a heap that leave a value. Each comes quickly, however large the heap.
type finder func(size, wanted int64) iter.Seq[Cut]

// seriesOf returns values that cover a heap of the given size, if a formula or a period does or it is within [MaxTabled].
func seriesOf(code *Code, size int64) series {
	if formula, ok := formulas[code]; ok {
		return formula
	}
	return tabulated(code, tableFor(size))
}

// A valueTable has the values up to some size, or up to where they prove a period.
type valueTable struct {
	column
	period *Period
}

var valueTables = newCache[*valueTable](16 << 20)

func tabulated(code *Code, largest int64) *valueTable {
	return perCode(valueTables, code, largest, func() *valueTable {
		c := newColumn(code)
		var period *Period
		for known := int64(shortTable); period == nil && int64(len(c.values)) <= largest; known *= 2 {
			for int64(len(c.values)) <= min(known, largest) {
				c.push(c.nextMex())
			}
			period = provePeriod(code, c.values)
		}
		return &valueTable{column{code: code, values: c.values, bound: c.bound}, period}
	})
}

// perCode returns a table that has a number for each size of heap. That of a code without splits takes only linear
// time, so it is not kept.
func perCode[T any](tables *cache[T], code *Code, largest int64, build func() T) T {
	if !code.Splits() {
		return build()
	}
	const bytesPerSize = 6 // an int32, in a slice that has grown
	key := code.key + " " + strconv.FormatInt(largest, 10)
	return tables.add(key, nil, int(largest)*bytesPerSize, build)()
}

func (t *valueTable) at(size int64) int64 {
	if size >= int64(len(t.values)) {
		size = t.period.From + (size-t.period.From)%t.period.Length
	}
	return int64(t.values[size])
}

func (t *valueTable) finder() finder {
	var known map[int64]valueSet
	// mayLeave spares the scan of a long heap. Its memory bounds the work on a board of many.
	mayLeave := func(total, wanted int64) bool {
		if total <= shortTable {
			return true
		}
		if total = t.leastAlike(total); known[total] == nil {
			if known == nil {
				known = map[int64]valueSet{}
			}
			known[total] = t.splitValues(nil, total)
		}
		return known[total].has(wanted)
	}
	return func(size, wanted int64) iter.Seq[Cut] {
		return func(yield func(Cut) bool) {
			for _, amount := range t.code.listed {
				rest := size - amount
				if rest < 0 || wanted > int64(t.bound) {
					return
				}
				try := func(left int64) bool {
					cut := Cut{amount, left, rest - left}
					return !t.code.Allows(cut) || yield(cut)
				}
				alone := t.at(rest) == wanted
				if alone && rest > 0 && !try(0) ||
					t.code.digits[amount]&Middle != 0 && mayLeave(rest, wanted) && !t.yieldLefts(rest, wanted, try) ||
					alone && !try(rest) {
					return
				}
			}
		}
	}
}

// leastAlike returns a total within the table whose pairs of heaps have the same values as those of the given one.
func (t *valueTable) leastAlike(total int64) int64 {
	if t.period == nil {
		return total
	}
	steady := 2*max(1, t.period.From) + t.period.Length
	return min(total, steady+max(0, total-steady)%t.period.Length)
}

// yieldLefts yields the first of each two heaps that add up to a total and have a value. Like yield, it returns false
// to stop. It skips the middle of a long heap if one period of that has none.
func (t *valueTable) yieldLefts(total, wanted int64, yield func(int64) bool) bool {
	from, firstRepeat := total, total
	if t.period != nil {
		from = max(1, t.period.From)
		firstRepeat = from + t.period.Length
	}
	inPeriod := false
	for left := int64(1); left < total; left++ {
		if t.at(left)^t.at(total-left) == wanted {
			if inPeriod = left >= from; !yield(left) {
				return false
			}
		}
		if left == firstRepeat && !inPeriod {
			left = max(left, total-from)
		}
	}
	return true
}
