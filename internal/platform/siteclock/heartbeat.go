package siteclock

import (
	"maps"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// Key is the record of the heartbeat, in the Site shard.
const Key = "clock"

const (
	// beatInterval is how often each node makes sure that the stored heartbeat is recent.
	beatInterval = 400 * time.Millisecond
	// MaxSilence is the longest gap between heartbeats that is not an outage.
	MaxSilence = time.Second
	// maxHold is how long clocks stay stopped after the trouble has ended. It matches the longest pause between a
	// client's attempts to reconnect or resend. After a shorter outage clients are back sooner, and the hold is as short.
	maxHold = 3 * time.Second
)

// heartbeat is the stored state of the clock, which any node renews.
type heartbeat struct {
	// At is the store's time of the latest renewal, in Unix milliseconds.
	At int64 `json:"at"`
	// stops turns the store's time into that of the site, by taking the outages out.
	stops
	// Shards turns the time of the site into that of each shard that has ever refused calls.
	Shards map[store.Shard]stops `json:"shards,omitempty"`
}

// stops makes a clock that sometimes stands still out of one that runs.
type stops struct {
	// Paused is the total length of all stops, the whole of the latest one included, in milliseconds.
	Paused int64 `json:"paused"`
	// Stopped is where the clock stood during the latest.
	Stopped Time `json:"stopped"`
}

func (s stops) read(running Time) (now Time, hold time.Duration) {
	running -= Time(s.Paused)
	now = max(running, s.Stopped)
	return now, now.Sub(running)
}

// between returns the stops with one more, between two moments of the running clock. It may overlap the one before.
func (s stops) between(from, to Time) stops {
	stopped, _ := s.read(from)
	return stops{Stopped: stopped, Paused: int64(to - stopped)}
}

func (h heartbeat) age(wall time.Time) time.Duration { return wall.Sub(time.UnixMilli(h.At)) }

// covers reports whether the heartbeat vouches that there has been no outage up to this moment.
func (h heartbeat) covers(wall time.Time) bool { return h.age(wall).Abs() <= MaxSilence }

func (h heartbeat) readShard(shard store.Shard, wall time.Time) Reading {
	site, siteHold := h.read(Time(wall.UnixMilli()))
	now, hold := h.Shards[shard].read(site)
	return Reading{Now: now, Hold: siteHold + hold, Stopped: hold > 0, Wall: wall}
}

// renewed returns the next heartbeat. A gap is taken out of match time, and so is a jump of the store's clock either way.
func (h heartbeat) renewed(wall time.Time) heartbeat {
	if h.At != 0 && !h.covers(wall) {
		hold := min(max(h.age(wall), 0), maxHold)
		h.stops = h.between(Time(h.At), Time(wall.Add(hold).UnixMilli()))
	}
	h.At = wall.UnixMilli()
	return h
}

// stopShard returns the heartbeat with a shard's time standing still from when a refused call was made, until a hold
// from now.
func (h heartbeat) stopShard(shard store.Shard, called, wall time.Time) heartbeat {
	from, _ := h.read(Time(called.UnixMilli()))
	now, _ := h.read(Time(wall.UnixMilli()))
	shards := map[store.Shard]stops{}
	maps.Copy(shards, h.Shards)
	shards[shard] = shards[shard].between(from, now.Add(maxHold))
	h.Shards = shards
	return h
}
