package lobby

import (
	"cmp"
	"context"
	"slices"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// Holder reports whether a room still keeps a player out of the pools.
type Holder func(ctx context.Context, roomID, playerID string) (bool, error)

// SetHolder must be called before Hold is.
func (l *Lobby) SetHolder(holder Holder) { l.holder = holder }

// Hold keeps a player out of the pools for as long as the [Holder] says, and withdraws their seeks and places. It reports
// whether they are in a pool's match or set. If not, they will be in none while the hold lasts.
func (l *Lobby) Hold(ctx context.Context, roomID, playerID string) (inPool bool, err error) {
	err = l.update(ctx, func(tx *lobbystate.Tx) error {
		claim, err := tx.Claim(playerID)
		inPool = claim != nil
		return cmp.Or(err, tx.Hold(playerID, roomID))
	})
	return inPool, err
}

// Release drops a hold that would otherwise stay stored until the player next queues.
func (l *Lobby) Release(ctx context.Context, roomID, playerID string) error {
	return l.update(ctx, func(tx *lobbystate.Tx) error { return tx.Release(playerID, roomID) })
}

// InPool reports whether a player is in a pool's match or set.
func (l *Lobby) InPool(ctx context.Context, playerID string) (inPool bool, err error) {
	err = l.update(ctx, func(tx *lobbystate.Tx) error {
		claim, err := tx.Claim(playerID)
		inPool = claim != nil
		return err
	})
	return inPool, err
}

var errInContest = protocol.Refuse(protocol.MatchRunning, words.New("lobby.in-contest"))

// requireFree refuses a player who may not wait for a pool's match, or offer one. It drops the holds that are over.
func (l *Lobby) requireFree(ctx context.Context, tx *lobbystate.Tx, playerID string) error {
	offers, err := tx.Offers(playerID)
	if err != nil {
		return err
	}
	for _, roomID := range slices.Clone(offers.Holds) {
		held, err := l.holder(ctx, roomID, playerID)
		if err != nil || held {
			return cmp.Or[error](err, errInContest)
		}
		if err := tx.Release(playerID, roomID); err != nil {
			return err
		}
	}
	return tx.RequireFree(playerID)
}
