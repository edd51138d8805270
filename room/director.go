package room

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/protocol"
)

// directorInterval is how often a running contest is looked at. The end of a duel does not wait for that.
const directorInterval = time.Second

func (s *Service) runContestJob(ctx context.Context, job jobs.Job) error {
	roomID, text, _ := strings.Cut(job.ID, "/")
	number, err := strconv.Atoi(text)
	if err != nil {
		return err
	}
	return s.direct(chargingRoom(ctx, roomID), roomID, number, job)
}

// direct makes the duels that a contest needs now, or ends it.
//
// Only this adds duels, in a commit that changes the contest. So what it reads after the contest, outside its transaction,
// can be wrong in one way only: a duel may have ended meanwhile, which the next look sees.
func (s *Service) direct(ctx context.Context, roomID string, number int, job jobs.Job) error {
	return s.update(ctx, roomID, func(t *tx) error {
		c, err := t.contest(number)
		if err != nil {
			return err
		} else if c == nil || c.isOver() || c.isPaused() {
			t.clearIfStale(job, jobs.Never)
			return nil
		}
		t.clearIfStale(job, c.Due)
		open, err := s.readOpenDuels(ctx, roomID, 0)
		if err != nil {
			return err
		}
		made := c.Duels
		if c.format() == protocol.Arena {
			err = s.directArena(ctx, t, c, open)
		} else if !c.hasDuelAmong(open) {
			err = s.directRound(ctx, t, c)
		}
		switch next := t.at.Now.Add(directorInterval); {
		case err != nil || c.isOver():
		case c.Duels > made:
			t.saveContest(c, next)
		case c.Due <= t.at.Now: // nothing that members see has changed
			// On time, since with the sweep all rooms would be looked at in one moment, and delay the moves then.
			t.onTime = append(t.onTime, t.refile(contestJob, contestJobID(roomID, number), &c.Due, next))
			t.Save(contestKey(roomID, number), c)
		}
		return err
	})
}

func (c *contestRecord) hasDuelAmong(duels []*duelRecord) bool {
	return slices.ContainsFunc(duels, func(d *duelRecord) bool { return d.Contest == c.Number })
}

func (s *Service) directRound(ctx context.Context, t *tx, c *contestRecord) error {
	if c.Round == c.Rounds {
		t.end(c, protocol.EndedAsPlanned)
		return nil
	}
	entrants, err := s.readRoster(ctx, t.roomID)
	if err != nil {
		return err
	}
	found, err := s.readScores(ctx, t.roomID, c.Number, entrants)
	if err != nil {
		return err
	}
	var pairs []contest.Pair
	if c.format() == protocol.RoundRobin {
		pairs = contest.RoundRobin(c.Field, c.Round+1)
	} else if pairs, err = s.pairSwiss(ctx, entrants.present(), found); err != nil {
		return err
	}
	if len(pairs) == 0 {
		t.end(c, protocol.EndedUnpairable)
		return nil
	}
	c.Round++
	return t.addDuels(c, pairs, found)
}

// pairSwiss returns no pairs if no round is possible.
func (s *Service) pairSwiss(ctx context.Context, entrants roster, found scores) ([]contest.Pair, error) {
	return work.Do(ctx, s.cfg.Work, func() ([]contest.Pair, error) {
		entries := make([]contest.Entry, len(entrants))
		for i, e := range entrants {
			entries[i] = found.of(e.ID).entry()
		}
		pairs, _ := contest.Swiss(entries)
		return pairs, nil
	})
}

func (s *Service) directArena(ctx context.Context, t *tx, c *contestRecord, open []*duelRecord) error {
	if t.at.Now >= c.Closes {
		if !c.hasDuelAmong(open) {
			t.end(c, protocol.EndedAsPlanned)
		}
		return nil
	}
	entrants, err := s.readRoster(ctx, t.roomID)
	if err != nil {
		return err
	}
	busy := map[string]bool{}
	for _, d := range open {
		busy[d.Entrants[0]], busy[d.Entrants[1]] = true, true
	}
	idle := slices.DeleteFunc(entrants.present(), func(e *entrantRecord) bool { return busy[e.ID] })
	if len(idle) < 2 {
		return nil
	}
	found, err := s.readScores(ctx, t.roomID, c.Number, idle)
	if err != nil {
		return err
	}
	rested := slices.DeleteFunc(slices.Clone(idle), func(e *entrantRecord) bool { return found.of(e.ID).Free > t.at.Now })
	free, err := s.waitersAmong(ctx, t, rested, found)
	if err != nil {
		return err
	}
	return t.addDuels(c, contest.Arena(free, len(open) > 0 || len(rested) < len(idle)), found)
}

// waitersAmong returns those who have a socket and are in no pool's match. One who has not played yet has waited longest.
func (s *Service) waitersAmong(ctx context.Context, t *tx, entrants roster, found scores) ([]contest.Waiter, error) {
	waiters := make([]contest.Waiter, len(entrants))
	err := eachAtOnce(entrants, func(i int, e *entrantRecord) error {
		whereabouts, err := s.cfg.Players.Locate(ctx, e.PlayerID)
		pooled := false
		if whereabouts.Connected {
			pooled, err = s.cfg.Lobby.InPool(ctx, e.PlayerID)
		}
		if score := found.of(e.ID); err == nil && whereabouts.Connected && !pooled {
			waiters[i] = contest.Waiter{Entry: score.entry(), Waited: t.at.Now.Sub(score.Free)}
		}
		if errors.Is(err, store.ErrDamaged) {
			s.cfg.Faults.Report("player", e.PlayerID, err)
			return nil
		}
		return err
	})
	return slices.DeleteFunc(waiters, func(w contest.Waiter) bool { return w.ID == "" }), err
}

func (t *tx) addDuels(c *contestRecord, pairs []contest.Pair, found scores) error {
	for _, pair := range pairs {
		c.Duels++
		d := &duelRecord{duelID: duelID{c.Number, c.Duels}, Round: c.Round, Entrants: pair}
		if pair[1] == contest.Bye {
			d.Points[0], d.Over = contest.ByePoints(c.format()), true
			t.saveDuel(d, jobs.Never)
			if err := t.noteInScores(d, nil); err != nil {
				return err
			}
			continue
		}
		d.Start, d.Ready = c.Started%max(1, len(c.Starts)), max(found.of(pair[0]).Free, found.of(pair[1]).Free)
		c.Started++
		t.IndexAdd(openIndex(t.roomID), d.String())
		t.awaitBreak(d)
	}
	return nil
}
