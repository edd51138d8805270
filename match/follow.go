package match

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// auditInterval bounds how long a follower can stay behind if a message is lost without the store noticing.
const auditInterval = 10 * time.Second

// Follow sends a follower the whole match, and from then on every change, with no gap and no repeat.
// Following again only sends the whole match again.
func (r *Referee) Follow(ctx context.Context, id string, follower feed.Follower) error {
	return r.with(ctx, id, func(t *table, _ siteclock.Reading) error {
		defer t.closeIfUnfollowed()
		// Subscribing comes before loading, so that no change falls between the two.
		if err := t.open(ctx); err != nil {
			return err
		}
		if err := t.reloadExisting(ctx); err != nil {
			return err
		}
		if err := t.claimNews(ctx); err != nil {
			return err
		}
		if !slices.Contains(t.followers, follower) {
			t.followers = append(t.followers, follower)
		}
		t.sendSnapshot(follower)
		t.watchDeadline()
		return nil
	})
}

// Unfollow stops the events of a match. None is delivered after it returns.
func (r *Referee) Unfollow(id string, follower feed.Follower) {
	t := r.acquire(id)
	defer r.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.followers = slices.DeleteFunc(t.followers, func(other feed.Follower) bool { return other == follower })
	t.closeIfUnfollowed()
}

// open subscribes the table to its match, and keeps it in memory for as long.
func (t *table) open(ctx context.Context) error {
	if t.followed.Load() {
		return nil
	}
	unsubscribe, err := t.referee.cfg.Store.Subscribe(ctx, t.shard, t.key, t.hear)
	if err != nil {
		return err
	}
	t.referee.acquire(t.id)
	t.unsubscribe = unsubscribe
	t.followed.Store(true)
	return nil
}

func (t *table) closeIfUnfollowed() {
	if len(t.followers) > 0 || !t.followed.Load() {
		return
	}
	t.followed.Store(false)
	t.unsubscribe()
	t.stopAlarm()
	t.referee.release(t)
}

// later does work at a followed table in the background. The caller need not hold the lock.
func (t *table) later(work func(context.Context) error) {
	t.referee.cfg.Tasks.Go(func(ctx context.Context) {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.followed.Load() {
			t.referee.report(t.id, work(ctx))
		}
	})
}

// report logs the failure of work that nobody is waiting for. The clock has already logged an outage.
func (r *Referee) report(id string, err error) {
	if err != nil && !errors.Is(err, store.ErrUnavailable) {
		r.cfg.Log.Error("a match needs attention", "match", id, "error", err)
	}
}

// resync catches up after messages may have been lost, and corrects the clocks that followers show.
func (t *table) resync(ctx context.Context) error {
	err := t.catchUp(ctx)
	if err == nil && t.state.running() && t.state.Clock != nil {
		t.sendSnapshot(t.followers...)
	}
	return err
}

func (r *Referee) resyncAll() {
	for _, t := range r.followedTables() {
		t.later(t.resync)
	}
}

// audit compares every followed match with the store, one read for each shard.
func (r *Referee) audit(ctx context.Context) {
	var tables [store.Shards][]*table
	var keys [store.Shards][]string
	for _, t := range r.followedTables() {
		tables[t.shard], keys[t.shard] = append(tables[t.shard], t), append(keys[t.shard], t.key)
	}
	for shard := range store.Shards {
		records, err := r.cfg.Store.Get(ctx, shard, keys[shard]...)
		if err != nil {
			continue
		}
		for i, t := range tables[shard] {
			// A table that is busy is about to learn the truth anyway.
			if t.mu.TryLock() {
				if t.revision != records[i].Revision || t.unheard() {
					t.later(t.catchUp) // the record just read may be older than the table by now
				}
				t.mu.Unlock()
			}
		}
	}
}

func (r *Referee) followedTables() []*table {
	r.mu.Lock()
	defer r.mu.Unlock()
	var tables []*table
	for _, t := range r.tables {
		if t.followed.Load() {
			tables = append(tables, t)
		}
	}
	return tables
}
