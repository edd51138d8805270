package machine

import (
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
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
	// rescheduleMargin is how near its time a job must be for a passing change to postpone it.
	rescheduleMargin = 5 * time.Second
)

// Never is the deadline of a match that needs nothing more.
const Never siteclock.Time = 0

// Duty is something that a match needs done. Any number of nodes may do one at once.
type Duty string

// The duties.
const (
	NoDuty Duty = ""
	// DutyList is to put the match on its players' lists and tell them, and then to store [Listed].
	DutyList Duty = "list"
	// DutyMoveBot is to choose the bot's [Move].
	DutyMoveBot Duty = "move the bot"
	// DutyFlag is to run [Flag].
	DutyFlag Duty = "flag"
	// DutyJudgeAbsence is to find out when the player to move was last there, and run [JudgeAbsence].
	DutyJudgeAbsence Duty = "judge an absence"
	// DutySettle is to give the result to the players' histories and to the origin, and then to store [Settled].
	DutySettle Duty = "settle"
	// DutyDiscard is to delete the match.
	DutyDiscard Duty = "discard"
	// DutyReschedule is to move a job that has come early, and to store [Scheduled].
	DutyReschedule Duty = "reschedule"
)

// Duty returns the first thing that the match needs at this time.
func (s *State) Duty(now siteclock.Time) Duty {
	if s == nil {
		return NoDuty
	}
	if duty := s.FollowUp(); duty != NoDuty {
		return duty
	}
	switch deadline := s.Deadline(); {
	case deadline == Never || now < deadline:
		if s.Due != deadline && s.Due <= now {
			return DutyReschedule
		}
		return NoDuty
	case !s.Running():
		return DutyDiscard
	case s.flagHasFallen(now):
		return DutyFlag
	}
	return DutyJudgeAbsence
}

// FollowUp returns the duty that the latest event calls for at once, whatever the time.
func (s *State) FollowUp() Duty {
	switch {
	case s == nil:
	case !s.Listed:
		return DutyList
	case s.BotsTurn():
		return DutyMoveBot
	case !s.Running() && !s.Settled:
		return DutySettle
	}
	return NoDuty
}

// Deadline is when the match next needs attention if nobody acts.
func (s *State) Deadline() siteclock.Time {
	switch {
	case s == nil:
		return Never
	case s.FollowUp() != NoDuty:
		return s.Since.Add(handover)
	case s.Aborted():
		return s.Since.Add(abortedLife)
	case !s.Running():
		return Never
	}
	absent := s.seen.Add(s.patience())
	if s.Clock == nil {
		return absent
	}
	mover := s.Clocks[s.Turn()]
	return min(absent, s.Since.Add(mover.Left+mover.grace()))
}

// NeedsRescheduling reports whether the match's job must move to its deadline. A job that is merely early is left alone
// until it is about to run, so most moves do not touch the index of jobs.
func (s *State) NeedsRescheduling(now siteclock.Time) bool {
	deadline := s.Deadline()
	return deadline != s.Due && (deadline < s.Due || s.Due.Sub(now) < rescheduleMargin)
}

// patience is how long the player to move may be away.
func (s *State) patience() time.Duration {
	switch {
	case s.Policy.Patience > 0:
		return s.Policy.Patience
	case s.Clock == nil:
		return untimedPatience
	}
	return max(minPatience, millis(s.Clock.InitialMS)/4)
}

// MoveDeadline returns how long the player to move has left, and how long each turn may take. Both are zero in a match
// that a player cannot lose merely by not moving for days.
func (s *State) MoveDeadline(now siteclock.Time) (left, limit time.Duration) {
	if s.SocketCounts() {
		return 0, 0
	}
	return max(0, s.seen.Add(s.patience()).Sub(now)), s.patience()
}

// SocketCounts reports whether having a socket counts as being there. Otherwise only a move does.
func (s *State) SocketCounts() bool { return s.Clock != nil || s.Policy.Patience > 0 }
