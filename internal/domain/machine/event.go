package machine

import (
	"errors"
	"slices"
	"time"

	"github.com/nimhall/nimhall/internal/domain/home"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// Event is one thing that has happened to a match.
type Event interface {
	apply(*State) error
}

// These are all the events.
var _ = []Event{
	Started{},
	Moved{},
	Delayed{},
	Sighted{},
	Ended{},
	Said{},
	Noted{},
	Erased{},
	Listed{},
	Settled{},
	Scheduled{},
	Homed{},
	TakebackAsked{},
	TakebackDropped{},
	TakenBack{},
	Renamed{},
}

// Apply returns the state after some events. The first event of a match, and no other, is [Started].
func (s *State) Apply(events ...Event) (*State, error) {
	next := new(State)
	if s != nil {
		*next = *s
	}
	for _, event := range events {
		if _, starts := event.(Started); starts == (next.Setup != nil) {
			return nil, errors.New("a match is started once, before anything else")
		}
		if err := event.apply(next); err != nil {
			return nil, err
		}
		next.Events++
	}
	return next, nil
}

// Started begins a match.
type Started struct {
	At    siteclock.Time
	Wall  time.Time
	Setup Setup
	Notes Notes
}

func (e Started) apply(s *State) (err error) {
	s.Setup, s.Notes, s.Clocks = &e.Setup, &e.Notes, newClocks(e.Setup.Clock)
	s.Since, s.seen, s.StartedAt = e.At, e.At, inMilliseconds(e.Wall)
	s.Position, err = rules.NewReplay(e.Setup.Game)
	return err
}

// inMilliseconds rounds a date to what is stored of it.
func inMilliseconds(wall time.Time) time.Time { return time.UnixMilli(wall.UnixMilli()).UTC() }

// Moved is a move. The opponent's turn begins At.
type Moved struct {
	At   siteclock.Time
	Move string
	// Clock is the mover's afterwards.
	Clock Clock

	// reached is the position after the move, if whoever made the event has it already.
	reached *rules.Position
}

func (e Moved) apply(s *State) (err error) {
	switch {
	case s.End != nil:
		return errors.New("a move comes after the end")
	case e.reached != nil:
		s.Position = *e.reached
	default:
		s.Position, _, err = play(s.Position, e.Move)
	}
	mover := s.Turn()
	s.Clocks[mover], s.Moves = e.Clock, s.Moves.with(e.Move, s.Clocks[mover])
	if mover == s.Takebacks.asker() {
		s.Takebacks.Open, s.Takebacks.Declined = false, false
	}
	s.beginTurn(e.At)
	return err
}

func (s *State) beginTurn(at siteclock.Time) { s.Since, s.seen = max(s.Since, at), max(s.seen, at) }

// Delayed says that the turn began later than its move was decided, because the move was that long inside the server.
type Delayed struct{ Until siteclock.Time }

func (e Delayed) apply(s *State) error {
	s.beginTurn(e.Until)
	return nil
}

// Announce begins the turn when a node tells its followers of the latest move. It is like [Delayed], but is no event: it
// holds on that node alone, where the next move then costs what it should. It changes the state, so it must come before
// that is shared.
func (s *State) Announce(now siteclock.Time) {
	if s.Running() {
		s.beginTurn(now)
	}
}

// Sighted says when the player to move last had a socket.
type Sighted struct{ At siteclock.Time }

func (e Sighted) apply(s *State) error {
	s.seen = max(s.seen, e.At)
	return nil
}

// Ended gives the match its result. The seat to move is charged until At.
type Ended struct {
	At     siteclock.Time
	Wall   time.Time
	Result protocol.Result
}

func (e Ended) apply(s *State) error {
	if s.End != nil {
		return errors.New("a match ends once")
	}
	left := s.Left(e.At)
	s.Clocks = [2]Clock{{Left: left[0]}, {Left: left[1]}}
	s.End = &End{Result: e.Result, Heaps: s.Position.Heaps(), EndedAt: inMilliseconds(e.Wall)}
	s.Position, s.Since, s.seen, s.Home = rules.Position{}, e.At, 0, home.Anywhere
	s.Takebacks, s.Moves = Takebacks{Count: s.Takebacks.Count}, MovesOf(s.Moves.All()) // without what undoing them needs
	return nil
}

// Said adds to the talk.
type Said struct{ Remark }

func (e Said) apply(s *State) error {
	s.Talk = append(slices.Clip(s.Talk), e.Remark)
	return nil
}

// Noted replaces the notes of a finished match.
type Noted struct{ Notes Notes }

func (e Noted) apply(s *State) error {
	s.Notes = &e.Notes
	return nil
}

// Erased takes a closed player's name out of a finished match. The moves stay, since they are the opponent's too.
type Erased struct{ Seat int }

func (e Erased) apply(s *State) error {
	setup := *s.Setup
	player := &setup.Players[e.Seat]
	player.Name, player.Account, player.Erased = "", false, true
	notes := *s.Notes
	notes.Rematch.Open = false // it can no longer be played
	s.Setup, s.Notes = &setup, &notes
	return nil
}

// Renamed gives a seat's player another name.
type Renamed struct {
	Seat int
	Name string
}

func (e Renamed) apply(s *State) error {
	setup := *s.Setup
	setup.Players[e.Seat].Name = e.Name
	s.Setup = &setup
	return nil
}

// Listed says that the players have been told of the match. No first move is charged from before then.
type Listed struct{ At siteclock.Time }

func (e Listed) apply(s *State) error {
	if s.Listed = true; s.Running() && s.Moves.Len() < 2 {
		s.beginTurn(e.At)
	}
	return nil
}

// Settled says that the players' histories and the origin have the result.
type Settled struct{}

func (Settled) apply(s *State) error {
	s.Settled = true
	return nil
}

// Scheduled says that the match's job has been filed for another time.
type Scheduled struct{ Due siteclock.Time }

func (e Scheduled) apply(s *State) error {
	s.Due = e.Due
	return nil
}

// Homed changes the match's home.
type Homed struct{ Node home.Node }

func (e Homed) apply(s *State) error {
	s.Home = e.Node
	return nil
}
