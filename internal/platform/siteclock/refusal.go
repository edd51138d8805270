package siteclock

import (
	"context"
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// refusal is a call to one shard that failed.
type refusal struct {
	shard  store.Shard
	called time.Time
	cause  error
}

// Guard returns the store as the rest of a node must use it. A call that fails stops the time of its shard, and no
// commit is sent while the node has lost the store or the data is in another format. Nothing is read from a store
// that has been emptied, which would tell players that they and their matches do not exist.
func (c *Clock) Guard() store.Store { return guarded{c.store, c} }

type guarded struct {
	store.Store
	clock *Clock
}

func (g guarded) Get(ctx context.Context, shard store.Shard, keys ...string) ([]store.Record, error) {
	if err := g.clock.Err(); errors.Is(err, ErrEmptied) {
		return nil, err
	}
	called := time.Now()
	records, err := g.Store.Get(ctx, shard, keys...)
	return records, g.clock.note(ctx, refusal{shard, called, err})
}

func (g guarded) Range(ctx context.Context, shard store.Shard, index string, span store.Span) ([]string, error) {
	if err := g.clock.Err(); errors.Is(err, ErrEmptied) {
		return nil, err
	}
	called := time.Now()
	members, err := g.Store.Range(ctx, shard, index, span)
	return members, g.clock.note(ctx, refusal{shard, called, err})
}

func (g guarded) Commit(ctx context.Context, shard store.Shard, write *store.Write) (store.Revision, error) {
	if _, err := g.clock.Read(ctx, shard); err != nil {
		return store.Absent, err
	}
	called := time.Now()
	revision, err := g.Store.Commit(ctx, shard, write)
	return revision, g.clock.note(ctx, refusal{shard, called, err})
}

// note passes on the outcome of a call, and has the heartbeat record it if it was a refusal. The time of the Site shard
// is that of the whole site, which only the heartbeat's own failure stops.
func (c *Clock) note(ctx context.Context, call refusal) error {
	if !errors.Is(call.cause, store.ErrUnavailable) || ctx.Err() != nil || call.shard == store.Site {
		return call.cause
	}
	// A stop that has only just been made or lengthened will do, so a stream of refusals is no stream of heartbeats.
	if at := c.Peek(call.shard); !at.Stopped || at.Hold < maxHold-beatInterval {
		c.refusals[call.shard].CompareAndSwap(nil, new(call))
		c.refused.Raise()
	}
	return call.cause
}

// takeRefusals returns the refusals that speak of the store, and not of this node's own link or of a pause in its
// process. Reads go on waiting for them until recorded is called.
func (c *Clock) takeRefusals(v *view) (refusals []refusal, recorded func()) {
	var taken []store.Shard
	for shard := range store.Shards {
		if noted := c.refusals[shard].Load(); noted != nil {
			taken = append(taken, shard)
			if v.inTouch() && !noted.called.Before(v.touchBegan) {
				refusals = append(refusals, *noted)
			}
		}
	}
	return refusals, func() {
		for _, shard := range taken {
			c.refusals[shard].Store(nil)
		}
	}
}
