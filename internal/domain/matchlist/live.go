package matchlist

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/work"
)

const (
	liveSize = 24
	// liveAge is how long a node answers from one look at all the shards.
	liveAge = 500 * time.Millisecond
)

type liveCache struct {
	loads  task.Shared
	latest atomic.Pointer[liveList]
}

type liveList struct {
	matches []matchview.Moment
	playing int
	loaded  time.Time
}

func (c *liveCache) stale() bool {
	latest := c.latest.Load()
	return latest == nil || time.Since(latest.loaded) > liveAge
}

// Live returns the newest running public matches, and how many people are in all of them. Someone who is in several of
// the older ones is counted for each. Matches with a private player are counted, but not returned. The caller must not
// change the slice.
func (l *Lists) Live(ctx context.Context) (newest []matchview.Moment, playing int, err error) {
	if l.live.stale() {
		// The list is everyone's, so it is not charged to whoever happens to ask first, nor given up with their request.
		if err := l.live.loads.Do(func() error { return l.loadLive(work.For(context.WithoutCancel(ctx), work.Caller{})) }); err != nil {
			return nil, 0, err
		}
	}
	latest := l.live.latest.Load()
	return latest.matches, latest.playing, nil
}

func (l *Lists) loadLive(ctx context.Context) error {
	if !l.live.stale() { // the load before this one will do
		return nil
	}
	var newest [store.Shards][]string
	var total atomic.Int64
	var reads errgroup.Group
	for shard := range store.Shards {
		reads.Go(func() (err error) {
			newest[shard], err = l.store.Range(ctx, shard, matchlog.LiveIndex, store.Span{Reverse: true, Limit: liveSize})
			count := len(newest[shard])
			if count == liveSize {
				count, err = l.store.Count(ctx, shard, matchlog.LiveIndex, store.Span{})
			}
			total.Add(int64(count))
			return err
		})
	}
	if err := reads.Wait(); err != nil {
		return err
	}
	var ids []string
	for _, entry := range slices.Backward(slices.Sorted(slices.Values(slices.Concat(newest[:]...)))) {
		if len(ids) < liveSize {
			ids = append(ids, matchlog.IDOf(entry))
		}
	}
	matches, err := l.FindAll(ctx, ids)
	if err != nil {
		return err
	}
	matches = slices.DeleteFunc(matches, func(m matchview.Moment) bool { return !m.Running() })
	people := map[string]bool{}
	for _, m := range matches {
		for _, id := range m.People() {
			people[id] = true
		}
	}
	if matches, err = l.listedTo(ctx, "", matches); err != nil {
		return err
	}
	l.live.latest.Store(&liveList{matches, len(people) + 2*(int(total.Load())-len(ids)), time.Now()})
	return nil
}
