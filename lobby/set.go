package lobby

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/domain/glicko"
	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// intermission is the pause between the matches of a set, in which to take in the first result.
const intermission = 4 * time.Second

// makeSet turns the pairing of a dealt match into a rated set, which is dealt as a duel is.
func makeSet(p *lobbystate.Pairing, rng *rand.Rand) error {
	starts, err := contest.DealStarts(p.Dealt.Game(), rng)
	p.Game, p.Second = matchlog.GameOf(starts[0]), &lobbystate.Second{ID: uuid.NewString(), Game: matchlog.GameOf(starts[1])}
	return err
}

// carried returns a score with a finished match's result added, for the swapped seats of the next.
func carried(score [2]int, finished *machine.State) [2]int {
	if winner := finished.End.Result.Winner; winner != nil {
		score[*winner]++
	}
	return [2]int{score[1], score[0]}
}

// advanceSet starts the second match of a set when it is time, and reports whether the set is over and rated.
func (l *Lobby) advanceSet(ctx context.Context, p *lobbystate.Pairing) (over bool, err error) {
	first, err := l.findIfKept(ctx, p.ID)
	if err != nil || first.Running() {
		return false, err
	}
	second, err := l.cfg.Referee.Find(ctx, p.Second.ID)
	switch {
	case errors.Is(err, match.ErrNoMatch) && first != nil && first.Notes.NextID == "":
		return false, l.startSecond(ctx, p, first)
	case match.IsLost(err):
		return true, nil
	case err != nil:
		return false, err
	}
	if first != nil && first.Notes.NextID == "" || p.Due != jobs.Never {
		if err := l.markSecondStarted(ctx, p); err != nil {
			return false, err
		}
	}
	return !second.Running(), l.rateSet(ctx, second.State)
}

func (l *Lobby) startSecond(ctx context.Context, p *lobbystate.Pairing, first *machine.State) error {
	at, err := l.cfg.Clock.Read(ctx, store.ShardOf(first.ID))
	if err != nil {
		return err
	}
	wait := first.Since.Add(intermission).Sub(at.Now)
	err = l.changePairing(ctx, p.ID, func(tx *lobbystate.Tx, p *lobbystate.Pairing) error {
		if wait <= 0 {
			return tx.EngageBoth(p)
		}
		if p.Due <= tx.Now {
			tx.ScheduleSecond(p, wait)
		}
		return nil
	})
	if err != nil || wait > 0 {
		return err
	}
	setup := *first.Setup // with the ratings as they were at the start of the set
	setup.ID, setup.Game = p.Second.ID, p.Second.Game.Game()
	setup.Players = [2]machine.Player{first.Players[1], first.Players[0]}
	notes := machine.Notes{
		Pool: p.Pool, Series: carried(first.Notes.Series, first),
		Set: &protocol.Set{Number: 2, MatchIDs: [2]string{p.ID, p.Second.ID}, Score: carried([2]int{}, first)},
	}
	if err := l.cfg.Referee.Start(ctx, setup, notes); err != nil {
		return err
	}
	return l.markSecondStarted(ctx, p)
}

func (l *Lobby) markSecondStarted(ctx context.Context, p *lobbystate.Pairing) error {
	if err := l.noteNext(ctx, p.ID, p.Second.ID); err != nil {
		return err
	}
	return l.changePairing(ctx, p.ID, func(tx *lobbystate.Tx, p *lobbystate.Pairing) error {
		tx.KeepPairing(p, jobs.Never)
		return nil
	})
}

// rateSet changes the ratings if a match is the second of a set, is over, and does not show the changes yet.
func (l *Lobby) rateSet(ctx context.Context, second *machine.State) error {
	set := second.Notes.Set
	if set == nil || set.Number != 2 || set.Changes != nil || second.Running() {
		return nil
	}
	first, err := l.findIfKept(ctx, set.MatchIDs[0])
	if err != nil {
		return err
	}
	var changes [2]protocol.RatingChange
	score := carried(set.Score, second) // by the other seat
	for seat, seated := range second.Players {
		opponent := second.Players[1-seat]
		outcome := player.SetOutcome{MatchID: second.ID, Ended: second.End.EndedAt}
		outcome.Result = glicko.Result{Opponent: ratingOf(opponent), Score: float64(score[1-seat]) / 2}
		if bothMoved(first, second) {
			outcome.OpponentID = opponent.ID
		}
		changes[seat], err = l.cfg.Players.Rate(ctx, seated.ID, outcome)
		if l.isLost(seated.ID, err) {
			unchanged := int(ratingOf(seated).Value)
			changes[seat] = protocol.RatingChange{Before: unchanged, After: unchanged}
		} else if err != nil {
			return err
		}
	}
	return l.cfg.Referee.Note(ctx, second.ID, func(notes *machine.Notes) error {
		if notes.Set.Changes == nil {
			rated := *notes.Set
			rated.Changes, notes.Set = &changes, &rated
		}
		return nil
	})
}

// bothMoved reports whether each player made a move in a set. Each has the first move of one match. first may be nil.
func bothMoved(first, second *machine.State) bool {
	moves := 0
	if first != nil {
		moves = first.Moves.Len()
	}
	return moves+second.Moves.Len() >= 2
}

// ratingOf gives a newcomer's rating to a player who was closed before the set began.
func ratingOf(seated machine.Player) glicko.Rating {
	if seated.Rating == nil {
		return glicko.Initial
	}
	return glicko.Rating{Value: float64(seated.Rating.Value), Deviation: float64(seated.Rating.Deviation)}
}
