package octal

// An outcomeTable knows the misère outcome of every form up to some weight. It is immutable once filled.
//
// The multisets of atoms are ranked as words are, by their atoms in falling order, so every option has a lower rank than
// its parent. An entry has two bits: whether the multiset is P, and whether it is P beside a Nim heap of 1.
type outcomeTable struct {
	*reduction
	entries []byte
}

const (
	losesAlone, losesWithStar = 1, 2
	entriesPerByte            = 4
)

var outcomeTables = newCache[*outcomeTable](32 << 20)

// A cursor is the rank of some atoms, and the weight that is left for those that follow them.
type cursor struct{ rank, room int32 }

func (t *outcomeTable) start() cursor { return cursor{room: int32(len(t.counts[0]) - 1)} }

// after returns the cursor that follows one more atom.
func (t *outcomeTable) after(c cursor, atom byte) cursor {
	return cursor{c.rank + t.counts[atom][c.room], c.room - int32(t.atoms[atom].weight)}
}

// entry returns the bits of the atoms before a cursor together with two more lists of atoms, and perhaps a star.
func (t *outcomeTable) entry(c cursor, some []byte, others string, star bool) byte {
	for _, atom := range some {
		for len(others) > 0 && others[0] > atom {
			c, others = t.after(c, others[0]), others[1:]
		}
		c = t.after(c, atom)
	}
	for i := range len(others) {
		c = t.after(c, others[i])
	}
	bits := t.entries[uint32(c.rank)/entriesPerByte] >> (uint32(c.rank) % entriesPerByte * 2) & 3
	if star {
		return bits>>1 | bits&1<<1
	}
	return bits
}

// losing reports whether the sum of three forms is P.
func (t *outcomeTable) losing(a, b, c form) bool {
	var room [MaxWildPieces / 2]byte
	return t.entry(t.start(), merge(room[:0], a.atoms, b.atoms), c.atoms, a.star != b.star != c.star)&losesAlone != 0
}

// A filler visits every multiset in the order of its rank.
type filler struct {
	*outcomeTable
	// held is the multiset, and cursors[i] is the cursor before held[i].
	held    []byte
	cursors []cursor
	// likely[atom][v/2] has the atom's options whose Grundy value is v or v XOR 1.
	likely [][][]form
}

func fill(r *reduction) *outcomeTable {
	t := &outcomeTable{r, make([]byte, r.counts.total()/entriesPerByte+1)}
	f := filler{outcomeTable: t, likely: make([][][]form, len(r.atoms))}
	for i, a := range r.atoms {
		for _, option := range a.options {
			half := int(r.atoms.value(option) / 2)
			f.likely[i] = append(f.likely[i], make([][]form, max(0, half+1-len(f.likely[i])))...)
			f.likely[i][half] = append(f.likely[i][half], option)
		}
	}
	t.entries[0] = losesWithStar
	f.extend(t.start(), len(r.atoms)-1, 0)
	return t
}

// extend fills in every multiset that goes on from the held one, which has the given value, with atoms up to the last.
func (f *filler) extend(c cursor, last int, value int32) {
	depth := len(f.held)
	for atom := 0; atom <= last && int32(f.atoms[atom].weight) <= c.room; atom++ {
		f.held, f.cursors = append(f.held[:depth], byte(atom)), append(f.cursors[:depth], c)
		next, sum := f.after(c, byte(atom)), value^f.atoms[atom].value
		f.entries[next.rank/entriesPerByte] |= f.solve(sum) << (next.rank % entriesPerByte * 2)
		f.extend(next, atom, sum)
	}
}

// solve returns the entry of the held multiset. Nearly all P-positions have the nim-sum 0 or 1, so those options are
// tried first, and mostly settle both bits.
func (f *filler) solve(value int32) byte {
	found := f.lookAt(0, func(atom byte) []form {
		if half := int(value^f.atoms[atom].value) / 2; half < len(f.likely[atom]) {
			return f.likely[atom][half]
		}
		return nil
	})
	switch found = f.lookAt(found, func(atom byte) []form { return f.atoms[atom].options }); {
	case found&losesAlone == 0:
		return losesAlone
	case found&losesWithStar == 0:
		return losesWithStar
	}
	return 0
}

// lookAt adds the bits of some options of each held atom to those found so far, until both are set.
func (f *filler) lookAt(found byte, options func(atom byte) []form) byte {
	const both = losesAlone | losesWithStar
	for i := len(f.held) - 1; i >= 0 && found != both; i-- {
		later := f.held[i+1:]
		if len(later) > 0 && later[0] == f.held[i] {
			continue
		}
		for _, option := range options(f.held[i]) {
			if found |= f.entry(f.cursors[i], later, option.atoms, option.star); found == both {
				break
			}
		}
	}
	return found
}
