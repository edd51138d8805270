package match

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/work"
)

// To reconcile a match is to do all the duties that the machine names. Three things ask for that: the node that has just
// changed the match, an alarm on each node that follows it, and its stored job. Only the last is needed; the others are
// quicker.

func (r *Referee) runJob(ctx context.Context, job jobs.Job) error {
	return r.with(job.ID, func(rep *replica) error {
		err := rep.refresh(ctx)
		if err == nil {
			err = rep.reconcile(ctx)
		}
		if errors.Is(err, work.ErrBusy) || errors.Is(err, ErrNoMatch) {
			return nil // the next sweep sees what is left
		}
		known := rep.current.Load()
		if err != nil || known.State != nil && known.State.Due == job.At {
			return err
		}
		// Nearly always a commit has already moved the job. This clears one that belongs to no stored state.
		var write store.Write
		write.If(rep.key, known.revision)
		job.Move(&write, jobs.Never)
		if _, err := r.cfg.Store.Commit(ctx, rep.shard, &write); !errors.Is(err, store.ErrConflict) {
			return err
		}
		return nil
	})
}

// followUp reconciles in the background if the latest change calls for it. Its cost goes to whoever made that change.
func (r *replica) followUp(ctx context.Context) {
	if r.state().FollowUp() == machine.NoDuty {
		return
	}
	caller := work.CallerOf(ctx)
	r.referee.inBackground(r.id, func(ctx context.Context, r *replica) error { return r.reconcile(work.For(ctx, caller)) })
}

// maxDuties is more than one match can need at one time. It ends the attempt if a duty is somehow not getting done.
const maxDuties = 16

func (r *replica) reconcile(ctx context.Context) error {
	return r.reconciliations.Do(func() error {
		for range maxDuties {
			at, err := r.referee.cfg.Clock.Read(ctx, r.shard)
			if err != nil {
				return err
			}
			s := r.state()
			switch duty := s.Duty(at.Now); duty {
			case machine.NoDuty:
				return nil
			case machine.DutyMoveBot:
				r.startBot(ctx, s)
				return nil
			default:
				if err := r.do(ctx, duty, s); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (r *replica) do(ctx context.Context, duty machine.Duty, s *machine.State) error {
	switch duty {
	case machine.DutyList:
		return r.list(ctx, s)
	case machine.DutyFlag:
		return r.command(ctx, machine.Flag)
	case machine.DutyJudgeAbsence:
		return r.judgeAbsence(ctx, s)
	case machine.DutySettle:
		return r.settle(ctx, s)
	case machine.DutyDiscard:
		return r.discard(ctx)
	case machine.DutyReschedule:
		return r.record(ctx, func(s *machine.State, at siteclock.Reading) machine.Event {
			if s.Duty(at.Now) != machine.DutyReschedule {
				return nil
			}
			return machine.Scheduled{Due: s.Deadline()}
		})
	default:
		return fmt.Errorf("the referee does not know the duty %q", duty)
	}
}

// list puts the match on its players' lists, which are in other shards.
func (r *replica) list(ctx context.Context, s *machine.State) error {
	players := r.referee.cfg.Players
	if err := r.tellPeople(ctx, s, func(_ int, id string) error { return players.Enter(ctx, id, r.id) }); err != nil {
		return err
	}
	err := r.record(ctx, func(s *machine.State, at siteclock.Reading) machine.Event {
		if s.Listed {
			return nil
		}
		return machine.Listed{At: at.Now}
	})
	if now := r.state(); err != nil || now == nil || !now.Settled {
		return err
	}
	// This node was so slow that it has listed a match which others have seen to its end.
	return r.tellPeople(ctx, s, func(_ int, id string) error { return players.Leave(ctx, id, r.id) })
}

// tellPeople makes a call to the directory for each player who is not a bot, and erases one who turns out to be closed.
// One whose record is damaged is passed over, so that the match goes on for the other.
func (r *replica) tellPeople(ctx context.Context, s *machine.State, call func(seat int, playerID string) error) error {
	for seat, seated := range s.Players {
		if seated.Bot() {
			continue
		}
		err := call(seat, seated.ID)
		if errors.Is(err, player.ErrNoPlayer) {
			err = r.command(ctx, machine.Erase(seated.ID))
		} else if errors.Is(err, store.ErrDamaged) {
			r.referee.cfg.Faults.Report("player", seated.ID, err)
			continue
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *replica) judgeAbsence(ctx context.Context, s *machine.State) error {
	cfg := &r.referee.cfg
	var away time.Duration
	if s.SocketCounts() {
		whereabouts, err := cfg.Players.Locate(ctx, s.Players[s.Turn()].ID)
		if err != nil {
			return err
		}
		away = whereabouts.Away
	}
	return r.command(ctx, machine.JudgeAbsence(s.Moves.Len(), cfg.Clock.Peek(r.shard).Now.Add(-away)))
}
