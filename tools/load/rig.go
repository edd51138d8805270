package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/nimhall/nimhall/internal/testkit/proctest"
)

type settings struct {
	window        time.Duration
	scale         float64
	released      bool
	out, progress io.Writer
}

// rig owns the processes and goroutines of one part of a run. Any failure ends them all.
type rig struct {
	settings
	ctx      context.Context
	fail     context.CancelCauseFunc
	program  string
	table    *tabwriter.Writer
	cleanups []func()
}

var errFinished = errors.New("finished")

func runAll(ctx context.Context, s settings, scenarios []scenario) error {
	return (&rig{settings: s, ctx: ctx}).attempt(func(r *rig) {
		if s.released {
			r.program = proctest.BuildReleased(r)
		} else {
			r.program = proctest.Build(r, proctest.Nimhall)
		}
		for _, scenario := range scenarios {
			r.table = tabwriter.NewWriter(r.out, 0, 0, 3, ' ', 0)
			r.part(scenario.run)
			fmt.Fprintf(r.out, "\n%s: %s\n", scenario.name, scenario.about)
			r.check(r.table.Flush())
		}
	})
}

// attempt runs work in a goroutine of its own, which Fatal can end.
func (r *rig) attempt(work func(*rig)) error {
	inner := *r
	inner.ctx, inner.fail = context.WithCancelCause(r.ctx)
	inner.cleanups = nil
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer inner.fail(errFinished)
		work(&inner)
	}()
	<-done
	for _, cleanup := range slices.Backward(inner.cleanups) {
		cleanup()
	}
	if err := context.Cause(inner.ctx); !errors.Is(err, errFinished) {
		return err
	}
	return nil
}

// part runs work, and ends all that it started.
func (r *rig) part(work func(*rig)) { r.check(r.attempt(work)) }

func (r *rig) check(err error) {
	if err != nil {
		r.fail(err)
		runtime.Goexit()
	}
}

// These make a rig a [proctest.Owner].

func (r *rig) Helper()                           {}
func (r *rig) Fatal(args ...any)                 { r.check(errors.New(fmt.Sprint(args...))) }
func (r *rig) Fatalf(format string, args ...any) { r.check(fmt.Errorf(format, args...)) }
func (r *rig) Cleanup(cleanup func())            { r.cleanups = append(r.cleanups, cleanup) }

func (r *rig) TempDir() string {
	folder, err := os.MkdirTemp("", "nimhall-load-")
	r.check(err)
	r.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

func (r *rig) scaled(count int) int { return max(2, int(float64(count)*r.scale)) }

// row adds a line to the scenario's table. Its cells are separated by " | ".
func (r *rig) row(format string, args ...any) {
	fmt.Fprintf(r.table, strings.ReplaceAll(format, " | ", "\t")+"\n", args...)
}

// until shows progress until it reaches the goal.
func (r *rig) until(what string, goal int, progress func() int) {
	bar := progressbar.NewOptions(goal, progressbar.OptionSetWriter(r.progress), progressbar.OptionSetDescription(what),
		progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(500*time.Millisecond))
	defer bar.Close()
	for last, moved := 0, time.Now(); last < goal; time.Sleep(20 * time.Millisecond) {
		if r.ctx.Err() != nil {
			runtime.Goexit()
		}
		if now := progress(); now != last {
			last, moved = now, time.Now()
		} else if time.Since(moved) > 2*patience {
			r.Fatalf("%s: stuck at %d of %d", what, last, goal)
		}
		_ = bar.Set(min(last, goal)) // only a display
	}
}

func (r *rig) wait(what string, span time.Duration) {
	start := time.Now()
	r.until(what+" (s)", max(1, int(span.Seconds())), func() int { return int(time.Since(start).Seconds()) })
}
