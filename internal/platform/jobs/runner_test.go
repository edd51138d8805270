package jobs_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

// transcript plays a script on fake time. All jobs are in one shard, and each kind has one worker. A job of the kind
// "quick" is done at once, "slow" takes 10 s, "paged" takes three pages of 1 s, "failing" fails and "panicking" panics.
//
//	file KIND ID TIME    files a job for that long from now
//	expect KIND ID TIME  does the same, and tells the runner
//	hurry KIND ID        asks for a run now, with nothing filed
//	wait TIME            the jobs that began meanwhile, with their times since the start
//	faults | overdue     counts
func transcript(t *testing.T, script string) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		db, err := store.OpenBolt(t.TempDir())
		check.OK(t, err)
		defer db.Close()
		quiet := slog.New(slog.DiscardHandler)
		d := &driver{t: t, store: db, began: time.Now(), pages: map[string]int{}}
		d.clock, err = siteclock.Open(t.Context(), db, quiet)
		check.OK(t, err)
		d.runner = jobs.NewRunner(db, d.clock, fault.NewReporter(quiet, func(string) { d.faults.Add(1) }))
		for _, kind := range []string{"quick", "slow", "paged", "failing", "panicking"} {
			d.runner.Handle(kind, 1, d.handle)
		}
		running := task.NewGroup()
		defer running.Stop()
		running.Go(d.runner.Run)
		running.Go(func(ctx context.Context) { _ = d.clock.Run(ctx) })
		check.Transcript(t, script, d.run)
	})
}

type driver struct {
	t      *testing.T
	store  store.Store
	clock  *siteclock.Clock
	runner *jobs.Runner
	began  time.Time
	faults atomic.Int64

	mu    sync.Mutex
	runs  []string
	pages map[string]int
}

func (d *driver) handle(ctx context.Context, job jobs.Job) error {
	d.mu.Lock()
	d.runs = append(d.runs, fmt.Sprint(job.ID, "@", time.Since(d.began)))
	d.pages[job.ID]++
	page := d.pages[job.ID]
	d.mu.Unlock()
	switch job.Kind {
	case "slow":
		task.Sleep(ctx, 10*time.Second)
	case "paged":
		if task.Sleep(ctx, time.Second); page < 3 {
			return jobs.ErrMore
		}
	case "failing":
		return errors.New("it failed")
	case "panicking":
		panic("it panicked")
	}
	return d.move(job, jobs.Never)
}

func (d *driver) move(job jobs.Job, to siteclock.Time) error {
	var write store.Write
	job.Move(&write, to)
	_, err := d.store.Commit(context.Background(), 0, &write)
	return err
}

func (d *driver) run(words []string) string {
	switch words[0] {
	case "file", "expect":
		job, at := jobs.Job{Kind: words[1], ID: words[2]}, d.clock.Peek(0).Now.Add(check.Duration(d.t, words[3]))
		check.OK(d.t, d.move(job, at))
		if job.At = at; words[0] == "expect" {
			d.runner.Expect(0, job)
		}
		return ""
	case "hurry":
		d.runner.Hurry(jobs.Job{Kind: words[1], ID: words[2]})
		return ""
	case "faults":
		return fmt.Sprint(d.faults.Load())
	case "overdue":
		count, err := d.runner.Overdue(d.t.Context())
		check.OK(d.t, err)
		return fmt.Sprint(count)
	}
	time.Sleep(check.Duration(d.t, words[1]))
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	runs := d.runs
	d.runs = nil
	slices.Sort(runs) // by job, since those of different kinds begin in any order
	return strings.Join(runs, " ")
}

func TestAJobRunsWithTheFirstSweepAfterItsTimeOrOnTimeIfExpected(t *testing.T) {
	transcript(t, `
		file quick a 1.2s
		expect quick b 1.2s
		wait 1s
		wait 9s => a@2s b@1.2s
		overdue => 0
	`)
}

func TestAJobThatIsHurriedWhileItRunsRunsOnceMore(t *testing.T) {
	transcript(t, `
		hurry slow a
		wait 1s => a@0s
		hurry slow a
		hurry slow a
		wait 1m => a@10s
	`)
}

func TestASlowKindDelaysNoOtherAndRunsOnlyOnce(t *testing.T) {
	transcript(t, `
		file slow a 0s
		file slow b 1s
		file quick c 2s
		wait 9s  => a@1s c@2s
		overdue  => 2
		wait 30s => b@11s
		overdue  => 0
	`)
}

func TestLongJobsTakeTurnsByThePage(t *testing.T) {
	transcript(t, `
		file paged a 0s
		file paged b 1s
		wait 1m => a@1s a@3s a@5s b@2s b@4s b@6s
		faults  => 0
	`)
}

func TestAJobThatFailsOrPanicsBacksOffAndHarmsNoOther(t *testing.T) {
	transcript(t, `
		file failing a 0s
		file panicking b 0s
		file quick c 5s
		wait 9s => a@1s a@2s a@4s a@8s b@1s b@2s b@4s b@8s c@5s
		faults  => 8
		overdue => 2
	`)
	transcript(t, `
		file failing a 0s
		wait 9s  => a@1s a@2s a@4s a@8s
		wait 9m  => a@16s a@1m4s a@2m8s a@32s a@4m16s a@8m32s
		# The pause grows no longer than five minutes.
		wait 10m => a@13m32s a@18m32s
	`)
}

func TestAJobOfAnUnknownKindIsReportedAndKept(t *testing.T) {
	transcript(t, `
		file newer a 0s
		file quick b 0s
		wait 1s => b@1s
		faults  => 1
		wait 9s
		overdue => 1
	`)
}
