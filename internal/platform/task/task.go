// Package task has the small parts that background work is built from.
package task

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// Group is a set of goroutines with one lifetime.
type Group struct {
	ctx    context.Context
	cancel context.CancelFunc
	// Workers has the goroutines. It keeps them for more work only while somebody runs it.
	Workers Workers

	mu      sync.Mutex // orders Go against Stop
	running sync.WaitGroup
}

// NewGroup returns an empty group.
func NewGroup() *Group {
	ctx, cancel := context.WithCancel(context.Background())
	return &Group{ctx: ctx, cancel: cancel}
}

// Go runs work in a goroutine, with a context that Stop cancels. After Stop it does nothing.
func (g *Group) Go(work func(context.Context)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.ctx.Err() == nil {
		g.running.Add(1)
		g.Workers.Go(func() {
			defer g.running.Done()
			work(g.ctx)
		})
	}
}

// Stop cancels all work and waits for it to return.
func (g *Group) Stop() {
	g.mu.Lock()
	g.cancel()
	g.mu.Unlock()
	g.running.Wait()
}

// Every runs work once per interval, and also whenever early has a value, until ctx ends. early may be nil.
func Every(ctx context.Context, interval time.Duration, early Signal, work func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
		case <-early:
		case <-ctx.Done():
			return
		}
		work()
	}
}

// Signal wakes one goroutine. Raising it many times before it is received counts as once.
type Signal chan struct{}

// NewSignal returns a signal that has not been raised.
func NewSignal() Signal { return make(Signal, 1) }

// Raise never blocks.
func (s Signal) Raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// Sleep waits for d, and reports false if ctx ended first.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// Catch runs work, and returns a panic as an error with its stack.
func Catch(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
