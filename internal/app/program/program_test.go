package program_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

var (
	ample = program.Limits{Move: time.Minute}
	brief = program.Limits{Move: time.Millisecond}
	nim   = protocol.Game{Variant: "nim", Heaps: []int64{2, 2}}
)

func start(t *testing.T, script string) *program.Program {
	p, err := program.Start(proctest.Shell(script), io.Discard)
	check.OK(t, err)
	t.Cleanup(p.Close)
	return p
}

func turnAfter(t *testing.T, game protocol.Game, moves ...string) program.Turn {
	position, err := rules.NewStart(game)
	check.OK(t, err)
	position, err = position.Replay(moves)
	check.OK(t, err)
	return program.Turn{Line: protocol.Line{Game: game, Moves: moves}, Position: position}
}

// ask returns the move, or the cause and the detail of the fault.
func ask(t *testing.T, p *program.Program, turn program.Turn, limits program.Limits) string {
	move, err := p.Move(t.Context(), turn, limits)
	if fault, failed := errors.AsType[*program.FaultError](err); failed {
		return string(fault.Cause) + ": " + fault.Detail
	}
	check.OK(t, err)
	return move.String()
}

func TestATurnIsOneLineOfJSON(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "turns")
	p := start(t, `while read -r turn; do printf '%s\n' "$turn" >>'`+path+`'; echo a-1; done`)
	timed := turnAfter(t, nim, "b-1")
	timed.LeftMS = new(int64(900))
	vast := protocol.Game{Variant: "moore", K: new(int64(3)), Heaps: []int64{100, 100, 100}}
	for _, turn := range []program.Turn{turnAfter(t, nim), timed, turnAfter(t, vast)} {
		check.Equal(t, ask(t, p, turn, ample), "a-1")
	}
	read, err := os.ReadFile(path)
	check.OK(t, err)
	lines := strings.Split(string(read), "\n")
	const game = `{"game":{"variant":"nim","misere":false,"heaps":[2,2]},`
	check.Equal(t, lines[:2], []string{
		game + `"moves":[],"heaps":[2,2],"legal":["a-1","a-2","b-1","b-2"],"playable":{"max":[2,2],"max_heaps":1},"left_ms":null}`,
		game + `"moves":["b-1"],"heaps":[2,1],"legal":["a-1","a-2","b-1"],"playable":{"max":[2,1],"max_heaps":1},"left_ms":900}`,
	})
	var last struct{ Legal []string }
	check.OK(t, json.Unmarshal([]byte(lines[2]), &last))
	check.Equal(t, len(last.Legal), 10_000)
}

func TestAnswersAndFaults(t *testing.T) {
	t.Parallel()
	const traceback = `printf 'Traceback:\n  File "bot.py"\n    raise KeyError\nKeyError: 5\nbye\n' >&2`
	for script, want := range map[string]string{
		`printf '\357\273\277\r\n\n  B - 2 \r\n'; cat`: "b-2",
		`echo a-3; cat`:              `illegal_move: It played "a-3". Heap a has only 2`,
		`printf '\033[2Jhmm\n'; cat`: `illegal_move: It printed "\x1b[2Jhmm", which is not a move`,
		`cat /dev/zero`:              `illegal_move: It printed without end, beginning with "` + strings.Repeat(`\x00`, 40) + `…".`,
		`yes ''`:                     "illegal_move: It printed white space without end.",
		traceback + `; exit 3`:       `crash: It ended (exit status 3) instead of answering. Its standard error says "KeyError: 5".`,
		`printf a-1`:                 `It had printed "a-1" with no end of line. A program must go on reading`,
		`sleep 100 & kill -KILL $$`:  "crash: It ended (signal: killed)",
		`exec >&-; sleep 100`:        "crash: It closed its standard output.",
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			check.Contains(t, ask(t, start(t, script), turnAfter(t, nim), ample), want)
		})
	}
}

func TestAProgramIsKeptUntilItHasAFault(t *testing.T) {
	t.Parallel()
	p, turn := start(t, `read -r turn; echo a-1; read -r turn; echo a-2; sleep 100`), turnAfter(t, nim)
	for range 2 {
		// Only the allowance for starting lets it answer in time.
		check.Equal(t, ask(t, p, turn, program.Limits{Move: time.Nanosecond, Start: time.Minute}), "a-1")
		check.Equal(t, ask(t, p, turn, ample), "a-2")
		check.Equal(t, ask(t, p, turn, program.Limits{Move: time.Millisecond, Start: time.Hour}), "timeout: It did not answer within 1ms.")
	}
}

func TestAnAnswerThatWasHeldBackIsExplained(t *testing.T) {
	t.Parallel()
	p := start(t, `while read -r turn; do :; done; echo a-1`)
	check.Contains(t, ask(t, p, turnAfter(t, nim), brief), `It printed "a-1" only once its input was closed, so that was probably never flushed.`)
	check.Contains(t, ask(t, p, turnAfter(t, nim), brief), program.Flushing)
}

func TestAnInterruptionIsNoFault(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := start(t, "sleep 100").Move(ctx, turnAfter(t, nim), ample)
	check.Equal(t, errors.Is(err, context.Canceled), true)
}
