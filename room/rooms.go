// Package room is a class, a club evening or a tournament: a leader, entrants who come with a code, and contests among them.
//
// All of a room is in one shard. Its entrants, their scores and its duels are records of their own, so a crowd that enters
// or finishes at once does not contend for one. A contest is driven by two kinds of job: the contest's own makes duels, and
// each duel's starts and scores its matches, which are in other shards. Every step can be done twice, by any node.
//
// The package is a part of the nimhall program rather than a library: a Service is made of internal parts.
package room

import (
	"context"
	"math/rand/v2"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/lobby"
	"github.com/nimhall/nimhall/match"
)

// Config is what a Service works with.
type Config struct {
	Store   store.Store
	Clock   *siteclock.Clock
	Players *player.Directory
	Names   *names.Policy
	Referee *match.Referee
	Lobby   *lobby.Lobby
	Jobs    *jobs.Runner
	Work    *work.Queue
	Tasks   *task.Group
	Faults  *fault.Reporter
	Rand    *rand.Rand // safe for concurrent use, and cannot be predicted
	// Unlimited lifts the limit on how many rooms one player may have.
	Unlimited bool
}

// Service is one node's access to the rooms.
type Service struct {
	cfg       Config
	summaries summaries
	decoded   decoded
}

// The kinds of job, and of origin.
const (
	roomJob    = "room"
	contestJob = "contest"
	duelJob    = "duel"
	duelOrigin = "duel"
)

// New returns the service. It gives the job runner its handlers, becomes the origin of the duels' matches, and tells the
// lobby whom to ask about the players that it holds.
func New(cfg Config) *Service {
	s := &Service{cfg: cfg, summaries: summaries{rooms: map[string]*followedRoom{}}}
	cfg.Jobs.Handle(roomJob, 4, s.runRoomJob)
	cfg.Jobs.Handle(contestJob, 32, s.runContestJob)
	cfg.Jobs.Handle(duelJob, 256, s.runDuelJob)
	cfg.Referee.AddOrigin(duelOrigin, origin{s})
	cfg.Lobby.SetHolder(s.holds)
	return s
}

// chargingRoom returns a context whose costly work is a room's own. All rooms together count as one address.
func chargingRoom(ctx context.Context, roomID string) context.Context {
	return work.For(ctx, work.Caller{Address: "rooms", Player: roomID})
}

// inParallel is how many calls to other shards one request makes together.
const inParallel = 128

func eachAtOnce[T any](items []T, do func(int, T) error) error {
	var group errgroup.Group
	group.SetLimit(inParallel)
	for i, item := range items {
		group.Go(func() error { return task.Catch(func() error { return do(i, item) }) })
	}
	return group.Wait()
}

// update is the one way to change a room. A transaction that writes nothing is a read.
func (s *Service) update(ctx context.Context, roomID string, decide func(*tx) error) error {
	if uuid.Validate(roomID) != nil {
		return errNoRoom
	}
	shard := store.ShardOf(roomID)
	at, err := s.cfg.Clock.Read(ctx, shard)
	if err != nil {
		return err
	}
	var t *tx
	err = store.Update(ctx, s.cfg.Store, shard, func(inner *store.Tx) error {
		t = &tx{Tx: inner, roomID: roomID, at: at}
		return decide(t)
	})
	if err != nil {
		return err
	}
	for _, job := range t.onTime {
		s.cfg.Jobs.Expect(shard, job)
	}
	for _, job := range t.atOnce {
		s.cfg.Jobs.Hurry(job)
	}
	return nil
}
