package machine

import (
	"time"

	"github.com/nimhall/nimhall/protocol"
)

// The time that a move spends on the network is refunded from a quota, since the player cannot help it. The server
// measures the lag itself, and the quota bounds what a client gains by making its link look slow.
const (
	maxRefund = time.Second            // for one move
	fullQuota = 2 * time.Second        // at the start, and at most
	quotaGain = 300 * time.Millisecond // with each move
)

// Clock is one seat's time as of the start of the current turn. It never ticks. In an untimed match it is zero.
type Clock struct {
	Left time.Duration
	// Quota is how much more lag can be refunded.
	Quota time.Duration
}

func millis(ms int64) time.Duration { return time.Duration(ms) * time.Millisecond }

func newClocks(control *protocol.Clock) (clocks [2]Clock) {
	if control != nil {
		each := Clock{Left: millis(control.InitialMS), Quota: fullQuota}
		clocks = [2]Clock{each, each}
	}
	return clocks
}

func (c Clock) leftAfter(elapsed time.Duration) time.Duration { return max(0, c.Left-elapsed) }

// grace is the most that the next move can be refunded, and so how long past zero it may still arrive.
func (c Clock) grace() time.Duration { return min(c.Quota, maxRefund) }

func (c Clock) refund(lag, elapsed time.Duration) time.Duration {
	return max(0, min(lag, elapsed, c.grace())).Truncate(time.Millisecond)
}

// AfterMove returns the clock after a turn of which a part is refunded.
func (c Clock) AfterMove(control *protocol.Clock, elapsed, refund time.Duration) Clock {
	if control == nil {
		return c
	}
	return Clock{
		Left:  c.leftAfter(elapsed-refund) + millis(control.IncrementMS),
		Quota: min(c.Quota-refund+quotaGain, fullQuota),
	}
}
