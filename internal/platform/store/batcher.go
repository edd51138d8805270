package store

import (
	"context"
	"fmt"
	"sync"

	"github.com/nimhall/nimhall/internal/platform/task"
)

// batcher keeps one batch of calls in flight; whatever queues up meanwhile is the next. Under load, many commits so
// share one round trip or one sync to disk. The first caller of a batch flushes it, so an idle store wakes no other goroutine.
type batcher[T any] struct {
	flush func([]T) // leaves each call's outcome in the call

	mu       sync.Mutex
	next     *batch[T] // takes more calls
	lastDone chan struct{}
	lastSize int
}

type batch[T any] struct {
	calls []T
	done  chan struct{}
	err   error // is set if flushing has panicked, which leaves every outcome unknown
}

// do returns once the call has been flushed. A context that ends meanwhile does not cut the wait short: flushing has
// a time limit of its own, and the caller's bytes are in use until then.
func (b *batcher[T]) do(ctx context.Context, call T) error {
	if err := ctx.Err(); err != nil {
		return unavailable(err)
	}
	b.mu.Lock()
	if mine := b.next; mine != nil {
		mine.calls = append(mine.calls, call)
		b.mu.Unlock()
		<-mine.done
		return mine.err
	}
	mine, before := &batch[T]{calls: append(make([]T, 0, b.lastSize), call), done: make(chan struct{})}, b.lastDone
	b.next, b.lastDone = mine, mine.done
	b.mu.Unlock()
	if before != nil {
		<-before
	}

	b.mu.Lock()
	b.next, b.lastSize = nil, len(mine.calls)
	b.mu.Unlock()
	mine.err = unavailable(task.Catch(func() error {
		b.flush(mine.calls)
		return nil
	}))
	close(mine.done)
	return mine.err
}

// unavailable marks a back end's error as ErrUnavailable.
func unavailable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}
