package contest

import (
	"cmp"
	"slices"
	"time"
)

// RepeatWait is how long two who have just met wait for other opponents, while others are playing.
const RepeatWait = 15 * time.Second

// Waiter is an entrant of an arena who is there and free to play.
type Waiter struct {
	Entry
	// Waited is how long they have been free.
	Waited time.Duration
}

func (w Waiter) lastOpponent() string {
	if len(w.Results) == 0 {
		return Bye
	}
	return w.Results[len(w.Results)-1].Opponent
}

func justMet(a, b Waiter) bool { return a.lastOpponent() == b.ID && b.lastOpponent() == a.ID }

// Arena returns the pairs that should start now. othersBusy says that more entrants will be free before long.
//
// Whoever has waited longest is paired first, with the nearest in points. Whoever has waited least, and among those has
// played most, is left over, so that changes from one time to the next.
func Arena(free []Waiter, othersBusy bool) (pairs []Pair) {
	left := slices.Clone(free)
	slices.SortStableFunc(left, func(a, b Waiter) int {
		return cmp.Or(cmp.Compare(b.Waited, a.Waited), len(a.Results)-len(b.Results))
	})
	if len(left) == 2 && justMet(left[0], left[1]) && othersBusy && left[1].Waited < RepeatWait {
		return nil
	}
	if len(left)%2 == 1 {
		left = withoutLeftover(left)
	}
	var made [][2]Waiter
	for len(left) > 0 {
		nearest := 1 + nearestTo(left[0], left[1:])
		made = append(made, [2]Waiter{left[0], left[nearest]})
		left = slices.Delete(left, nearest, nearest+1)[1:]
	}
	// Only the last two can be a repeat. Neither has just met anyone else, so they can change partners with any pair.
	if last := len(made) - 1; last > 0 && justMet(made[last][0], made[last][1]) {
		made[last][0], made[last-1][1] = made[last-1][1], made[last][0]
	}
	for _, two := range made {
		pairs = append(pairs, Pair{two[0].ID, two[1].ID})
	}
	return pairs
}

// withoutLeftover leaves out the last in line, unless that would make a repeat of the only two who remain.
func withoutLeftover(line []Waiter) []Waiter {
	if len(line) == 3 && justMet(line[0], line[1]) {
		return []Waiter{line[0], line[2]}
	}
	return line[:len(line)-1]
}

// nearestTo returns the place of the best opponent for a waiter, who is a repeat only if there is no other.
func nearestTo(w Waiter, others []Waiter) (best int) {
	points := w.Points()
	gap := func(other Waiter) int { return max(other.Points()-points, points-other.Points()) }
	for i, other := range others {
		if !justMet(w, other) && (justMet(w, others[best]) || gap(other) < gap(others[best])) {
			best = i
		}
	}
	return best
}
