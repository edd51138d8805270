package siteclock

import (
	"fmt"
	"time"
)

// Time is a moment of match time, in milliseconds: the store's Unix time, less all the time for which clocks have been
// stopped. Each shard has its own, so only durations can be carried from one shard to another.
type Time int64

// Add returns the moment d after t.
func (t Time) Add(d time.Duration) Time { return t + Time(d.Milliseconds()) }

// Sub returns how long after u the moment t is.
func (t Time) Sub(u Time) time.Duration { return time.Duration(t-u) * time.Millisecond }

// Key returns text that sorts as the moments do, for the start of an index member.
func (t Time) Key() string { return fmt.Sprintf("%012x", int64(t)) }

// WallKey is [Time.Key] for a moment of real time.
func WallKey(wall time.Time) string { return Time(wall.UnixMilli()).Key() }

// Reading is what one shard's clock says at one moment.
type Reading struct {
	Now Time
	// Hold is how much longer Now will stand still, at least.
	Hold time.Duration
	// Stopped says that Now stands still because the store has lately refused calls to this shard.
	Stopped bool
	// Wall is the real time, for dates that people read.
	Wall time.Time
}

// Until returns the real time that is left before a moment. It is not positive once the moment has come.
func (r Reading) Until(t Time) time.Duration {
	if t <= r.Now {
		return t.Sub(r.Now)
	}
	return t.Sub(r.Now) + r.Hold
}
