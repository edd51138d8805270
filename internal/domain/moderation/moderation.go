// Package moderation is what moderators and the host do about other people: reports, renaming and closing players, ending
// rooms, the notice to everyone, and the log of it all. Its own records are in the Site shard.
//
// It takes the caller's word for who acts. The server lets only moderators reach it, but for making reports.
package moderation

import (
	"context"
	"errors"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/usage"
	"github.com/nimhall/nimhall/lobby"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/room"
)

// Config is what a Service works with.
type Config struct {
	Store   store.Store
	Clock   *siteclock.Clock
	Players *player.Directory
	Referee *match.Referee
	Lobby   *lobby.Lobby
	Rooms   *room.Service
	Usage   usage.Ledger
	Jobs    *jobs.Runner
	Faults  *fault.Reporter
}

// Service is one node's.
type Service struct{ cfg Config }

// Actor is the moderator who does something.
type Actor struct{ ID, Name string }

// Host acts from the command line.
var Host = Actor{}

// jobsAtOnce is low, since nobody waits for any of them.
const jobsAtOnce = 2

// New returns the service, and gives the job runner its handlers.
func New(cfg Config) *Service {
	s := &Service{cfg}
	cfg.Jobs.Handle(player.RelabelJob, jobsAtOnce, s.relabel)
	cfg.Jobs.Handle(reportJob, jobsAtOnce, s.expireReports)
	cfg.Jobs.Handle(actionJob, jobsAtOnce, s.expireAction)
	cfg.Jobs.Handle(noticeJob, jobsAtOnce, s.expireNotice)
	return s
}

// Erase removes the reports about a closed player and by them, and takes them out of the log.
func (s *Service) Erase(ctx context.Context, playerID string) error {
	return errors.Join(s.dropReportsAbout(ctx, playerID), s.dropReportsBy(ctx, playerID), s.eraseFromLog(ctx, playerID))
}

// Use returns the counts of so many days, of which today is the last.
func (s *Service) Use(ctx context.Context, days int) (use protocol.Use, err error) {
	first, sums, err := s.cfg.Usage.Latest(ctx, days)
	for i, counts := range sums {
		use.Days = append(use.Days, protocol.DayOfUse{
			Date:    (first + usage.Day(i)).String(),
			Players: counts[usage.Players], Matches: counts[usage.Matches], Rooms: counts[usage.Rooms], Lessons: counts[usage.Lessons],
		})
	}
	return use, err
}

func (s *Service) update(ctx context.Context, decide func(*store.Tx, siteclock.Reading) error) error {
	at, err := s.cfg.Clock.Read(ctx, store.Site)
	if err != nil {
		return err
	}
	return store.Update(ctx, s.cfg.Store, store.Site, func(tx *store.Tx) error { return decide(tx, at) })
}

// loadOrDiscard reports a damaged record and treats it as empty, so that it can be replaced or deleted.
func loadOrDiscard[T any](s *Service, tx *store.Tx, key string) (value T, err error) {
	if _, err = tx.Load(key, &value); errors.Is(err, store.ErrDamaged) {
		s.reportDamage(key, err)
		return *new(T), nil
	}
	return value, err
}

func (s *Service) reportDamage(key string, err error) { s.cfg.Faults.Report("moderation", key, err) }
