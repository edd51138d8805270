package match

import (
	"context"
	"fmt"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

// settle hands a finished match to its players' histories and to its origin, which are in other shards. Each of them
// counts it once, however often this is done.
func (r *replica) settle(ctx context.Context, s *machine.State) error {
	if err := r.addToHistories(ctx, s); err != nil {
		return err
	}
	if s.Origin != (machine.Origin{}) {
		origin, known := r.referee.origins[s.Origin.Kind]
		if !known {
			return fmt.Errorf("this version has no matches from a %q", s.Origin.Kind)
		}
		if err := origin.Finished(ctx, s); err != nil {
			return err
		}
	}
	return r.record(ctx, func(s *machine.State, _ siteclock.Reading) machine.Event {
		if s.FollowUp() != machine.DutySettle {
			return nil
		}
		return machine.Settled{}
	})
}

func (r *replica) addToHistories(ctx context.Context, s *machine.State) error {
	players := r.referee.cfg.Players
	if s.Policy.Private && !s.Aborted() {
		return r.tellPeople(ctx, s, func(_ int, id string) error { return players.FinishPrivately(ctx, id, r.id, s.End.EndedAt) })
	}
	if s.Aborted() {
		return r.tellPeople(ctx, s, func(_ int, id string) error { return players.Abort(ctx, id, r.id, s.End.EndedAt) })
	}
	verdicts, err := r.referee.Verdicts(ctx, s)
	if err != nil {
		return err
	}
	return r.tellPeople(ctx, s, func(seat int, id string) error { return players.Finish(ctx, id, outcomeOf(s, verdicts, seat)) })
}

// Verdicts judges the moves of a finished match. Where that may need a table it is costly work, charged to a player of
// the match, and its error is the queue's. Moves that cannot be judged are reported, and have no verdicts.
func (r *Referee) Verdicts(ctx context.Context, s *machine.State) ([]protocol.Verdict, error) {
	caller := work.CallerOf(ctx)
	for _, p := range s.Players {
		if caller.Player == "" && !p.Bot() {
			caller.Player = p.ID
		}
	}
	return work.DoIf(work.For(ctx, caller), r.cfg.Work, rules.Costly(s.Game), func() ([]protocol.Verdict, error) {
		verdicts, err := review.Verdicts(s.Line())
		if err != nil { // the result counts all the same
			r.cfg.Faults.Report("match", s.ID, fmt.Errorf("its moves cannot be judged: %w", err))
		}
		return verdicts, nil
	})
}

func outcomeOf(s *machine.State, verdicts []protocol.Verdict, seat int) player.Outcome {
	outcome := player.Outcome{MatchID: s.ID, Ended: s.End.EndedAt, Variant: s.Game.Variant, Won: *s.End.Result.Winner == seat}
	if opponent := s.Players[1-seat]; opponent.Bot() {
		outcome.BotLevel = opponent.Level
	} else {
		outcome.OpponentID = opponent.ID
	}
	outcome.Preset, outcome.Unseen = matchview.PresetOf(s), !sawTheEnd(s, seat)
	tally := review.Tally{}.Add(verdicts, seat)
	outcome.Chances, outcome.Kept = tally.Chances, tally.Kept
	return outcome
}

// sawTheEnd reports whether a seat ended the match itself, or with a move that a bot answered at once.
func sawTheEnd(s *machine.State, seat int) bool {
	switch s.End.Result.Reason {
	case protocol.Resigned:
		return *s.End.Result.Winner != seat
	case protocol.NoMoves:
		return s.Turn() != seat || s.Players[1-seat].Bot()
	default:
		return false
	}
}
