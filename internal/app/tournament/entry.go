package tournament

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/rules"
)

// Entry is one competitor.
type Entry struct {
	// Name is not empty, and no other entry has it.
	Name string
	// Program is nil for the built-in bot of a Level.
	Program *program.Program
	Level   string

	timeouts int
}

// silentAfter is how many times a program may run out of time, with no answer ever, before it loses its allowance for
// starting. Else a program that says nothing would make a class's tournament last a quarter of an hour.
const silentAfter = 2

func (e *Entry) isSilent() bool { return e.timeouts >= silentAfter && !e.Program.Answered() }

func (e *Entry) move(ctx context.Context, turn program.Turn, limits program.Limits, rng *rand.Rand) (rules.Move, error) {
	if e.Program == nil {
		return bot.Choose(e.Level, turn.Position, rng)
	}
	if e.isSilent() {
		limits.Start = 0
	}
	move, err := e.Program.Move(ctx, turn, limits)
	if fault, failed := errors.AsType[*program.FaultError](err); failed && fault.Cause == program.Timeout {
		e.timeouts++
	}
	return move, err
}
