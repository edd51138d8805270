package task

import (
	"context"
	"sync"
	"time"
)

// workerPatience is how long a worker waits for more work, at least.
const workerPatience = time.Second

// Workers runs work at once, as a go statement does, but on goroutines that are used again. Their stacks have already
// grown, which in a new goroutine costs as much as a short request. The zero value is ready, and keeps no goroutine
// waiting unless Run is running.
type Workers struct {
	mu      sync.Mutex
	keeping bool
	// idle has the longest waiting first. The first unneeded of them have waited since Run last looked.
	idle     []chan func()
	unneeded int
}

// Go never waits.
func (w *Workers) Go(work func()) {
	w.mu.Lock()
	last := len(w.idle) - 1
	if last < 0 {
		w.mu.Unlock()
		go w.serve(work)
		return
	}
	worker := w.idle[last]
	w.idle, w.unneeded = w.idle[:last], min(w.unneeded, last)
	w.mu.Unlock()
	worker <- work
}

func (w *Workers) serve(work func()) {
	for next := make(chan func(), 1); work != nil; work = <-next {
		if work(); !w.park(next) {
			return
		}
	}
}

func (w *Workers) park(worker chan func()) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.keeping {
		w.idle = append(w.idle, worker)
	}
	return w.keeping
}

// Run ends the workers that are not needed, and when ctx ends, all that wait.
func (w *Workers) Run(ctx context.Context) {
	w.dismiss(true)
	defer w.dismiss(false)
	Every(ctx, workerPatience, nil, func() { w.dismiss(true) })
}

func (w *Workers) dismiss(keeping bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.keeping = keeping; !keeping {
		w.unneeded = len(w.idle)
	}
	for _, worker := range w.idle[:w.unneeded] {
		close(worker)
	}
	w.idle = w.idle[w.unneeded:]
	w.unneeded = len(w.idle)
}
