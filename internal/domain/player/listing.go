package player

import (
	"slices"
	"time"

	"github.com/nimhall/nimhall/protocol"
)

// What a place on the leaderboard takes.
const (
	// setsToList will do even while the rating is provisional. One who wins every set against weaker players tells the
	// rating so little that it would stay provisional for hundreds.
	setsToList = 12
	// listedFor is how long after the latest set those count.
	listedFor = 365 * 24 * time.Hour
	// opponentsToList keeps two friends from lifting each other onto it.
	opponentsToList = 5
)

// countOpponent notes one of a set in which both moved. It keeps a part of a digest, so that no trace of a closed player stays.
func (r *results) countOpponent(id string) {
	mark := Digest(id)[:8]
	if id != "" && len(r.Opponents) < opponentsToList && !slices.Contains(r.Opponents, mark) {
		r.Opponents = append(r.Opponents, mark)
	}
}

// timeListed returns how much longer the sets will do for the leaderboard, if the player plays no more.
func (r *results) timeListed(now time.Time) (left time.Duration) {
	if !r.publicRating(now).Provisional {
		left = time.Duration(r.ratingAt(now).PeriodsUntil(provisionalDeviation) * float64(ratingPeriod))
	}
	if r.Sets >= setsToList {
		left = max(left, r.Rated.Add(listedFor).Sub(now))
	}
	return left
}

// missing returns what the player still needs. One who has an entry keeps it without the opponents, who were not always counted.
func (r *results) missing(now time.Time, hasEntry bool) (needs protocol.Missing) {
	if r.timeListed(now) <= 0 {
		needs.Sets = max(1, setsToList-r.Sets)
	}
	if !hasEntry {
		needs.Opponents = opponentsToList - len(r.Opponents)
	}
	return needs
}
