package player

import (
	"context"
	"fmt"
	"math"
	"strings"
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

// Outcome is what a finished match means for one of its players.
type Outcome struct {
	MatchID string
	Ended   time.Time
	Variant string
	Won     bool
	// Chances is how often the player moved from a winning position, and Kept how often that kept the win.
	Chances, Kept int
	// Set is given with the second match of a rated set.
	Set *glicko.Result
}

// results is the sum of a player's outcomes, as stored.
type results struct {
	Rating   glicko.Rating     `json:"rating,omitzero"`
	Sets     int               `json:"sets,omitempty"`
	Rated    time.Time         `json:"rated,omitzero"`
	Variants map[string]*tally `json:"variants"`
}

type tally struct {
	Wins    int `json:"wins"`
	Losses  int `json:"losses"`
	Chances int `json:"chances"`
	Kept    int `json:"kept"`
}

func resultsKey(id string) string { return "results/" + id }

// graphIndex has a member for each rated set: its history entry, and the rating before and after.
func graphIndex(id string) string { return "graph/" + id }

func parseGraphEntry(entry string) (at time.Time, change protocol.RatingChange, err error) {
	var ms int64
	var matchID string
	if _, err := fmt.Sscanf(entry, "%x %s %d %d", &ms, &matchID, &change.Before, &change.After); err != nil {
		return at, change, fmt.Errorf("the rating entry %q is damaged: %w", entry, err)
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

func (r *results) add(outcome Outcome) (change protocol.RatingChange) {
	if r.Variants == nil {
		r.Variants = map[string]*tally{}
	}
	if r.Variants[outcome.Variant] == nil {
		r.Variants[outcome.Variant] = new(tally)
	}
	t := r.Variants[outcome.Variant]
	if outcome.Won {
		t.Wins++
	} else {
		t.Losses++
	}
	t.Chances, t.Kept = t.Chances+outcome.Chances, t.Kept+outcome.Kept
	if outcome.Set != nil {
		before := r.ratingAt(outcome.Ended)
		r.Rating, r.Sets, r.Rated = before.After(*outcome.Set), r.Sets+1, outcome.Ended
		change = protocol.RatingChange{Before: round(before.Value), After: round(r.Rating.Value)}
	}
	return change
}

// Finish moves a match from a player's running ones to their history, and counts its outcome. However often it is
// called, and from however many nodes, the outcome counts once and the same rating change is returned.
func (d *Directory) Finish(ctx context.Context, id string, outcome Outcome) (change protocol.RatingChange, err error) {
	entry := historyEntry(outcome.MatchID, outcome.Ended)
	err = store.Update(ctx, d.cfg.Store, store.ShardOf(id), func(tx *store.Tx) error {
		tx.IndexRemove(runningIndex(id), outcome.MatchID)
		if exists, err := tx.Load(recordKey(id), new(record)); err != nil || !exists {
			return err
		}
		// Every addition to the history changes the results, so their revision guards this look at the history.
		var sum results
		if _, err := tx.Load(resultsKey(id), &sum); err != nil {
			return err
		}
		if counted, err := d.memberAt(ctx, id, historyIndex(id), entry); err != nil || counted != "" {
			if err == nil && outcome.Set != nil {
				change, err = d.recordedChange(ctx, id, entry)
			}
			return err
		}
		change = sum.add(outcome)
		tx.Save(resultsKey(id), sum)
		tx.IndexAdd(historyIndex(id), entry)
		if outcome.Set != nil {
			tx.IndexAdd(graphIndex(id), fmt.Sprintf("%s %d %d", entry, change.Before, change.After))
		}
		return nil
	})
	if err == nil && outcome.Set != nil {
		err = d.rank(ctx, id)
	}
	return change, err
}

func (d *Directory) recordedChange(ctx context.Context, id, historyEntry string) (protocol.RatingChange, error) {
	entry, err := d.memberAt(ctx, id, graphIndex(id), historyEntry)
	if err != nil || entry == "" {
		return protocol.RatingChange{}, err
	}
	_, change, err := parseGraphEntry(entry)
	return change, err
}

// memberAt returns the member of a player's index that starts with the prefix, or "".
func (d *Directory) memberAt(ctx context.Context, id, index, prefix string) (string, error) {
	members, err := d.cfg.Store.Range(ctx, store.ShardOf(id), index, store.Span{From: prefix, Limit: 1})
	if len(members) == 0 || !strings.HasPrefix(members[0], prefix) {
		return "", err
	}
	return members[0], nil
}
