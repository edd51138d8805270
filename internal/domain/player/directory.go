// Package player knows who the players are: their names, tokens and passwords, whether they are connected, their
// matches, their ratings and their progress. All that concerns one player is in that player's shard, but for the pointers
// to it: from the name of an account, and an entry on the leaderboard.
package player

import (
	"context"
	"math/rand/v2"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/lease"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/usage"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// Config is what a Directory works with.
type Config struct {
	Store  store.Store
	Clock  *siteclock.Clock
	Jobs   *jobs.Runner
	Leases *lease.Registry
	Faults *fault.Reporter
	Rand   *rand.Rand // safe for concurrent use
	Names  *names.Policy
	// PrivateProfiles makes private the profile of every player who has not chosen.
	PrivateProfiles bool
}

// Directory is one node's access to the players.
type Directory struct {
	cfg      Config
	memory   *store.Memory
	presence presence
	hashing  chan struct{} // a slot for each password hash that may run at once
}

// record is a player as stored.
type record struct {
	Name string `json:"name"`
	// Program is set once the player has declared that a program makes their moves.
	Program bool `json:"program,omitempty"`
	// Password is the hash of an account's password. A guest has none.
	Password string `json:"password,omitempty"`
	// NextName is the name that the player is about to take.
	NextName string `json:"claim,omitempty"`
	// Private is nil until the player has chosen.
	Private *bool `json:"private,omitempty"`
	// Moderator is set for an account that the host has promoted.
	Moderator bool `json:"moderator,omitempty"`
	// Closed marks a player whose traces are being erased. To all other eyes they no longer exist.
	Closed bool `json:"closed,omitempty"`
	// Sessions has the oldest first.
	Sessions []storedSession `json:"sessions"`
	// Nodes are those that hold a socket of the player, or did when they died.
	Nodes []string `json:"nodes,omitempty"`
	// Seen is when the player was last known to have a socket, the nodes above aside. It is in the Site shard's time.
	Seen siteclock.Time `json:"seen"`
	// Counted is the last day among whose players they were counted.
	Counted usage.Day `json:"counted,omitempty"`
	// Due is when to see whether the player can be forgotten.
	Due siteclock.Time `json:"due,omitempty"`
}

func recordKey(id string) string { return "player/" + id }

func (d *Directory) show(id string, r *record) protocol.Player {
	return protocol.Player{ID: id, Name: r.Name, Program: r.Program, Account: r.Password != "", Private: d.isPrivate(r)}
}

// jobsAtOnce is how many of each of the directory's kinds of job may run together.
const jobsAtOnce = 16

// NewDirectory returns a directory, and gives the job runner its handlers.
func NewDirectory(cfg Config) *Directory {
	d := &Directory{cfg: cfg, memory: store.NewMemory(), presence: newPresence(), hashing: make(chan struct{}, maxHashes)}
	cfg.Jobs.Handle(guestJob, jobsAtOnce, d.forgetGuest)
	cfg.Jobs.Handle(barJob, jobsAtOnce, d.liftBar)
	cfg.Jobs.Handle(rankingJob, jobsAtOnce, func(ctx context.Context, job jobs.Job) error { return d.rank(ctx, job.ID) })
	return d
}

// Find returns the player with this id.
func (d *Directory) Find(ctx context.Context, id string) (protocol.Player, error) {
	player, err := d.load(ctx, id)
	return d.show(id, &player), err
}

// MarkProgram has the player shown as a program from now on. Matches that have started keep them as they were.
func (d *Directory) MarkProgram(ctx context.Context, id string) (marked protocol.Player, err error) {
	err = d.update(ctx, id, func(_ *store.Tx, player *record) error {
		player.Program = true
		marked = d.show(id, player)
		return nil
	})
	return marked, err
}

// ErrNoPlayer says that a player has been closed, or never existed.
var ErrNoPlayer error = protocol.Refuse(protocol.NotFound, words.New("player.not-found"))

func (d *Directory) load(ctx context.Context, id string) (record, error) {
	player, _, err := d.loadBeside(ctx, id)
	return player, err
}

// loadBeside reads more records of a player's shard in the same call.
func (d *Directory) loadBeside(ctx context.Context, id string, keys ...string) (player record, beside []store.Record, err error) {
	if uuid.Validate(id) != nil {
		return player, nil, ErrNoPlayer
	}
	records, err := d.cfg.Store.Get(ctx, store.ShardOf(id), append(keys, recordKey(id))...)
	if err != nil {
		return player, nil, err
	}
	stored := records[len(keys)]
	if stored.Revision == store.Absent {
		return player, nil, ErrNoPlayer
	}
	if err = stored.Decode(recordKey(id), &player); err == nil && player.Closed {
		return record{}, nil, ErrNoPlayer
	}
	return player, records[:len(keys)], err
}

// update changes an existing player's record. change may run more than once.
func (d *Directory) update(ctx context.Context, id string, change func(*store.Tx, *record) error) error {
	return d.updateBeside(ctx, id, func(tx *store.Tx, player *record) error {
		name := player.Name
		err := change(tx, player)
		player.listName(&tx.Write, id, name)
		tx.Save(recordKey(id), player)
		return err
	})
}

// updateBeside changes other things in a player's shard, on the condition that the player has not been closed. So
// nothing can be added to what is stored of a player once their erasure has begun.
func (d *Directory) updateBeside(ctx context.Context, id string, change func(*store.Tx, *record) error) error {
	return d.updateBy(ctx, store.Update, id, change)
}

// updateFromMemory is updateBeside for the steps that every match takes. [store.Memory.Update] says what it asks of change.
func (d *Directory) updateFromMemory(ctx context.Context, id string, change func(*store.Tx, *record) error) error {
	return d.updateBy(ctx, d.memory.Update, id, change)
}

func (d *Directory) updateBy(ctx context.Context, update store.Updater, id string, change func(*store.Tx, *record) error) error {
	return update(ctx, d.cfg.Store, store.ShardOf(id), func(tx *store.Tx) error {
		var player record
		found, err := tx.Load(recordKey(id), &player)
		if err != nil {
			return err
		}
		if !found || player.Closed {
			return ErrNoPlayer
		}
		return change(tx, &player)
	})
}
