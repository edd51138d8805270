package machine

import (
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// Move is a player's attempt to play.
type Move struct {
	PlayerID string
	Ply      int
	Text     string
	// Takebacks is how many of those the player knows of.
	Takebacks int
	// Arrived is when the move reached the server. Its player is charged until then, however long it waits there.
	Arrived siteclock.Time
	// Lag is the round trip to the player, as the server measured it.
	Lag time.Duration
}

var errNotYourTurn = protocol.Refuse(protocol.NotYourTurn, words.New("match.not-your-turn"))

// Decide is the move's [Command]. A repeat of the player's own stored move succeeds, and changes nothing.
func (m Move) Decide(s *State, at siteclock.Reading) ([]Event, error) {
	seat, err := s.SeatOf(m.PlayerID)
	if err != nil || m.repeats(s) {
		return nil, err
	}
	if !s.Running() {
		return nil, errOver
	}
	// The player to move is refunded what this move can prove; nobody else's request shortens their grace.
	clock, elapsed := s.Clocks[s.Turn()], s.elapsed(m.Arrived)
	refund := clock.grace()
	if seat == s.Turn() {
		refund = clock.refund(m.Lag, elapsed)
	}
	switch {
	case s.outOfTime(elapsed - refund):
		return s.forfeit(protocol.Timeout, at), errOver
	case m.Takebacks != s.Takebacks.Count:
		return nil, errTakenBack(s, m.Takebacks)
	case m.Ply != s.Moves.Len():
		return nil, protocol.Refuse(protocol.StalePly, words.New("match.stale-ply", "ply", s.Moves.Len(), "sent", m.Ply))
	case seat != s.Turn():
		return nil, errNotYourTurn
	}
	next, move, err := play(s.Position, m.Text)
	if err != nil {
		return nil, err
	}
	events := []Event{Moved{At: at.Now, Move: move, Clock: clock.AfterMove(s.Clock, elapsed, refund), reached: &next}}
	if !next.Over() {
		return events, nil
	}
	winner := seat
	if next.Outcome() == protocol.N {
		winner = 1 - seat
	}
	return append(events, ending(&winner, protocol.NoMoves, at)...), nil
}

// NeedsReplay reports whether Decide will have to play the match through from its start, which is costly in a long one.
func (m Move) NeedsReplay(s *State) bool { return m.isAtOwnPly(s) && m.Text != s.Moves.at(m.Ply) }

func (m Move) isAtOwnPly(s *State) bool {
	return m.Takebacks == s.Takebacks.Count && m.Ply >= 0 && m.Ply < s.Moves.Len() && s.Players[m.Ply%2].ID == m.PlayerID
}

// repeats reports whether the player has already made this move at this ply, in whatever spelling.
func (m Move) repeats(s *State) bool {
	if !m.NeedsReplay(s) {
		return m.isAtOwnPly(s)
	}
	then, err := s.positionAt(m.Ply)
	if err != nil {
		return false
	}
	_, move, _ := play(then, m.Text)
	return move == s.Moves.at(m.Ply)
}
