package player

import (
	"context"
	"errors"
	"slices"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// maxRecent is the length of each list in a [Recent].
const maxRecent = 10

// Recent is what a player's latest matches outside rooms have left. Each list has the latest first.
type Recent struct {
	OpponentIDs []string `json:"opponents,omitempty"`
	// Unseen are the matches whose result the player may have missed.
	Unseen []string `json:"unseen,omitempty"`
}

func recentKey(id string) string { return "recent/" + id }

// ChangesTopic is in a player's shard. It has a message when their running matches or their [Recent] change.
func ChangesTopic(id string) string { return "changes/" + id }

func announceChange(write *store.Write, id string) { write.Publish(ChangesTopic(id), nil) }

// Recent returns a player's.
func (d *Directory) Recent(ctx context.Context, id string) (recent Recent, err error) {
	_, err = store.Load(ctx, d.cfg.Store, store.ShardOf(id), recentKey(id), &recent)
	return recent, d.unlessDamaged(id, err)
}

// unlessDamaged reports a damaged record and lets the caller go on, so that it holds up no match. The next match
// replaces a damaged Recent.
func (d *Directory) unlessDamaged(id string, err error) error {
	if errors.Is(err, store.ErrDamaged) {
		d.cfg.Faults.Report("player", id, err)
		return nil
	}
	return err
}

func (d *Directory) changeRecent(tx *store.Tx, id string, change func(*Recent)) error {
	var recent Recent
	_, err := tx.Load(recentKey(id), &recent)
	change(&recent)
	tx.Save(recentKey(id), recent)
	return d.unlessDamaged(id, err)
}

func (d *Directory) remember(tx *store.Tx, id string, outcome Outcome) error {
	if outcome.OpponentID == "" && !outcome.Unseen {
		return nil
	}
	return d.changeRecent(tx, id, func(recent *Recent) {
		if outcome.OpponentID != "" {
			recent.OpponentIDs = withFirst(recent.OpponentIDs, outcome.OpponentID)
		}
		if outcome.Unseen {
			recent.Unseen = withFirst(recent.Unseen, outcome.MatchID)
		}
	})
}

// DismissResult notes that a player has seen how a match ended.
func (d *Directory) DismissResult(ctx context.Context, id, matchID string) error {
	if recent, err := d.Recent(ctx, id); err != nil || !slices.Contains(recent.Unseen, matchID) {
		return err
	}
	return d.updateBeside(ctx, id, func(tx *store.Tx, _ *record) error {
		announceChange(&tx.Write, id)
		return d.changeRecent(tx, id, func(recent *Recent) { recent.Unseen = without(recent.Unseen, matchID) })
	})
}

func without(ids []string, id string) []string {
	return slices.DeleteFunc(ids, func(other string) bool { return other == id })
}

func withFirst(ids []string, id string) []string {
	ids = slices.Insert(without(ids, id), 0, id)
	return ids[:min(len(ids), maxRecent)]
}
