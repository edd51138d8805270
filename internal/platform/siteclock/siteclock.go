// Package siteclock is the clock that all nodes share. It follows the store's time, and stands still whenever players
// cannot move, so that trouble is charged to nobody:
//
//   - Nodes renew a stored heartbeat. A gap in it is an outage, which stops the time of the whole site.
//   - A node whose call to one shard is refused says so in the heartbeat, which stops the time of that shard.
package siteclock

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// Clock is one node's view of the shared clock, and of whether the store can be reached.
type Clock struct {
	store    store.Store
	log      *slog.Logger
	view     atomic.Pointer[view]
	renewals singleflight.Group
	// refusals has, for each shard, the earliest refused call that the heartbeat does not know of yet.
	refusals     [store.Shards]atomic.Pointer[refusal]
	refused      task.Signal
	clocksInView atomic.Pointer[func() bool]

	mu       sync.Mutex
	watchers []func(Change)
}

// Open reads the shared clock. It stays true only while [Clock.Run] keeps its heartbeat going, or Read is called.
// A store that is full does not keep it from opening, since only a node can make room.
func Open(ctx context.Context, db store.Store, log *slog.Logger) (*Clock, error) {
	c := &Clock{store: db, log: log, refused: task.NewSignal()}
	first, err := c.measure(ctx, view{local: time.Now()}, nil)
	if first.err = err; errors.Is(err, store.ErrFull) {
		c.logLoss(err)
	} else if err != nil {
		return nil, err
	}
	c.view.Store(&first)
	return c, nil
}

// LagUnless lets the stored heartbeat lag whenever clocksInView is false. After a crash the outage then seems to have
// begun earlier, though not before the last commit. That takes time from nobody, and sets back no clock that was in view.
func (c *Clock) LagUnless(clocksInView func() bool) { c.clocksInView.Store(&clocksInView) }

// Run renews the heartbeat until ctx ends, or fails with [ErrFormat].
func (c *Clock) Run(ctx context.Context) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	task.Every(ctx, beatInterval, c.refused, func() {
		if v := c.renew(ctx); errors.Is(v.err, ErrFormat) {
			err = v.err
			stop()
		}
	})
	return err
}

// Read returns a shard's time. It first brings the heartbeat up to date if need be, so no clock is ever judged across
// trouble that has not been recorded. While the store is known to be away, it fails at once. While it is
// full, time stands still, and only [store.Freeing] work may read it.
func (c *Clock) Read(ctx context.Context, shard store.Shard) (Reading, error) {
	v := c.view.Load()
	wall := v.storeTime()
	if v.err == nil && (!v.heartbeat.covers(wall) || c.refusals[shard].Load() != nil) {
		v = c.renew(context.WithoutCancel(ctx))
		wall = v.storeTime()
	}
	if errors.Is(v.err, store.ErrFull) && store.IsFreeing(ctx) {
		return v.read(shard, wall), nil
	}
	return v.read(shard, wall), v.err
}

// Peek returns a shard's time without waiting. It is for showing a clock, never for judging one.
func (c *Clock) Peek(shard store.Shard) Reading {
	v := c.view.Load()
	return v.read(shard, v.storeTime())
}

// Wall returns the real time, by the store's clock. It can be a round trip behind, so nodes differ by that much: what
// must keep its order across them asks [store.Store.Now].
func (c *Clock) Wall() time.Time { return c.view.Load().storeTime() }

// Err says why the latest heartbeat did not reach the store. It is nil if it did.
func (c *Clock) Err() error { return c.view.Load().err }

// StoppedShards counts the shards whose time stands still because the store refuses them.
func (c *Clock) StoppedShards() (count int) {
	for _, stopped := range c.view.Load().stopped {
		if stopped {
			count++
		}
	}
	return count
}
