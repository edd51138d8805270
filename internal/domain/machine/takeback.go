package machine

import (
	"errors"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// MaxTakebackRequests is how often one seat may ask in a match. It also bounds how often a log is replayed from its start.
const MaxTakebackRequests = 10

// Takebacks is what the players have asked for and agreed to. A finished match keeps only the Count.
type Takebacks struct {
	// Count is how many there have been.
	Count int
	// Requests is how often each seat has asked.
	Requests [2]int
	// Open says that the seat which moved at Ply is waiting for the answer. Its next move withdraws the request.
	Open bool
	Ply  int
	// Declined says that the other seat turned that request down, and that the asker has not moved since.
	Declined bool
}

func (t Takebacks) asker() int { return t.Ply % 2 }

// AllowsTakebacks reports whether the match is running, and is one in which a player may ask.
func (s *State) AllowsTakebacks() bool { return s.Running() && s.Policy.Takebacks }

var (
	errNoTakebacks   = protocol.Refuse(protocol.Forbidden, words.New("takeback.not-allowed"))
	errNothingToUndo = protocol.Refuse(protocol.StalePly, words.New("takeback.nothing-to-undo"))
)

// errTakenBack refuses a request that was made before the latest takeback, since its ply may now mean another position.
func errTakenBack(s *State, sent int) error {
	return protocol.Refuse(protocol.StalePly, words.New("takeback.stale", "count", s.Takebacks.Count, "sent", sent))
}

// TakeBack asks to undo the player's own last move, which is at a ply, or agrees to the opponent's request for that ply.
// count is how many takebacks the player knows of. A request replaces one that the opponent has open.
func TakeBack(playerID string, ply, count int) Command {
	agreed := false
	return func(s *State, at siteclock.Reading) ([]Event, error) {
		seat, err := s.SeatOf(playerID)
		asked := s.Takebacks.Open && s.Takebacks.Ply == ply
		switch {
		case err != nil:
			return nil, err
		case !s.Policy.Takebacks:
			return nil, errNoTakebacks
		case agreed && s.Takebacks.Count > count:
			return nil, nil
		case !s.Running():
			return nil, errOver
		case s.flagHasFallen(at.Now):
			return s.forfeit(protocol.Timeout, at), errOver
		case count != s.Takebacks.Count:
			return nil, errTakenBack(s, count)
		case asked && seat != s.Takebacks.asker():
			agreed = true
			return []Event{TakenBack{At: at.Now}}, nil
		case asked:
			return nil, nil
		case ply < max(0, s.Moves.Len()-2) || ply >= s.Moves.Len() || ply%2 != seat:
			return nil, errNothingToUndo
		case s.Takebacks.Requests[seat] >= MaxTakebackRequests:
			return nil, protocol.Refuse(protocol.RateLimited, words.New("takeback.too-many", "most", MaxTakebackRequests))
		}
		return []Event{TakebackAsked{ply}}, nil
	}
}

// DeclineTakeback turns the open request down, or withdraws it if it is the player's own. Without one it does nothing.
func DeclineTakeback(playerID string) Command {
	return func(s *State, _ siteclock.Reading) ([]Event, error) {
		seat, err := s.SeatOf(playerID)
		if err != nil || !s.Takebacks.Open {
			return nil, err
		}
		return []Event{TakebackDropped{Declined: seat != s.Takebacks.asker()}}, nil
	}
}

// TakebackAsked opens a request to undo the moves from a ply on.
type TakebackAsked struct{ Ply int }

func (e TakebackAsked) apply(s *State) error {
	if s.End != nil || e.Ply < 0 || e.Ply >= s.Moves.Len() {
		return errors.New("a takeback is asked for a move that cannot be undone")
	}
	t := &s.Takebacks
	t.Open, t.Ply, t.Declined = true, e.Ply, false
	t.Requests[t.asker()]++
	return nil
}

// TakebackDropped closes the request, with nothing undone.
type TakebackDropped struct{ Declined bool }

func (e TakebackDropped) apply(s *State) error {
	s.Takebacks.Open, s.Takebacks.Declined = false, e.Declined
	return nil
}

// TakenBack grants the request. Both clocks are as they were before the moves that it undoes, and the asker's turn begins At.
type TakenBack struct{ At siteclock.Time }

func (e TakenBack) apply(s *State) (err error) {
	if !s.Takebacks.Open {
		return errors.New("a takeback comes with no request")
	}
	for s.Moves.Len() > s.Takebacks.Ply {
		undone := s.Moves.last
		s.Moves = s.Moves.upTo(s.Moves.Len() - 1)
		s.Clocks[s.Turn()] = undone.clock
	}
	s.Takebacks = Takebacks{Count: s.Takebacks.Count + 1, Requests: s.Takebacks.Requests}
	s.beginTurn(e.At)
	s.Position, err = s.positionAt(s.Moves.Len())
	return err
}

// positionAt plays the match through from its start to a ply.
func (s *State) positionAt(ply int) (rules.Position, error) {
	start, err := rules.NewReplay(s.Game)
	if err != nil {
		return start, err
	}
	return start.Replay(s.Moves.upTo(ply).All())
}
