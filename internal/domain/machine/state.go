package machine

import (
	"time"

	"github.com/nimhall/nimhall/internal/domain/home"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// State is a match after some events. It is never changed once shared, so any goroutine may read it. The nil State is a
// match that does not exist.
type State struct {
	*Setup
	Notes *Notes
	// Events counts those that led here. Of two states of one match, the later has more.
	Events    int
	StartedAt time.Time
	Moves     Moves
	Talk      []Remark
	Takebacks Takebacks
	Clocks    [2]Clock
	// Since is when the turn began, or when the match ended.
	Since siteclock.Time
	// Position is valid while the match is running. A finished match has an End instead, which needs no rules to read.
	Position rules.Position
	End      *End

	// Listed says that the players' lists have the match as running.
	Listed bool
	// Settled says that the players' histories and the origin have been told of its end.
	Settled bool
	// Due is when the match's stored job is filed for.
	Due siteclock.Time
	// Home is the only node that may be following the match, or [home.Anywhere].
	Home home.Node

	// seen is the latest moment of this turn at which the player to move is known to have been there.
	seen siteclock.Time
}

// End is how a match ended. Its result has a winner unless it was aborted.
type End struct {
	Result  protocol.Result
	Heaps   []int64
	EndedAt time.Time
}

// Running reports whether the match exists and is not over.
func (s *State) Running() bool { return s != nil && s.End == nil }

// Aborted reports whether the match is over, with no winner.
func (s *State) Aborted() bool { return s.End != nil && s.End.Result.Winner == nil }

// Turn returns the seat to move.
func (s *State) Turn() int { return s.Moves.Len() % 2 }

// BotsTurn reports whether the server owes a move.
func (s *State) BotsTurn() bool { return s.Running() && s.Players[s.Turn()].Bot() }

// Line returns the start and the moves.
func (s *State) Line() protocol.Line { return protocol.Line{Game: s.Game, Moves: s.Moves.All()} }

// Left returns each seat's time as of now. It is zero in an untimed match.
func (s *State) Left(now siteclock.Time) [2]time.Duration {
	left := [2]time.Duration{s.Clocks[0].Left, s.Clocks[1].Left}
	if s.Running() {
		left[s.Turn()] = s.Clocks[s.Turn()].leftAfter(s.elapsed(now))
	}
	return left
}

// elapsed is the length of the turn so far. Nodes' clocks differ a little, so it could otherwise be negative.
func (s *State) elapsed(now siteclock.Time) time.Duration { return max(0, now.Sub(s.Since)) }

// play reads a move and plays it. It also returns the move in canonical form.
func play(position rules.Position, text string) (rules.Position, string, error) {
	move, err := rules.ParseMove(text)
	if err == nil {
		position, move, err = position.Play(move)
	}
	if err != nil {
		return position, "", err
	}
	return position, move.String(), nil
}
