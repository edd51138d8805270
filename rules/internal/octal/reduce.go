package octal

import (
	"iter"
	"slices"
)

// A reduction writes the heaps of some codes as forms, by Conway's simplification of misère games. Where it misses a
// simpler form, the table is larger but no less exact.
type reduction struct {
	atoms atomList
	// forms[kind][size] is the form of a heap.
	forms [][]form
	// counts counts the multisets of the atoms.
	counts counts
}

// reduce goes through the heaps of all codes in rising size. It gives up as soon as they need too large a table.
func reduce(codes []*Code, e extent) (*reduction, bool) {
	if e.pieces() > MaxWildPieces {
		return nil, false
	}
	r := &reduction{forms: make([][]form, len(codes)), counts: newCounts(e.pieces())}
	for size := range slices.Max(e[:len(codes)]) + 1 {
		for kind, code := range codes {
			if size > e[kind] {
				continue
			}
			r.forms[kind] = append(r.forms[kind], r.formOf(int(size), optionsOf(code, r.forms[kind])))
			if r.counts.total() > MaxEntries {
				return nil, false
			}
		}
	}
	return r, true
}

// optionsOf returns the options of the first heap that has no form yet, in rising order.
func optionsOf(code *Code, forms []form) (options []form) {
	for cut := range code.Cuts(int64(len(forms))) {
		if cut.Left >= cut.Right {
			options = append(options, forms[cut.Left].plus(forms[cut.Right]))
		}
	}
	slices.SortFunc(options, compareForms)
	return slices.Compact(options)
}

// formOf returns a known form that equals a heap with these options, or else makes the heap an atom.
func (r *reduction) formOf(size int, options []form) form {
	if len(options) == 0 {
		return form{}
	}
	values := valueSet(nil).emptied(maxWildValue)
	for _, option := range options {
		values.add(r.atoms.value(option))
	}
	value := values.mex()
	for candidate := range r.candidates(options[len(options)-1]) {
		if r.atoms.value(candidate) == value && r.equals(options, candidate) {
			return candidate
		}
	}
	r.atoms = append(r.atoms, atom{weight: size, value: value, options: options, nimHeap: r.nimHeapWith(options)})
	r.counts = r.counts.with(size)
	return lone(len(r.atoms) - 1)
}

func lone(atom int) form { return form{atoms: string([]byte{byte(atom)})} }

// candidates yields the forms that a heap may equal, given the last of its options. A candidate that is an option of
// any option comes before that last one, so it must be an option of it too.
func (r *reduction) candidates(last form) iter.Seq[form] {
	return func(yield func(form) bool) {
		for option := range r.atoms.options(last) {
			if !yield(option) {
				return
			}
		}
		for atom := range r.atoms {
			if !yield(lone(atom)) || !yield(lone(atom).plusStar()) {
				return
			}
		}
		yield(last.plusStar())
	}
}

// equals reports whether a heap has all the options of a candidate, and each of its others can be answered by moving to
// the candidate. To equal the empty form, which is N, the heap must be N as well.
func (r *reduction) equals(options []form, candidate form) bool {
	shared := make([]bool, len(options))
	for option := range r.atoms.options(candidate) {
		at, found := slices.BinarySearchFunc(options, option, compareForms)
		if !found {
			return false
		}
		shared[at] = true
	}
	for i, option := range options {
		if !shared[i] && !r.hasOption(option, candidate) {
			return false
		}
	}
	if candidate != (form{}) {
		return true
	}
	known := map[form]bool{{}: false}
	return slices.ContainsFunc(options, func(option form) bool { return r.losing(option, known) })
}

func (r *reduction) hasOption(f, wanted form) bool {
	for option := range r.atoms.options(f) {
		if option == wanted {
			return true
		}
	}
	return false
}

// losing searches the game of a form.
func (r *reduction) losing(f form, known map[form]bool) bool {
	losing, found := known[f]
	if found {
		return losing
	}
	losing = true
	for option := range r.atoms.options(f) {
		if r.losing(option, known) {
			losing = false
			break
		}
	}
	known[f] = losing
	return losing
}

// nimHeapWith applies the misère mex rule: a game whose options are Nim heaps, among them one of 0 or 1, equals the Nim
// heap of their mex.
func (r *reduction) nimHeapWith(options []form) int {
	sizes := valueSet(nil).emptied(maxWildValue)
	for _, option := range options {
		size := r.atoms.nimHeap(option)
		if size == notNim {
			return notNim
		}
		sizes.add(int32(size))
	}
	if !sizes.has(0) && !sizes.has(1) {
		return notNim
	}
	return int(sizes.mex())
}

// bytes is about how much memory the reduction and its table take.
func (r *reduction) bytes() int {
	const perAtom, perOption, perCount = 64, 48, 4
	bytes := int(r.counts.total())/entriesPerByte + len(r.counts)*len(r.counts[0])*perCount
	for _, a := range r.atoms {
		bytes += perAtom + cap(a.options)*perOption
	}
	for _, forms := range r.forms {
		bytes += len(forms) * perOption
	}
	return bytes
}
