package match

import (
	"context"
	"errors"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
)

// A sequel is the match that follows another: a rematch, or the second of a set. It is in another shard, so it is
// first recorded in the log of the finished match, and then started by whichever node attends to that.

// maxOffers bounds what offering and declining can add to a log.
const maxOffers = 20

// aftermath is what has happened towards a sequel.
type aftermath struct {
	offer     *int // the seat that has offered a rematch
	offers    int
	declined  bool
	sequel    *Setup
	continued bool
}

func (a aftermath) after(c *change) aftermath {
	switch {
	case c.Offer != nil:
		a.offer, a.offers, a.declined = c.Offer, a.offers+1, false
	case c.Decline != nil:
		a.offer, a.declined = nil, a.offer != nil && *a.offer != *c.Decline
	case c.Sequel != nil:
		a = aftermath{sequel: c.Sequel}
	case c.Continued:
		a.continued = a.sequel != nil
	}
	return a
}

func (a aftermath) owesSequel() bool { return a.sequel != nil && !a.continued }

// HandleSequels sets the function that starts them in place of [Referee.Start], which it must call. It may be called
// more than once for one sequel. HandleSequels must be called before any match is attended to.
func (r *Referee) HandleSequels(start func(context.Context, Setup) error) { r.startSequel = start }

func (t *table) startSequel(ctx context.Context, at siteclock.Reading) error {
	s := &t.state
	if !s.owesSequel() || s.inIntermission() && at.Now < s.since.Add(intermission) {
		return nil
	}
	if err := t.referee.startSequel(ctx, *s.sequel); err != nil {
		return err
	}
	return t.note(ctx, at, change{Continued: true}, (*state).owesSequel)
}

// Finished is a match of which a player may offer a rematch.
type Finished struct {
	Setup
	// Seat is the player's.
	Seat int
	// NextID is the rematch, if both have agreed to one.
	NextID string
}

var errStillRunning = protocol.Errorf(protocol.MatchRunning, "A rematch has to wait until the match, or the set, is over.")

// Finished returns the match that a rematch of this one would follow. For a set, that is its second match.
func (r *Referee) Finished(ctx context.Context, id, playerID string) (Finished, error) {
	s, err := r.load(ctx, id)
	if err != nil {
		return Finished{}, err
	} else if !s.exists() {
		return Finished{}, errNoMatch
	}
	seat, err := s.seatOf(playerID)
	switch {
	case err != nil:
		return Finished{}, err
	case s.running():
		return Finished{}, errStillRunning
	case s.secondOfSet() != nil:
		second, err := r.Finished(ctx, s.sequel.ID, playerID)
		if errors.Is(err, errNoMatch) && s.inIntermission() {
			err = errStillRunning
		}
		return second, err
	}
	finished := Finished{Setup: *s.Setup, Seat: seat}
	if s.continued {
		finished.NextID = s.sequel.ID
	}
	return finished, nil
}

// Offer is a player's wish for a rematch of a match that [Referee.Finished] returned.
type Offer struct {
	PlayerID string
	// Sequel is the match to start if the opponent has offered too, or is a bot.
	Sequel Setup
	// OpponentReady is false if the opponent could not play now. An offer of theirs then lapses.
	OpponentReady bool
}

func (o Offer) decide(s *state, at siteclock.Reading) (*change, error) {
	seat, err := s.seatOf(o.PlayerID)
	switch {
	case err != nil || s.sequel != nil || s.offer != nil && *s.offer == seat:
		return nil, err
	case s.running():
		return nil, errStillRunning
	case s.Players[1-seat].Bot || s.offer != nil && o.OpponentReady:
		o.Sequel.Series = s.carried(s.Series)
		return &change{At: at.Now, Sequel: &o.Sequel}, nil
	case s.offers >= maxOffers:
		return nil, protocol.Errorf(protocol.RateLimited, "A rematch can be offered %d times: send an invite instead.", maxOffers)
	}
	return &change{At: at.Now, Offer: &seat}, nil
}

// OfferRematch returns the id of the rematch, if it has now started. Two offers at once start one match.
func (r *Referee) OfferRematch(ctx context.Context, id string, offer Offer) (nextID string, err error) {
	err = r.with(ctx, id, func(t *table, at siteclock.Reading) error {
		if err := t.execute(ctx, offer.decide, at); err != nil || t.state.sequel == nil {
			return err
		}
		nextID = t.state.sequel.ID
		return t.startSequel(ctx, at)
	})
	return nextID, err
}

// Decline turns an offer of a rematch down, or takes one's own back. Without an offer it does nothing.
func (r *Referee) Decline(ctx context.Context, id, playerID string) error {
	return r.command(ctx, id, func(s *state, at siteclock.Reading) (*change, error) {
		seat, err := s.seatOf(playerID)
		if err != nil || s.offer == nil {
			return nil, err
		}
		return &change{At: at.Now, Decline: &seat}, nil
	})
}
