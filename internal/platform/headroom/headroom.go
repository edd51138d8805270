// Package headroom sets how much garbage the process may hold before Go collects it.
//
// A collection scans every socket's stack, and delays the moves that arrive meanwhile. So a busy node lets more garbage
// gather and collects seldom, and one that has fallen quiet gives that memory back. While a crowd is arriving it collects
// often, or what the new sockets keep would be scattered over pages that can never be given back.
package headroom

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/nimhall/nimhall/internal/platform/task"
)

const (
	interval = time.Second
	// busyAllocation is how many bytes a busy process allocates in an interval, at least.
	busyAllocation = 2 << 20
	// quietIntervals without that make it quiet.
	quietIntervals = 3
	// crowd is how many more goroutines in an interval show that one is arriving.
	crowd = 200
	// busyGarbage is how many bytes may gather in a busy process, as far as the two percentages allow.
	busyGarbage = 64 << 20
	// These are values of GOGC. The higher one bounds a heap that grows quickly between two looks.
	leastPercent, mostPercent = 60, 300
)

// Run takes the place of GOGC until ctx ends.
func Run(ctx context.Context) {
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	var p policy
	current := leastPercent
	defer debug.SetGCPercent(debug.SetGCPercent(current))
	task.Every(ctx, interval, nil, func() {
		metrics.Read(samples)
		percent, release := p.look(usage{samples[0].Value.Uint64(), samples[1].Value.Uint64() + samples[2].Value.Uint64(), runtime.NumGoroutine()})
		if percent != current { // setting it stops the world
			current = percent
			debug.SetGCPercent(percent)
		}
		if release {
			debug.FreeOSMemory()
		}
	})
}

type usage struct {
	// allocated counts all bytes since the start.
	allocated, inUse uint64
	goroutines       int
}

type policy struct {
	last usage
	// untilQuiet counts intervals down.
	untilQuiet int
}

// look returns the next GOGC, and whether to give memory back.
func (p *policy) look(now usage) (percent int, release bool) {
	last, wasBusy := p.last, p.untilQuiet > 0
	p.last, p.untilQuiet = now, max(0, p.untilQuiet-1)
	if now.allocated-last.allocated >= busyAllocation {
		p.untilQuiet = quietIntervals
	}
	switch {
	case p.untilQuiet == 0:
		return leastPercent, wasBusy
	case now.goroutines-last.goroutines >= crowd:
		return leastPercent, false
	default:
		return int(min(max(leastPercent, 100*busyGarbage/max(1, now.inUse)), mostPercent)), false
	}
}
