package rules

import "github.com/nimhall/nimhall/internal/words"

// A nimSum holds all that matters about a row of Nim heaps, or of values that play as Nim heaps (Bouton 1901).
type nimSum struct {
	misere bool
	xor    int64
	// large and ones count the values above 1 and equal to 1.
	large, ones int
}

func newNimSum(values []int64, misere bool) nimSum {
	s := nimSum{misere: misere}
	for _, value := range values {
		s = s.change(value, +1)
	}
	return s
}

// without returns the sum of all the other values.
func (s nimSum) without(value int64) nimSum { return s.change(value, -1) }

func (s nimSum) change(value int64, by int) nimSum {
	s.xor ^= value
	switch {
	case value > 1:
		s.large += by
	case value == 1:
		s.ones += by
	}
	return s
}

// reversed reports whether this is the misère ending, where the outcome is the opposite of normal play's.
func (s nimSum) reversed() bool { return s.misere && s.large == 0 }

// key returns the one value that would make these values a P-position if it joined them.
func (s nimSum) key() int64 {
	if s.reversed() {
		return s.xor ^ 1
	}
	return s.xor
}

func (s nimSum) losing() bool { return s.key() == 0 }

// A valueKind tells a message what the values of a nim-sum are.
type valueKind struct {
	// name chooses a branch of the message.
	name string
	// divisor is the one that remainders come from.
	divisor int64
}

var (
	heapKind   = valueKind{name: "heap"}
	grundyKind = valueKind{name: "grundy"}
	// unlockedKind is the heaps of Red and Blue, once red is unlocked.
	unlockedKind = valueKind{name: "unlocked"}
)

func remainderKind(divisor int64) valueKind { return valueKind{"remainder", divisor} }

// why explains the outcome of the values.
func (s nimSum) why(kind valueKind, values []int64) words.Message {
	if s.reversed() {
		return words.New("why.nim-sum.ones", "of", kind.name, "divisor", kind.divisor, "ones", s.ones,
			"odd", s.ones%2 == 1)
	}
	const mostTerms = 8
	terms := make([]int64, 0, mostTerms)
	for _, value := range values {
		if value > 0 || len(values) <= mostTerms {
			terms = append(terms, value)
		}
	}
	switch {
	case len(values) == 1:
		return words.New("why.nim-sum.single", "of", kind.name, "divisor", kind.divisor, "sum", s.xor)
	case len(terms) < 2 || len(terms) > mostTerms:
		return words.New("why.nim-sum.many", "of", kind.name, "divisor", kind.divisor,
			"count", len(values), "sum", s.xor)
	default:
		return words.New("why.nim-sum.terms", "of", kind.name, "divisor", kind.divisor,
			"terms", formula(terms, " ⊕ "), "sum", s.xor)
	}
}

// note says where misère play departs from normal play.
func (s nimSum) note(kind valueKind) words.Message {
	switch {
	case !s.misere:
		return words.Message{}
	case s.large == 0:
		return words.New("note.nim-sum.reversed", "of", kind.name)
	case s.large == 1:
		return words.New("note.nim-sum.departs", "of", kind.name)
	default:
		return words.New("note.nim-sum.same", "of", kind.name)
	}
}

func heapValues(p Position, value func(size int64) int64) []int64 {
	values := make([]int64, len(p.heaps))
	for i, size := range p.heaps {
		values[i] = value(size)
	}
	return values
}
