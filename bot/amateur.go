package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/nimhall/nimhall/rules"
)

// An amateur errs as people do: it finds a win that leaves something simple, and overlooks one that does not.
type amateur struct {
	// sight is the length in moves of the endings that it can work out, on an average turn.
	sight float64
	// pairs says that it knows to ignore two equal heaps of one game.
	pairs bool
	// care is how many times it reconsiders a move to which it can see a winning reply.
	care int
	// lapses is the share of turns on which it sees only what a glance shows. Without them, one that knows a game's
	// single trick would be perfect at that game.
	lapses float64
}

const (
	// An amateur looks at up to winsNoticed winning moves, and fewer if they would leave over heapsNoticed heaps in all.
	winsNoticed, heapsNoticed = 24, 2_000
	// glance is the sight of an amateur in a lapse.
	glance = 4
)

func (a amateur) choose(p rules.Position, rng *rand.Rand) rules.Move {
	if rng.Float64() < a.lapses {
		a.sight, a.pairs = glance, false
	}
	a.sight *= 0.5 + rng.Float64() // attention comes and goes
	if wins := a.winsSeen(p); len(wins) > 0 {
		return pick(wins, rng)
	}
	move, _ := p.RandomMove(rng)
	for range a.care {
		if next := after(p, move); !next.Over() && len(a.winsSeen(next)) == 0 {
			break
		}
		move, _ = p.RandomMove(rng)
	}
	return move
}

// winsSeen returns the winning moves that leave an ending within the amateur's sight.
func (a amateur) winsSeen(p rules.Position) []rules.Move {
	noticed := min(winsNoticed, 1+heapsNoticed/len(p.Heaps()))
	return slices.DeleteFunc(first(noticed, p.WinningMoves()), func(move rules.Move) bool {
		left := after(p, move)
		if a.pairs {
			left = left.Unpaired()
		}
		return turns(left) > a.sight
	})
}
