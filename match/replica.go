package match

import (
	"sync"
	"sync/atomic"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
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
	loads, subscriptions, homings, reconciliations task.Shared
	// botPly is one more than the ply at which this node is choosing the bot's move, or 0.
	botPly atomic.Int32
	// botAddress is the one that the bot's thinking was last charged to, so that an attempt by the alarm is charged there too.
	botAddress atomic.Pointer[string]
	// unread is what the latest load has fetched, while that is too costly to have been read at once.
	unread atomic.Pointer[fetched]
	// retrying is set from a commit that failed until one has succeeded.
	retrying atomic.Bool
	// quietRounds counts the audit's rounds since the version last changed.
	quietRounds atomic.Int32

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
