// Package work runs what is costly to compute, such as a bot's thinking or a review, so that it never crowds out moves
// and no caller crowds out another.
//
// Each piece of work is timed, and its cost is charged to its player and to their address. Debts are paid off at a
// fixed rate. Whoever owes too much waits, and of the others, whoever has used least lately goes first.
package work

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
)

// ErrBusy says that work was not done, because too much was waiting or it waited too long.
var ErrBusy = errors.New("too much costly work is waiting")

// Caller is whom work is charged to. Player is empty for a visitor, and both are for the site's own upkeep.
type Caller struct{ Address, Player string }

type callerKey struct{}

// For returns a context whose work is charged to the caller.
func For(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf returns the caller that [For] put into a context.
func CallerOf(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	return caller
}

const (
	// maxWaiting bounds the whole queue, but for the first few pieces of each address, which others cannot crowd out.
	maxWaiting = 4096
	fewPieces  = 32
	// patience bounds the wait of one piece of work.
	patience = 20 * time.Second
	// pruneInterval is how often the accounts that say nothing are dropped.
	pruneInterval = time.Minute
)

// Queue is one node's.
type Queue struct {
	unlimited bool

	mu       sync.Mutex
	idle     int // workers
	waiting  []*ticket
	accounts map[Caller]*account // an address's own has no Player, and a player's no Address
	pruned   time.Time
	wake     *time.Timer
}

// ticket is one piece of work, from when it is asked for until it is done.
type ticket struct {
	address, player *account
	start           chan struct{}
}

// NewQueue returns a queue that runs so many pieces of work at once. An unlimited one is as fair, but lets anyone have
// any share of the workers and of the queue.
func NewQueue(workers int, unlimited bool) *Queue {
	return &Queue{unlimited: unlimited, idle: workers, accounts: map[Caller]*account{}}
}

// Do runs compute on this goroutine when it is its turn. compute must not wait for anything, or ask for more work.
func Do[T any](ctx context.Context, q *Queue, compute func() (T, error)) (none T, _ error) {
	t, err := q.enter(CallerOf(ctx))
	if err != nil {
		return none, err
	}
	select {
	case <-t.start:
	case <-ctx.Done():
		err = ctx.Err()
	case <-time.After(patience):
		err = ErrBusy
	}
	if err != nil {
		q.leave(t, 0)
		return none, err
	}
	began := time.Now()
	defer func() { q.leave(t, time.Since(began)) }()
	return compute()
}

// DoIf is [Do] for work that is only sometimes costly. If it is not, it runs at once.
func DoIf[T any](ctx context.Context, q *Queue, costly bool, compute func() (T, error)) (T, error) {
	if !costly {
		return compute()
	}
	return Do(ctx, q, compute)
}

// Waiting returns how many pieces of work have not begun.
func (q *Queue) Waiting() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.waiting)
}

func (q *Queue) enter(caller Caller) (*ticket, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if now := time.Now(); now.Sub(q.pruned) > pruneInterval {
		q.pruned = now
		maps.DeleteFunc(q.accounts, func(_ Caller, a *account) bool { return a.tickets == 0 && a.debt(now) == 0 && a.fadesAt.Before(now) })
	}
	t := &ticket{start: make(chan struct{})}
	t.address, t.player = q.accountsOf(caller)
	if !q.unlimited && (len(q.waiting) >= maxWaiting && t.address.tickets >= fewPieces || t.address.full() || t.player.full()) {
		return nil, ErrBusy
	}
	t.address.tickets++
	t.player.tickets++
	q.waiting = append(q.waiting, t)
	q.dispatch()
	return t, nil
}

func (q *Queue) leave(t *ticket, cost time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if at := slices.Index(q.waiting, t); at >= 0 {
		q.waiting = slices.Delete(q.waiting, at, at+1)
	} else {
		q.idle++
	}
	now := time.Now()
	for _, a := range []*account{t.address, t.player} {
		a.tickets--
		a.charge(cost, now)
	}
	q.dispatch()
}

// dispatch gives the idle workers to the first in line. The caller holds mu.
func (q *Queue) dispatch() {
	for q.idle > 0 && len(q.waiting) > 0 {
		first, wait := q.firstInLine(time.Now())
		if first < 0 {
			q.dispatchAfter(wait)
			return
		}
		close(q.waiting[first].start)
		q.waiting, q.idle = slices.Delete(q.waiting, first, first+1), q.idle-1
	}
}

// firstInLine returns the place of the ticket to start, or -1 and how long it is until somebody has paid off enough.
func (q *Queue) firstInLine(now time.Time) (first int, wait time.Duration) {
	first, wait = -1, patience
	for i, t := range q.waiting {
		if overdrawn := max(t.address.overdrawn(now), t.player.overdrawn(now)); overdrawn > 0 && !q.unlimited {
			wait = min(wait, overdrawn)
		} else if first < 0 || t.before(q.waiting[first]) {
			first = i
		}
	}
	return first, wait
}

// before ranks the addresses, and within one address its players.
func (t *ticket) before(other *ticket) bool {
	if t.address != other.address {
		return t.address.fadesAt.Before(other.address.fadesAt)
	}
	return t.player.fadesAt.Before(other.player.fadesAt)
}

func (q *Queue) dispatchAfter(wait time.Duration) {
	if q.wake != nil {
		q.wake.Stop()
	}
	q.wake = time.AfterFunc(wait, func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.dispatch()
	})
}
