package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

const (
	// awayAfter is how long an entrant must have had no socket, when their duel is due, to lose it without play.
	awayAfter = 20 * time.Second
	// A duel that cannot begin is looked at again after this long: during a pause, and while one of its entrants is
	// finishing a match of the contest before. The end of a pause does not wait for that.
	pausedInterval  = 30 * time.Second
	blockedInterval = time.Second
)

// duelStep is one look at a duel, with what was read for it. Each change that it makes depends on the duel still being at
// the same point.
type duelStep struct {
	*Service
	roomID   string
	contest  *contestRecord
	duel     *duelRecord
	entrants [2]*entrantRecord
	now      siteclock.Time
}

func (s *Service) runDuelJob(ctx context.Context, job jobs.Job) error {
	roomID, id, err := parseDuel(job.ID)
	if err != nil {
		return err
	}
	err = s.advance(chargingRoom(ctx, roomID), roomID, id, job)
	if errors.Is(err, errNoRoom) {
		return nil // whose deletion takes the job away
	}
	return err
}

// hurryDuels has the open duels of an entrant, or with no id all of them, looked at now.
func (s *Service) hurryDuels(ctx context.Context, roomID, entrantID string) error {
	duels, err := s.readOpenDuels(ctx, roomID, 0)
	for _, d := range duels {
		if entrantID == "" || slices.Contains(d.Entrants[:], entrantID) {
			s.cfg.Jobs.Hurry(jobs.Job{Kind: duelJob, ID: d.in(roomID)})
		}
	}
	return err
}

// advance does whatever a duel needs next. It fails with errNoRoom once the room is being deleted.
func (s *Service) advance(ctx context.Context, roomID string, id duelID, job jobs.Job) error {
	step := &duelStep{Service: s, roomID: roomID}
	err := s.update(ctx, roomID, func(t *tx) (err error) {
		if step.duel, err = t.duel(id); err != nil {
			return err
		}
		t.clearIfStale(job, cmp.Or(step.duel, new(duelRecord)).Due)
		return nil
	})
	if err != nil {
		return err
	}
	if err := step.readSurroundings(ctx); err != nil || step.duel == nil || step.duel.Over {
		return err
	}
	if step.duel.current() != nil {
		return step.followMatch(ctx)
	}
	return step.prepareMatch(ctx)
}

// readSurroundings is no transaction, since a busy arena changes its contest all the time.
func (d *duelStep) readSurroundings(ctx context.Context) error {
	shard := store.ShardOf(d.roomID)
	keys, values := []string{roomKey(d.roomID)}, []any{new(roomRecord)}
	if d.duel != nil && !d.duel.Over {
		d.contest, d.entrants = new(contestRecord), [2]*entrantRecord{{}, {}}
		keys = append(keys, contestKey(d.roomID, d.duel.Contest), entrantKey(d.roomID, d.duel.Entrants[0]), entrantKey(d.roomID, d.duel.Entrants[1]))
		values = append(values, d.contest, d.entrants[0], d.entrants[1])
	}
	records, err := d.cfg.Store.Get(ctx, shard, keys...)
	for i, record := range records {
		if err == nil && record.Revision == store.Absent {
			err = errNoRoom // a room loses its records only when it is deleted
		} else if err == nil {
			err = record.Decode(keys[i], values[i])
		}
	}
	if d.now = d.cfg.Clock.Peek(shard).Now; err == nil && values[0].(*roomRecord).Deleting {
		return errNoRoom
	}
	return err
}

// change does nothing if another node has taken the duel further since it was read.
func (d *duelStep) change(ctx context.Context, decide func(*tx, *duelRecord) error) error {
	return d.update(ctx, d.roomID, func(t *tx) error {
		stored, err := t.duel(d.duel.duelID)
		if stored == nil || stored.Over || len(stored.Matches) != len(d.duel.Matches) || (stored.current() == nil) != (d.duel.current() == nil) {
			return err
		}
		return decide(t, stored)
	})
}

// lookAgainAt leaves a job alone that is filed for then or sooner, and has not come yet.
func (d *duelStep) lookAgainAt(ctx context.Context, at siteclock.Time) error {
	if due := d.duel.Due; due > d.now && due <= at {
		return nil
	}
	return d.change(ctx, func(t *tx, stored *duelRecord) error {
		t.refile(duelJob, stored.in(d.roomID), &stored.Due, at)
		t.Save(duelKey(d.roomID, stored.duelID), stored)
		return nil
	})
}

