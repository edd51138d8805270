package match

import (
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

// bench drives the state machine alone.
type bench struct {
	t *testing.T
	state
	now siteclock.Time
}

func newBench(t *testing.T, initial time.Duration) *bench {
	b := &bench{t: t, now: 1}
	b.store(&change{At: b.now, Listed: true, Setup: &Setup{
		Game:    protocol.Game{Heaps: []int64{100}},
		Players: [2]protocol.Player{{ID: "0"}, {ID: "1"}},
		Clock:   &protocol.Clock{InitialMS: initial.Milliseconds()},
	}})
	return b
}

// store goes through the encoding, so that every test is also one of the log.
func (b *bench) store(c *change) {
	var err error
	b.state, err = b.replay(c.appendTo(nil), nil)
	check.OK(b.t, err)
}

func (b *bench) run(after time.Duration, decide command) protocol.Code {
	b.now = b.now.Add(after)
	c, err := decide(&b.state, siteclock.Reading{Now: b.now})
	if c != nil {
		b.store(c)
	}
	return protocol.CodeOf(err)
}

func (b *bench) move(after, lag time.Duration) protocol.Code {
	return b.run(after, Move{PlayerID: b.Players[b.turn()].ID, Ply: len(b.moves), Text: "a-1", Lag: lag}.decide)
}

const ms = time.Millisecond

func TestLagIsRefundedFromACappedQuota(t *testing.T) {
	b := newBench(t, time.Minute)
	var charged []time.Duration
	for range 5 {
		before := b.clocks[0].left
		b.move(2*time.Second, time.Hour)
		b.move(0, 0)
		charged = append(charged, before-b.clocks[0].left)
	}
	check.Equal(t, charged, []time.Duration{1000 * ms, 1000 * ms, 1400 * ms, 1700 * ms, 1700 * ms})
}

func TestARefundNeverAddsTime(t *testing.T) {
	b := newBench(t, time.Minute)
	b.move(50*ms, 900*ms)
	check.Equal(t, b.clocks[0].left, time.Minute)
}

func TestAMoveSentInTimeCounts(t *testing.T) {
	b := newBench(t, 5*time.Second)
	b.run(5200*ms, expire)
	check.Equal(t, b.run(0, Move{PlayerID: "1", Text: "a-1"}.decide), protocol.NotYourTurn)
	check.Equal(t, b.move(100*ms, 400*ms), "")
	check.Equal(t, b.clocks[0].left, 100*ms)

	b.move(0, 0)
	check.Equal(t, b.move(600*ms, 400*ms), protocol.MatchOver)
	check.Equal(t, b.result, &protocol.Result{Winner: new(1), Reason: protocol.Timeout})
}

func TestClockLimits(t *testing.T) {
	for clock, want := range map[protocol.Clock]protocol.Code{
		{InitialMS: 1000}: "", {InitialMS: 10_800_000, IncrementMS: 600_000}: "",
		{InitialMS: 999}: protocol.BadRequest, {InitialMS: 10_800_001}: protocol.BadRequest,
		{InitialMS: 1000, IncrementMS: -1}: protocol.BadRequest, {InitialMS: 1000, IncrementMS: 600_001}: protocol.BadRequest,
	} {
		check.Equal(t, protocol.CodeOf(CheckClock(&clock)), want)
	}
}
