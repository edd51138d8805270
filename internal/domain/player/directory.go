// Package player knows who the players are: their names, tokens and passwords, whether they are connected, their
// matches and their ratings. All that concerns one player is in that player's shard, but for two pointers to it: the
// name of an account, and a place on the leaderboard.
package player

import (
	"context"
	"log/slog"
	"math/rand/v2"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/protocol"
)

// Config is what a Directory works with.
type Config struct {
	Store   store.Store
	Clock   *siteclock.Clock
	Sweeper *jobs.Sweeper
	Tasks   *task.Group
	Rand    *rand.Rand // safe for concurrent use
	Log     *slog.Logger
	// ReservedNames are those of the bots, which no player may have.
	ReservedNames []string
}

// Directory is one node's access to the players.
type Directory struct {
	cfg      Config
	node     string // this node's id, new at every start
	presence presence
	hashing  chan struct{} // a place for each password hash that may run at once
}

// record is a player as stored.
type record struct {
	Name string `json:"name"`
	// Password is the hash of an account's password. A guest has none.
	Password string `json:"password,omitempty"`
	// Claim is the login that the player is about to take.
	Claim string `json:"claim,omitempty"`
	// Closed marks a player whose traces are being erased. To all other eyes they no longer exist.
	Closed bool `json:"closed,omitempty"`
	// Sessions has a digest of each valid token.
	Sessions []string `json:"sessions"`
	// Nodes are those that hold a socket of the player, or did when they died.
	Nodes []string `json:"nodes,omitempty"`
	// Seen is when the player was last known to have a socket, the nodes above aside.
	Seen siteclock.Time `json:"seen"`
	// Due is when to see whether the player can be forgotten.
	Due siteclock.Time `json:"due,omitempty"`
}

func recordKey(id string) string { return "player/" + id }

func (r *record) public(id string) protocol.Player {
	return protocol.Player{ID: id, Name: r.Name, Account: r.Password != ""}
}

// Start returns a directory whose upkeep runs among the tasks.
func Start(ctx context.Context, cfg Config) (*Directory, error) {
	d := &Directory{cfg: cfg, node: uuid.NewString(), presence: newPresence(), hashing: make(chan struct{}, maxHashes)}
	if err := d.renewLease(ctx); err != nil {
		return nil, err
	}
	cfg.Sweeper.Handle(leaseJob, d.forgetLease)
	cfg.Sweeper.Handle(guestJob, d.forgetGuest)
	cfg.Sweeper.Handle(placeJob, d.expirePlace)
	cfg.Tasks.Every(leaseInterval, func(ctx context.Context) { _ = d.renewLease(ctx) }) // the clock logs an outage
	cfg.Tasks.Every(leaseInterval, d.retryPresence)
	return d, nil
}

// Find returns the player with this id.
func (d *Directory) Find(ctx context.Context, id string) (protocol.Player, error) {
	player, err := d.load(ctx, id)
	return player.public(id), err
}

var errNoPlayer = protocol.Errorf(protocol.NotFound, "There is no such player.")

func (d *Directory) load(ctx context.Context, id string) (record, error) {
	var player record
	if uuid.Validate(id) != nil {
		return player, errNoPlayer
	}
	found, err := store.Load(ctx, d.cfg.Store, store.ShardOf(id), recordKey(id), &player)
	if err == nil && (!found || player.Closed) {
		return record{}, errNoPlayer
	}
	return player, err
}

// update changes an existing player's record. change may run more than once.
func (d *Directory) update(ctx context.Context, id string, change func(*store.Tx, *record) error) error {
	return store.Update(ctx, d.cfg.Store, store.ShardOf(id), func(tx *store.Tx) error {
		var player record
		found, err := tx.Load(recordKey(id), &player)
		if err != nil {
			return err
		}
		if !found || player.Closed {
			return errNoPlayer
		}
		err = change(tx, &player)
		tx.Save(recordKey(id), player)
		return err
	})
}
