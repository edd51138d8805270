package contest

import "slices"

const nobody = -1

// perfectMatching gives each of n people a partner whom they may meet, and reports whether that is possible. It starts
// from the greedy choice, in order, and then grows that by Edmonds's blossom algorithm. Trying pairs and going back
// would take exponential time in the last rounds of a long Swiss.
func perfectMatching(n int, mayMeet func(a, b int) bool) (partner []int, perfect bool) {
	partner = slices.Repeat([]int{nobody}, n)
	for a := range n {
		for b := a + 1; b < n && partner[a] == nobody; b++ {
			if partner[b] == nobody && mayMeet(a, b) {
				partner[a], partner[b] = b, a
			}
		}
	}
	for a := range n {
		if partner[a] == nobody && !newSearch(partner, mayMeet).augment(a) {
			return partner, false
		}
	}
	return partner, true
}

// search is a tree of paths whose steps are by turns not pairs and pairs. A cycle of odd length in it, a blossom, counts
// as its base alone.
type search struct {
	mayMeet func(a, b int) bool
	partner []int
	// parent leads back from each person who was reached by a step that is not a pair.
	parent []int
	base   []int
	queued []bool
	queue  []int
}

func newSearch(partner []int, mayMeet func(a, b int) bool) *search {
	n := len(partner)
	s := &search{mayMeet: mayMeet, partner: partner, parent: slices.Repeat([]int{nobody}, n), queued: make([]bool, n)}
	for i := range n {
		s.base = append(s.base, i)
	}
	return s
}

func (s *search) enqueue(person int) {
	if !s.queued[person] {
		s.queued[person], s.queue = true, append(s.queue, person)
	}
}

// augment looks for a path from root to another who has no partner, and swaps the pairs along it.
func (s *search) augment(root int) bool {
	for s.enqueue(root); len(s.queue) > 0; s.queue = s.queue[1:] {
		from := s.queue[0]
		for _, to := range nearestFirst(from, len(s.partner)) {
			switch {
			case !s.mayMeet(from, to) || s.base[from] == s.base[to] || s.partner[from] == to:
			case to == root || s.partner[to] != nobody && s.parent[s.partner[to]] != nobody:
				s.contract(from, to)
			case s.parent[to] != nobody:
			case s.partner[to] == nobody:
				s.parent[to] = from
				s.swapAlong(to)
				return true
			default:
				s.parent[to] = from
				s.enqueue(s.partner[to])
			}
		}
	}
	return false
}

// nearestFirst keeps the changed pairs close in the ranking.
func nearestFirst(from, n int) (others []int) {
	for distance := 1; distance < n; distance++ {
		for _, other := range []int{from - distance, from + distance} {
			if other >= 0 && other < n {
				others = append(others, other)
			}
		}
	}
	return others
}

func (s *search) swapAlong(end int) {
	for end != nobody {
		before := s.parent[end]
		next := s.partner[before]
		s.partner[end], s.partner[before] = before, end
		end = next
	}
}

// contract makes a blossom of the cycle that a step between two people closes.
func (s *search) contract(a, b int) {
	base := s.commonBase(a, b)
	inBlossom := make([]bool, len(s.partner))
	for _, ends := range [][2]int{{a, b}, {b, a}} {
		for person, child := ends[0], ends[1]; s.base[person] != base; person = s.parent[child] {
			inBlossom[s.base[person]], inBlossom[s.base[s.partner[person]]] = true, true
			s.parent[person], child = child, s.partner[person]
		}
	}
	for person := range s.base {
		if inBlossom[s.base[person]] {
			s.base[person] = base
			s.enqueue(person)
		}
	}
}

// commonBase returns where the paths from two people back to the root meet.
func (s *search) commonBase(a, b int) int {
	onPath := make([]bool, len(s.partner))
	for a = s.base[a]; ; a = s.base[s.parent[s.partner[a]]] {
		if onPath[a] = true; s.partner[a] == nobody {
			break
		}
	}
	for b = s.base[b]; !onPath[b]; {
		b = s.base[s.parent[s.partner[b]]]
	}
	return b
}
