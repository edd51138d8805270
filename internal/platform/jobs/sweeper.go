package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

const (
	sweepInterval = time.Second
	sweepPage     = 32 // jobs of one shard that run at once
	// overdueAfter is how late a job must be to suggest that something is wrong.
	overdueAfter = 5 * time.Second
)

// Handler does a job, and clears or refiles it in the commit that does the work. Several nodes may run it at once
// for one job. If it fails, the job stays, and the next sweep tries again.
type Handler func(context.Context, Job) error

// Sweeper hands the jobs whose time has come to their handlers. Every node runs one, over all shards.
type Sweeper struct {
	store    store.Store
	clock    *siteclock.Clock
	log      *slog.Logger
	handlers map[string]Handler
	sweeping [store.Shards]atomic.Bool
}

// NewSweeper returns a sweeper with no handlers.
func NewSweeper(store store.Store, clock *siteclock.Clock, log *slog.Logger) *Sweeper {
	return &Sweeper{store: store, clock: clock, log: log, handlers: map[string]Handler{}}
}

// Handle sets the handler for a kind of job. It must be called before Start.
func (s *Sweeper) Handle(kind string, handler Handler) { s.handlers[kind] = handler }

// Start sweeps until the tasks stop. A shard with a backlog, or on a server that is down, holds up no other.
func (s *Sweeper) Start(tasks *task.Group) {
	tasks.Every(sweepInterval, func(ctx context.Context) {
		reading, err := s.clock.Read(ctx)
		if err != nil {
			return
		}
		for shard := range store.Shards {
			if s.sweeping[shard].CompareAndSwap(false, true) {
				tasks.Go(func(ctx context.Context) {
					defer s.sweeping[shard].Store(false)
					s.sweep(ctx, shard, reading.Now)
				})
			}
		}
	})
}

func (s *Sweeper) sweep(ctx context.Context, shard store.Shard, now siteclock.Time) {
	for page, err := range store.Pages(ctx, s.store, shard, index, store.Span{To: (now + 1).Key(), Limit: sweepPage}) {
		if err != nil {
			return
		}
		var running sync.WaitGroup
		for _, member := range page {
			running.Go(func() {
				if err := s.run(ctx, member); err != nil && !errors.Is(err, store.ErrUnavailable) {
					s.log.Error("a job failed", "job", member, "error", err)
				}
			})
		}
		running.Wait()
	}
}

func (s *Sweeper) run(ctx context.Context, member string) error {
	job, err := parseJob(member)
	if err != nil {
		return err
	}
	handler, known := s.handlers[job.Kind]
	if !known {
		return fmt.Errorf("this version has no jobs of the kind %q", job.Kind)
	}
	return handler(ctx, job)
}

// Overdue counts the jobs that should have been done some seconds ago. On a healthy site there are none.
func (s *Sweeper) Overdue(ctx context.Context) (int, error) {
	late := store.Span{To: s.clock.Peek().Now.Add(-overdueAfter).Key()}
	total := 0
	for shard := range store.Shards {
		count, err := s.store.Count(ctx, shard, index, late)
		if err != nil {
			return 0, err
		}
		total += count
	}
	return total, nil
}
