package rules

import (
	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

func (g boundedGreedy) whichCase(p Position) (facts []words.Text) {
	top := rank(p.heaps).podium()
	if g.ending(top) {
		facts = texts(words.New("case.bounded-greedy.ending"))
	}
	if top.second == 0 {
		facts = append(facts, words.New("case.bounded-greedy.no-second"))
	}
	if top.run == 0 {
		return append(facts, words.New("case.bounded-greedy.no-third", "test", string(g.caseOf(top))))
	}
	return append(facts, words.New("case.bounded-greedy.run", "count", top.run, "third", top.third),
		words.New("case.bounded-greedy.parity", "odd", top.run%2 == 1, "test", string(g.caseOf(top))))
}

func (g boundedGreedy) why(p Position) words.Message {
	top := rank(p.heaps).podium()
	test := g.testOf(top)
	return words.New("why.bounded-greedy", "test", string(g.caseOf(top)), "upper", test.upper, "lower", test.lower,
		"upperRest", g.rest(test.upper), "lowerRest", g.rest(test.lower), "divisor", g.k+1,
		"losingRest", test.losingRest, "losing", g.losingPodium(top))
}

func (g boundedGreedy) plainly(p Position) plainReason {
	top := rank(p.heaps).podium()
	test, name := g.testOf(top), string(g.caseOf(top))
	facts := append(g.whichCase(p),
		words.New("plain.bounded-greedy.upper", "test", name, "size", test.upper, "each", g.k+1, "rest", g.rest(test.upper)))
	if g.caseOf(top) != oneGap {
		facts = append(facts,
			words.New("plain.bounded-greedy.lower", "test", name, "size", test.lower, "each", g.k+1, "rest", g.rest(test.lower)))
	}
	facts = append(facts,
		words.New("plain.bounded-greedy.needs", "test", name, "lowerRest", g.rest(test.lower), "losingRest", test.losingRest))

	reason := plainReason{test: name, facts: facts}
	if _, next, ok := p.firstWin(); ok {
		after := rank(next.heaps).podium()
		wanted, nextName := g.testOf(after), string(g.caseOf(after))
		reason.hints = texts(words.New("hint.bounded-greedy.case", "changes", nextName != name, "test", nextName),
			words.Sentences(words.New("hint.bounded-greedy.run", "count", after.run, "third", after.third),
				words.New("hint.bounded-greedy.aim", "test", nextName, "each", g.k+1, "upperRest", wanted.losingRest,
					"lowerRest", g.rest(wanted.lower))))
	}
	return reason
}

// draw cuts the two largest heaps where the smaller ones end, so that the gaps stick out.
func (g boundedGreedy) draw(p Position) *drawing {
	top := rank(p.heaps).podium()
	test, name := g.testOf(top), g.caseOf(top)
	order := bySize(p.heaps)
	// in returns a size for each heap: this one for so many of the largest, and 0 for the others.
	in := func(largest int, size int64) []int64 {
		sizes := make([]int64, len(p.heaps))
		for _, heap := range order[:min(largest, len(order))] {
			sizes[heap] = size
		}
		return sizes
	}
	var parts [][]int64
	var gaps []string
	switch name {
	case twoTops:
		both := in(2, test.lower)
		both[order[0]] = test.upper
		parts = [][]int64{both}
	case twoGaps:
		parts, gaps = [][]int64{in(2, test.lower), in(1, test.upper)}, []string{"lower", "upper"}
	default:
		parts, gaps = [][]int64{in(1, test.upper)}, []string{"only"}
	}

	d := newDrawing(p, words.New("picture.bounded-greedy", "test", string(name), "size", g.k+1))
	d.column(nil, true)
	for heap, size := range p.heaps {
		for _, part := range parts {
			size -= part[heap]
		}
		d.put(heap, plainGroup(size))
	}
	for i, part := range parts {
		first := len(d.columns)
		d.fullGroups(part, g.k+1)
		d.leftOver(part, g.k+1)
		if gaps != nil {
			d.columns[len(d.columns)-1].heading = nil
			d.columns[first].heading = words.New("picture.gap", "which", gaps[i])
		}
	}
	return d
}

// testFigure shows the numbers that the position's case of the theorem looks at, with their remainders.
func (g boundedGreedy) testFigure(tag language.Tag, top podium) protocol.Figure {
	figure := protocol.Figure{
		Kind:    protocol.FigureTable,
		Title:   words.New("figure.bounded-greedy.title", "divisor", g.k+1).In(tag),
		Columns: []string{words.New("figure.number").In(tag), words.New("figure.remainder").In(tag)},
	}
	add := func(label words.Message, n int64) {
		figure.Rows = append(figure.Rows, row(label.In(tag), cell(n, false), cell(g.rest(n), true)))
	}
	switch test := g.testOf(top); g.caseOf(top) {
	case twoGaps:
		add(words.New("figure.bounded-greedy.upper-gap"), test.upper)
		add(words.New("figure.bounded-greedy.lower-gap"), test.lower)
		figure.Caption = words.New("figure.bounded-greedy.two-gaps", "k", g.k, "below", g.k-1).In(tag)
	case twoTops:
		add(words.New("figure.bounded-greedy.first"), test.upper)
		add(words.New("figure.bounded-greedy.second"), test.lower)
		figure.Caption = words.New("figure.bounded-greedy.two-tops").In(tag)
	default:
		add(words.New("figure.bounded-greedy.upper-gap"), test.upper)
		figure.Caption = words.New("figure.bounded-greedy.one-gap").In(tag)
	}
	return figure
}

func (g boundedGreedy) reason(tag language.Tag, p Position) protocol.Reason {
	top := rank(p.heaps).podium()
	bars := barsFigure(tag, p.heaps, 2, 2+top.run, words.New("figure.bounded-greedy.case", "count", top.run))

	reason := protocol.Reason{Figures: []protocol.Figure{bars, g.testFigure(tag, top)}}
	switch {
	case g.ending(top):
		reason.Note = words.New("note.bounded-greedy.departed").In(tag)
	case g.misere:
		reason.Note = words.New("note.bounded-greedy.same").In(tag)
	}
	return reason
}
