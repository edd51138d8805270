package match

import (
	"time"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
)

const (
	// handover is how long the node that made a change has to follow it up, before any other does.
	handover = 2 * time.Second
	// minPatience is the shortest absence that abandons a timed match.
	minPatience = time.Minute
	// untimedPatience is how long an untimed match waits for a move.
	untimedPatience = 7 * 24 * time.Hour
	// abortedLife is how long an aborted match can still be looked at.
	abortedLife = 24 * time.Hour
	// refileMargin is how near its time a job must be for a passing change to postpone it.
	refileMargin = 5 * time.Second
)

// patience is how long the player to move may be away.
func (s *state) patience() time.Duration {
	if s.Clock == nil {
		return untimedPatience
	}
	return max(minPatience, millis(s.Clock.InitialMS)/4)
}

func (s *state) aborted() bool { return s.result != nil && s.result.Reason == protocol.Aborted }

// unfinishedBusiness reports whether the latest change calls for another at once.
func (s *state) unfinishedBusiness() bool {
	return s.exists() && (!s.listed || s.botsTurn() || s.unsettled() || s.owesSequel() && !s.inIntermission())
}

// deadline is when the match next needs attention if nobody acts.
func (s *state) deadline() siteclock.Time {
	switch {
	case s.unfinishedBusiness():
		return s.since.Add(handover)
	case s.inIntermission():
		return s.since.Add(intermission)
	case s.aborted():
		return s.since.Add(abortedLife)
	case !s.running():
		return jobs.Never
	}
	absent := s.seen.Add(s.patience())
	if s.Clock == nil {
		return absent
	}
	mover := s.clocks[s.turn()]
	return min(absent, s.since.Add(mover.left+mover.grace()))
}

// needsRefiling reports whether the match's job must move to its deadline. A job that is merely early is left alone
// until it is about to run, so most moves do not touch the index.
func (s *state) needsRefiling(now siteclock.Time) bool {
	deadline := s.deadline()
	return deadline != s.due && (deadline < s.due || s.due.Sub(now) < refileMargin)
}
