package tournament

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

// Match is one that is over.
type Match struct {
	// Number counts from 1 in the order of the schedule.
	Number int
	Names  [2]string
	protocol.Line
	Winner int
	// Fault is the loser's, if that is how the match ended.
	Fault *program.FaultError
}

func (c Config) play(ctx context.Context, number int, start protocol.Game, seated [2]*Entry) (Match, error) {
	m := Match{Number: number, Names: [2]string{seated[0].Name, seated[1].Name}, Line: protocol.Line{Game: start}}
	rng := rand.New(rand.NewPCG(c.Seed, uint64(number)))
	position, err := rules.NewStart(start)
	for cmp.Or(err, ctx.Err()) == nil {
		seat := len(m.Moves) % 2
		if m.Winner = 1 - seat; position.Over() {
			if position.Outcome() == protocol.N {
				m.Winner = seat
			}
			return m, nil
		}
		var move rules.Move
		turn := program.Turn{Line: m.Line, Position: position, LeftMS: new(c.Limits.Move.Milliseconds())}
		if move, err = seated[seat].move(ctx, turn, c.Limits, rng); errors.As(err, &m.Fault) {
			return m, nil
		} else if err == nil {
			position, move, err = position.Play(move)
			m.Moves = append(m.Moves, move.String())
		}
	}
	return m, cmp.Or(err, ctx.Err())
}

// Record returns the match as text that a review reads. A fault's cause is its Termination.
func (m Match) Record() string {
	shown := protocol.Match{
		Game: m.Game, Moves: m.Moves, Players: [2]protocol.Player{{Name: m.Names[0]}, {Name: m.Names[1]}},
		Standing: protocol.Standing{Result: &protocol.Result{Winner: &m.Winner, Reason: protocol.NoMoves}},
	}
	if m.Fault != nil {
		shown.Result.Reason = protocol.Ending(m.Fault.Cause)
	}
	return review.FormatRecord(shown, nil)
}
