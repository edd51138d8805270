package store

import (
	"context"
	"fmt"
	"sync"
)

// batcher keeps one batch of calls in flight; whatever queues up meanwhile is the next. Under load, many commits so
// share one round trip or one sync to disk, and an idle store adds no delay.
type batcher[T any] struct {
	flush func([]T) // leaves each call's outcome in the call

	mu       sync.Mutex
	next     *batch[T]
	flushing bool
	lastSize int
}

type batch[T any] struct {
	calls []T
	done  chan struct{}
}

// do returns once the call has been flushed. A context that ends meanwhile does not cut the wait short: flushing has
// a time limit of its own, and the caller's bytes are in use until then.
func (b *batcher[T]) do(ctx context.Context, call T) error {
	if err := ctx.Err(); err != nil {
		return unavailable(err)
	}
	b.mu.Lock()
	if b.next == nil {
		b.next = &batch[T]{calls: make([]T, 0, b.lastSize), done: make(chan struct{})}
	}
	mine := b.next
	mine.calls = append(mine.calls, call)
	if !b.flushing {
		b.flushing = true
		go b.drain()
	}
	b.mu.Unlock()

	<-mine.done
	return nil
}

func (b *batcher[T]) drain() {
	for {
		b.mu.Lock()
		batch := b.next
		if b.next, b.flushing = nil, batch != nil; b.flushing {
			b.lastSize = len(batch.calls)
		}
		b.mu.Unlock()
		if batch == nil {
			return
		}
		b.flush(batch.calls)
		close(batch.done)
	}
}

// unavailable marks a back end's error as ErrUnavailable.
func unavailable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}
