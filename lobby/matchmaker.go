package lobby

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

const (
	pairingInterval = 500 * time.Millisecond
	// pairingRound is how many of the longest waiting one round considers.
	pairingRound = 500
)

// pairPools runs on every node. Where two make the same pair, or pairs that overlap, one commit wins.
func (l *Lobby) pairPools(ctx context.Context) {
	for _, pool := range pools {
		if err := l.pairPool(ctx, pool); err != nil && !errors.Is(err, store.ErrUnavailable) && protocol.CodeOf(err) == "" {
			l.cfg.Log.Error("cannot pair a pool", "pool", pool.ID, "error", err)
		}
	}
}

func (l *Lobby) pairPool(ctx context.Context, pool protocol.Pool) error {
	at, err := l.cfg.Clock.Read(ctx)
	if err != nil {
		return err
	}
	members, err := l.cfg.Store.Range(ctx, store.Lobby, queueIndex(pool.ID), store.Span{Limit: pairingRound})
	if err != nil || len(members) < 2 {
		return err
	}
	waiters := make([]waiter, len(members))
	var checks errgroup.Group
	for i, member := range members {
		checks.Go(func() error {
			w, err := parseWaiter(member)
			if err != nil {
				return err
			}
			ready, err := l.ready(ctx, w.playerID, true)
			if ready {
				waiters[i] = w
			}
			return err
		})
	}
	checked := checks.Wait() // those who could not be checked hold up nobody else
	var seatings errgroup.Group
	for _, pair := range pair(slices.DeleteFunc(waiters, func(w waiter) bool { return w == waiter{} }), at.Now) {
		seatings.Go(func() error { return l.seat(ctx, pool, pair) })
	}
	return errors.Join(checked, seatings.Wait())
}

// ready reports whether a player is there to start a timed match, and for a pool's match, free to.
func (l *Lobby) ready(ctx context.Context, playerID string, pooled bool) (bool, error) {
	whereabouts, err := l.cfg.Players.Locate(ctx, playerID)
	if err != nil || !whereabouts.Connected || !pooled {
		return whereabouts.Connected && err == nil, err
	}
	busy, err := l.cfg.Referee.InPool(ctx, playerID)
	return !busy && err == nil, err
}

// seat starts the match of a pair, if both still hold the places that were paired.
func (l *Lobby) seat(ctx context.Context, pool protocol.Pool, pair [2]waiter) error {
	terms := Terms{Game: pool.Game, First: protocol.FirstRandom, Clock: &pool.Clock}
	setup, err := l.arrange(ctx, terms, pool.Rated, [2]protocol.Player{{ID: pair[0].playerID}, {ID: pair[1].playerID}})
	if err != nil {
		return err
	}
	setup.Public, setup.Pool = true, pool.ID
	ids := []string{placeID(pool.ID, pair[0].playerID), placeID(pool.ID, pair[1].playerID)}
	var places []*seek
	err = l.update(ctx, func(tx *store.Tx, at siteclock.Reading) error {
		places = nil
		for i, id := range ids {
			place, err := loadSeek(tx, id)
			if !place.open() || place.Place != pair[i].member() {
				return err
			}
			places = append(places, place)
		}
		return engage(tx, at, setup, places...)
	})
	if err != nil || len(places) < len(ids) {
		return err
	}
	return l.start(ctx, setup, ids...)
}

// arrange makes a match or a set for two players, with the names and ratings that they have now.
func (l *Lobby) arrange(ctx context.Context, terms Terms, rated bool, players [2]protocol.Player) (_ match.Setup, err error) {
	find := l.cfg.Players.Find
	if rated {
		find = l.cfg.Players.FindRated
	}
	for i, player := range players {
		if player.Bot {
			continue
		}
		if players[i], err = find(ctx, player.ID); err != nil {
			return match.Setup{}, err
		}
	}
	setup, err := terms.arrange(players[0], players[1], l.cfg.Rand)
	if err == nil && rated {
		err = makeSet(&setup, l.cfg.Rand)
	}
	return setup, err
}
