package rules

import (
	"iter"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var fibonacciVariant = variant{
	id:       "fibonacci",
	name:     words.New("variant.fibonacci.name"),
	summary:  words.New("variant.fibonacci.summary"),
	minHeaps: 1, maxHeaps: 1,
	option: &option{
		kind:  kOption,
		max:   maxHeap,
		label: words.New("variant.fibonacci.k"),
	},
	example: protocol.Game{Heaps: []int64{20}},
	presets: []preset{{
		id:      "fibonacci",
		name:    words.New("preset.fibonacci.name"),
		summary: words.New("preset.fibonacci.summary"),
		game:    protocol.Game{Heaps: []int64{20}},
	}},
	setUp: func(game protocol.Game) ruleset {
		f := fibonacci{misere: game.Misere}
		if game.K != nil {
			f.firstLimit = *game.K
		} else if game.Heaps != nil {
			f.firstLimit = max(0, game.Heaps[0]-1)
		}
		return f
	},
}

// fibonacci is the game of one heap in which a move takes at most twice what the last one did.
// A position is P when the smallest term of the heap's Zeckendorf sum is above the limit. Misère play is normal play
// for all but the last counter.
type fibonacci struct {
	firstLimit int64
	misere     bool
}

func (fibonacci) describe() description { return description{} }
func (fibonacci) dealing() dealing      { return dealing{fewest: 1, most: 1, smallest: 13, largest: 43} }

func (f fibonacci) moveRule() moveRule {
	rule := upTo(f.firstLimit)
	rule.carry = func(taken int64) int64 { return 2 * taken }
	return rule
}

// zeckendorf writes n as a sum of Fibonacci numbers of which no two are consecutive, smallest first.
func zeckendorf(n int64) []int64 {
	term, next := int64(1), int64(2)
	for next <= n {
		term, next = next, term+next
	}
	var terms []int64
	for ; n > 0; term, next = next-term, term {
		if term <= n {
			terms = append(terms, term)
			n -= term
		}
	}
	slices.Reverse(terms)
	return terms
}

// contested returns the number of counters whose last one wins.
func (f fibonacci) contested(p Position) int64 {
	if f.misere {
		return p.heaps[0] - 1
	}
	return p.heaps[0]
}

func (f fibonacci) losing(p Position) bool {
	terms := zeckendorf(f.contested(p))
	return len(terms) == 0 || terms[0] > p.limit()
}

// winningMoves takes some of the smallest terms together, where the opponent then cannot take the next term.
func (f fibonacci) winningMoves(p Position) iter.Seq[Move] {
	var moves []Move
	var amount int64
	terms := zeckendorf(f.contested(p))
	for i, term := range terms {
		if amount += term; amount <= p.limit() && (i == len(terms)-1 || terms[i+1] > 2*amount) {
			moves = append(moves, single(0, amount))
		}
	}
	return slices.Values(moves)
}

func (f fibonacci) why(p Position) words.Message {
	const mostTerms = 6
	n, losing := f.contested(p), f.losing(p)
	switch terms := zeckendorf(n); {
	case len(terms) == 0:
		return words.New("why.fibonacci.last")
	case len(terms) == 1:
		return words.New("why.fibonacci.single", "n", n, "misere", f.misere, "losing", losing,
			"limit", p.limit())
	case len(terms) > mostTerms:
		return words.New("why.fibonacci.many", "n", n, "misere", f.misere, "count", len(terms),
			"smallest", terms[0], "losing", losing, "limit", p.limit())
	default:
		smallest := terms[0]
		slices.Reverse(terms)
		return words.New("why.fibonacci.terms", "n", n, "misere", f.misere,
			"terms", formula(terms, " + "), "smallest", smallest, "losing", losing, "limit", p.limit())
	}
}

func (f fibonacci) reason(tag language.Tag, p Position) protocol.Reason {
	n := f.contested(p)
	figure := protocol.Figure{
		Kind:    protocol.FigureBars,
		Title:   words.New("figure.fibonacci.title", "n", n).In(tag),
		Columns: []string{words.New("figure.fibonacci.column").In(tag)},
		Caption: words.New("figure.fibonacci.caption").In(tag),
	}
	for i, term := range slices.Backward(zeckendorf(n)) {
		label := words.New("figure.fibonacci.term", "place", len(figure.Rows)+1)
		figure.Rows = append(figure.Rows, row(label.In(tag), cell(term, i == 0)))
	}
	figure.Rows = append(figure.Rows, row(words.New("figure.fibonacci.limit").In(tag), cell(p.limit(), true)))
	reason := protocol.Reason{Figures: []protocol.Figure{figure}}
	if f.misere {
		reason.Note = words.New("note.fibonacci").In(tag)
	}
	return reason
}

func (f fibonacci) plainly(p Position) plainReason {
	terms := zeckendorf(f.contested(p))
	if len(terms) == 0 {
		return plainReason{facts: texts(words.New("why.fibonacci.last"))}
	}
	split := words.New("plain.fibonacci.split", "misere", f.misere)
	smallest := words.New("plain.fibonacci.smallest", "size", terms[0])
	return plainReason{
		facts: texts(split, smallest, words.New("plain.fibonacci.limit", "limit", p.limit(), "losing", f.losing(p))),
		hints: texts(words.Sentences(split, words.New("hint.fibonacci")), smallest),
	}
}

func (f fibonacci) draw(p Position) *drawing {
	d := newDrawing(p, words.New("picture.fibonacci", "misere", f.misere))
	if f.misere {
		d.column(nil, false)
		d.put(0, plainGroup(1))
	}
	for i, term := range slices.Backward(zeckendorf(f.contested(p))) {
		d.column(label(number(term)), false)
		if i == 0 {
			d.put(0, markedGroup(term))
		} else {
			d.put(0, plainGroup(term))
		}
	}
	return d
}
