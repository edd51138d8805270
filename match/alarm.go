package match

import (
	"context"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
)

// alarm reconciles a followed match at its deadline, so that followers see a flag fall on time and not with the next
// sweep. The replica's lock guards it.
type alarm struct {
	timer *time.Timer
	// at is the deadline that the timer is set for, or Never while it is not set.
	at siteclock.Time
}

func (a *alarm) stop() {
	if a.at = machine.Never; a.timer != nil {
		a.timer.Stop()
	}
}

// watchDeadline sets the alarm to ring at the deadline, but not before a pause. It leaves one alone that is merely
// early, as most moves make it. The caller holds mu.
func (r *replica) watchDeadline(now siteclock.Reading, pause time.Duration) {
	deadline := r.state().Deadline()
	switch wait := max(pause, now.Until(deadline)); {
	case deadline == machine.Never || len(r.audience.followers) == 0:
		r.alarm.stop()
	case r.alarm.at != machine.Never && r.alarm.at <= deadline:
	case r.alarm.timer == nil:
		r.alarm = alarm{time.AfterFunc(wait, r.ring), deadline}
	default:
		r.alarm.at = deadline
		r.alarm.timer.Reset(wait)
	}
}

func (r *replica) ring() {
	r.referee.inBackground(r.id, func(ctx context.Context, r *replica) error {
		defer r.resetAlarm()
		if err := r.refresh(ctx); err != nil {
			return err
		}
		return r.reconcile(ctx)
	})
}

// resetAlarm follows a ring. A deadline that is still past has not been dealt with, and is tried again after a pause.
func (r *replica) resetAlarm() {
	r.mu.Lock()
	defer r.mu.Unlock()
	now, pause := r.referee.cfg.Clock.Peek(r.shard), time.Duration(0)
	if r.state().Deadline() <= now.Now {
		pause = retryDelay
	}
	r.alarm.stop()
	r.watchDeadline(now, pause)
}
