package match_test

import (
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

func TestClockLimits(t *testing.T) {
	for clock, want := range map[protocol.Clock]protocol.Code{
		{InitialMS: 1000}: "", {InitialMS: 10_800_000, IncrementMS: 600_000}: "",
		{InitialMS: 999}: protocol.BadRequest, {InitialMS: 10_800_001}: protocol.BadRequest,
		{InitialMS: 1000, IncrementMS: -1}: protocol.BadRequest, {InitialMS: 1000, IncrementMS: 600_001}: protocol.BadRequest,
	} {
		check.Equal(t, protocol.CodeOf(match.CheckClock(&clock)), want)
	}
}
