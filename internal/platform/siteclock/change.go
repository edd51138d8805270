package siteclock

import (
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// Change is news of the clock.
type Change struct {
	// Lost says that this node has lost the store. Back says that it has it again, or has found that there was an outage.
	Lost, Back bool
	// Emptied says that the store no longer has the site.
	Emptied bool
	// Shards are those whose time has stopped, or runs again.
	Shards []store.Shard
}

// Watch calls notify on every change. notify must not block.
func (c *Clock) Watch(notify func(Change)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.watchers = append(c.watchers, notify)
}

// report logs what a renewal has changed, and tells the watchers.
func (c *Clock) report(before, after *view, refusals []refusal) {
	var change Change
	switch paused := time.Duration(after.heartbeat.Paused-before.heartbeat.Paused) * time.Millisecond; {
	case errors.Is(after.err, ErrEmptied) && !errors.Is(before.err, ErrEmptied):
		change.Lost, change.Emptied = before.err == nil, true
		c.logLoss(after.err)
	case before.err == nil && after.err != nil:
		change.Lost = true
		c.logLoss(after.err)
	case before.err != nil && after.err == nil:
		change.Back = true
		c.log.Info("the store is back", "clocks_stopped_for", paused)
	case paused != 0:
		change.Back = true
		c.log.Warn("the heartbeat was interrupted", "clocks_stopped_for", paused)
	}
	change.Shards = c.reportShards(before, after, refusals)
	if !change.Lost && !change.Back && !change.Emptied && change.Shards == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, notify := range c.watchers {
		notify(change)
	}
}

func (c *Clock) logLoss(cause error) {
	switch {
	case errors.Is(cause, ErrFormat): // ends the node, with its own message
	case errors.Is(cause, ErrEmptied):
		c.log.Error("THE STORE HAS BEEN EMPTIED: this node serves and writes nothing until the site is back",
			"remedy", "copy Redis's files to a safe place before it overwrites them; then start it with those, "+
				"or run nimhall restore; to begin a new site, restart this node")
	case errors.Is(cause, store.ErrFull):
		c.log.Error("lost the store", "error", cause, "remedy", "raise maxmemory, or make room with --retention")
	default:
		c.log.Error("lost the store", "error", cause)
	}
}

func (c *Clock) reportShards(before, after *view, refusals []refusal) (changed []store.Shard) {
	var stopped, running []int
	for shard := range store.Shards {
		switch {
		case before.stopped[shard] == after.stopped[shard]:
			continue
		case after.stopped[shard]:
			stopped = append(stopped, int(shard))
		default:
			running = append(running, int(shard))
		}
		changed = append(changed, shard)
	}
	if stopped != nil {
		cause := "another node has reported it"
		if len(refusals) > 0 {
			cause = refusals[0].cause.Error()
		}
		c.log.Warn("the store refuses commits: the clocks of these shards are stopped", "shards", stopped, "cause", cause)
	}
	if running != nil {
		c.log.Info("the store takes commits again: the clocks of these shards run", "shards", running)
	}
	return changed
}
