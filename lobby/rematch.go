package lobby

import (
	"context"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// Rematch offers to play a finished match or set again with the seats swapped. Once both players have, it returns
// the id of the new match.
func (l *Lobby) Rematch(ctx context.Context, playerID, matchID string) (string, error) {
	past, err := l.cfg.Referee.Finished(ctx, matchID, playerID)
	if err != nil || past.NextID != "" {
		return past.NextID, err
	}
	if _, err := l.admit(ctx, playerID); err != nil {
		return "", err
	}
	offer, err := l.offerFor(ctx, playerID, past)
	if err != nil {
		// The rematch itself may be what keeps the player busy, if it has just started.
		if past, _ = l.cfg.Referee.Finished(ctx, matchID, playerID); past.NextID != "" {
			return past.NextID, nil
		}
		return "", err
	}
	return l.cfg.Referee.OfferRematch(ctx, past.ID, offer)
}

func (l *Lobby) offerFor(ctx context.Context, playerID string, past match.Finished) (offer match.Offer, err error) {
	offer = match.Offer{PlayerID: playerID, OpponentReady: true}
	pooled := past.Pool != ""
	if pooled {
		if err := l.requireOutOfPools(ctx, playerID); err != nil {
			return offer, err
		}
	}
	if past.Clock != nil {
		if offer.OpponentReady, err = l.ready(ctx, past.Players[1-past.Seat].ID, pooled); err != nil {
			return offer, err
		}
	}
	terms := Terms{Game: past.Game, First: protocol.FirstThem, Clock: past.Clock}
	if past.Dealt != nil {
		terms.Game = *past.Dealt
	}
	offer.Sequel, err = l.arrange(ctx, terms, past.Set != nil, past.Players)
	offer.Sequel.Public, offer.Sequel.Pool = past.Public, past.Pool
	if protocol.CodeOf(err) == protocol.NotFound {
		err = protocol.Errorf(protocol.NotFound, "Your opponent has left Nimhall for good.")
	}
	return offer, err
}

// startSequel begins a rematch or the second match of a set as any other match between people begins.
func (l *Lobby) startSequel(ctx context.Context, setup match.Setup) error {
	if !setup.Players[0].Bot && !setup.Players[1].Bot {
		err := l.update(ctx, func(tx *store.Tx, at siteclock.Reading) error { return engage(tx, at, setup) })
		if err != nil {
			return err
		}
	}
	return l.cfg.Referee.Start(ctx, setup)
}
