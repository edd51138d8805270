package machine

import (
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// A Command decides what an existing match should do. It returns the events to store, if any, and the refusal for
// whoever asked, if any. A move that comes too late gives both: the timeout is stored, and the move is refused.
//
// It is asked again if the state turns out to have been old, and may then be shown its own events, already stored.
type Command func(s *State, at siteclock.Reading) ([]Event, error)

var errOver error = protocol.Refuse(protocol.MatchOver, words.New("match.over"))

// Resign ends the match against one of its players.
func Resign(playerID string) Command {
	attempted := false
	return func(s *State, at siteclock.Reading) ([]Event, error) {
		seat, err := s.SeatOf(playerID)
		switch {
		case err != nil:
			return nil, err
		case !s.Running() && attempted && s.End.Result.Reason == protocol.Resigned && *s.End.Result.Winner != seat:
			return nil, nil
		case !s.Running():
			return nil, errOver
		case s.flagHasFallen(at.Now):
			return s.forfeit(protocol.Timeout, at), errOver
		}
		attempted = true
		return ending(new(1-seat), protocol.Resigned, at), nil
	}
}

// Erase takes a closed player out of the match, which they resign if it is running.
func Erase(playerID string) Command {
	return func(s *State, at siteclock.Reading) ([]Event, error) {
		seat, err := s.SeatOf(playerID)
		if err != nil || !s.Running() && s.Players[seat].Erased {
			return nil, err
		}
		events, _ := Resign(playerID)(s, at)
		return append(events, Erased{seat}), nil
	}
}

// Rename changes a player's name, unless that has been erased.
func Rename(playerID, name string) Command {
	return func(s *State, _ siteclock.Reading) ([]Event, error) {
		seat, err := s.SeatOf(playerID)
		if err != nil || s.Players[seat].Erased || s.Players[seat].Name == name {
			return nil, err
		}
		return []Event{Renamed{seat, name}}, nil
	}
}

// Flag ends a match whose player to move is out of time.
func Flag(s *State, at siteclock.Reading) ([]Event, error) {
	if !s.Running() || !s.flagHasFallen(at.Now) {
		return nil, nil
	}
	return s.forfeit(protocol.Timeout, at), nil
}

// JudgeAbsence decides whether the player to move at a ply has left, given when they last had a socket.
func JudgeAbsence(ply int, seen siteclock.Time) Command {
	return func(s *State, at siteclock.Reading) ([]Event, error) {
		switch {
		case !s.Running() || ply != s.Moves.Len():
		case s.SocketCounts() && seen > s.seen && at.Now.Sub(seen) < s.patience():
			return []Event{Sighted{seen}}, nil
		case at.Now.Sub(s.seen) >= s.patience():
			return s.forfeit(protocol.Abandoned, at), nil
		}
		return nil, nil
	}
}

// Abandon ends the match against the player to move at a ply, as if they had left.
func Abandon(ply int) Command {
	return func(s *State, at siteclock.Reading) ([]Event, error) {
		if !s.Running() || ply != s.Moves.Len() {
			return nil, nil
		}
		return s.forfeit(protocol.Abandoned, at), nil
	}
}

// Delay gives the player to move at a ply the time until their turn was announced.
func Delay(ply int, until siteclock.Time) Command {
	return func(s *State, _ siteclock.Reading) ([]Event, error) {
		if !s.Running() || ply != s.Moves.Len() {
			return nil, nil
		}
		return []Event{Delayed{until}}, nil
	}
}

// flagHasFallen is true once no move in time can still be on its way.
func (s *State) flagHasFallen(now siteclock.Time) bool {
	return s.outOfTime(s.elapsed(now) - s.Clocks[s.Turn()].grace())
}

// outOfTime reports whether the player to move cannot afford a charge. A bot always can: it is late only when the
// server is.
func (s *State) outOfTime(charge time.Duration) bool {
	return s.Clock != nil && !s.BotsTurn() && charge >= s.Clocks[s.Turn()].Left
}

// forfeit ends the match against the player to move. One who has not moved yet never really came, so if the policy
// allows, nobody wins.
func (s *State) forfeit(reason protocol.Ending, at siteclock.Reading) []Event {
	if s.Policy.Abortable && s.Moves.Len() < 2 {
		return ending(nil, protocol.Aborted, at)
	}
	return ending(new(1-s.Turn()), reason, at)
}

func ending(winner *int, reason protocol.Ending, at siteclock.Reading) []Event {
	return []Event{Ended{At: at.Now, Wall: at.Wall, Result: protocol.Result{Winner: winner, Reason: reason}}}
}
