package match

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

// table is this node's copy of one match. It exists while a request or a follower uses it, and may be behind the
// store at any time. Its methods expect the caller to hold mu.
type table struct {
	referee *Referee
	id      string
	shard   store.Shard
	key     string // of the record, and of the topic
	users   int    // guarded by referee.mu

	// followed can be read without waiting for mu, which is held across calls to the store.
	followed atomic.Bool

	mu          sync.Mutex
	log         []byte
	revision    store.Revision
	state       state
	followers   []feed.Follower
	unsubscribe func()
	alarm       *time.Timer
	alarmAt     siteclock.Time
}

// execute is the one path by which a match changes, for people, bots and deadlines alike.
func (t *table) execute(ctx context.Context, decide command, at siteclock.Reading) error {
	for fresh := false; ; fresh = true {
		var c *change
		refusal := errNoMatch
		if t.state.exists() {
			c, refusal = decide(&t.state, at)
		}
		if c != nil {
			if err := t.commit(ctx, c, at); err == nil {
				return refusal
			} else if !errors.Is(err, store.ErrConflict) {
				return err
			}
		} else if fresh { // an answer that stores nothing must not come from an old copy
			return refusal
		}
		if err := t.reload(ctx); err != nil {
			return err
		}
	}
}

// commit stores a change, and only then tells the followers.
func (t *table) commit(ctx context.Context, c *change, at siteclock.Reading) error {
	err := t.store(ctx, c, at)
	if errors.Is(err, store.ErrUnavailable) {
		t.setAlarm(retryDelay) // to find out whether it was stored after all
	} else if err == nil {
		t.announce(c, &t.state)
		t.watchDeadline()
	}
	return err
}

// store appends a change to the log, moves the match's job and publishes, all at once.
func (t *table) store(ctx context.Context, c *change, at siteclock.Reading) error {
	next := t.state
	if err := next.apply(c); err != nil {
		return err
	}
	write := new(store.Write)
	write.If(t.key, t.revision)
	if next.needsRefiling(at.Now) {
		next.due = next.deadline()
		c.Due = new(next.due)
		t.job().Move(write, next.due)
	}
	next.index(write, c)
	log := c.appendTo(t.log)
	line := log[len(t.log):]
	write.Append(t.key, line)
	if t.state.exists() && t.state.home != t.referee.signature {
		write.Publish(t.key, relay{t.referee.signature, t.revision, len(t.log), line}.encode())
	}

	revision, err := t.referee.cfg.Store.Commit(ctx, t.shard, write)
	if err == nil {
		t.log, t.revision = log, revision
		t.state = next
	}
	return err
}

// index keeps the shard's lists of matches in step with the change that led to this state.
func (s *state) index(write *store.Write, c *change) {
	switch {
	case c.Setup != nil && s.Public:
		write.IndexAdd(liveIndex, liveEntry(s))
	case c.Result != nil && s.Public:
		write.IndexRemove(liveIndex, liveEntry(s))
	case c.Settled && !s.aborted():
		write.IndexAdd(finishedIndex, finishedEntry(s))
	}
}

func (t *table) job() jobs.Job { return jobs.Job{Kind: matchJob, ID: t.id, At: t.state.due} }

func (t *table) reload(ctx context.Context) error {
	records, err := t.referee.cfg.Store.Get(ctx, t.shard, t.key)
	if err != nil {
		t.setAlarm(retryDelay)
		return err
	}
	return t.adopt(records[0])
}

func (t *table) reloadExisting(ctx context.Context) error {
	err := t.reload(ctx)
	if err == nil && !t.state.exists() {
		return errNoMatch
	}
	return err
}

// adopt brings the table and its followers to the stored match: change by change if the log has only grown, and
// otherwise, as after a failover that lost changes, with a snapshot.
func (t *table) adopt(stored store.Record) error {
	if stored.Revision == t.revision {
		return nil
	}
	if tail, grown := bytes.CutPrefix(stored.Value, t.log); grown && t.state.exists() {
		return t.extend(tail, stored.Revision)
	}
	replayed, err := state{}.replay(stored.Value, nil)
	if err != nil {
		return err
	}
	t.log, t.revision, t.state = stored.Value, stored.Revision, replayed
	t.sendSnapshot(t.followers...)
	t.watchDeadline()
	return nil
}

func (t *table) extend(tail []byte, revision store.Revision) error {
	next, err := t.state.replay(tail, t.announce)
	if err != nil {
		return err
	}
	t.log, t.revision, t.state = append(t.log, tail...), revision, next
	t.watchDeadline()
	return nil
}

func (t *table) announce(c *change, after *state) {
	if len(t.followers) == 0 {
		return
	}
	if event := after.event(c, t.referee.cfg.Clock.Peek()); event != nil {
		feed.Send(event, t.followers...)
	}
}

func (t *table) sendSnapshot(to ...feed.Follower) {
	switch {
	case len(to) == 0:
	case t.state.exists():
		feed.Send(t.state.snapshot(t.referee.cfg.Clock.Peek()), to...)
	default:
		feed.Send(&protocol.Gone{MatchID: t.id}, to...)
	}
}