// prepareMatch is for a duel that is before its first match, or between the two.
func (d *duelStep) prepareMatch(ctx context.Context) error {
	first := len(d.duel.Matches) == 0
	switch {
	case d.contest.isOver():
		return d.change(ctx, func(t *tx, stored *duelRecord) error {
			t.close(stored)
			return nil
		})
	case d.now < d.duel.Ready:
		return d.lookAgainAt(ctx, d.duel.Ready)
	case first && d.contest.isPaused():
		return d.lookAgainAt(ctx, d.now.Add(pausedInterval))
	}
	if blocked, err := d.isBlocked(ctx); err != nil {
		return err
	} else if blocked {
		return d.lookAgainAt(ctx, d.now.Add(blockedInterval))
	}
	var away [2]bool
	if err := eachAtOnce(d.entrants[:], func(side int, e *entrantRecord) (err error) {
		away[side], err = d.isAway(ctx, e)
		return err
	}); err != nil {
		return err
	}
	if away[0] || away[1] {
		return d.change(ctx, func(t *tx, stored *duelRecord) error { return t.forfeit(stored, away) })
	}
	return d.promiseMatch(ctx)
}

// isBlocked reports whether an entrant is still playing for a contest that the leader has ended.
func (d *duelStep) isBlocked(ctx context.Context) (bool, error) {
	earlier, err := d.readOpenDuels(ctx, d.roomID, d.duel.Contest)
	return slices.ContainsFunc(earlier, func(other *duelRecord) bool {
		return slices.Contains(other.Entrants[:], d.duel.Entrants[0]) || slices.Contains(other.Entrants[:], d.duel.Entrants[1])
	}), err
}

// isAway also makes sure of the entrant's hold, after which no pool can pair them. Between the two matches, one who has
// not left the first gets the whole of the second in which to come back.
func (d *duelStep) isAway(ctx context.Context, e *entrantRecord) (bool, error) {
	if !e.isIn() {
		return true, nil
	}
	if played := d.duel.Matches; len(played) == 0 || played[0].Abandoned {
		whereabouts, err := d.cfg.Players.Locate(ctx, e.PlayerID)
		if err != nil || !whereabouts.Connected && whereabouts.Away >= awayAfter {
			return true, err
		}
	}
	return d.cfg.Lobby.Hold(ctx, d.roomID, e.PlayerID)
}

// forfeit gives the matches that are left to whoever is there.
func (t *tx) forfeit(d *duelRecord, away [2]bool) error {
	for side := range away {
		if !away[side] {
			d.Points[side] += contest.DuelPoints - len(d.Matches)
		}
	}
	d.Forfeited = away
	t.close(d)
	return t.noteInScores(d, func(_ int, score *scoreRecord) { score.Free = max(score.Free, t.at.Now) })
}

func (t *tx) close(d *duelRecord) {
	d.Over, d.Games = true, nil
	t.saveDuel(d, jobs.Never)
	t.IndexRemove(openIndex(t.roomID), d.String())
	t.hurryContest(d.Contest)
}

// promiseMatch stores the next match's id and players before it is started, so that it is started once.
func (d *duelStep) promiseMatch(ctx context.Context) error {
	games := d.duel.Games
	if games == nil {
		game := d.contest.gameAt(d.duel.Start)
		starts := [2]protocol.Game{game, game}
		if game.Heaps == nil {
			var err error
			charged := work.For(ctx, work.Caller{Player: d.entrants[0].PlayerID})
			starts, err = work.DoIf(charged, d.cfg.Work, rules.Costly(game), func() ([2]protocol.Game, error) {
				return contest.DealStarts(game, d.cfg.Rand)
			})
			if err != nil {
				return err
			}
		}
		games = []matchlog.Game{matchlog.GameOf(starts[0]), matchlog.GameOf(starts[1])}
	}
	var promised *duelRecord
	next := duelMatch{ID: uuid.NewString(), PlayerIDs: [2]string{d.entrants[0].PlayerID, d.entrants[1].PlayerID}}
	err := d.change(ctx, func(t *tx, stored *duelRecord) error {
		stored.Games, stored.Matches = games, append(stored.Matches, next)
		t.saveDuel(stored, t.at.Now.Add(handover))
		promised = stored
		return nil
	})
	if err != nil || promised == nil {
		return err
	}
	// The commit may have lost to another node's, so the promise to keep is read from the store.
	return d.advance(ctx, d.roomID, d.duel.duelID, jobs.Job{})
}
