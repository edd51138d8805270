package player

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/domain/glicko"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// Outcome is what a finished match means for one of its players.
type Outcome struct {
	MatchID string
	Ended   time.Time
	// OpponentID is empty against a bot.
	OpponentID string
	// BotLevel is empty against a person.
	BotLevel string
	// Unseen says that the match may have ended while the player was not looking.
	Unseen  bool
	Variant string
	// Preset is the id of the one that was played, if any.
	Preset string
	Won    bool
	// Chances is how often the player moved from a winning position, and Kept how often that kept the win.
	Chances, Kept int
}

// results is the sum of a player's outcomes and rated sets, as stored.
type results struct {
	Rating   glicko.Rating     `json:"rating,omitzero"`
	Sets     int               `json:"sets,omitempty"`
	Rated    time.Time         `json:"rated,omitzero"`
	Variants map[string]*tally `json:"variants"`
	// Opponents has a mark for each of the first few who count for the leaderboard.
	Opponents []string `json:"opponents,omitempty"`
}

type tally struct {
	Wins    int `json:"wins"`
	Losses  int `json:"losses"`
	Chances int `json:"chances"`
	Kept    int `json:"kept"`
	// Presets has the parts of a variant's tally that were played as those.
	Presets map[string]*tally `json:"presets,omitempty"`
}

func resultsKey(id string) string { return "results/" + id }

func (r *results) add(outcome Outcome) {
	variant := tallyIn(&r.Variants, outcome.Variant)
	if variant.add(outcome); outcome.Preset != "" {
		tallyIn(&variant.Presets, outcome.Preset).add(outcome)
	}
}

// tallyIn makes the map and the tally if need be.
func tallyIn(tallies *map[string]*tally, key string) *tally {
	if *tallies == nil {
		*tallies = map[string]*tally{}
	}
	if (*tallies)[key] == nil {
		(*tallies)[key] = new(tally)
	}
	return (*tallies)[key]
}

func (t *tally) add(outcome Outcome) {
	if outcome.Won {
		t.Wins++
	} else {
		t.Losses++
	}
	t.Chances, t.Kept = t.Chances+outcome.Chances, t.Kept+outcome.Kept
}

// Finish moves a match from a player's running ones to their history, and counts its outcome once, however often it is
// called. It fails as [Directory.Enter] does.
func (d *Directory) Finish(ctx context.Context, id string, outcome Outcome) error {
	entry := historyEntry(outcome.MatchID, outcome.Ended)
	return d.updateFromMemory(ctx, id, func(tx *store.Tx, _ *record) error {
		tx.IndexRemove(runningIndex(id), outcome.MatchID)
		announceChange(&tx.Write, id)
		var remembered error
		_, err := d.countOnce(ctx, tx, id, historyIndex(id), entry, func(sum *results) string {
			sum.add(outcome)
			remembered = cmp.Or(d.remember(tx, id, outcome), d.noteBeatenBot(tx, id, outcome))
			return entry
		})
		return cmp.Or(err, remembered)
	})
}

// countOnce returns the entry of one of a player's indexes that starts with a prefix. If there is none, it has count
// change the results and make that entry, and stores both. Since every addition to such an index changes the results,
// their revision guards the look at the index.
func (d *Directory) countOnce(ctx context.Context, tx *store.Tx, id, index, prefix string, count func(*results) string) (string, error) {
	var sum results
	if _, err := tx.Load(resultsKey(id), &sum); err != nil {
		return "", err
	}
	found, err := d.cfg.Store.Range(ctx, store.ShardOf(id), index, store.Span{From: prefix, Limit: 1})
	if err != nil {
		return "", err
	}
	if len(found) > 0 && strings.HasPrefix(found[0], prefix) {
		return found[0], nil
	}
	entry := count(&sum)
	tx.Save(resultsKey(id), sum)
	tx.IndexAdd(index, entry)
	return entry, nil
}
