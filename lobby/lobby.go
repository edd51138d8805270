// Package lobby is how two players come to a match: against a bot, through an invite or a public seek, paired in a
// pool, or by a rematch.
//
// All seeks are in one shard, so accepting one withdraws others in the same commit. The match is in another shard:
// the accepted seek records it first, and whichever node finds that record starts it.
//
// The package is a part of the nimhall program rather than a library: a Lobby is made of internal parts.
package lobby

import (
	"context"
	"log/slog"
	"math/rand/v2"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// Config is what a Lobby works with.
type Config struct {
	Store   store.Store
	Clock   *siteclock.Clock
	Players *player.Directory
	Referee *match.Referee
	Sweeper *jobs.Sweeper
	Tasks   *task.Group
	Rand    *rand.Rand // safe for concurrent use
	Log     *slog.Logger
	// Unlimited lifts the limits on how many seeks and matches one player may have.
	Unlimited bool
}

// Lobby is one node's access to the seeks.
type Lobby struct {
	cfg     Config
	listing listing
}

// New returns a lobby whose upkeep runs among the tasks.
func New(cfg Config) *Lobby {
	l := &Lobby{cfg: cfg}
	cfg.Sweeper.Handle(seekJob, l.runSeekJob)
	cfg.Referee.HandleSequels(l.startSequel)
	cfg.Tasks.Every(listingInterval/2, l.spreadListing)
	cfg.Tasks.Every(pairingInterval, l.pairPools)
	return l
}

// PlayBot starts a match between a player and the bot of a level, and returns its id.
func (l *Lobby) PlayBot(ctx context.Context, playerID, level string, terms Terms) (string, error) {
	terms, err := terms.check()
	if err != nil {
		return "", err
	}
	opponent, err := bot.Find(level)
	if err != nil {
		return "", err
	}
	person, err := l.admit(ctx, playerID)
	if err != nil {
		return "", err
	}
	seated := protocol.Player{ID: "bot-" + opponent.Level, Name: opponent.Name, Bot: true, Level: opponent.Level}
	setup, err := terms.arrange(person, seated, l.cfg.Rand)
	if err != nil {
		return "", err
	}
	return setup.ID, l.cfg.Referee.Start(ctx, setup)
}

const maxRunningMatches = 100

// admit returns a player who may start one more match.
func (l *Lobby) admit(ctx context.Context, playerID string) (protocol.Player, error) {
	if !l.cfg.Unlimited {
		running, err := l.cfg.Players.Running(ctx, playerID)
		if err != nil {
			return protocol.Player{}, err
		}
		if len(running) >= maxRunningMatches {
			return protocol.Player{}, protocol.Errorf(protocol.RateLimited,
				"You have %d matches running, which is the limit: finish or resign one first.", maxRunningMatches)
		}
	}
	return l.cfg.Players.Find(ctx, playerID)
}

func (l *Lobby) update(ctx context.Context, decide func(*store.Tx, siteclock.Reading) error) error {
	at, err := l.cfg.Clock.Read(ctx)
	if err != nil {
		return err
	}
	return store.Update(ctx, l.cfg.Store, store.Lobby, func(tx *store.Tx) error { return decide(tx, at) })
}
