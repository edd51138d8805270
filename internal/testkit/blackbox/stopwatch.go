package blackbox

import "time"

// Stopwatch compares the clocks of a running match, which has no increment, with real time.
type Stopwatch struct {
	matchID string
	started time.Time
	left    time.Duration
}

// Stopwatch starts one.
func (c Caller) Stopwatch(matchID string) Stopwatch {
	c.Node.t.Helper()
	started := time.Now()
	return Stopwatch{matchID, started, c.timeLeft(matchID)}
}

// Uncharged returns how much of the time since the start is on neither clock. A slow machine can only add to it, so a
// test may require a least amount.
func (s Stopwatch) Uncharged(c Caller) time.Duration {
	c.Node.t.Helper()
	charged := s.left - c.timeLeft(s.matchID)
	return (time.Since(s.started) - charged).Round(time.Millisecond)
}

func (c Caller) timeLeft(matchID string) time.Duration {
	c.Node.t.Helper()
	match := c.Match(matchID)
	if match.Result != nil {
		c.Node.t.Fatalf("the match has ended by %s, with %v ms on the clocks", match.Result.Reason, *match.LeftMS)
	}
	return time.Duration(match.LeftMS[0]+match.LeftMS[1]) * time.Millisecond
}
