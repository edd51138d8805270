// Package node puts the parts of one Nimhall node together, for the program and for tests.
package node

import (
	"context"
	"log/slog"
	"math"
	"math/rand/v2"
	"net/netip"
	"time"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/domain/erasure"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/metrics"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/lobby"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/server"
)

// Config is what a host decides. The fields are those of [server.Config] and [match.Config].
type Config struct {
	Store store.Store
	Log   *slog.Logger

	PublicOrigin   string
	LANOrigin      string
	TrustedProxies []netip.Prefix
	Unlimited      bool
	Retention      time.Duration
}

// Node is a running node, short of a listener.
type Node struct {
	Clock   *siteclock.Clock
	Players *player.Directory
	Referee *match.Referee
	Lobby   *lobby.Lobby
	Server  *server.Server
	Metrics *metrics.Metrics

	sweeper *jobs.Sweeper
	tasks   *task.Group
}

// Start returns a node that is already doing its share of the site's upkeep.
func Start(ctx context.Context, cfg Config) (*Node, error) {
	n, err := Open(ctx, cfg)
	if err == nil {
		n.sweeper.Start(n.tasks)
	}
	return n, err
}

// Open returns a node that leaves stored jobs to others, for a command that makes one change and ends.
func Open(ctx context.Context, cfg Config) (_ *Node, err error) {
	n := &Node{Metrics: metrics.New(), tasks: task.NewGroup()}
	defer func() {
		if err != nil {
			n.Stop()
		}
	}()
	db, log, rng := n.Metrics.Observe(cfg.Store), cfg.Log, rand.New(sharedSource{})
	if err := store.CheckFormat(ctx, db); err != nil {
		return nil, err
	}
	if n.Clock, err = siteclock.Start(ctx, db, n.tasks, log); err != nil {
		return nil, err
	}
	n.sweeper = jobs.NewSweeper(db, n.Clock, log)
	n.Players, err = player.Start(ctx, player.Config{
		Store: db, Clock: n.Clock, Sweeper: n.sweeper, Tasks: n.tasks, Rand: rng, Log: log, ReservedNames: botNames(),
	})
	if err != nil {
		return nil, err
	}
	n.Referee = match.NewReferee(match.Config{
		Store: db, Clock: n.Clock, Players: n.Players, Sweeper: n.sweeper, Tasks: n.tasks, Rand: rng, Log: log,
		Retention: cfg.Retention,
	})
	n.Lobby = lobby.New(lobby.Config{
		Store: db, Clock: n.Clock, Players: n.Players, Referee: n.Referee, Sweeper: n.sweeper, Tasks: n.tasks,
		Rand: rng, Log: log, Unlimited: cfg.Unlimited,
	})
	n.sweeper.Handle(player.ErasureJob, erasure.Eraser{Players: n.Players, Referee: n.Referee, Lobby: n.Lobby}.Run)
	n.Server, err = server.New(server.Config{
		Clock: n.Clock, Players: n.Players, Referee: n.Referee, Lobby: n.Lobby, Metrics: n.Metrics, Rand: rng, Log: log,
		PublicOrigin: cfg.PublicOrigin, LANOrigin: cfg.LANOrigin, TrustedProxies: cfg.TrustedProxies,
		Unlimited: cfg.Unlimited,
	})
	if err != nil {
		return nil, err
	}
	n.addGauges()
	return n, nil
}

// Stop ends the node's background work. The store stays open.
func (n *Node) Stop() { n.tasks.Stop() }

func (n *Node) addGauges() {
	n.Metrics.Gauge("nimhall_matches_followed", "Matches that a socket of this node follows.", func() float64 {
		return float64(n.Referee.Followed())
	})
	n.Metrics.Gauge("nimhall_overdue_deadlines", "Stored jobs of the whole site that are over 5 s late.", func() float64 {
		overdue, err := n.sweeper.Overdue(context.Background())
		if err != nil {
			return math.NaN()
		}
		return float64(overdue)
	})
}

func botNames() []string {
	var names []string
	for _, level := range bot.Levels() {
		names = append(names, level.Name)
	}
	return names
}

// sharedSource is the runtime's generator, which is safe for concurrent use and cannot be predicted.
type sharedSource struct{}

func (sharedSource) Uint64() uint64 { return rand.Uint64() }
