package match

import (
	"context"

	"github.com/nimhall/nimhall/internal/domain/glicko"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
)

// unsettled keeps the first match of a set among its players' running ones until the second is there too.
func (s *state) unsettled() bool { return !s.running() && !s.settled && !s.inIntermission() }

// settle hands a finished match to its players' histories and ratings, which are in other shards.
func (t *table) settle(ctx context.Context, at siteclock.Reading) error {
	s, players := &t.state, t.referee.cfg.Players
	if !s.unsettled() {
		return nil
	}
	settled := change{Settled: true}
	if s.aborted() {
		for _, id := range s.people() {
			if err := players.Leave(ctx, id, t.id); err != nil {
				return err
			}
		}
		return t.note(ctx, at, settled, (*state).unsettled)
	}
	outcomes, err := s.outcomes()
	var ratings [2]protocol.RatingChange
	for seat, seated := range s.Players {
		if err == nil && !seated.Bot {
			ratings[seat], err = players.Finish(ctx, seated.ID, outcomes[seat])
		}
	}
	if err != nil {
		return err
	}
	if outcomes[0].Set != nil {
		settled.Ratings = &ratings
	}
	return t.note(ctx, at, settled, (*state).unsettled)
}

// outcomes returns what a match with a winner means for each seat.
func (s *state) outcomes() (outcomes [2]player.Outcome, err error) {
	verdicts, err := review.Verdicts(protocol.Line{Game: s.Game, Moves: s.moves})
	for ply, verdict := range verdicts {
		if verdict != protocol.Doomed {
			outcomes[ply%2].Chances++
		}
		if verdict == protocol.Winning {
			outcomes[ply%2].Kept++
		}
	}
	for seat := range outcomes {
		o := &outcomes[seat]
		o.MatchID, o.Ended, o.Variant, o.Won = s.ID, s.ended, s.Game.Variant, *s.result.Winner == seat
		if s.Set != nil && s.Set.number() == 2 {
			opponent := s.Players[1-seat].Rating
			o.Set = &glicko.Result{
				Opponent: glicko.Rating{Value: float64(opponent.Value), Deviation: float64(opponent.Deviation)},
				Score:    float64(s.carried(s.Set.Score)[1-seat]) / 2,
			}
		}
	}
	return outcomes, err
}
