package rules

import (
	"math/rand/v2"
	"slices"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// A dealing is the shape of a variant's dealt starts.
type dealing struct {
	fewest, most      int   // heaps
	smallest, largest int64 // pieces in a heap
}

const (
	// dealTries bounds the work for options that leave no good start. Common options need a few dozen.
	dealTries = 1_000
	// shortestDeal is how many moves the losing side of a good start can make the game last, at least.
	shortestDeal = 4
)

// Deal returns a start for the game's options, ignoring its heaps. A fair coin decides which side holds the win, since
// random heaps nearly always favor the first player. Where the options leave no good start for the side that the coin
// chose, any playable start is dealt, for that side if one turns up.
func Deal(game protocol.Game, rng *rand.Rand) (Position, error) {
	d, err := newDealer(game, rng)
	if err != nil {
		return Position{}, err
	}
	start, _ := d.deal([]protocol.Outcome{protocol.P, protocol.N}[rng.IntN(2)])
	return start, nil
}

// DealOutcome returns a start of the given class that takes several moves to play and is no giveaway. All its starts
// for the same options are of like size: their totals lie within a quarter of one average. Two draws can be the same
// position. It returns false if the options are invalid or it finds no such start.
func DealOutcome(game protocol.Game, outcome protocol.Outcome, rng *rand.Rand) (Position, bool) {
	d, err := newDealer(game, rng)
	if err != nil {
		return Position{}, false
	}
	start, good := d.deal(outcome)
	if !good {
		return Position{}, false
	}
	return start, true
}

type dealer struct {
	dealing
	variant *variant
	options protocol.Game
	rng     *rand.Rand
	// spare is a playable start, for when no draw is.
	spare Position
}

func newDealer(game protocol.Game, rng *rand.Rand) (dealer, error) {
	game.Heaps = nil
	v, game, err := checkOptions(game)
	if err != nil {
		return dealer{}, err
	}
	d := dealer{dealing: v.setUp(game).dealing(), variant: v, options: game, rng: rng}
	if err := v.checkStartSize(make([]int64, d.fewest)); err != nil {
		return dealer{}, err
	}
	if d.spare = d.largestPlayable(); d.spare.Over() {
		return dealer{}, refuse.BadRequest(words.New("game.no-deal", "largest", d.largest))
	}
	return d, nil
}

func (d dealer) widest() Position { return d.start(slices.Repeat([]int64{d.largest}, d.fewest)) }

// largestPlayable cuts each heap of the widest start down to a size that its code has a move in, if there is one.
func (d dealer) largestPlayable() Position {
	widest := d.widest()
	heaps := widest.Heaps()
	for heap := range heaps {
		for size := d.largest; size > 0; size-- {
			if widest.code(heap).CanMove(size) {
				heaps[heap] = size
				break
			}
		}
	}
	return d.start(heaps)
}

// deal returns a good start with the outcome, or else the nearest thing to it, which is at least playable.
func (d dealer) deal(outcome protocol.Outcome) (start Position, good bool) {
	if d.options.Codes != nil {
		d.widest().Outcome() // so that one table serves all draws
	}
	nearest := d.spare
	for range dealTries {
		start = d.draw()
		if outcome == protocol.P {
			// P-positions can be too rare to draw, but every winning move leads to one.
			for move := range start.WinningMoves() {
				// A sum has a heap for each of its codes, and no more.
				if heaps := start.after(move).heaps; d.options.Codes == nil || len(heaps) == d.most {
					start = d.start(heaps)
					break
				}
			}
		}
		switch {
		case start.Over() || slices.Contains(start.heaps, 0):
		case start.Outcome() != outcome:
			if nearest.Outcome() != outcome {
				nearest = start
			}
		case d.fits(start.heaps) && !giveaway(start) && lasts(start, shortestDeal):
			return start, true
		default:
			nearest = start
		}
	}
	return nearest, false
}

func (d dealer) draw() Position {
	heaps := make([]int64, d.fewest+d.rng.IntN(d.most-d.fewest+1))
	for i := range heaps {
		heaps[i] = d.smallest + d.rng.Int64N(d.largest-d.smallest+1)
	}
	return d.start(heaps)
}

func (d dealer) start(heaps []int64) Position {
	game := d.options
	game.Heaps = heaps
	return newSetup(d.variant, game).position()
}

// fits reports whether the heaps have the dealing's shape, and a total within a quarter of its average.
func (d dealing) fits(heaps []int64) bool {
	average, total := int64(d.fewest+d.most)*(d.smallest+d.largest)/4, sum(heaps)
	return len(heaps) <= d.most && slices.Min(heaps) >= d.smallest && 4*total >= 3*average && 4*total <= 5*average
}

// giveaway reports whether the winner can simply copy the other side's moves, from the start or after one move.
func giveaway(start Position) bool {
	for move := range start.WinningMoves() {
		if pairedOff(start.after(move)) {
			return true
		}
	}
	return pairedOff(start)
}

func pairedOff(p Position) bool { return slices.Max(p.Unpaired().Lengths()) == 0 }

// lasts reports whether the losing side can hold out for so many moves, counting both sides', against any winning play.
func lasts(p Position, moves int) bool {
	if moves == 0 || p.Over() {
		return moves == 0
	}
	if p.losing() {
		for move := range p.Moves() {
			if lasts(p.after(move), moves-1) {
				return true
			}
		}
		return false
	}
	for move := range p.WinningMoves() {
		if !lasts(p.after(move), moves-1) {
			return false
		}
	}
	return true
}
