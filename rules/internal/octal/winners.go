package octal

import "iter"

// winnersOf returns a function that yields the winning cuts of one heap of a board.
func (s *Solver) winnersOf(b Board) func(heap int) iter.Seq[Cut] {
	var tempers [Wild + 1]int
	if s.misere {
		tempers = s.Tempers(b)
	}
	if tempers[Wild] > 0 {
		t := s.table()
		return func(heap int) iter.Seq[Cut] { return t.winners(s.codes[b.kind(heap)], b, heap) }
	}
	sum, finders := s.NimSum(b), make([]finder, len(s.codes))
	for kind, series := range s.series() {
		finders[kind] = series.finder()
	}
	return func(heap int) iter.Seq[Cut] {
		kind, size, others := b.kind(heap), b.Sizes[heap], sum^s.Value(b, heap)
		if !s.misere || int64(tempers[Firm]) > count(s.Temper(b, heap) == Firm) {
			return finders[kind](size, others)
		}
		return s.tameness()[kind].besideFickle(s.codes[kind], finders[kind], size, others)
	}
}

// besideFickle yields the winning cuts of a heap when all the others are fickle, and have the given nim-sum. A cut must
// leave a firm heap and that value, or no firm heap and the other of 0 and 1.
func (t *tameness) besideFickle(code *Code, find finder, size, others int64) iter.Seq[Cut] {
	flipped := find(size, others^1)
	if t == likeNim {
		flipped = cutsToOnes(code, size, others^1) // a huge row has too many firm options to pass over
	}
	return func(yield func(Cut) bool) {
		for cut := range flipped {
			if t.fickleOnly(cut) && !yield(cut) {
				return
			}
		}
		for cut := range find(size, others) {
			if !t.fickleOnly(cut) && !yield(cut) {
				return
			}
		}
	}
}

// cutsToOnes yields the cuts that leave only heaps of 1, an odd or an even number of them as the parity says.
func cutsToOnes(code *Code, size, parity int64) iter.Seq[Cut] {
	return func(yield func(Cut) bool) {
		for left := range int64(2) {
			right := left ^ parity
			if cut := (Cut{size - left - right, left, right}); cut.Amount >= 0 && code.Allows(cut) && !yield(cut) {
				return
			}
		}
	}
}

// winners looks up every cut of a heap.
func (t *outcomeTable) winners(code *Code, b Board, heap int) iter.Seq[Cut] {
	return func(yield func(Cut) bool) {
		if !code.CanMove(b.Sizes[heap]) {
			return
		}
		others, forms := t.sumWithout(b, heap), t.forms[b.kind(heap)]
		for cut := range code.Cuts(b.Sizes[heap]) {
			if t.losing(forms[cut.Left], forms[cut.Right], others) && !yield(cut) {
				return
			}
		}
	}
}

// sumWithout returns the form of all heaps of a board but one.
func (t *outcomeTable) sumWithout(b Board, left int) form {
	var rooms [2][MaxWildPieces / 2]byte
	atoms, spare, star := rooms[0][:0], rooms[1][:0], false
	for heap, size := range b.Sizes {
		if f := t.forms[b.kind(heap)][size]; heap != left {
			atoms, spare, star = merge(spare[:0], atoms, f.atoms), atoms, star != f.star
		}
	}
	return form{string(atoms), star}
}
