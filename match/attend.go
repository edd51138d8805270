package match

import (
	"context"
	"errors"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// A match is attended to in three ways, all of which end in table.attend: by the node that has just changed it, by
// an alarm on each node that follows it, and by its stored job. Only the last is needed; the others are quicker.

const matchJob = "match"

func (r *Referee) runJob(ctx context.Context, job jobs.Job) error {
	return r.with(ctx, job.ID, func(t *table, at siteclock.Reading) error {
		if err := t.reload(ctx); err != nil {
			return err
		}
		if err := t.attend(ctx, at); err != nil || t.state.due == job.At {
			return err
		}
		// Nearly always a change has already moved the job. This clears one that belongs to no stored state.
		var write store.Write
		write.If(t.key, t.revision)
		job.Move(&write, jobs.Never)
		return t.commitOnce(ctx, &write)
	})
}

// commitOnce commits a write that the next sweep will try again if it conflicts.
func (t *table) commitOnce(ctx context.Context, write *store.Write) error {
	if _, err := t.referee.cfg.Store.Commit(ctx, t.shard, write); !errors.Is(err, store.ErrConflict) {
		return err
	}
	return nil
}

func (t *table) followUp() {
	if t.state.unfinishedBusiness() {
		t.attendSoon(t.revision)
	}
}

// attendSoon reloads the match first, unless the table is at a revision that is known to be recent. It does not need
// the lock.
func (t *table) attendSoon(recent store.Revision) {
	r := t.referee
	r.cfg.Tasks.Go(func(ctx context.Context) {
		r.report(t.id, r.with(ctx, t.id, func(t *table, at siteclock.Reading) error {
			defer t.watchDeadlineAfter(retryDelay)
			if t.revision != recent || recent == store.Absent {
				if err := t.reload(ctx); err != nil {
					return err
				}
			}
			return t.attend(ctx, at)
		}))
	})
}

// attend does all that the match is owed at this time. Any number of nodes may do so at once.
func (t *table) attend(ctx context.Context, at siteclock.Reading) error {
	for _, duty := range []func(context.Context, siteclock.Reading) error{
		t.list, t.moveBot, t.judgeTime, t.startSequel, t.settle, t.discardAborted, t.refile,
	} {
		if !t.state.exists() {
			return nil
		}
		if err := duty(ctx, at); err != nil {
			return err
		}
	}
	return nil
}

// list puts the match on its players' lists, which are in other shards.
func (t *table) list(ctx context.Context, at siteclock.Reading) error {
	if t.state.listed {
		return nil
	}
	for _, id := range t.state.people() {
		if err := t.referee.cfg.Players.Enter(ctx, id, t.id); err != nil {
			return err
		}
	}
	return t.note(ctx, at, change{Listed: true}, func(s *state) bool { return !s.listed })
}

func (t *table) moveBot(ctx context.Context, at siteclock.Reading) error {
	if !t.state.botsTurn() {
		return nil
	}
	return t.execute(ctx, func(s *state, at siteclock.Reading) (*change, error) {
		if !s.botsTurn() {
			return nil, nil
		}
		mover := s.Players[s.turn()]
		move, err := bot.Choose(mover.Level, s.position, t.referee.cfg.Rand)
		if err != nil {
			return nil, err
		}
		return Move{PlayerID: mover.ID, Ply: len(s.moves), Text: move.String()}.decide(s, at)
	}, at)
}

func (t *table) judgeTime(ctx context.Context, at siteclock.Reading) error {
	s := &t.state
	if !s.running() || s.unfinishedBusiness() || at.Now < s.deadline() {
		return nil
	}
	if timeout, _ := expire(s, at); timeout != nil {
		return t.execute(ctx, expire, at)
	}
	var seen siteclock.Time // in an untimed match only a move counts as being there
	if s.Clock != nil {
		whereabouts, err := t.referee.cfg.Players.Locate(ctx, s.Players[s.turn()].ID)
		if err != nil {
			return err
		}
		seen = whereabouts.Seen
	}
	return t.execute(ctx, sighting(len(s.moves), seen), at)
}

// refile postpones a job that came early.
func (t *table) refile(ctx context.Context, at siteclock.Reading) error {
	return t.note(ctx, at, change{}, func(s *state) bool { return s.due <= at.Now && s.needsRefiling(at.Now) })
}

// note stores a change that is only bookkeeping, unless another node gets there first.
func (t *table) note(ctx context.Context, at siteclock.Reading, c change, needed func(*state) bool) error {
	if !needed(&t.state) {
		return nil
	}
	return t.execute(ctx, func(s *state, at siteclock.Reading) (*change, error) {
		if !needed(s) {
			return nil, nil
		}
		noted := c
		noted.At = at.Now
		return &noted, nil
	}, at)
}
