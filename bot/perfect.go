package bot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

const (
	// variety is how many winning moves the perfect bot chooses among.
	variety = 64
	// skill is how often the opponent is assumed to find a winning move. Otherwise it moves at random.
	skill = 0.8
	// movesTried and repliesTried bound the width of the search. The first covers all moves in one heap of any start.
	movesTried, repliesTried = rules.MaxMoves, 12
	// exactWork and estimateWork bound the two searches. Playing a move costs moveWork, and 1 more for each heap.
	exactWork, estimateWork, moveWork = 130_000, 30_000, 8
	// exactTurns is the longest game that is worth trying to search to its end.
	exactTurns = 100
)

// perfect plays a winning move if there is one, and otherwise the move after which the opponent most likely slips.
// It searches to the end of the game where its work allows. Where not, it looks one exchange ahead.
func perfect(p rules.Position, rng *rand.Rand) rules.Move {
	if p.Outcome() == protocol.N {
		return pick(first(variety, p.WinningMoves()), rng)
	}
	s := newSearch(p, exactWork, true)
	moves := s.slowestFirst(p)
	if turns(p) <= exactTurns {
		if best, finished := s.best(p, moves); finished {
			return pick(best, rng)
		}
	}
	s = newSearch(p, estimateWork, false)
	best, _ := s.best(p, moves)
	return pick(best, rng)
}

// A search is an expectimax over lost positions. It scores a position by the logarithm of the chance that the opponent
// keeps the win to the end, so that lower is better and long games do not round to zero.
//
// One slip loses the game to a perfect player, so only the opponent's winning replies need to be followed.
type search struct {
	work, cost int
	// toTheEnd is set on the search that does not estimate.
	toTheEnd bool
	known    map[uint64]float64
}

func newSearch(p rules.Position, work int, toTheEnd bool) *search {
	return &search{work: work, cost: moveWork + len(p.Heaps()), toTheEnd: toTheEnd, known: map[uint64]float64{}}
}

func (s *search) play(p rules.Position, move rules.Move) rules.Position {
	s.work -= s.cost
	return after(p, move)
}

// slowestFirst lists the moves to try, those that leave the most first: should the work run out, they are the best bet.
func (s *search) slowestFirst(p rules.Position) []rules.Move {
	type option struct {
		move rules.Move
		left float64
	}
	var options []option
	for _, move := range first(min(movesTried, max(1, s.work/s.cost)), p.Moves()) {
		options = append(options, option{move, turns(after(p, move))})
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.left, a.left) })
	moves := make([]rules.Move, len(options))
	for i, o := range options {
		moves[i] = o.move
	}
	return moves
}

// best returns the moves that share the lowest score, and whether the work sufficed to score them all.
func (s *search) best(p rules.Position, moves []rules.Move) (best []rules.Move, finished bool) {
	const tie = 1e-9
	lowest := math.Inf(1)
	for _, move := range moves {
		switch hold := s.hold(s.play(p, move)); {
		case hold < lowest-tie:
			lowest, best = hold, []rules.Move{move}
		case hold < lowest+tie:
			best = append(best, move)
		}
		if s.work < 0 {
			return best, false
		}
	}
	return best, true
}

// hold scores a position that the opponent is to move in and win.
func (s *search) hold(p rules.Position) float64 {
	return s.remember(p, func() float64 {
		replies := first(repliesTried, p.WinningMoves())
		scores := make([]float64, len(replies))
		for i, reply := range replies {
			scores[i] = s.score(s.play(p, reply))
		}
		luck := float64(len(replies)) / float64(p.CountMoves())
		return math.Log(skill+(1-skill)*luck) + logMean(scores)
	})
}

// score scores a lost position in which the bot is to move. Once the work has run out, its scores mean nothing.
// The estimate counts the opponent's turns in the longest game that is left.
func (s *search) score(p rules.Position) float64 {
	if !s.toTheEnd {
		return math.Log(skill) * turns(p) / 2
	}
	return s.remember(p, func() float64 {
		lowest := 0.0
		for move := range p.Moves() {
			if s.work < 0 {
				break
			}
			lowest = min(lowest, s.hold(s.play(p, move)))
		}
		return lowest
	})
}

func (s *search) remember(p rules.Position, score func() float64) float64 {
	if p.Over() {
		return 0
	}
	key := p.Fingerprint()
	value, ok := s.known[key]
	if !ok {
		value = score()
		s.known[key] = value
	}
	return value
}

// logMean averages numbers that are given, and returned, as logarithms.
func logMean(logs []float64) float64 {
	top, total := slices.Max(logs), 0.0
	for _, l := range logs {
		total += math.Exp(l - top)
	}
	return top + math.Log(total/float64(len(logs)))
}
