package siteclock

import (
	"fmt"
	"time"
)

// Time is a moment of match time, in milliseconds: the store's Unix time less all outages so far.
type Time int64

// Add returns the moment d after t.
func (t Time) Add(d time.Duration) Time { return t + Time(d.Milliseconds()) }

// Sub returns how long after u the moment t is.
func (t Time) Sub(u Time) time.Duration { return time.Duration(t-u) * time.Millisecond }

// Key returns text that sorts as the moments do, for the start of an index member.
func (t Time) Key() string { return fmt.Sprintf("%012x", int64(t)) }

// Reading is what the clock says at one moment.
type Reading struct {
	Now Time
	// Hold is how much longer Now will stand still.
	Hold time.Duration
	// Wall is the real time, for dates that people read.
	Wall time.Time
}
