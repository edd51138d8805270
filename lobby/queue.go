package lobby

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

const (
	// Two players are paired if their ratings differ by no more than baseTolerance, plus toleranceGain for each second
	// that they have waited on average.
	baseTolerance = 100
	toleranceGain = 50
)

// waiter is a place in a pool, with all that the pairing needs to know.
type waiter struct {
	playerID string
	rating   int
	since    siteclock.Time
}

// entry is the place in its pool's queue, which has the longest wait first.
func (w waiter) entry() string { return fmt.Sprintf("%s %d %s", w.since.Key(), w.rating, w.playerID) }

func parseWaiter(entry string) (w waiter, err error) {
	if _, err := fmt.Sscanf(entry, "%x %d %s", &w.since, &w.rating, &w.playerID); err != nil {
		return w, store.Damaged(entry, err)
	}
	return w, nil
}

func gap(a, b waiter) int { return max(a.rating-b.rating, b.rating-a.rating) }

func tolerance(a, b waiter, now siteclock.Time) int {
	waited := (now.Sub(a.since) + now.Sub(b.since)) / 2
	return baseTolerance + int(toleranceGain*max(0, waited.Seconds()))
}

// pair gives each waiter, longest wait first, the closest rating within tolerance. Nobody is in two pairs.
func pair(waiters []waiter, now siteclock.Time) (pairs [][2]waiter) {
	left := slices.SortedStableFunc(slices.Values(waiters), func(a, b waiter) int { return cmp.Compare(a.since, b.since) })
	for len(left) > 1 {
		first, best := left[0], -1
		left = left[1:]
		for i, other := range left {
			if gap(first, other) <= tolerance(first, other, now) && (best < 0 || gap(first, other) < gap(first, left[best])) {
				best = i
			}
		}
		if best >= 0 {
			pairs = append(pairs, [2]waiter{first, left[best]})
			left = slices.Delete(left, best, best+1)
		}
	}
	return pairs
}
