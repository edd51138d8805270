package siteclock

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// ErrFormat says that the stored data is no longer in this program's format. The node never touches it again.
var ErrFormat = errors.New("the format of the stored data has changed under this node")

// ErrEmptied says that the store has lost the site while this node was using it. The node writes nothing meanwhile, so
// that it neither begins a new site nor covers the old one's files.
var ErrEmptied = fmt.Errorf("%w: it has been emptied", store.ErrUnavailable)

// formatError is an ErrFormat, and to whoever only wanted the store, a store that is away.
type formatError struct{ remedy error }

func (e formatError) Error() string   { return fmt.Sprintf("%v: %v", ErrFormat, e.remedy) }
func (e formatError) Unwrap() []error { return []error{ErrFormat, store.ErrUnavailable} }

// view is what the latest renewal found.
type view struct {
	heartbeat heartbeat
	stopped   [store.Shards]bool
	// The store's time was wall when this node's was local. Only the monotonic part of local is used.
	wall, local time.Time
	// This node has been in touch with the store, with no failure and no gap, from touchBegan until touched.
	touchBegan, touched time.Time
	err                 error
}

func (v *view) storeTime() time.Time { return v.wall.Add(time.Since(v.local)) }

// read stops at the end of what the heartbeat covers.
func (v *view) read(shard store.Shard, wall time.Time) Reading {
	reading := v.heartbeat.readShard(shard, wall.Add(-max(0, v.heartbeat.age(wall)-MaxSilence)))
	reading.Wall = wall
	return reading
}

func (v *view) inTouch() bool { return v.err == nil && time.Since(v.touched) <= MaxSilence }

func (c *Clock) renew(ctx context.Context) *view {
	_, _, _ = c.renewals.Do("", func() (any, error) {
		before := c.view.Load()
		if errors.Is(before.err, ErrFormat) {
			return nil, nil
		}
		refusals, recorded := c.takeRefusals(before)
		defer recorded()
		after, err := c.measure(ctx, *before, refusals)
		if ctx.Err() == nil {
			after.err = err
			c.view.Store(&after)
			c.report(before, &after, refusals)
		}
		return nil, nil
	})
	return c.view.Load()
}

// measure sets the view by the store's clock and renews the heartbeat.
func (c *Clock) measure(ctx context.Context, v view, refusals []refusal) (view, error) {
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
	latest, err := c.beat(ctx, &v, refusals)
	if errors.Is(err, store.ErrFull) {
		v.heartbeat = latest
	}
	if err != nil {
		return v, err
	}
	if v.heartbeat = latest; !v.inTouch() {
		v.touchBegan = time.Now()
	}
	v.touched = time.Now()
	wall := v.storeTime()
	for shard := range store.Shards {
		v.stopped[shard] = latest.readShard(shard, wall).Stopped
	}
	return v, nil
}

// beat returns the stored heartbeat, renewed unless another node has just done that and there is nothing to add, or the
// store refuses.
func (c *Clock) beat(ctx context.Context, v *view, refusals []refusal) (heartbeat, error) {
	for first := true; ; first = false {
		stored, revision, err := c.load(ctx, v.heartbeat.At != 0)
		wall := v.storeTime()
		// After a conflict another node has just done the work. Trying again could starve a node on a slow link.
		recent := stored.covers(wall) && (!first || stored.age(wall) <= beatInterval/2)
		if err != nil || recent && len(refusals) == 0 {
			return stored, err
		}
		latest := stored.renewed(wall)
		for _, refusal := range refusals {
			latest = latest.stopShard(refusal.shard, wall.Add(-time.Since(refusal.called)), wall)
		}
		var write store.Write
		write.If(Key, revision)
		write.Save(Key, latest)
		if inView := c.clocksInView.Load(); inView != nil && !(*inView)() {
			write.MayLag()
		}
		if _, err = c.store.Commit(ctx, store.Site, &write); err == nil {
			return latest, nil
		} else if !errors.Is(err, store.ErrConflict) {
			return stored, err
		}
	}
}

// load also checks the format, which costs nothing more and keeps a node that was frozen from writing in an old one.
func (c *Clock) load(ctx context.Context, seenBefore bool) (latest heartbeat, revision store.Revision, err error) {
	records, err := c.store.Get(ctx, store.Site, store.FormatKey, Key)
	if err != nil {
		return latest, revision, err
	}
	format := store.Format
	if records[0].Revision != store.Absent {
		err = records[0].Decode(store.FormatKey, &format)
	}
	switch {
	case seenBefore && records[0].Revision == store.Absent && records[1].Revision == store.Absent:
		err = ErrEmptied
	case err == nil && store.CanRead(format) != nil:
		err = formatError{store.CanRead(format)}
	case err == nil && format != store.Format:
		err = formatError{fmt.Errorf("the data has format %d: start the node again to upgrade it", format)}
	case err == nil && records[1].Revision != store.Absent:
		err = records[1].Decode(Key, &latest)
	}
	return latest, records[1].Revision, err
}
