package siteclock

import "time"

const (
	// beatInterval is how often each node makes sure that the stored heartbeat is recent.
	beatInterval = 400 * time.Millisecond
	// maxSilence is the longest gap between beats that is not an outage.
	maxSilence = time.Second
	// maxHold bounds how long clocks stand still after an outage. It matches the longest pause between a client's
	// attempts to reconnect; after a shorter outage clients are back sooner, and the hold is as short.
	maxHold = 3 * time.Second
)

// beat is the stored heartbeat, which any node renews.
type beat struct {
	// At is the store's time of the latest renewal, in Unix milliseconds.
	At int64 `json:"at"`
	// Paused is the total of all outages and their holds, in milliseconds.
	Paused int64 `json:"paused"`
	// Stopped is where match time stood during the latest outage.
	Stopped Time `json:"stopped"`
}

func (b beat) age(wall time.Time) time.Duration { return wall.Sub(time.UnixMilli(b.At)) }

// covers reports whether the beat vouches that there has been no outage up to this moment.
func (b beat) covers(wall time.Time) bool { return b.age(wall).Abs() <= maxSilence }

func (b beat) read(wall time.Time) Reading {
	running := Time(wall.UnixMilli() - b.Paused)
	now := max(running, b.Stopped)
	return Reading{Now: now, Hold: now.Sub(running), Wall: wall}
}

// renewed returns the next beat. A gap is taken out of match time, and so is a jump of the store's clock either way.
func (b beat) renewed(wall time.Time) beat {
	if b.At != 0 && !b.covers(wall) {
		b.Stopped = b.read(time.UnixMilli(b.At)).Now
		hold := min(max(b.age(wall), 0), maxHold)
		b.Paused = wall.Add(hold).UnixMilli() - int64(b.Stopped)
	}
	b.At = wall.UnixMilli()
	return b
}
