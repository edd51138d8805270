package headroom

import (
	"context"
	"runtime/metrics"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
)

func TestGarbageIsBoundedWhileBusyAndGivenBackOnce(t *testing.T) {
	var p policy
	var allocated uint64
	for i, second := range []struct {
		allocatedMiB, inUseMiB uint64
		goroutines, percent    int
		release                bool
	}{
		{1, 0, 20, 60, false},
		{9, 4, 50, 300, false},
		{9, 8, 900, 60, false},
		{9, 32, 950, 200, false},
		{9, 1000, 950, 60, false},
		{0, 32, 950, 200, false},
		{1, 32, 950, 200, false},
		{0, 32, 950, 60, true},
		{0, 32, 950, 60, false},
	} {
		allocated += second.allocatedMiB << 20
		if percent, release := p.look(usage{allocated, second.inUseMiB << 20, second.goroutines}); percent != second.percent || release != second.release {
			t.Errorf("second %d: got %d and %v, want %+v", i, percent, release, second)
		}
	}
}

var garbage []byte

func TestTheCollectorFollowsThePolicy(t *testing.T) {
	gogc := func() uint64 {
		synctest.Wait()
		sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	synctest.Test(t, func(t *testing.T) {
		before := gogc()
		ctx, stop := context.WithCancel(t.Context())
		go Run(ctx)
		garbage = make([]byte, busyAllocation)
		time.Sleep(interval)
		check.Equal(t, gogc(), mostPercent)
		time.Sleep(quietIntervals * interval)
		check.Equal(t, gogc(), leastPercent)
		stop()
		check.Equal(t, gogc(), before)
	})
}
