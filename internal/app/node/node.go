// Package node puts the parts of one Nimhall node together, for the program and for tests.
package node

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"runtime"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/app/upgrade"
	"github.com/nimhall/nimhall/internal/domain/account"
	"github.com/nimhall/nimhall/internal/domain/matchlist"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/domain/moderation"
	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/domain/presence"
	"github.com/nimhall/nimhall/internal/domain/progress"
	"github.com/nimhall/nimhall/internal/domain/retention"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/lease"
	"github.com/nimhall/nimhall/internal/platform/metrics"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/usage"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/lobby"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/room"
	"github.com/nimhall/nimhall/server"
)

// Config is what a host decides. [server.Config] explains most of it.
type Config struct {
	Store store.Store
	Log   *slog.Logger
	// Waiting is told why the node cannot open yet, as [upgrade.Config] has it.
	Waiting func(upgrade.Wait) error

	PublicOrigin   string
	LANOrigin      string
	TrustedProxies []netip.Prefix
	Unlimited      bool
	// Retention is how long finished matches are kept. Zero keeps them for good.
	Retention time.Duration
	// Names needs no reserved ones.
	Names names.Config
	// PrivateProfiles makes private the profile of every player who has not chosen.
	PrivateProfiles bool
	// NoPublicLobby leaves only bots, invites and rooms.
	NoPublicLobby bool
	// Contact says how to reach the host.
	Contact string
}

// Node is all of a node but its listener.
type Node struct {
	Clock      *siteclock.Clock
	Players    *player.Directory
	Referee    *match.Referee
	Lobby      *lobby.Lobby
	Moderation *moderation.Service
	Server     *server.Server
	Metrics    *metrics.Metrics

	faults *fault.Reporter
	jobs   *jobs.Runner
	work   *work.Queue
	tasks  *task.Group
	// loops are what Run runs, beside the clock.
	loops []func(context.Context)
}

// Open brings the store to this program's format, and returns a node that does nothing by itself. That will do for a
// command that makes one change and ends. A node that serves must be [Node.Run].
func Open(ctx context.Context, cfg Config) (_ *Node, err error) {
	n := &Node{Metrics: metrics.New(), tasks: task.NewGroup()}
	n.faults = fault.NewReporter(cfg.Log, func(kind string) { n.Metrics.Faults.WithLabelValues(kind).Inc() })
	observed := n.Metrics.Observe(cfg.Store)
	if err := upgrade.Run(ctx, upgrade.Config{Store: observed, Log: cfg.Log, Faults: n.faults, Waiting: cfg.Waiting}); err != nil {
		return nil, err
	}
	if err := player.IndexNames(ctx, observed); err != nil {
		return nil, err
	}
	if n.Clock, err = siteclock.Open(ctx, observed, cfg.Log); err != nil {
		return nil, err
	}
	if err := n.assemble(ctx, cfg); err != nil {
		return nil, err
	}
	n.addGauges(cfg.Store)
	n.addModerationGauges()
	return n, nil
}

func (n *Node) assemble(ctx context.Context, cfg Config) (err error) {
	db, rng := n.Clock.Guard(), rand.New(sharedSource{})
	n.jobs = jobs.NewRunner(db, n.Clock, n.faults)
	n.work = work.NewQueue(max(1, runtime.GOMAXPROCS(0)-1), cfg.Unlimited) // which leaves a core for the moves
	leases := lease.NewRegistry(lease.Config{
		NodeID: uuid.NewString(), Store: db, Clock: n.Clock, Jobs: n.jobs, Tasks: n.tasks, Faults: n.faults,
	})
	cfg.Names.Reserved = matchview.ReservedNames()
	naming := names.NewPolicy(cfg.Names)
	n.Players = player.NewDirectory(player.Config{
		Store: db, Clock: n.Clock, Jobs: n.jobs, Leases: leases, Faults: n.faults, Rand: rng,
		Names: naming, PrivateProfiles: cfg.PrivateProfiles,
	})
	n.Referee = match.NewReferee(match.Config{
		Store: db, Clock: n.Clock, Players: n.Players, Jobs: n.jobs, Work: n.work, Tasks: n.tasks, Faults: n.faults, Rand: rng,
	})
	lists := matchlist.New(db, n.Referee, n.Players)
	n.Lobby = lobby.New(lobby.Config{
		Store: db, Clock: n.Clock, Players: n.Players, Referee: n.Referee, Lists: lists, Jobs: n.jobs, Work: n.work,
		Tasks: n.tasks, Faults: n.faults, Rand: rng, Unlimited: cfg.Unlimited, NoPublic: cfg.NoPublicLobby,
	})
	rooms := room.New(room.Config{
		Store: db, Clock: n.Clock, Players: n.Players, Names: naming, Referee: n.Referee, Lobby: n.Lobby, Jobs: n.jobs, Work: n.work,
		Tasks: n.tasks, Faults: n.faults, Rand: rng, Unlimited: cfg.Unlimited,
	})
	ledger := usage.Ledger{Store: db, Clock: n.Clock, Faults: n.faults}
	n.Moderation = moderation.New(moderation.Config{
		Store: db, Clock: n.Clock, Players: n.Players, Referee: n.Referee, Lobby: n.Lobby, Rooms: rooms, Usage: ledger,
		Jobs: n.jobs, Faults: n.faults,
	})
	n.Server, err = server.New(server.Config{
		Clock: n.Clock, Players: n.Players, Referee: n.Referee, Lists: lists, Lobby: n.Lobby, Rooms: rooms,
		Accounts: account.New(n.Players, n.Referee, n.Lobby, rooms, n.Moderation, n.jobs), Moderation: n.Moderation,
		Progress: &progress.Service{Clock: n.Clock, Players: n.Players, Referee: n.Referee, Work: n.work, Faults: n.faults, Rand: rng},
		Presence: presence.NewWatcher(n.Referee, n.Players, n.tasks, n.faults),
		Work:     n.work, Workers: &n.tasks.Workers, Metrics: n.Metrics, Faults: n.faults, Rand: rng,
		Site: protocol.Site{
			Names: naming.Rule(), PublicLobby: !cfg.NoPublicLobby, PrivateProfiles: cfg.PrivateProfiles,
			RetentionMS: cfg.Retention.Milliseconds(), Contact: cfg.Contact,
		},
		PublicOrigin: cfg.PublicOrigin, LANOrigin: cfg.LANOrigin, TrustedProxies: cfg.TrustedProxies, Unlimited: cfg.Unlimited,
	})
	if err != nil {
		return err
	}
	n.loops = []func(context.Context){
		n.tasks.Workers.Run, n.jobs.Run, leases.Run, n.Players.Run, n.Referee.Run, n.Lobby.Run, n.Server.Run, ledger.Run,
	}
	if cfg.Retention > 0 {
		n.loops = append(n.loops, retention.Policy{
			Age: cfg.Retention, Store: db, Clock: n.Clock, Referee: n.Referee, Faults: n.faults,
		}.Run)
	}
	if err := leases.Renew(ctx); !errors.Is(err, store.ErrFull) {
		return err
	}
	return nil
}

// Run does the node's share of the site's upkeep until ctx ends, or until it finds the stored data in another format,
// which is its error. It returns when all background work has stopped. The store stays open.
func (n *Node) Run(ctx context.Context) error {
	defer n.tasks.Stop()
	for _, loop := range n.loops {
		n.tasks.Go(loop)
	}
	return n.Clock.Run(ctx)
}

// sharedSource is the runtime's generator, which is safe for concurrent use and cannot be predicted.
type sharedSource struct{}

func (sharedSource) Uint64() uint64 { return rand.Uint64() }
