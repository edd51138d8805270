// Package contest is the arithmetic of contests: who meets whom in each format, what a duel is played from, and how the
// results rank. It is pure, and knows nothing of rooms or of where the duels are played.
package contest

import (
	"math/rand/v2"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// DuelPoints is what one duel is worth: a point for each of its matches.
const DuelPoints = 2

// Bye stands for the opponent of one who sits a round out.
const Bye = ""

// Pair is the ids of two entrants who are to play a duel. The second may be [Bye].
type Pair [2]string

// Entry is one entrant's part in a contest so far.
type Entry struct {
	ID string
	// Results has one for each duel that has given any, in order.
	Results []Result
}

// Result is one duel as one of its entrants sees it.
type Result struct {
	Opponent        string
	Points, Against int
	// Forfeit says that the entrant was away.
	Forfeit bool
}

// Points returns the sum of the results.
func (e Entry) Points() (points int) {
	for _, r := range e.Results {
		points += r.Points
	}
	return points
}

// ByePoints returns what a bye is worth. In a round robin everyone has one, so it is worth nothing.
func ByePoints(format protocol.Format) int {
	if format == protocol.Swiss {
		return DuelPoints
	}
	return 0
}

// maxDeals bounds the search for two starts. Most games need one or two deals.
const maxDeals = 20

// DealStarts returns the starts of a duel's two matches. The seats swap for the second, so two starts of one class give
// each player the winning side once. They differ if the game has such, and otherwise one start serves twice.
func DealStarts(options protocol.Game, rng *rand.Rand) ([2]protocol.Game, error) {
	outcome := []protocol.Outcome{protocol.P, protocol.N}[rng.IntN(2)]
	for range maxDeals {
		first, dealt := rules.DealOutcome(options, outcome, rng)
		if !dealt {
			break
		}
		if second, dealt := rules.DealOutcome(options, outcome, rng); dealt && first.Fingerprint() != second.Fingerprint() {
			return [2]protocol.Game{first.Game(), second.Game()}, nil
		}
	}
	only, err := rules.Deal(options, rng)
	if err != nil {
		return [2]protocol.Game{}, err
	}
	return [2]protocol.Game{only.Game(), only.Game()}, nil
}
