package match

import (
	"context"
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
)

// Start begins a match and tells its players' sockets. Doing so again with the same id is harmless.
func (r *Referee) Start(ctx context.Context, setup machine.Setup, notes machine.Notes) error {
	return r.with(setup.ID, func(rep *replica) error {
		err := rep.execute(ctx, func(s *machine.State, at siteclock.Reading) ([]machine.Event, error) {
			if s != nil {
				return nil, nil
			}
			return []machine.Event{
				machine.Started{At: at.Now, Wall: at.Wall, Setup: setup, Notes: notes}, machine.Homed{Node: r.nodeID},
			}, nil
		})
		if err == nil && rep.state().FollowUp() == machine.DutyList {
			err = rep.list(ctx, rep.state())
		}
		rep.followUp(ctx)
		return err
	})
}

// Move is a player's attempt to play.
type Move struct {
	PlayerID string
	Ply      int
	Text     string
	// Takebacks is how many of those the player knows of.
	Takebacks int
	// Received is when the server read the move, by this node's clock.
	Received time.Time
	// Lag is the round trip to the player, as the server measured it.
	Lag time.Duration
}

// Play makes a move. When it returns nil, the move is stored.
func (r *Referee) Play(ctx context.Context, id string, move Move) error {
	attempt := machine.Move{PlayerID: move.PlayerID, Ply: move.Ply, Text: move.Text, Takebacks: move.Takebacks, Lag: move.Lag}
	return r.command(ctx, id, func(s *machine.State, at siteclock.Reading) ([]machine.Event, error) {
		attempt.Arrived = at.Now.Add(-time.Since(move.Received))
		if attempt.NeedsReplay(s) {
			return work.Do(ctx, r.cfg.Work, func() ([]machine.Event, error) { return attempt.Decide(s, at) })
		}
		return attempt.Decide(s, at)
	})
}

// Resign ends a match against one of its players.
func (r *Referee) Resign(ctx context.Context, id, playerID string) error {
	return r.command(ctx, id, machine.Resign(playerID))
}

// TakeBack asks to undo the player's own last move, or agrees to the opponent's request for the same ply. count is how many
// takebacks the player knows of.
func (r *Referee) TakeBack(ctx context.Context, id, playerID string, ply, count int) error {
	return r.command(ctx, id, machine.TakeBack(playerID, ply, count))
}

// DeclineTakeback turns the opponent's request down, or withdraws one's own.
func (r *Referee) DeclineTakeback(ctx context.Context, id, playerID string) error {
	return r.command(ctx, id, machine.DeclineTakeback(playerID))
}

// Abandon is for an origin that has waited long enough for the move at a ply.
func (r *Referee) Abandon(ctx context.Context, id string, ply int) error {
	return r.command(ctx, id, machine.Abandon(ply))
}

// Say adds one of the [Phrases] to a match's talk.
func (r *Referee) Say(ctx context.Context, id, playerID, phraseID string) error {
	if !matchview.IsPhrase(phraseID) {
		return refuse.BadRequest(words.New("match.unknown-phrase", "phrase", typed.Quote(phraseID, 40)))
	}
	return r.command(ctx, id, machine.Say(playerID, phraseID))
}

// Note changes the notes of a finished match. change may read the store, and is called again if anything has changed the
// match meanwhile. So of two notes that are written at once, the one that stays has read last.
func (r *Referee) Note(ctx context.Context, id string, change func(*machine.Notes) error) error {
	return r.command(ctx, id, func(s *machine.State, _ siteclock.Reading) ([]machine.Event, error) {
		if s.Running() { // as it is in an old replica, or after a failover has lost the end
			return nil, ErrNoMatch
		}
		notes := *s.Notes
		if err := change(&notes); err != nil {
			return nil, err
		}
		return []machine.Event{machine.Noted{Notes: notes}}, nil
	})
}

// Erase resigns a match for a closed player, and takes their name out of it. A record that cannot be read is deleted,
// since the name may be in it.
func (r *Referee) Erase(ctx context.Context, id, playerID string) error {
	err := r.command(ctx, id, machine.Erase(playerID))
	switch {
	case errors.Is(err, store.ErrDamaged):
		return r.with(id, func(rep *replica) error { return rep.deleteDamaged(ctx) })
	case errors.Is(err, ErrNoMatch):
		return nil
	}
	return err
}

// Rename changes a player's name in a match, if that is still stored.
func (r *Referee) Rename(ctx context.Context, id, playerID, name string) error {
	if err := r.command(ctx, id, machine.Rename(playerID, name)); !IsLost(err) {
		return err
	}
	return nil
}

// Discard deletes a match that is over and settled, and leaves any other alone.
func (r *Referee) Discard(ctx context.Context, id string) error {
	return r.with(id, func(rep *replica) error {
		if err := rep.refresh(ctx); err != nil {
			return err
		}
		return rep.discard(ctx)
	})
}

func (r *Referee) command(ctx context.Context, id string, decide machine.Command) error {
	return r.with(id, func(rep *replica) error {
		defer rep.followUp(ctx)
		return rep.command(ctx, decide)
	})
}
