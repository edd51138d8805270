package match

import (
	"time"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// retryDelay is the pause before a followed match is attended to again, after an attempt that did not do.
const retryDelay = time.Second

// watchDeadline leaves an alarm alone that is merely early, as most moves make it. It is set again when it rings.
func (t *table) watchDeadline() {
	if t.alarmAt <= t.state.since || t.alarmAt > t.state.deadline() {
		t.watchDeadlineAfter(0)
	}
}

// watchDeadlineAfter sets the alarm for the deadline. One that has passed is tried after the given pause.
func (t *table) watchDeadlineAfter(pause time.Duration) {
	deadline := t.state.deadline()
	if deadline == jobs.Never {
		t.stopAlarm()
		return
	}
	at := t.referee.cfg.Clock.Peek()
	if deadline <= at.Now {
		t.setAlarm(pause)
	} else {
		t.setAlarm(deadline.Sub(at.Now) + at.Hold)
	}
	if t.followed.Load() {
		t.alarmAt = deadline
	}
}

func (t *table) setAlarm(after time.Duration) {
	switch {
	case !t.followed.Load():
	case t.alarm == nil:
		t.alarm = time.AfterFunc(after, func() { t.attendSoon(store.Absent) })
	default:
		t.alarm.Reset(after)
	}
}

func (t *table) stopAlarm() {
	if t.alarmAt = jobs.Never; t.alarm != nil {
		t.alarm.Stop()
	}
}
