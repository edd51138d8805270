package match

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/work"
)

// replica is this node's copy of one match. It exists while a request or a follower uses it, and may be behind the store
// at any time.
//
// Its content is one immutable version, which anyone reads without a lock. A commit, a load and a message from another
// node each make a new version, outside all locks, and offer it to adopt.
type replica struct {
	referee *Referee
	id      string
	shard   store.Shard
	key     string // of the record, and of the topic
	users   int    // guarded by the referee's lock

	current atomic.Pointer[version]
	// turn has a value while a commit is in flight. Only other commits wait for it.
	turn chan struct{}
	// Each of these is work that any number of callers may need at once.
	loads, joins, reconciliations task.Shared
	// botPly is one more than the ply at which this node is choosing the bot's move, or 0.
	botPly atomic.Int32
	// retrying is set from a commit that failed until one has succeeded.
	retrying atomic.Bool

	// joining lets the followers who arrive together wait for mu one at a time, so that a move is never behind a crowd.
	joining sync.Mutex
	// mu is held to change the version and tell the followers, which takes no call to the store.
	mu       sync.Mutex
	audience audience
	alarm    alarm
}

// version is a match as it was stored at one moment.
type version struct {
	matchlog.Log
	revision store.Revision
}

var noVersion = new(version)

func (v *version) events() int {
	if v.State == nil {
		return 0
	}
	return v.State.Events
}

func newReplica(r *Referee, id string) *replica {
	rep := &replica{referee: r, id: id, shard: store.ShardOf(id), key: matchlog.Key(id), turn: make(chan struct{}, 1)}
	rep.current.Store(noVersion)
	return rep
}

// close is called when the last user has gone.
func (r *replica) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.audience.close()
	r.alarm.stop()
}

func (r *replica) state() *machine.State { return r.current.Load().State }

func (r *replica) moment() matchview.Moment {
	return matchview.Moment{State: r.state(), At: r.referee.cfg.Clock.Peek(r.shard)}
}

// refresh brings the replica to what is stored now, or to something later.
func (r *replica) refresh(ctx context.Context) error {
	return r.loads.Do(func() error { return r.load(context.WithoutCancel(ctx)) })
}

// costlyBytes is the size from which reading a record counts as costly work. It is about a hundred moves of a log.
const costlyBytes = 2 << 10

func (r *replica) load(ctx context.Context) error {
	cfg, base := &r.referee.cfg, r.current.Load()
	records, err := cfg.Store.Get(ctx, r.shard, r.key)
	if err != nil {
		return err
	}
	stored, known := records[0], r.current.Load()
	if stored.Revision == base.revision || stored.Revision == known.revision {
		return nil
	}
	change := base.Unread(stored.Value)
	read := func() (matchlog.Log, error) { return base.Read(r.id, change) }
	var log matchlog.Log
	if len(change.Bytes) < costlyBytes {
		log, err = read()
	} else {
		log, err = work.Do(ctx, cfg.Work, read)
	}
	if errors.Is(err, store.ErrDamaged) {
		cfg.Faults.Report("match", r.id, err)
	}
	if err == nil {
		r.adopt(base, &version{log, stored.Revision})
	}
	return err
}

// adopt makes a version the current one, and tells the followers what is new in it. base is the version that was current
// when the work of getting next began. If it still is, next is the truth, even if a failover has made it shorter. If not,
// something else has got there first, and the one with more events is the later.
func (r *replica) adopt(base, next *version) {
	r.mu.Lock()
	defer r.mu.Unlock()
	before := r.current.Load()
	if next.revision == before.revision || before != base && next.events() <= before.events() {
		return
	}
	at := r.referee.cfg.Clock.Peek(r.shard)
	if before.State != nil && next.State != nil && next.State.Moves.Len() > before.State.Moves.Len() {
		next.State.Announce(at.Now)
	}
	r.current.Store(next)
	r.audience.tellNews(matchview.Moment{State: next.State, At: at}, before.State)
	r.watchDeadline(at, 0)
}
