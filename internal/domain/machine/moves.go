package machine

// Moves is a list of moves in canonical form. Adding one leaves the old list as it is, and costs the same however long
// that is. The zero value is empty.
type Moves struct {
	last *link
	len  int
}

type link struct {
	move string
	// clock is the mover's before the move, for a takeback.
	clock  Clock
	before *link
}

// MovesOf returns the list of these moves.
func MovesOf(moves []string) (m Moves) {
	links := make([]link, len(moves))
	for i, move := range moves {
		links[i] = link{move: move, before: m.last}
		m = Moves{&links[i], i + 1}
	}
	return m
}

func (m Moves) with(move string, before Clock) Moves {
	return Moves{&link{move, before, m.last}, m.len + 1}
}

// Len returns the number of moves, which is the ply of the next.
func (m Moves) Len() int { return m.len }

// All returns the moves in a new slice, which is not nil.
func (m Moves) All() []string { return m.From(0) }

// From returns the moves from a ply on.
func (m Moves) From(ply int) []string {
	moves := make([]string, m.len-ply)
	for i, l := len(moves)-1, m.last; i >= 0; i, l = i-1, l.before {
		moves[i] = l.move
	}
	return moves
}

// upTo returns the moves before a ply.
func (m Moves) upTo(ply int) Moves {
	for m.len > ply {
		m = Moves{m.last.before, m.len - 1}
	}
	return m
}

func (m Moves) at(ply int) string { return m.upTo(ply + 1).last.move }

// Continues reports whether the list begins with all of another.
func (m Moves) Continues(earlier Moves) bool {
	if m.len < earlier.len {
		return false
	}
	// Lists that grew from one another share their links, which ends this at once.
	for a, b := m.upTo(earlier.len).last, earlier.last; a != b; a, b = a.before, b.before {
		if a.move != b.move {
			return false
		}
	}
	return true
}
