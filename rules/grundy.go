package rules

import (
	"math/bits"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// maxTabled is the largest heap in a game whose Grundy values come from a table.
const maxTabled = 10_000

// A valueSet is a set of Grundy values. No game here has a value above 16.
type valueSet uint64

func (s valueSet) with(value uint8) valueSet { return s | 1<<value }
func (s valueSet) has(value uint8) bool      { return s.with(value) == s }

// mex returns the least value that is not in the set.
func (s valueSet) mex() uint8 { return uint8(bits.TrailingZeros64(^uint64(s))) }

// A grundyTable gives the Sprague–Grundy value of each size of heap: the mex of the values of its options.
// In normal play independent heaps behave as Nim heaps of their values, which is all the theory that such a game needs.
type grundyTable []uint8

func (t grundyTable) values(p Position) []int64 {
	return heapValues(p, func(size int64) int64 { return int64(t[size]) })
}

func (t grundyTable) grundy(p Position) int64 {
	var xor uint8
	for _, size := range p.heaps {
		xor ^= t[size]
	}
	return int64(xor)
}

func (t grundyTable) losing(p Position) bool { return t.grundy(p) == 0 }

func (t grundyTable) why(p Position) words.Message {
	values := t.values(p)
	return newNimSum(values, false).why(grundyKind, values)
}

func (t grundyTable) reason(tag language.Tag, p Position) protocol.Reason {
	labels := valueLabels{
		title:     words.New("figure.grundy.title"),
		column:    words.New("figure.grundy.column"),
		caption:   words.New("figure.grundy.caption"),
		bitsTitle: words.New("figure.bits.grundy"),
	}
	return protocol.Reason{Figures: valueFigures(tag, labels, p.heaps, t.values(p))}
}

func (t grundyTable) plainly(p Position) plainReason { return plainValues(p, t.values(p), false) }
func (t grundyTable) draw(p Position) *drawing       { return drawValues(p, t.values(p), false) }

func heapValues(p Position, value func(size int64) int64) []int64 {
	values := make([]int64, len(p.heaps))
	for i, size := range p.heaps {
		values[i] = value(size)
	}
	return values
}
