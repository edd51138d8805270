package outbox_test

import (
	"bytes"
	"io"
	"net"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/platform/limit"
	"github.com/nimhall/nimhall/internal/platform/outbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

type budget struct {
	most    int
	counts  limit.Counts
	dropped atomic.Int64
}

func (b *budget) Hold(bytes int) bool { return b.counts.Acquire("", bytes, b.most) }
func (b *budget) Release(bytes int)   { b.counts.Release("", bytes) }
func (b *budget) Dropped()            { b.dropped.Add(1) }

func (b *budget) isWhole() bool { return b.counts.Acquire("", b.most, b.most) }

// fill writes KiB after KiB, and returns how many were taken.
func fill(conn net.Conn, most int) (taken int) {
	for ; taken < most; taken++ {
		if _, err := conn.Write(bytes.Repeat([]byte{byte(taken)}, 1<<10)); err != nil {
			break
		}
	}
	return taken
}

func TestALateReaderGetsEverythingInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		b := &budget{most: 1 << 20}
		check.Equal(t, fill(outbox.New(near, b), 200), 200)
		time.Sleep(5 * time.Second)
		got := make([]byte, 200<<10)
		_, err := io.ReadFull(far, got)
		check.OK(t, err)
		check.Equal(t, slices.IsSorted(got) && got[len(got)-1] == 199, true)
		synctest.Wait()
		check.Equal(t, b.isWhole(), true)
	})
}

func TestAClientThatDoesNotReadIsDroppedAndItsBudgetFreed(t *testing.T) {
	for _, c := range []struct{ budget, written, taken, dropped int }{
		{budget: 8 << 20, written: 2000, taken: 1024, dropped: 1}, // by its own bound
		{budget: 100 << 10, written: 2000, taken: 132, dropped: 1},
		{budget: 1 << 20, written: 500, taken: 500}, // by the time limit
	} {
		synctest.Test(t, func(t *testing.T) {
			near, far := net.Pipe()
			b := &budget{most: c.budget}
			check.Equal(t, fill(outbox.New(near, b), c.written), c.taken)
			time.Sleep(11 * time.Second)
			_, err := far.Read(make([]byte, 1))
			check.Equal(t, err, io.EOF)
			check.Equal(t, int(b.dropped.Load()), c.dropped)
			check.Equal(t, b.isWhole(), true)
		})
	}
}
