package match

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/protocol"
)

// Config is what a Referee works with.
type Config struct {
	Store   store.Store
	Clock   *siteclock.Clock
	Players *player.Directory
	Sweeper *jobs.Sweeper
	Tasks   *task.Group
	Rand    *rand.Rand // for the bots; safe for concurrent use
	Log     *slog.Logger
	// Retention is how long finished matches are kept. Zero keeps them for good.
	Retention time.Duration
}

// Referee is one node's way to every match. It holds nothing that the store lacks, so any node can take over from it.
type Referee struct {
	cfg Config
	// signature is not zero, and tells this referee from those of other nodes.
	signature uint64

	// startSequel is how a rematch, or the second match of a set, begins.
	startSequel func(context.Context, Setup) error
	live        liveList

	mu     sync.Mutex
	tables map[string]*table
}

// NewReferee returns a referee whose upkeep runs among the tasks.
func NewReferee(cfg Config) *Referee {
	r := &Referee{cfg: cfg, signature: cfg.Rand.Uint64()>>11 | 1, tables: map[string]*table{}}
	r.startSequel = r.Start
	cfg.Sweeper.Handle(matchJob, r.runJob)
	cfg.Tasks.Every(auditInterval, r.audit)
	if cfg.Retention > 0 {
		cfg.Tasks.Every(retentionInterval, r.enforceRetention)
	}
	cfg.Clock.Watch(func(available bool) {
		if available {
			r.resyncAll() // the clocks that followers show ran on through the outage
		}
	})
	return r
}

var errNoMatch = protocol.Errorf(protocol.NotFound, "There is no such match.")

// Start begins a match and tells its players' sockets. Doing so again with the same id is harmless.
func (r *Referee) Start(ctx context.Context, setup Setup) error {
	return r.with(ctx, setup.ID, func(t *table, at siteclock.Reading) error {
		err := store.ErrConflict
		if !t.state.exists() {
			err = t.commit(ctx, &change{At: at.Now, Wall: at.Wall.UnixMilli(), Setup: &setup, Home: &r.signature}, at)
		}
		if errors.Is(err, store.ErrConflict) {
			err = t.reload(ctx)
		}
		if err == nil && t.state.exists() {
			err = t.list(ctx, at)
			t.followUp()
		}
		return err
	})
}

// Play makes a move. When it returns nil, the move is stored.
func (r *Referee) Play(ctx context.Context, id string, move Move) error {
	return r.command(ctx, id, move.decide)
}

// Resign ends a match against one of its players.
func (r *Referee) Resign(ctx context.Context, id, playerID string) error {
	return r.command(ctx, id, resign(playerID))
}

func (r *Referee) command(ctx context.Context, id string, decide command) error {
	return r.with(ctx, id, func(t *table, at siteclock.Reading) error {
		defer t.followUp()
		return t.execute(ctx, decide, at)
	})
}

// Find returns a match as it is stored.
func (r *Referee) Find(ctx context.Context, id string) (match protocol.Match, err error) {
	err = r.with(ctx, id, func(t *table, at siteclock.Reading) error {
		if err := t.reloadExisting(ctx); err != nil {
			return err
		}
		match = t.state.snapshot(at).Match
		return nil
	})
	return match, err
}

// load returns the stored state of a match, which may not exist.
func (r *Referee) load(ctx context.Context, id string) (s state, err error) {
	err = r.with(ctx, id, func(t *table, _ siteclock.Reading) error {
		err := t.reload(ctx)
		s = t.state
		return err
	})
	return s, err
}

// Running returns the ids of a player's running matches.
func (r *Referee) Running(ctx context.Context, playerID string) ([]string, error) {
	listed, err := r.cfg.Players.Running(ctx, playerID)
	if err != nil {
		return nil, err
	}
	running := []string{}
	for _, id := range listed {
		// The list follows the matches, and a slow node can even put back an entry that another has settled.
		s, err := r.load(ctx, id)
		switch {
		case err != nil:
		case s.running():
			running = append(running, id)
		case s.settled || !s.exists():
			err = r.cfg.Players.Leave(ctx, playerID, id)
		}
		if err != nil {
			return nil, err
		}
	}
	return running, nil
}

// Followed returns how many matches have a follower on this node.
func (r *Referee) Followed() int { return len(r.followedTables()) }

// with does work at a match's table, alone. The time is read on arrival, before any wait for the table.
func (r *Referee) with(ctx context.Context, id string, work func(*table, siteclock.Reading) error) error {
	if uuid.Validate(id) != nil {
		return errNoMatch
	}
	at, err := r.cfg.Clock.Read(ctx)
	if err != nil {
		return err
	}
	t := r.acquire(id)
	defer r.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	return work(t, at)
}

func (r *Referee) acquire(id string) *table {
	r.mu.Lock()
	defer r.mu.Unlock()
	t := r.tables[id]
	if t == nil {
		t = &table{referee: r, id: id, shard: store.ShardOf(id), key: "match/" + id}
		r.tables[id] = t
	}
	t.users++
	return t
}

func (r *Referee) release(t *table) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if t.users--; t.users == 0 {
		delete(r.tables, t.id)
	}
}
