package player

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/nimhall/nimhall/internal/domain/glicko"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

const (
	// ratingPeriod sets how fast a deviation grows without play: from 60 to 110 takes about a year.
	ratingPeriod = 5 * 24 * time.Hour
	// provisionalDeviation and above makes a rating provisional.
	provisionalDeviation = 110
)

// SetOutcome is what a rated set means for one of its players.
type SetOutcome struct {
	// MatchID and Ended are those of the second match.
	MatchID string
	Ended   time.Time
	// OpponentID is empty unless both players made a move.
	OpponentID string
	glicko.Result
}

// graphIndex has a member for each rated set: the history entry of its second match, and the rating before and after.
func graphIndex(id string) string { return "graph/" + id }

func parseGraphEntry(entry string) (at time.Time, change protocol.RatingChange, err error) {
	var ms int64
	var matchID string
	if _, err := fmt.Sscanf(entry, "%x %s %d %d", &ms, &matchID, &change.Before, &change.After); err != nil {
		return at, change, store.Damaged(entry, err)
	}
	return time.UnixMilli(ms).UTC(), change, nil
}

func (r *results) ratingAt(now time.Time) glicko.Rating {
	if r.Sets == 0 {
		return glicko.Initial
	}
	return r.Rating.Idle(float64(now.Sub(r.Rated)) / float64(ratingPeriod))
}

func (r *results) publicRating(now time.Time) *protocol.Rating {
	rating := r.ratingAt(now)
	deviation := round(rating.Deviation)
	return &protocol.Rating{
		Value: round(rating.Value), Deviation: deviation, Sets: r.Sets, Provisional: deviation >= provisionalDeviation,
	}
}

func round(x float64) int { return int(math.Round(x)) }

// Rate changes a player's rating by a set. However often it is called, and from however many nodes, the set counts once
// and the same change is returned. It fails with [ErrNoPlayer] for a player who has been closed.
func (d *Directory) Rate(ctx context.Context, id string, set SetOutcome) (change protocol.RatingChange, err error) {
	prefix := historyEntry(set.MatchID, set.Ended)
	err = d.updateBeside(ctx, id, func(tx *store.Tx, _ *record) error {
		entry, err := d.countOnce(ctx, tx, id, graphIndex(id), prefix, func(sum *results) string {
			before := sum.ratingAt(set.Ended)
			sum.Rating, sum.Sets, sum.Rated = before.After(set.Result), sum.Sets+1, set.Ended
			sum.countOpponent(set.OpponentID)
			return fmt.Sprintf("%s %d %d", prefix, round(before.Value), round(sum.Rating.Value))
		})
		if err == nil {
			_, change, err = parseGraphEntry(entry)
		}
		return err
	})
	if err == nil {
		err = d.rank(ctx, id)
	}
	if err == nil {
		_, err = d.load(ctx, id)
	}
	// The leaderboard is in another shard, so the player may have been erased before their entry was made.
	if errors.Is(err, ErrNoPlayer) {
		if err := d.rank(ctx, id); err != nil {
			return change, err
		}
	}
	return change, err
}
