package rules_test

import (
	"slices"
	"testing"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// A solver searches the game tree of one set of options. It uses the legal moves and no theorem.
type solver struct {
	t      *testing.T
	misere bool
	// ordered keeps heaps in their places. Otherwise a heap's place changes nothing, and sorting saves work.
	ordered bool
	codes   []string
	known   map[state]solution
}

type state struct {
	heaps string
	k     int64
}

type solution struct {
	winning bool
	grundy  int64
}

func newSolver(t *testing.T, options protocol.Game) *solver {
	ordered := rules.Describe(options).Colors != nil
	return &solver{t: t, misere: options.Misere, ordered: ordered, codes: options.Codes, known: map[state]solution{}}
}

func (s *solver) state(p rules.Position) (key state) {
	g := p.Game()
	if g.K != nil {
		key.k = *g.K
	}
	heaps := make([]byte, 0, 16)
	for heap, size := range g.Heaps {
		if size > 0 && g.Codes != nil {
			size += 64 * int64(slices.Index(s.codes, g.Codes[heap]))
		}
		if size > 0 || s.ordered {
			heaps = append(heaps, byte(size))
		}
	}
	if !s.ordered {
		slices.Sort(heaps)
	}
	key.heaps = string(heaps)
	return key
}

func (s *solver) solve(p rules.Position) solution {
	key := s.state(p)
	found, ok := s.known[key]
	if !ok {
		found, _ = s.expand(p)
		s.known[key] = found
	}
	return found
}

// expand solves a position from its options, and lists the moves that win.
func (s *solver) expand(p rules.Position) (found solution, winners []rules.Move) {
	var values []int64
	for move := range p.Moves() {
		option := s.solve(play(s.t, p, move))
		values = append(values, option.grundy)
		if !option.winning {
			winners = append(winners, move)
		}
	}
	found.winning = len(winners) > 0 || len(values) == 0 && s.misere
	for slices.Contains(values, found.grundy) {
		found.grundy++
	}
	return found, winners
}

// check compares the theory of a position with the search.
func (s *solver) check(p rules.Position) {
	want, winners := s.expand(p)
	s.known[s.state(p)] = want
	if got := p.Outcome(); (got == protocol.N) != want.winning {
		s.t.Fatalf("%s is %s, but the search says otherwise", show(p.Game()), got)
	}
	if got, want := sorted(p.WinningMoves()), sorted(slices.Values(winners)); !slices.Equal(got, want) {
		s.t.Fatalf("%s has the winning moves %v, want %v", show(p.Game()), got, want)
	}
}

var (
	smallKs   = []int64{1, 2, 3, 4, 5, 6, 7}
	smallSets = [][]int64{{1}, {2}, {1, 3, 4}, {2, 5}, {2, 4, 7}, {3, 5, 6, 9}}
)

// smallHeaps gives, for 1, 2, … heaps, the largest heap up to which every position is checked.
var smallHeaps = []int64{60, 20, 10, 5, 3, 2, 1}

// wide is a number of legal moves past which a position is left out, to keep the suite quick.
const wide = 100

func TestTheoryAgreesWithSearch(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v protocol.Variant) {
		checked := 0
		for _, options := range optionsOf(v, smallKs, smallSets) {
			s := newSolver(t, options)
			for n := v.MinHeaps; n <= min(v.MaxHeaps, len(smallHeaps)); n++ {
				for heaps := range allHeaps(n, smallHeaps[n-1]) {
					if !s.ordered && n > 2 && !slices.IsSorted(heaps) {
						continue
					}
					if p := position(t, withHeaps(options, heaps...)); searchable(p) {
						s.check(p)
						checked++
					}
				}
			}
		}
		if checked < 500 {
			t.Errorf("only %d positions were small enough to check", checked)
		}
	})
}

// searchable leaves out the positions whose trees are too large: those with very many moves, or long rows that split.
func searchable(p rules.Position) bool {
	const longestRows = 15
	if playable := p.Playable(); playable != nil && playable.Cuts != nil {
		return total(p) <= longestRows
	}
	return p.CountMoves() <= wide
}

// Sorted rows alone would hide a move that is credited to the wrong heap, and small ones a remainder that wraps twice.
func TestTheoryAgreesWithSearchOnRandomHeaps(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v protocol.Variant) {
		rng := seeded()
		for _, options := range optionsOf(v, smallKs, smallSets) {
			s := newSolver(t, options)
			for range 30 {
				heaps := make([]int64, min(max(v.MinHeaps, 3+rng.IntN(2)), v.MaxHeaps))
				for i := range heaps {
					heaps[i] = rng.Int64N(36 / int64(len(heaps)))
				}
				p := position(t, withHeaps(options, heaps...))
				if !searchable(p) {
					continue
				}
				s.check(p)
				if got := p.Analyze().Grundy; got != nil && *got != s.solve(p).grundy {
					t.Fatalf("%s has the Grundy value %d, want %d", show(p.Game()), *got, s.solve(p).grundy)
				}
			}
		}
	})
}
