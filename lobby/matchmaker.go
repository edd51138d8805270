package lobby

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

const (
	pairingInterval = 500 * time.Millisecond
	// pairingRound is how many of the longest waiting one round considers.
	pairingRound = 500
)

// pairPool is one round for one pool. It runs on every node. Where two make the same pair, or pairs that overlap, one
// commit wins. A player who cannot be checked or seated holds up nobody else.
func (l *Lobby) pairPool(ctx context.Context, pool pool) error {
	at, err := l.cfg.Clock.Read(ctx, store.Lobby)
	if err != nil {
		return err
	}
	entries, err := l.cfg.Store.Range(ctx, store.Lobby, lobbystate.QueueIndex(pool.id), store.Span{Limit: pairingRound})
	if err != nil || len(entries) < 2 {
		return err
	}
	var seatings sync.WaitGroup
	defer seatings.Wait()
	for _, two := range pair(l.connectedWaiters(ctx, entries), at.Now) {
		seatings.Go(func() { l.cfg.Faults.Contain("lobby", pool.id, func() error { return l.seat(ctx, pool, two) }) })
	}
	return nil
}

func (l *Lobby) connectedWaiters(ctx context.Context, entries []string) []waiter {
	waiters := make([]waiter, len(entries))
	var checks sync.WaitGroup
	for i, entry := range entries {
		checks.Go(func() {
			l.cfg.Faults.Contain("lobby", entry, func() error {
				w, err := parseWaiter(entry)
				if err != nil {
					return err
				}
				connected, err := l.cfg.Players.IsConnected(ctx, w.playerID)
				if connected {
					waiters[i] = w
				}
				return err
			})
		})
	}
	checks.Wait()
	return slices.DeleteFunc(waiters, func(w waiter) bool { return w == waiter{} })
}

// seat starts the match of two waiters, if both are here and still hold the places that were paired.
func (l *Lobby) seat(ctx context.Context, pool pool, two [2]waiter) error {
	for _, w := range two {
		if here, err := l.cfg.Players.IsHere(ctx, w.playerID); !here {
			return err
		}
	}
	terms := Terms{Game: pool.game, First: protocol.FirstRandom, Clock: &pool.clock}
	arranged, err := l.arrange(ctx, terms, lobbystate.Seat{PlayerID: two[0].playerID}, lobbystate.Seat{PlayerID: two[1].playerID})
	if err == nil && pool.rated {
		err = makeSet(arranged, l.cfg.Rand)
	}
	if err != nil {
		return err
	}
	arranged.Public, arranged.Pool = true, pool.id

	var pairing *lobbystate.Pairing
	err = l.updateFromMemory(ctx, func(tx *lobbystate.Tx) error {
		if resent, err := isStored(tx, pairing); err != nil || resent {
			return err
		}
		pairing = nil
		places, err := placesOf(tx, pool, two)
		if len(places) < len(two) {
			return err
		}
		pairing = new(*arranged)
		return errors.Join(tx.Take(places[0], pairing.ID), tx.Take(places[1], pairing.ID), tx.Pair(pairing))
	})
	if err != nil || pairing == nil {
		return err
	}
	return l.begin(ctx, pairing)
}

// placesOf returns the places of those waiters who still have them and are free to play. It clears the others out of the
// queue, or each would be paired again in every round, and keep its partner waiting.
func placesOf(tx *lobbystate.Tx, pool pool, two [2]waiter) (places []*lobbystate.Seek, err error) {
	for _, w := range two {
		place, err := tx.Seek(placeID(pool.id, w.playerID))
		if err != nil {
			return nil, err
		}
		if !place.Open() || place.Entry != w.entry() {
			tx.RemoveEntry(lobbystate.QueueIndex(pool.id), w.entry())
			continue
		}
		if err = tx.RequireFree(w.playerID); err == nil {
			places = append(places, place)
		} else if errors.Is(err, lobbystate.ErrClaimed) {
			err = tx.Lapse(place)
		}
		if err != nil {
			return nil, err
		}
	}
	return places, nil
}
