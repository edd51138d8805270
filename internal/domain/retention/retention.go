// Package retention deletes the finished matches that a host does not want kept any longer.
package retention

import (
	"context"
	"time"

	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/match"
)

const (
	interval = time.Minute
	page     = 100
)

// Policy keeps a finished match for Age after its end.
type Policy struct {
	Age     time.Duration
	Store   store.Store
	Clock   *siteclock.Clock
	Referee *match.Referee
	Faults  *fault.Reporter
}

// Run enforces the policy until ctx ends.
func (p Policy) Run(ctx context.Context) {
	ctx = store.Freeing(ctx)
	atOnce := task.NewSignal()
	atOnce.Raise() // a host whose store is full is waiting for this
	task.Every(ctx, interval, atOnce, func() {
		old := store.Span{To: siteclock.WallKey(p.Clock.Wall().Add(-p.Age)), Limit: page}
		for shard := range store.Shards {
			for entries := range store.Pages(ctx, p.Store, shard, matchlog.FinishedIndex, old) {
				for _, entry := range entries {
					id := matchlog.IDOf(entry)
					p.Faults.Contain("retention", id, func() error { return p.Referee.Discard(ctx, id) })
				}
			}
		}
	})
}
