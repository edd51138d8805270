package task_test

import (
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

func TestThoseWhoArriveDuringARunShareTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var shared task.Shared
		var callers sync.WaitGroup
		start, got := time.Now(), make([]string, 5)
		for i, arrival := range []time.Duration{0, 1, 9, 11, 35} {
			callers.Go(func() {
				time.Sleep(arrival * time.Second)
				got[i] = shared.Do(func() error {
					defer time.Sleep(10 * time.Second)
					return fmt.Errorf("began at %v", time.Since(start))
				}).Error()
			})
		}
		callers.Wait()
		check.Equal(t, got, []string{"began at 0s", "began at 10s", "began at 10s", "began at 20s", "began at 35s"})
	})
}

func TestAPanicInASharedRunBlocksNobody(t *testing.T) {
	var shared task.Shared
	check.Contains(t, shared.Do(func() error { panic("a bug") }).Error(), "a bug")
	check.OK(t, shared.Do(func() error { return nil }))
}
