package rules

import (
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// A proof is the theory that decides a position of a take-and-break game.
type proof int

const (
	byValues   proof = iota // the heaps act as Nim heaps of their Grundy values
	byFirmness              // misère play, with every heap tame
	byPattern               // misère Kayles
	bySearch                // misère play, from the table of outcomes
)

func (t *takeAndBreak) proof(p Position) proof {
	switch {
	case !t.misere || t.likeNim:
		return byValues
	case t.solver.Tempers(p.board())[octal.Wild] == 0:
		return byFirmness
	case len(t.rule.codes) == 1 && t.rule.codes[0].String() == octal.Kayles.String():
		return byPattern
	}
	return bySearch
}

func (t *takeAndBreak) values(p Position) []int64 {
	values := make([]int64, len(p.heaps))
	for heap := range values {
		values[heap] = t.solver.Value(p.board(), heap)
	}
	return values
}

func (t *takeAndBreak) firmHeaps(p Position) (heaps []int) {
	for heap := range p.heaps {
		if t.solver.Temper(p.board(), heap) == octal.Firm {
			heaps = append(heaps, heap)
		}
	}
	return heaps
}

func (t *takeAndBreak) why(p Position) words.Message {
	switch t.proof(p) {
	case byValues:
		values := t.values(p)
		return newNimSum(values, t.misere).why(grundyKind, values)
	case byFirmness:
		if firm := t.firmHeaps(p); firm != nil {
			return words.New("why.firm", "heap", HeapName(firm[0]), "sum", t.grundy(p))
		}
		return words.New("why.fickle", "sum", t.grundy(p))
	case byPattern:
		if pattern, fits := kaylesPatternOf(p.heaps); fits {
			return words.New("why.kayles.pattern", "sum", t.grundy(p), "pattern", pattern)
		}
		return words.New("why.kayles.no-pattern", "sum", t.grundy(p))
	case bySearch:
	}
	for move := range t.winningMoves(p) {
		return words.New("why.search.winning", "move", move.String())
	}
	return words.New("why.search.losing", "count", p.CountMoves())
}

func (t *takeAndBreak) reason(tag language.Tag, p Position) protocol.Reason {
	proof := t.proof(p)
	if proof == bySearch {
		return protocol.Reason{
			Figures: []protocol.Figure{t.reductionsFigure(tag, p), searchFigure(tag, p)},
			Note:    words.New("note.wild").In(tag),
		}
	}
	labels := valueLabels{
		title:     words.New("figure.grundy.title"),
		column:    words.New("figure.grundy.column"),
		caption:   words.New("figure.grundy.caption"),
		bitsTitle: words.New("figure.bits.grundy"),
	}
	if proof != byValues {
		labels.caption = words.New("figure.grundy.normal-caption")
	}
	values := t.values(p)
	reason := protocol.Reason{Figures: valueFigures(tag, labels, p.heaps, values)}
	switch proof {
	case byFirmness:
		t.addTempers(tag, p, &reason.Figures[0])
		reason.Note = words.New("note.tame").In(tag)
	case byPattern:
		reason.Note = words.New("note.kayles").In(tag)
	case byValues, bySearch:
		reason.Note = newNimSum(values, t.misere).note(grundyKind).In(tag)
	}
	return reason
}

// addTempers adds a column to the table of values.
func (t *takeAndBreak) addTempers(tag language.Tag, p Position, table *protocol.Figure) {
	table.Columns = append(table.Columns, words.New("figure.temper").In(tag))
	for i, heap := range nonEmpty(p.heaps)[:len(table.Rows)] {
		firm := t.solver.Temper(p.board(), heap) == octal.Firm
		temper := protocol.Cell{Text: words.New("figure.temper.name", "firm", firm).In(tag), Marked: firm}
		table.Rows[i].Cells = append(table.Rows[i].Cells, temper)
	}
}

func (t *takeAndBreak) reductionsFigure(tag language.Tag, p Position) protocol.Figure {
	shown, caption := firstRows(nonEmpty(p.heaps), words.New("figure.reductions.caption"))
	figure := protocol.Figure{
		Kind: protocol.FigureTable, Title: words.New("figure.reductions.title").In(tag), Caption: caption.In(tag),
		Columns: []string{words.New("figure.size").In(tag), words.New("figure.reductions.column").In(tag)},
	}
	for _, heap := range shown {
		actsAs := protocol.Cell{Text: words.New("figure.reductions.itself").In(tag), Marked: true}
		if size, known := t.solver.NimHeap(p.board(), heap); known {
			actsAs = protocol.Cell{Text: words.New("figure.reductions.nim-heap", "size", size).In(tag)}
		}
		figure.Rows = append(figure.Rows, row(HeapName(heap), cell(p.heaps[heap], false), actsAs))
	}
	return figure
}

// searchFigure lists the winning moves, or else an answer to each move. Moves that leave the same share a row.
func searchFigure(tag language.Tag, p Position) protocol.Figure {
	figure := protocol.Figure{Kind: protocol.FigureTable, Title: words.New("figure.search.title").In(tag)}
	moves, column, losing := p.WinningMoves(), words.New("figure.search.leaves"), p.losing()
	if losing {
		moves, column = p.Moves(), words.New("figure.search.answer")
	}
	seen := map[uint64]bool{}
	for move := range moves {
		next := p.after(move)
		isNew := !seen[next.Fingerprint()]
		if seen[next.Fingerprint()] = true; isNew && len(figure.Rows) < maxRows {
			text := words.Text(label(formula(valuesOf(nonEmpty(next.heaps), next.heaps), "-")))
			if losing {
				text = answerIn(next)
			}
			figure.Rows = append(figure.Rows, row(move.String(), protocol.Cell{Text: text.In(tag), Marked: true}))
		}
	}
	figure.Columns = []string{column.In(tag)}
	figure.Caption = words.New("figure.search.caption", "losing", losing, "more", len(seen)-len(figure.Rows)).In(tag)
	return figure
}

// answerIn names a move that wins a position of misère play, which is won already if it has no move.
func answerIn(p Position) words.Text {
	for move := range p.WinningMoves() {
		return label(move.String())
	}
	return words.New("figure.search.last-move")
}

func (t *takeAndBreak) plainly(p Position) plainReason {
	switch t.proof(p) {
	case byValues:
		return plainValues(p, t.values(p), t.misere)
	case byFirmness:
		return t.plainlyTame(p)
	case byPattern, bySearch:
	}
	facts := texts(words.New("plain.wild", "piece", p.heapWord()))
	for _, heap := range nonEmpty(p.heaps) {
		const mostFacts = 4
		if size, known := t.solver.NimHeap(p.board(), heap); known && len(facts) < mostFacts {
			facts = append(facts, words.New("plain.acts-as", "piece", p.heapWord(), "heap", HeapName(heap), "size", size))
		}
	}
	facts = append(facts, words.New("plain.search", "losing", t.losing(p)))
	return plainReason{facts: facts, hints: cutHints(p), test: "search"}
}

func (t *takeAndBreak) plainlyTame(p Position) plainReason {
	values, firm := t.values(p), t.firmHeaps(p)
	meaning := words.New("plain.values.meaning", "piece", p.heapWord())
	if firm == nil {
		return newNimSum(values, true).plainSingles(grundyKind).after(meaning)
	}
	reason := plainBundles(p, grundyKind, values)
	if len(firm) == 1 { // the winning move may leave no firm heap, and then no twins either
		reason.hints = cutHints(p)
		if !t.losing(p) {
			reason.facts = texts(reason.facts[0], words.New("plain.firm.last"))
		}
	}
	reason.test = "bundles"
	return reason.after(meaning, words.New("plain.firm", "piece", p.heapWord(), "heap", HeapName(firm[0])))
}

// cutHints lead to a winning move that no simple rule would find.
func cutHints(p Position) []words.Text {
	first, _, ok := p.firstWin()
	if !ok {
		return nil
	}
	return texts(words.New("hint.look", "piece", p.heapWord(), "heap", HeapName(first.heap)),
		words.New("hint.cut.amount", "amount", first.amount))
}

func (t *takeAndBreak) draw(p Position) *drawing {
	switch t.proof(p) {
	case byValues:
		return drawValues(p, t.values(p), t.misere)
	case byFirmness:
		return drawValues(p, t.values(p), t.firmHeaps(p) == nil)
	case byPattern, bySearch:
	}
	d := newDrawing(p, words.New("picture.wild", "piece", p.heapWord()))
	d.column(nil, p.heapWord() == string(protocol.Pin))
	nimHeaps := make([]int64, len(p.heaps))
	for heap, size := range p.heaps {
		group := markedGroup(size)
		if nimHeap, known := t.solver.NimHeap(p.board(), heap); known {
			group, nimHeaps[heap] = plainGroup(size), int64(nimHeap)
		}
		d.put(heap, group)
	}
	if slices.Max(nimHeaps) > 0 {
		d.column(words.New("picture.acts-as"), false)
		for heap, size := range nimHeaps {
			d.put(heap, imagined(plainGroup(size), true))
		}
	}
	return d
}
