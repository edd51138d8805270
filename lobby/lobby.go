// Package lobby is how two players come to a match: against a bot, through an invite, a challenge or a public seek,
// paired in a pool, or by a rematch. It also runs the rated sets, which are made of two matches, and tells each player
// what they have going.
//
// Every way ends in a pairing, which is stored in the lobby's shard with all else that is decided here. The match is in
// another shard, and is started from that record by whichever node gets to it.
//
// The package is a part of the nimhall program rather than a library: a Lobby is made of internal parts.
package lobby

import (
	"context"
	"crypto/sha256"
	"math/rand/v2"
	"sync"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/matchlist"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// Config is what a Lobby works with.
type Config struct {
	Store   store.Store
	Clock   *siteclock.Clock
	Players *player.Directory
	Referee *match.Referee
	Lists   *matchlist.Lists
	Jobs    *jobs.Runner
	Work    *work.Queue
	Tasks   *task.Group
	Faults  *fault.Reporter
	Rand    *rand.Rand // safe for concurrent use
	// Unlimited lifts the limits on how many offers and matches one player may have.
	Unlimited bool
	// NoPublic leaves no way to meet a stranger: there are no public seeks and no pools.
	NoPublic bool
}

// Lobby is one node's access to it.
type Lobby struct {
	cfg     Config
	memory  *store.Memory
	listing listing
	agendas agendas
	holder  Holder
}

// jobsAtOnce is how many of each of the lobby's kinds of job may run together.
const jobsAtOnce = 64

// New returns a lobby. It gives the job runner its handlers, and becomes the origin of the pools' matches.
func New(cfg Config) *Lobby {
	l := &Lobby{cfg: cfg, memory: store.NewMemory(), agendas: agendas{followed: map[string]*followedAgenda{}}}
	cfg.Jobs.Handle(lobbystate.SeekJob, jobsAtOnce, l.runSeekJob)
	cfg.Jobs.Handle(lobbystate.RematchJob, jobsAtOnce, l.runRematchJob)
	cfg.Jobs.Handle(lobbystate.PairingJob, jobsAtOnce, l.runPairingJob)
	cfg.Referee.AddOrigin(lobbystate.PoolOrigin, poolOrigin{l})
	return l
}

// Run pairs the pools, and tells this node's sockets of changes in the lobby, until ctx ends.
func (l *Lobby) Run(ctx context.Context) {
	var loops sync.WaitGroup
	defer loops.Wait()
	loops.Go(func() { store.Listen(ctx, l.cfg.Store, store.Lobby, lobbystate.WithdrawnTopic, l.hearWithdrawn) })
	loops.Go(func() { store.Listen(ctx, l.cfg.Store, store.Lobby, lobbystate.ListingTopic, l.listing.hear) })
	loops.Go(func() {
		task.Every(ctx, listingInterval/2, nil, func() {
			l.cfg.Faults.Contain("lobby", "listing", func() error { return l.spreadListing(ctx) })
		})
	})
	for _, pool := range l.openPools() {
		loops.Go(func() {
			task.Every(ctx, pairingInterval, nil, func() {
				l.cfg.Faults.Contain("lobby", pool.id, func() error { return l.pairPool(ctx, pool) })
			})
		})
	}
}

func (l *Lobby) hearWithdrawn(message store.Message) {
	if message.Resync {
		l.cfg.Players.NotifyAllLocal(player.Notice{MaybeWithdrawn: true})
	} else {
		l.cfg.Players.NotifyLocal(string(message.Payload), player.Notice{Withdrawn: true})
	}
}

// PlayBot starts a match between a player and the bot of a level, and returns its id. It changes nothing in the lobby,
// so its pairing need not be stored. A key that the player has used before gives the same match, unless it is empty.
func (l *Lobby) PlayBot(ctx context.Context, playerID, level, key string, terms Terms) (string, error) {
	terms, err := l.check(ctx, terms)
	if err != nil {
		return "", err
	}
	opponent, err := bot.Find(level)
	if err != nil {
		return "", err
	}
	if err := l.admit(ctx, playerID); err != nil {
		return "", err
	}
	seated := lobbystate.Seat{PlayerID: "bot-" + opponent.Level, Level: opponent.Level}
	pairing, err := l.arrange(ctx, terms, lobbystate.Seat{PlayerID: playerID}, seated)
	if err != nil {
		return "", err
	}
	if key != "" {
		pairing.ID = uuid.NewHash(sha256.New(), uuid.Nil, []byte(playerID+" "+key), 8).String()
	}
	return pairing.ID, l.startFirst(ctx, pairing)
}

const maxRunningMatches = 100

// admit refuses a player who may not start one more match.
func (l *Lobby) admit(ctx context.Context, playerID string) error {
	if l.cfg.Unlimited {
		return nil
	}
	running, err := l.cfg.Players.Running(ctx, playerID)
	if err == nil && len(running) >= maxRunningMatches {
		if err = l.cfg.Lists.Reconcile(ctx, playerID); err == nil {
			running, err = l.cfg.Players.Running(ctx, playerID)
		}
	}
	if err == nil && len(running) >= maxRunningMatches {
		return protocol.Refuse(protocol.RateLimited, words.New("lobby.too-many-matches", "most", maxRunningMatches))
	}
	return err
}

// update is the way to the lobby's records. A transaction that writes nothing is a read.
func (l *Lobby) update(ctx context.Context, decide func(*lobbystate.Tx) error) error {
	return l.updateBy(ctx, store.Update, decide)
}

// updateFromMemory is for the steps that every pairing takes. [store.Memory.Update] says what it asks of decide.
func (l *Lobby) updateFromMemory(ctx context.Context, decide func(*lobbystate.Tx) error) error {
	return l.updateBy(ctx, l.memory.Update, decide)
}

func (l *Lobby) updateBy(ctx context.Context, update store.Updater, decide func(*lobbystate.Tx) error) error {
	at, err := l.cfg.Clock.Read(ctx, store.Lobby)
	if err != nil {
		return err
	}
	urgent, err := lobbystate.Update(ctx, update, l.cfg.Store, at.Now, l.cfg.Faults, decide)
	for _, job := range urgent {
		l.cfg.Jobs.Expect(store.Lobby, job)
	}
	return err
}
