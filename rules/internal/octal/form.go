package octal

import (
	"cmp"
	"iter"
	"strings"
)

// A form is a game that stands for some heaps in any misère sum: a multiset of atoms, and perhaps a Nim heap of 1.
// Two such Nim heaps together make no difference, so there is never more than one.
type form struct {
	// atoms has a byte for each atom, in falling order.
	atoms string
	star  bool
}

// An atom is a heap that was not found equal to anything simpler.
type atom struct {
	// weight is the size of that heap.
	weight int
	value  int32
	// options hold only earlier atoms, and weigh no more than this one.
	options []form
	// nimHeap is the size of the Nim heap that it equals, or notNim.
	nimHeap int
}

const notNim = -1

func (f form) plus(other form) form {
	return form{string(merge(nil, f.atoms, other.atoms)), f.star != other.star}
}

func (f form) plusStar() form { return form{f.atoms, !f.star} }

// merge appends the atoms of two forms in falling order.
func merge[A, B ~string | ~[]byte](to []byte, a A, b B) []byte {
	for len(a) > 0 && len(b) > 0 {
		if a[0] >= b[0] {
			to, a = append(to, a[0]), a[1:]
		} else {
			to, b = append(to, b[0]), b[1:]
		}
	}
	return append(append(to, a...), b...)
}

// compareForms puts every form after its options.
func compareForms(a, b form) int {
	return cmp.Or(strings.Compare(a.atoms, b.atoms), cmp.Compare(count(a.star), count(b.star)))
}

// An atomList gives the meaning of the bytes in forms. Weights rise along it.
type atomList []atom

func (l atomList) value(f form) int32 {
	value := int32(count(f.star))
	for i := range len(f.atoms) {
		value ^= l[f.atoms[i]].value
	}
	return value
}

// options yields what one move can make of a form, perhaps more than once.
func (l atomList) options(f form) iter.Seq[form] {
	return func(yield func(form) bool) {
		if f.star && !yield(f.plusStar()) {
			return
		}
		for i := range len(f.atoms) {
			if i > 0 && f.atoms[i] == f.atoms[i-1] {
				continue
			}
			others := form{f.atoms[:i] + f.atoms[i+1:], f.star}
			for _, option := range l[f.atoms[i]].options {
				if !yield(others.plus(option)) {
					return
				}
			}
		}
	}
}

// nimHeap returns the size of the Nim heap that a form is known to equal, or notNim.
func (l atomList) nimHeap(f form) int {
	switch star := int(count(f.star)); {
	case f.atoms == "":
		return star
	case len(f.atoms) == 1 && l[f.atoms[0]].nimHeap != notNim:
		return l[f.atoms[0]].nimHeap ^ star
	}
	return notNim
}
