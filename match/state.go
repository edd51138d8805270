package match

import (
	"cmp"
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// state is a match after some changes. The zero state is a match that does not exist.
type state struct {
	*Setup
	position rules.Position
	moves    []string
	result   *protocol.Result

	clocks [2]clock
	// since is when the turn began, or when the match ended.
	since siteclock.Time
	// seen is the latest moment of this turn at which the player to move is known to have been there.
	seen siteclock.Time

	started, ended  time.Time
	listed, settled bool
	due             siteclock.Time
	home            uint64

	talk    []protocol.Remark
	ratings *[2]protocol.RatingChange
	aftermath
}

func (s *state) exists() bool  { return s.Setup != nil }
func (s *state) running() bool { return s.exists() && s.result == nil }
func (s *state) turn() int     { return len(s.moves) % 2 }
func (s *state) botsTurn() bool {
	return s.running() && s.Players[s.turn()].Bot
}

// apply makes a change. To try one out, apply it to a copy: of several copies of one state only the last may be used,
// since they share the spare capacity of their slices.
func (s *state) apply(c *change) error {
	var err error
	switch {
	case s.exists() == (c.Setup != nil):
		return errors.New("a log has one setup, which comes first")
	case c.Setup != nil:
		s.Setup, s.clocks = c.Setup, newClocks(c.Setup)
		s.since, s.seen, s.started = c.At, c.At, time.UnixMilli(c.Wall).UTC()
		s.position, err = rules.NewPosition(c.Setup.Game)
	case c.Move != "":
		if c.reached != nil {
			s.position = *c.reached
		} else {
			s.position, _, err = play(s.position, c.Move)
		}
		if s.Clock != nil {
			mover := &s.clocks[s.turn()]
			*mover = mover.afterMove(s.elapsed(c.At), millis(c.Refund), millis(s.Clock.IncrementMS))
		}
		s.moves = append(s.moves, c.Move)
		s.since = max(s.since, c.At)
		s.seen = s.since
	}
	if c.Result != nil {
		mover := &s.clocks[s.turn()]
		mover.left = mover.leftAfter(s.elapsed(c.At))
		s.result, s.since, s.ended = c.Result, c.At, time.UnixMilli(c.Wall).UTC()
		s.sequel, s.home = s.secondOfSet(), anywhere
	}
	if c.Remark != nil {
		s.talk = append(s.talk, *c.Remark)
	}
	s.aftermath = s.after(c)
	s.ratings = cmp.Or(c.Ratings, s.ratings)
	s.seen = max(s.seen, c.Seen)
	s.listed, s.settled = s.listed || c.Listed, s.settled || c.Settled
	if c.Home != nil {
		s.home = *c.Home
	}
	if c.Due != nil {
		s.due = *c.Due
	}
	return err
}

// elapsed is the length of the turn so far. Nodes' clocks differ a little, so it could otherwise be negative.
func (s *state) elapsed(now siteclock.Time) time.Duration { return max(0, now.Sub(s.since)) }

// play reads a move and plays it. It also returns the move as it is stored.
func play(position rules.Position, text string) (rules.Position, rules.Move, error) {
	move, err := rules.ParseMove(text)
	if err != nil {
		return position, move, err
	}
	return position.Play(move)
}

func millis(ms int64) time.Duration { return time.Duration(ms) * time.Millisecond }
