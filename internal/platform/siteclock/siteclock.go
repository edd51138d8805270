// Package siteclock is the clock that all nodes share. It follows the store's time, and stands still while the whole
// service is down, so that an outage is charged to nobody: nodes renew a stored heartbeat, and a gap in it is an outage.
package siteclock

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

const beatKey = "heartbeat"

// Clock is one node's view of the shared clock, and of whether the store can be reached.
type Clock struct {
	store    store.Store
	log      *slog.Logger
	view     atomic.Pointer[view]
	renewals singleflight.Group

	mu       sync.Mutex
	watchers []func(available bool)
}

// view is what the latest renewal found.
type view struct {
	beat beat
	// The store's time was wall when this node's was local. Only the monotonic part of local is used.
	wall, local time.Time
	err         error
}

func (v *view) storeTime() time.Time { return v.wall.Add(time.Since(v.local)) }

// Start reads the shared clock, and keeps its heartbeat going as one of the tasks.
func Start(ctx context.Context, store store.Store, tasks *task.Group, log *slog.Logger) (*Clock, error) {
	c := &Clock{store: store, log: log}
	first, err := c.measure(ctx, view{local: time.Now()})
	if err != nil {
		return nil, err
	}
	c.view.Store(&first)
	tasks.Every(beatInterval, func(ctx context.Context) { c.renew(ctx) })
	return c, nil
}

// Read returns the time. It first renews a stale heartbeat, so no clock is ever judged across an unrecorded outage.
// While the store is known to be away, it fails at once.
func (c *Clock) Read(ctx context.Context) (Reading, error) {
	v := c.view.Load()
	if v.err == nil && !v.beat.covers(v.storeTime()) {
		v = c.renew(context.WithoutCancel(ctx))
	}
	return v.peek(), v.err
}

// Peek returns the time without waiting. It is for showing a clock, never for judging one.
func (c *Clock) Peek() Reading { return c.view.Load().peek() }

// peek stops at the end of what the heartbeat covers.
func (v *view) peek() Reading {
	wall := v.storeTime()
	reading := v.beat.read(wall.Add(-max(0, v.beat.age(wall)-maxSilence)))
	reading.Wall = wall
	return reading
}

// Available reports whether the latest heartbeat reached the store.
func (c *Clock) Available() bool { return c.view.Load().err == nil }

// Watch calls notify with false when this node loses the store, and with true when it has it back or finds that there
// was an outage. notify must not block.
func (c *Clock) Watch(notify func(available bool)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.watchers = append(c.watchers, notify)
}

func (c *Clock) renew(ctx context.Context) *view {
	_, _, _ = c.renewals.Do("", func() (any, error) {
		before := c.view.Load()
		after, err := c.measure(ctx, *before)
		if ctx.Err() == nil {
			after.err = err
			c.view.Store(&after)
			c.report(before, &after)
		}
		return nil, nil
	})
	return c.view.Load()
}

// measure sets the view by the store's clock and renews the heartbeat.
func (c *Clock) measure(ctx context.Context, v view) (view, error) {
	asked := time.Now()
	earliest, err := c.store.Now(ctx)
	if err != nil {
		return v, err
	}
	// The store's time is now within one round trip after its answer. An estimate within those bounds is left alone,
	// so that a slow answer does not make the clock jump.
	if estimate := v.storeTime(); estimate.Before(earliest) || estimate.After(earliest.Add(time.Since(asked))) {
		v.wall, v.local = earliest.Round(0), time.Now()
	}

	var latest beat
	attempts := 0
	err = store.Update(ctx, c.store, store.Site, func(tx *store.Tx) error {
		latest = beat{}
		_, err := tx.Load(beatKey, &latest)
		attempts++
		wall := v.storeTime()
		// After a conflict another node has just done the work. Trying again could starve a node on a slow link.
		if !latest.covers(wall) || attempts == 1 && latest.age(wall) > beatInterval/2 {
			latest = latest.renewed(wall)
			tx.Save(beatKey, latest)
		}
		return err
	})
	if err == nil {
		v.beat = latest
	}
	return v, err
}

func (c *Clock) report(before, after *view) {
	switch paused := time.Duration(after.beat.Paused-before.beat.Paused) * time.Millisecond; {
	case before.err == nil && after.err != nil:
		c.log.Error("lost the store", "error", after.err)
	case before.err != nil && after.err == nil:
		c.log.Info("the store is back", "clocks_stopped_for", paused)
	case paused != 0:
		c.log.Warn("the heartbeat was interrupted", "clocks_stopped_for", paused)
	default:
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, notify := range c.watchers {
		notify(after.err == nil)
	}
}
