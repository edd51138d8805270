package match

import (
	"context"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/work"
)

// costlyBytes is the size from which reading a record counts as costly work. It is about a dozen moves of a log.
const costlyBytes = 512

// fetched is a record on its way to being a version.
type fetched struct {
	base     *version
	change   matchlog.Change
	revision store.Revision
}

// refresh brings the replica to what is stored now, or to something later. Callers share the trip to the store. If what
// it brings is costly to read, each waits for their own turn at that, and the first does it for all. So nobody waits
// because of what another has used.
func (r *replica) refresh(ctx context.Context) error {
	if err := r.loads.Do(func() error { return r.fetch(context.WithoutCancel(ctx)) }); err != nil || r.unread.Load() == nil {
		return err
	}
	_, err := work.Do(ctx, r.referee.cfg.Work, func() (none struct{}, _ error) {
		record := r.unread.Load()
		if record == nil {
			return none, nil
		}
		err := r.read(record)
		if err == nil {
			r.unread.CompareAndSwap(record, nil)
		}
		return none, err
	})
	return err
}

func (r *replica) fetch(ctx context.Context) error {
	base := r.current.Load()
	records, err := r.referee.cfg.Store.Get(ctx, r.shard, r.key)
	if err != nil {
		return err
	}
	var costly *fetched
	if stored := records[0]; stored.Revision != base.revision && stored.Revision != r.current.Load().revision {
		if record := (&fetched{base, base.Unread(stored.Value), stored.Revision}); len(record.change.Bytes) >= costlyBytes {
			costly = record
		} else if err := r.read(record); err != nil {
			return err
		}
	}
	r.unread.Store(costly)
	return nil
}

func (r *replica) read(record *fetched) error {
	log, err := record.base.Read(r.id, record.change)
	if r.referee.cfg.Faults.Report("match", r.id, err); err == nil {
		r.adopt(record.base, &version{log, record.revision}, false)
	}
	return err
}

// longDelay is how long a move must be inside the server for that to be stored. A shorter delay is known only to the
// nodes that announce the move. It is below the least grace that a flag gives, so no other node can flag too early.
const longDelay = 250 * time.Millisecond

// adopt makes a version the current one, and tells the followers what is new in it. base is the version that was current
// when the work of getting next began. If it still is, next is the truth, even if a failover has made it shorter. If not,
// something else has got there first, and the one with more events is the later. own says that this node has stored it.
func (r *replica) adopt(base, next *version, own bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	before := r.current.Load()
	if next.revision == before.revision || before != base && next.events() <= before.events() {
		return
	}
	at := r.referee.cfg.Clock.Peek(r.shard)
	// A node that merely reads of a move announces nothing. A player could otherwise have it read late, and gain the time.
	if (own || len(r.audience.followers) > 0) && before.State != nil && next.State.Running() && next.State.Moves.Len() > before.State.Moves.Len() {
		r.beginTurn(next.State, at.Now)
	}
	r.current.Store(next)
	r.quietRounds.Store(0)
	r.audience.tellNews(matchview.Moment{State: next.State, At: at}, before.State)
	r.watchDeadline(at, 0)
}

// beginTurn starts the clock of a state that is not shared yet, and lets all nodes know if that is long after its move.
func (r *replica) beginTurn(s *machine.State, now siteclock.Time) {
	if s.Clock != nil && now.Sub(s.Since) >= longDelay {
		delay := machine.Delay(s.Moves.Len(), now)
		r.referee.inBackground(r.id, func(ctx context.Context, r *replica) error {
			return r.command(ctx, delay)
		})
	}
	s.Announce(now)
}
