package lobby

import (
	"context"
	"errors"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

const (
	// maxOffers bounds how often the players of one match can be asked.
	maxOffers = 20
	// maxTimedRematches is how many offers of those one player can have open.
	maxTimedRematches = 100
)

// Rematch offers to play a finished match or set again with the seats swapped. Once both players have, it returns the id
// of the new match. Two offers at once start one match.
func (l *Lobby) Rematch(ctx context.Context, playerID, matchID string) (nextID string, err error) {
	return l.rematch(ctx, playerID, matchID, true)
}

// AcceptRematch is Rematch for a player who answers an offer. If that has ended, or its maker cannot play now, it fails
// and makes no offer in return.
func (l *Lobby) AcceptRematch(ctx context.Context, playerID, matchID string) (nextID string, err error) {
	return l.rematch(ctx, playerID, matchID, false)
}

func (l *Lobby) rematch(ctx context.Context, playerID, matchID string, mayOffer bool) (nextID string, err error) {
	past, seat, err := l.findFinished(ctx, matchID, playerID)
	if err != nil {
		return "", err
	} else if past.Notes.NextID != "" {
		return past.Notes.NextID, nil
	}
	if err := l.admit(ctx, playerID); err != nil {
		return "", err
	}
	pending := false
	err = l.updateIfFree(ctx, store.Update, playerID, func(tx *lobbystate.Tx) error {
		r, err := tx.Rematch(past.ID)
		if pending = r != nil; r == nil && err == nil {
			// The record is deleted after the match shows the outcome, so the match has to be read after the record.
			if past, _, err = l.findFinished(ctx, past.ID, playerID); err == nil {
				r = lobbystate.NewRematch(past)
				r.NextID = past.Notes.NextID
			}
		}
		if err == nil && r.NextID == "" {
			pending, err = true, l.offerOrAgree(ctx, tx, r, past, seat, mayOffer)
		}
		if err == nil {
			nextID = r.NextID
		}
		return err
	})
	switch {
	case err != nil || !pending:
		return nextID, err
	case nextID == "":
		return "", l.showRematch(ctx, past.ID)
	}
	return nextID, l.advanceByID(ctx, nextID)
}

var errStillRunning = protocol.Refuse(protocol.MatchRunning, words.New("lobby.rematch-too-soon"))

// findFinished returns the match that a rematch of this one would follow, and the player's seat there. For a set, that is
// its second match.
func (l *Lobby) findFinished(ctx context.Context, id, playerID string) (*machine.State, int, error) {
	found, err := l.cfg.Referee.Find(ctx, id)
	if err != nil {
		return nil, 0, err
	}
	if _, err := found.SeatOf(playerID); err == nil && found.Notes.RoomID != "" {
		return nil, 0, protocol.Refuse(protocol.Forbidden, words.New("lobby.rematch-in-room"))
	}
	return l.lastOfSet(ctx, found.State, playerID)
}

// lastOfSet is findFinished for a match that has been read. One that is not in a set is its own last.
func (l *Lobby) lastOfSet(ctx context.Context, found *machine.State, playerID string) (*machine.State, int, error) {
	seat, err := found.SeatOf(playerID)
	switch set := found.Notes.Set; {
	case err != nil:
		return nil, 0, err
	case found.Running():
		return nil, 0, errStillRunning
	case set == nil || set.Number == 2:
		return found, seat, nil
	}
	second, seat, err := l.findFinished(ctx, found.Notes.Set.MatchIDs[1], playerID)
	if errors.Is(err, match.ErrNoMatch) && found.Notes.NextID == "" {
		err = errStillRunning
	}
	return second, seat, err
}

func (l *Lobby) offerOrAgree(ctx context.Context, tx *lobbystate.Tx, r *lobbystate.Rematch, past *machine.State, seat int, mayOffer bool) error {
	me, opponent := past.Players[seat], past.Players[1-seat]
	if past.Notes.Pool != "" {
		if err := l.requireFree(ctx, tx, me.ID); err != nil {
			return err
		}
	}
	if opponent.Bot() {
		return l.agree(ctx, tx, r, past)
	}
	if _, err := l.cfg.Players.Find(ctx, opponent.ID); errors.Is(err, player.ErrNoPlayer) {
		return protocol.Refuse(protocol.NotFound, words.New("lobby.opponent-closed"))
	} else if err != nil || r.IsOpen() && r.Seat == seat {
		return err
	}
	if err := requireWelcome(tx, opponent.ID, me.ID); err != nil {
		return err
	}
	switch stands, err := l.offerStands(ctx, tx, r, past); {
	case err != nil:
		return err
	case stands:
		return l.agree(ctx, tx, r, past)
	case !mayOffer && r.IsOpen():
		return protocol.Refuse(protocol.OwnerAway, words.New("lobby.owner-away", "name", opponent.Name))
	case !mayOffer:
		return gone(nil, protocol.SeekGone)
	case r.Offers >= maxOffers:
		return protocol.Refuse(protocol.RateLimited, words.New("lobby.too-many-offers", "most", maxOffers))
	}
	if err := tx.OfferRematch(r, seat); err != nil || l.cfg.Unlimited {
		return err
	}
	offers, err := tx.Offers(me.ID)
	if err == nil && len(offers.Rematches) > maxTimedRematches {
		return protocol.Refuse(protocol.RateLimited, words.New("lobby.too-many-rematches", "most", maxTimedRematches))
	}
	return err
}

// offerStands reports whether there is an open offer whose maker could play now.
func (l *Lobby) offerStands(ctx context.Context, tx *lobbystate.Tx, r *lobbystate.Rematch, past *machine.State) (bool, error) {
	if !r.IsOpen() || !r.Timed {
		return r.IsOpen(), nil
	}
	if past.Notes.Pool != "" {
		if claim, err := tx.Claim(r.Maker()); err != nil || claim != nil {
			return false, err
		}
	}
	return l.cfg.Players.IsHere(ctx, r.Maker())
}

func (l *Lobby) agree(ctx context.Context, tx *lobbystate.Tx, r *lobbystate.Rematch, past *machine.State) error {
	terms := Terms{Game: past.Game, First: protocol.FirstThem, Clock: past.Clock}
	if past.Dealt != nil {
		terms.Game = *past.Dealt
	}
	seatOf := func(p machine.Player) lobbystate.Seat { return lobbystate.Seat{PlayerID: p.ID, Level: p.Level} }
	p, err := l.arrange(ctx, terms, seatOf(past.Players[0]), seatOf(past.Players[1]))
	if err == nil && past.Notes.Set != nil {
		err = makeSet(p, l.cfg.Rand)
	}
	if err != nil {
		return err
	}
	p.Public, p.Pool = past.Policy.Public, past.Notes.Pool
	p.RematchOf, p.Series = past.ID, carried(past.Notes.Series, past)
	return errors.Join(tx.AgreeRematch(r, p.ID), tx.Pair(p))
}

// Decline turns an offer of a rematch down, or takes one's own back. Without an offer it does nothing. While the match
// runs, the only offer can be a takeback.
func (l *Lobby) Decline(ctx context.Context, playerID, matchID string) error {
	found, err := l.cfg.Referee.Find(ctx, matchID)
	if err != nil {
		return err
	} else if found.Running() {
		return l.cfg.Referee.DeclineTakeback(ctx, matchID, playerID)
	}
	past, seat, err := l.lastOfSet(ctx, found.State, playerID)
	if errors.Is(err, errStillRunning) { // nothing can have been offered yet
		return nil
	} else if err != nil {
		return err
	}
	var r *lobbystate.Rematch
	err = l.update(ctx, func(tx *lobbystate.Tx) (err error) {
		if r, err = tx.Rematch(past.ID); !r.IsOpen() {
			return err
		}
		return tx.CloseRematch(r, r.Seat != seat)
	})
	if err != nil || r == nil {
		return err
	}
	return l.showRematch(ctx, past.ID)
}

// showRematch copies a rematch's record to its match. It then puts the record's job off until the offer expires, or
// deletes the record if there is none.
func (l *Lobby) showRematch(ctx context.Context, matchID string) error {
	var shown machine.Rematch
	noted := l.cfg.Referee.Note(ctx, matchID, func(notes *machine.Notes) error {
		return l.update(ctx, func(tx *lobbystate.Tx) error {
			r, err := tx.Rematch(matchID)
			switch {
			case r == nil:
				notes.Rematch.Open = false
			case r.NextID == "":
				notes.Rematch = r.Shown()
			}
			shown = notes.Rematch
			return err
		})
	})
	if noted != nil && !match.IsLost(noted) {
		return noted
	}
	return l.update(ctx, func(tx *lobbystate.Tx) error {
		switch r, err := tx.Rematch(matchID); {
		case r == nil || r.NextID != "" || noted == nil && r.Shown() != shown: // whoever has changed it shows that
			return err
		case noted != nil || !r.IsOpen():
			return tx.DeleteRematch(r)
		default:
			tx.KeepRematch(r, r.Expires)
			tx.AnnounceOffers(r.PlayerIDs[0])
			tx.AnnounceOffers(r.PlayerIDs[1])
			return nil
		}
	})
}

func (l *Lobby) runRematchJob(ctx context.Context, job jobs.Job) error {
	err := l.update(ctx, func(tx *lobbystate.Tx) error {
		r, err := tx.Rematch(job.ID)
		switch {
		case err != nil:
		case r == nil || r.Due != job.At:
			tx.ClearJob(job)
		case r.IsOpen() && r.Expires <= tx.Now:
			return tx.CloseRematch(r, false)
		}
		return err
	})
	if err != nil {
		return err
	}
	return l.showRematch(ctx, job.ID)
}
