package work_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

const ms = time.Millisecond

// spend asks for work of a cost, and returns how long it waited.
func spend(q *work.Queue, address, player string, cost time.Duration) (time.Duration, error) {
	asked := time.Now()
	return work.Do(work.For(context.Background(), work.Caller{Address: address, Player: player}), q, func() (time.Duration, error) {
		defer time.Sleep(cost)
		return time.Since(asked), nil
	})
}

// hog keeps a backlog of work of 20 ms a piece for each of some players, and returns how much has been done.
func hog(t *testing.T, q *work.Queue, address string, players ...string) (done func() time.Duration) {
	var pieces atomic.Int64
	hogs := task.NewGroup()
	t.Cleanup(hogs.Stop)
	for _, player := range slices.Repeat(players, 20) {
		hogs.Go(func(ctx context.Context) {
			for ctx.Err() == nil {
				if _, err := spend(q, address, player, 20*ms); err == nil {
					pieces.Add(1)
				}
			}
		})
	}
	return func() time.Duration { return time.Duration(pieces.Load()) * 20 * ms }
}

func TestAHogGetsOnlyItsShare(t *testing.T) {
	for share, players := range map[time.Duration][]string{
		125 * ms: {"one player"},
		500 * ms: {"a", "b", "c", "d", "e", "f", "g", "h"},
	} {
		synctest.Test(t, func(t *testing.T) {
			done := hog(t, work.NewQueue(1, false), "school", players...)
			time.Sleep(time.Minute) // to use up the burst
			before := done()
			time.Sleep(100 * time.Second)
			check.Equal(t, ((done() - before) / 100).Round(5*ms), share)
		})
	}
}

func TestALightCallerWaitsForOnePieceOfAHogsWork(t *testing.T) {
	for _, unlimited := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			q := work.NewQueue(1, unlimited)
			hog(t, q, "school", "a", "b", "c", "d", "e", "f")
			for range 30 {
				time.Sleep(1237 * ms)
				// A classmate may also have to wait until the address has paid that piece off.
				for address, most := range map[string]time.Duration{"elsewhere": 20 * ms, "school": 60 * ms} {
					waited, err := spend(q, address, "light at "+address, ms)
					if err != nil || waited > most {
						t.Fatalf("at %s it waited %v: %v", address, waited, err)
					}
				}
			}
		})
	}
}

func TestAClassThatPlaysTheBotNoticesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := work.NewQueue(1, false)
		var class sync.WaitGroup
		for pupil := range 70 {
			class.Go(func() {
				time.Sleep(time.Duration(pupil) * 40 * ms)
				for range 100 {
					// The slowest move of the perfect bot, every three seconds.
					if waited, err := spend(q, "school", string(rune('A'+pupil)), 13*ms); err != nil || waited > 13*ms {
						t.Errorf("a pupil waited %v: %v", waited, err)
					}
					time.Sleep(3 * time.Second)
				}
			})
		}
		class.Wait()
	})
}

func TestTheQueueIsBoundedInLengthAndTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := work.NewQueue(1, false)
		var callers sync.WaitGroup
		callers.Go(func() { _, _ = spend(q, "elsewhere", "", time.Minute) })
		synctest.Wait()
		var atOnce, late atomic.Int64
		for range 200 {
			callers.Go(func() {
				asked := time.Now()
				if _, err := spend(q, "home", "ada", 0); errors.Is(err, work.ErrBusy) && time.Since(asked) == 0 {
					atOnce.Add(1)
				} else if errors.Is(err, work.ErrBusy) {
					late.Add(1)
				}
			})
		}
		callers.Wait()
		check.Equal(t, []int64{atOnce.Load(), late.Load(), int64(q.Waiting())}, []int64{72, 128, 0})
	})
}

func TestAPanicFreesItsWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := work.NewQueue(1, false)
		check.Contains(t, task.Catch(func() error {
			_, err := work.Do(t.Context(), q, func() (int, error) { panic("a bug") })
			return err
		}).Error(), "a bug")
		_, err := spend(q, "home", "", ms)
		check.OK(t, err)
	})
}
