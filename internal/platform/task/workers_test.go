package task_test

import (
	"bytes"
	"context"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

func countWorkers() int {
	synctest.Wait()
	stacks := make([]byte, 1<<20)
	return bytes.Count(stacks[:runtime.Stack(stacks, true)], []byte("(*Workers).serve("))
}

func TestWorkersAreKeptForAsLongAsTheyAreNeeded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var workers task.Workers
		var done atomic.Int32
		give := func(pieces int) {
			for range pieces {
				workers.Go(func() {
					time.Sleep(100 * time.Millisecond)
					done.Add(1)
				})
			}
			time.Sleep(200 * time.Millisecond)
		}
		give(5)
		check.Equal(t, countWorkers(), 0)

		ctx, stop := context.WithCancel(t.Context())
		go workers.Run(ctx)
		give(50)
		give(50)
		check.Equal(t, []int{int(done.Load()), countWorkers()}, []int{105, 50})
		for range 15 {
			give(2)
		}
		check.Equal(t, countWorkers(), 2)
		stop()
		check.Equal(t, countWorkers(), 0)
	})
}
