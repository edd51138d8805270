package match

import (
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// A command decides what an existing match should do. It returns the change to store, if any, and the refusal for
// whoever asked, if any. A move that comes too late gives both: the timeout is stored, and the move is refused.
type command func(s *state, at siteclock.Reading) (*change, error)

// Move is a player's attempt to play.
type Move struct {
	PlayerID string
	Ply      int
	Text     string
	// Lag is the round trip to the player, as the server measured it.
	Lag time.Duration
}

var errOver = protocol.Errorf(protocol.MatchOver, "The match is over.")

func (m Move) decide(s *state, at siteclock.Reading) (*change, error) {
	seat, err := s.seatOf(m.PlayerID)
	if err != nil || s.repeats(seat, m) {
		return nil, err
	}
	if !s.running() {
		return nil, errOver
	}
	// The player to move is refunded what this move can prove; nobody else's request shortens their grace.
	mover, elapsed := s.clocks[s.turn()], s.elapsed(at.Now)
	refund := mover.grace()
	if seat == s.turn() {
		refund = mover.refund(m.Lag, elapsed)
	}
	if s.flagged(elapsed - refund) {
		return s.forfeit(protocol.Timeout, at), errOver
	}
	if m.Ply != len(s.moves) {
		return nil, protocol.Errorf(protocol.StalePly, "The match is at ply %d, not %d.", len(s.moves), m.Ply)
	}
	if seat != s.turn() {
		return nil, protocol.Errorf(protocol.NotYourTurn, "It is not your turn.")
	}
	next, move, err := play(s.position, m.Text)
	if err != nil {
		return nil, err
	}
	c := &change{At: at.Now, Move: move.String(), Refund: refund.Milliseconds(), reached: &next}
	if next.Over() {
		winner := seat
		if next.Outcome() == protocol.N {
			winner = 1 - seat
		}
		c.Result, c.Wall = &protocol.Result{Winner: &winner, Reason: protocol.NoMoves}, at.Wall.UnixMilli()
	}
	return c, nil
}

// repeats reports whether the seat has already made this move at this ply, in whatever spelling.
func (s *state) repeats(seat int, m Move) bool {
	if m.Ply < 0 || m.Ply >= len(s.moves) || m.Ply%2 != seat {
		return false
	}
	start, err := rules.NewPosition(s.Game)
	if err != nil {
		return false
	}
	then, err := start.Replay(s.moves[:m.Ply])
	if err != nil {
		return false
	}
	_, move, err := play(then, m.Text)
	return err == nil && move.String() == s.moves[m.Ply]
}

func resign(playerID string) command {
	attempted := false
	return func(s *state, at siteclock.Reading) (*change, error) {
		seat, err := s.seatOf(playerID)
		if err != nil {
			return nil, err
		}
		if !s.running() {
			if attempted && s.result.Reason == protocol.Resigned && *s.result.Winner != seat {
				return nil, nil // the commit was resent
			}
			return nil, errOver
		}
		attempted = true
		if timeout, _ := expire(s, at); timeout != nil {
			return timeout, errOver
		}
		return ending(new(1-seat), protocol.Resigned, at), nil
	}
}

// expire ends a match whose flag has fallen, once no move in time can still be on its way.
func expire(s *state, at siteclock.Reading) (*change, error) {
	if s.running() && s.flagged(s.elapsed(at.Now)-s.clocks[s.turn()].grace()) {
		return s.forfeit(protocol.Timeout, at), nil
	}
	return nil, nil
}

// sighting judges the absence of the player to move at a ply, given when they last had a socket.
func sighting(ply int, seen siteclock.Time) command {
	return func(s *state, at siteclock.Reading) (*change, error) {
		switch {
		case !s.running() || ply != len(s.moves):
			return nil, nil
		case at.Now.Sub(max(seen, s.seen)) >= s.patience():
			return s.forfeit(protocol.Abandoned, at), nil
		case seen > s.seen:
			return &change{At: at.Now, Seen: seen}, nil
		}
		return nil, nil
	}
}

// flagged reports whether the player to move is out of time after being charged so much. A bot never is: it is late
// only when its node has died.
func (s *state) flagged(charged time.Duration) bool {
	return s.Clock != nil && !s.botsTurn() && charged >= s.clocks[s.turn()].left
}

// forfeit ends the match against the player to move. One who has not moved yet never really came, so nobody wins;
// but in a rated match that would be a way out of the losing side.
func (s *state) forfeit(reason protocol.Ending, at siteclock.Reading) *change {
	if len(s.moves) < 2 && s.Set == nil {
		return ending(nil, protocol.Aborted, at)
	}
	return ending(new(1-s.turn()), reason, at)
}

func ending(winner *int, reason protocol.Ending, at siteclock.Reading) *change {
	return &change{At: at.Now, Wall: at.Wall.UnixMilli(), Result: &protocol.Result{Winner: winner, Reason: reason}}
}
