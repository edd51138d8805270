package player

import (
	"context"
	"slices"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// Blunders is the queue of a player's own mistakes, as stored. It only points into matches, so no position outlives its match.
type Blunders struct {
	// Examined are the matches that have been searched for them. The one that was searched last is at the end.
	Examined []string  `json:"examined,omitempty"`
	Queue    []Blunder `json:"queue,omitempty"`
}

// Blunder is one move.
type Blunder struct {
	MatchID string `json:"match"`
	Ply     int    `json:"ply"`
	// Misses is how often the player has failed at it as a puzzle.
	Misses int `json:"misses,omitempty"`
}

func blundersKey(id string) string { return "blunders/" + id }

// forget takes a match out, and reports whether it was there.
func (b *Blunders) forget(matchID string) bool {
	before := len(b.Examined) + len(b.Queue)
	b.Examined = without(b.Examined, matchID)
	b.Queue = slices.DeleteFunc(b.Queue, func(blunder Blunder) bool { return blunder.MatchID == matchID })
	return len(b.Examined)+len(b.Queue) < before
}

// Blunders returns a player's.
func (d *Directory) Blunders(ctx context.Context, id string) (blunders Blunders, err error) {
	_, err = store.Load(ctx, d.cfg.Store, store.ShardOf(id), blundersKey(id), &blunders)
	return blunders, err
}

// ChangeBlunders is like [Directory.ChangeProgress].
func (d *Directory) ChangeBlunders(ctx context.Context, id string, change func(*Blunders)) error {
	return d.updateBeside(ctx, id, func(tx *store.Tx, _ *record) error { return changeRecord(tx, blundersKey(id), change) })
}

// forgetBlunders creates no record, since the player may be gone.
func (d *Directory) forgetBlunders(tx *store.Tx, id, matchID string) error {
	var blunders Blunders
	_, err := tx.Load(blundersKey(id), &blunders)
	if err == nil && blunders.forget(matchID) {
		tx.Save(blundersKey(id), blunders)
	}
	return d.unlessDamaged(id, err)
}
