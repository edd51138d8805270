package tournament_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/internal/app/tournament"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/protocol"
)

// The tests of the command cover results and their files.

func TestMain(m *testing.M) { check.NoLeaks(m) }

func against(t *testing.T, script string) []*tournament.Entry {
	p, err := program.Start(proctest.Shell(script), io.Discard)
	check.OK(t, err)
	t.Cleanup(p.Close)
	return []*tournament.Entry{{Name: "Program", Program: p}, {Name: "Club", Level: "club"}}
}

func terms(limits program.Limits, finished func(tournament.Match) error) tournament.Config {
	return tournament.Config{Game: protocol.Game{Variant: "nim"}, Duels: 2, Jobs: 1, Limits: limits, Finished: finished}
}

func TestASilentProgramLosesEveryMatchAndSoonItsAllowanceForStarting(t *testing.T) {
	var waits []string
	cfg := terms(program.Limits{Move: time.Millisecond, Start: 10 * time.Millisecond}, func(m tournament.Match) error {
		wait, _, _ := strings.Cut(strings.TrimPrefix(m.Fault.Detail, "It did not answer within "), ".")
		waits = append(waits, wait)
		return nil
	})
	results, err := tournament.Run(t.Context(), cfg, against(t, "while read -r turn; do :; done"))
	check.OK(t, err)
	check.Equal(t, waits, []string{"11ms", "11ms", "1ms", "1ms"})
	check.Equal(t, results.Standings[1].Faults, map[program.Cause]int{"timeout": 4, "illegal_move": 0, "crash": 0})
}

func TestAnInterruptionOrAFailureToSaveEndsIt(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	ample := program.Limits{Move: time.Minute}
	_, err := tournament.Run(ctx, terms(ample, func(tournament.Match) error { interrupt(); return nil }), against(t, proctest.PlayFirst))
	check.Equal(t, errors.Is(err, context.Canceled), true)

	_, err = tournament.Run(t.Context(), terms(ample, func(tournament.Match) error { return io.ErrShortWrite }), against(t, proctest.PlayFirst))
	check.Equal(t, errors.Is(err, io.ErrShortWrite), true)
}
