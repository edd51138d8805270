package jobs

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

const (
	sweepInterval = time.Second
	sweepPage     = 256
	// maxQueued bounds the jobs of one kind that wait in memory. The rest stay in the store for a later sweep.
	maxQueued = 10_000
	// A job that fails is tried again after firstBackoff, and then after twice as long each time, up to maxBackoff.
	firstBackoff = time.Second
	maxBackoff   = 5 * time.Minute
	// overdueAfter is how late a job must be to suggest that something is wrong.
	overdueAfter = 5 * time.Second
)

// Handler does a job, and clears or refiles it in the commit that does the work. A job that it leaves filed comes again
// with the next sweep. Several nodes may run it at once for one job.
type Handler func(context.Context, Job) error

// ErrMore is what a handler returns after one page of a long job. The next page comes after the other jobs of its kind.
var ErrMore = errors.New("the job has more to do")

// Runner hands the jobs whose time has come to their handlers. Every node runs one, over all shards. Each kind of job
// has a queue and workers of its own, so a slow kind delays no other, and a job that fails or panics harms none.
type Runner struct {
	store    store.Store
	clock    *siteclock.Clock
	faults   *fault.Reporter
	tasks    *task.Group
	kinds    map[string]*kind
	sweeping [store.Shards]atomic.Bool

	mu     sync.Mutex
	taken  map[Job]bool // queued or running; true for one that has been hurried since it began
	failed map[Job]backoff
}

type kind struct {
	handle Handler
	idle   int // workers that may yet be started
	queue  []Job
}

type backoff struct {
	pause time.Duration
	until time.Time
}

// NewRunner returns a runner with no handlers.
func NewRunner(db store.Store, clock *siteclock.Clock, faults *fault.Reporter) *Runner {
	return &Runner{
		store: db, clock: clock, faults: faults, tasks: task.NewGroup(),
		kinds: map[string]*kind{}, taken: map[Job]bool{}, failed: map[Job]backoff{},
	}
}

// Handle sets the handler for a kind of job, and how many of those may run at once. It must be called before Run.
func (r *Runner) Handle(name string, atOnce int, handler Handler) {
	r.kinds[name] = &kind{handle: handler, idle: atOnce}
}

// Run sweeps until ctx ends, and then waits for the jobs in hand.
func (r *Runner) Run(ctx context.Context) {
	defer r.tasks.Stop()
	r.tasks.Go(r.tasks.Workers.Run)
	task.Every(ctx, sweepInterval, nil, func() {
		r.forgetOldFailures()
		for shard := range store.Shards {
			// Each shard is swept by itself, since on a Cluster one may be on a server that is down.
			if r.sweeping[shard].CompareAndSwap(false, true) {
				r.tasks.Go(func(ctx context.Context) {
					defer r.sweeping[shard].Store(false)
					r.sweep(ctx, shard)
				})
			}
		}
	})
}

// Expect runs a job that this node has just filed as soon as it is due, where a sweep could be a second late.
func (r *Runner) Expect(shard store.Shard, job Job) {
	r.tasks.Go(func(ctx context.Context) {
		if task.Sleep(ctx, r.clock.Peek(shard).Until(job.At)) && r.clock.Peek(shard).Now >= job.At {
			r.enqueue(job)
		}
	})
}

// Hurry calls a handler now for a thing whose job is filed for later. job has no time, so the handler has nothing to clear.
// If it is already running for that, it runs once more.
func (r *Runner) Hurry(job Job) {
	r.mu.Lock()
	_, taken := r.taken[job]
	if taken {
		r.taken[job] = true
	}
	r.mu.Unlock()
	if !taken {
		r.enqueue(job)
	}
}

func (r *Runner) sweep(ctx context.Context, shard store.Shard) {
	at, err := r.clock.Read(store.Freeing(ctx), shard) // some jobs make room
	if err != nil {
		return
	}
	for page := range store.Pages(ctx, r.store, shard, index, store.Span{To: (at.Now + 1).Key(), Limit: sweepPage}) {
		for _, member := range page {
			job, err := parseJob(member)
			if err == nil && r.kinds[job.Kind] == nil {
				err = fmt.Errorf("this version has no jobs of the kind %q", job.Kind)
			}
			if err != nil {
				r.faults.Report("job", member, err)
			} else {
				r.enqueue(job)
			}
		}
	}
}

func (r *Runner) enqueue(job Job) {
	r.mu.Lock()
	defer r.mu.Unlock()
	k := r.kinds[job.Kind]
	if _, taken := r.taken[job]; taken || len(k.queue) >= maxQueued || time.Now().Before(r.failed[job].until) {
		return
	}
	r.taken[job], k.queue = false, append(k.queue, job)
	if k.idle > 0 {
		k.idle--
		r.tasks.Go(func(ctx context.Context) { r.work(ctx, k) })
	}
}

func (r *Runner) work(ctx context.Context, k *kind) {
	for job, ok := r.next(k); ok && ctx.Err() == nil; job, ok = r.next(k) {
		err := task.Catch(func() error { return k.handle(ctx, job) })
		if !errors.Is(err, ErrMore) {
			r.faults.Report("job", job.Kind+" "+job.ID, err)
		}
		r.finish(k, job, err)
	}
}

// next takes the first job of a queue. If there is none, the worker that asked must end.
func (r *Runner) next(k *kind) (job Job, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(k.queue) == 0 {
		k.idle, k.queue = k.idle+1, nil
		return job, false
	}
	job, k.queue = k.queue[0], k.queue[1:]
	r.taken[job] = false
	return job, true
}

func (r *Runner) finish(k *kind, job Job, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case errors.Is(err, ErrMore), err == nil && r.taken[job]:
		k.queue = append(k.queue, job)
		return
	case fault.Is(err):
		pause := min(max(firstBackoff, 2*r.failed[job].pause), maxBackoff)
		r.failed[job] = backoff{pause, time.Now().Add(pause)}
	case err == nil:
		delete(r.failed, job)
	}
	delete(r.taken, job)
}

// forgetOldFailures drops those of jobs that have not come again, since another node or a change has cleared them.
func (r *Runner) forgetOldFailures() {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.failed, func(_ Job, b backoff) bool { return time.Since(b.until) > maxBackoff })
}

// Overdue counts the jobs that should have been done some seconds ago. On a healthy site there are none.
func (r *Runner) Overdue(ctx context.Context) (int, error) {
	total := 0
	for shard := range store.Shards {
		count, err := r.store.Count(ctx, shard, index, store.Span{To: r.clock.Peek(shard).Now.Add(-overdueAfter).Key()})
		if err != nil {
			return 0, err
		}
		total += count
	}
	return total, nil
}
