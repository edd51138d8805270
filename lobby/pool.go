package lobby

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// pools are few, so that a small crowd still meets.
var pools = []protocol.Pool{
	{
		ID: "rated-nim", Name: "Rated Nim", Rated: true,
		Game: protocol.Game{Variant: "nim"}, Clock: protocol.Clock{InitialMS: 120_000, IncrementMS: 2000},
	},
	{
		ID: "casual-nim", Name: "Casual Nim",
		Game: protocol.Game{Variant: "nim"}, Clock: protocol.Clock{InitialMS: 180_000, IncrementMS: 2000},
	},
	{
		ID: "casual-kayles", Name: "Casual Kayles",
		Game: protocol.Game{Variant: "kayles"}, Clock: protocol.Clock{InitialMS: 180_000, IncrementMS: 2000},
	},
}

func requirePool(id string) error {
	if !slices.ContainsFunc(pools, func(pool protocol.Pool) bool { return pool.ID == id }) {
		return protocol.Errorf(protocol.NotFound, "There is no pool %.40q.", id)
	}
	return nil
}

func queueIndex(poolID string) string { return "queue/" + poolID }

// placeID is the id of the seek that holds a player's place in a pool. There can thus be only one.
func placeID(poolID, playerID string) string {
	return uuid.NewSHA1(uuid.Nil, []byte(poolID+" "+playerID)).String()
}

// Pools returns the pools, and how many wait in each.
func (l *Lobby) Pools(ctx context.Context) ([]protocol.Pool, error) {
	waiting, err := l.countWaiting(ctx)
	list := slices.Clone(pools)
	for i, pool := range list {
		list[i].Rules, list[i].Waiting = rules.Describe(pool.Game), waiting[pool.ID]
	}
	return list, err
}

func (l *Lobby) countWaiting(ctx context.Context) (waiting map[string]int, err error) {
	waiting = map[string]int{}
	for _, pool := range pools {
		if waiting[pool.ID], err = l.cfg.Store.Count(ctx, store.Lobby, queueIndex(pool.ID), store.Span{}); err != nil {
			return nil, err
		}
	}
	return waiting, nil
}

// Queue gives a player a place in a pool, or leaves them the one that they have.
func (l *Lobby) Queue(ctx context.Context, playerID, poolID string) error {
	if err := requirePool(poolID); err != nil {
		return err
	}
	owner, err := l.admit(ctx, playerID)
	if err != nil {
		return err
	}
	rated, err := l.cfg.Players.FindRated(ctx, playerID)
	if err != nil {
		return err
	}
	return l.update(ctx, func(tx *store.Tx, at siteclock.Reading) error {
		offers, err := loadOffers(tx, playerID)
		id := placeID(poolID, playerID)
		if err != nil || slices.Contains(offers.Places, id) {
			return err
		}
		if err := l.leavePairedPlaces(ctx, tx, playerID); err != nil {
			return err
		}
		s := &seek{ID: id, Owner: owner, Pool: poolID, Place: waiter{playerID, rated.Rating.Value, at.Now}.member()}
		offers.Places = append(offers.Places, id)
		offers.publish(tx, s, at)
		return nil
	})
}

// leavePairedPlaces deletes the places that a player was paired from, or fails if their match or set is not over.
// Such a place goes by itself only once its match is among the player's running ones.
func (l *Lobby) leavePairedPlaces(ctx context.Context, tx *store.Tx, playerID string) error {
	var promised []string
	for _, pool := range pools {
		if place, err := loadSeek(tx, placeID(pool.ID, playerID)); err != nil {
			return err
		} else if place != nil && !place.open() {
			promised = append(promised, place.Match.ID)
			place.delete(tx)
		}
	}
	return l.requireOutOfPools(ctx, playerID, promised...)
}

func (l *Lobby) requireOutOfPools(ctx context.Context, playerID string, promised ...string) error {
	busy, err := l.cfg.Referee.InPool(ctx, playerID, promised...)
	if busy {
		return protocol.Errorf(protocol.MatchRunning, "You are still in a match or a set from a pool: finish it first.")
	}
	return err
}

// Unqueue gives up a player's place in a pool, if they have one.
func (l *Lobby) Unqueue(ctx context.Context, playerID, poolID string) error {
	if err := requirePool(poolID); err != nil {
		return err
	}
	return l.update(ctx, func(tx *store.Tx, _ siteclock.Reading) error {
		place, err := loadSeek(tx, placeID(poolID, playerID))
		if !place.open() {
			return err
		}
		return withdraw(tx, place)
	})
}
