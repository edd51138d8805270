package match

import (
	"context"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

const (
	// finishedIndex lists a shard's finished matches by the real time of their end. It is kept with or without a
	// retention, so that one can be set later.
	finishedIndex     = "finished"
	retentionInterval = time.Minute
)

func wallKey(wall time.Time) string { return siteclock.Time(wall.UnixMilli()).Key() }

func finishedEntry(s *state) string { return wallKey(s.ended) + " " + s.ID }

func (r *Referee) enforceRetention(ctx context.Context) {
	old := store.Span{To: wallKey(r.cfg.Clock.Peek().Wall.Add(-r.cfg.Retention)), Limit: 100}
	for shard := range store.Shards {
		for page := range store.Pages(ctx, r.cfg.Store, shard, finishedIndex, old) {
			for _, entry := range page {
				_, id, _ := strings.Cut(entry, " ")
				r.report(id, r.with(ctx, id, func(t *table, _ siteclock.Reading) error {
					if err := t.reload(ctx); err != nil || !t.state.settled {
						return err
					}
					return t.discard(ctx)
				}))
			}
		}
	}
}

func (t *table) discardAborted(ctx context.Context, at siteclock.Reading) error {
	if !t.state.aborted() || !t.state.settled || at.Now < t.state.deadline() {
		return nil
	}
	return t.discard(ctx)
}

// discard deletes a settled match. The players' histories go first, so that a crash leaves the rest to be done again.
func (t *table) discard(ctx context.Context) error {
	for _, id := range t.state.people() {
		if err := t.referee.cfg.Players.Forget(ctx, id, t.id, t.state.ended); err != nil {
			return err
		}
	}
	var write store.Write
	write.If(t.key, t.revision)
	write.Delete(t.key)
	write.IndexRemove(finishedIndex, finishedEntry(&t.state))
	t.job().Move(&write, jobs.Never)
	write.Publish(t.key, nil)
	if err := t.commitOnce(ctx, &write); err != nil {
		return err
	}
	return t.reload(ctx)
}
