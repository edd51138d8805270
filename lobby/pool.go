package lobby

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"
	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

type pool struct {
	id    string
	name  words.Message
	rated bool
	game  protocol.Game
	clock protocol.Clock
}

// pools are few, so that a small crowd still meets.
var pools = []pool{
	{
		id: "rated-nim", name: words.New("pool.rated-nim"), rated: true,
		game: protocol.Game{Variant: "nim"}, clock: protocol.Clock{InitialMS: 120_000, IncrementMS: 2000},
	},
	{
		id: "casual-nim", name: words.New("pool.casual-nim"),
		game: protocol.Game{Variant: "nim"}, clock: protocol.Clock{InitialMS: 180_000, IncrementMS: 2000},
	},
	{
		id: "casual-kayles", name: words.New("pool.casual-kayles"),
		game: protocol.Game{Variant: "kayles"}, clock: protocol.Clock{InitialMS: 180_000, IncrementMS: 2000},
	},
}

var errNoPublic = protocol.Refuse(protocol.Forbidden, words.New("lobby.not-public"))

func (l *Lobby) openPools() []pool {
	if l.cfg.NoPublic {
		return nil
	}
	return pools
}

func requirePool(id string) error {
	if !slices.ContainsFunc(pools, func(p pool) bool { return p.id == id }) {
		return protocol.Refuse(protocol.NotFound, words.New("lobby.no-pool", "pool", typed.Quote(id, 40)))
	}
	return nil
}

// placeID is the id of the seek that holds a player's place in a pool. There can thus be only one.
func placeID(poolID, playerID string) string {
	return uuid.NewSHA1(uuid.Nil, []byte(poolID+" "+playerID)).String()
}

// poolsOf returns the ids of those in which a player waits, in a slice that is not nil.
func poolsOf(offers *lobbystate.Offers, playerID string) []string {
	ids := []string{}
	for _, pool := range pools {
		if slices.Contains(offers.Places, placeID(pool.id, playerID)) {
			ids = append(ids, pool.id)
		}
	}
	return ids
}

// Pools returns the pools, and how many wait in each.
func (l *Lobby) Pools(ctx context.Context, tag language.Tag) ([]protocol.Pool, error) {
	waiting, err := l.countWaiting(ctx)
	list := make([]protocol.Pool, len(l.openPools()))
	for i, p := range l.openPools() {
		list[i] = protocol.Pool{
			ID: p.id, Name: p.name.In(tag), Rated: p.rated,
			Game: p.game, Rules: rules.DescribeIn(tag, p.game), Clock: p.clock, Waiting: waiting[p.id],
		}
	}
	return list, err
}

func (l *Lobby) countWaiting(ctx context.Context) (waiting map[string]int, err error) {
	waiting = map[string]int{}
	for _, p := range l.openPools() {
		if waiting[p.id], err = l.cfg.Store.Count(ctx, store.Lobby, lobbystate.QueueIndex(p.id), store.Span{}); err != nil {
			return nil, err
		}
	}
	return waiting, nil
}

// Queue gives a player a place in a pool, or leaves them the one that they have.
func (l *Lobby) Queue(ctx context.Context, playerID, poolID string) error {
	if l.cfg.NoPublic {
		return errNoPublic
	}
	if err := requirePool(poolID); err != nil {
		return err
	}
	if err := l.admit(ctx, playerID); err != nil {
		return err
	}
	id := placeID(poolID, playerID)
	return l.updateIfFree(ctx, l.memory.Update, playerID, func(tx *lobbystate.Tx) error {
		if err := l.requireFree(ctx, tx, playerID); err != nil {
			return err
		}
		if place, err := tx.Seek(id); err != nil || place.Open() {
			return err
		}
		rated, err := l.cfg.Players.FindRated(ctx, playerID)
		if err != nil {
			return err
		}
		entry := waiter{playerID, rated.Rating.Value, tx.Now}.entry()
		return tx.OpenSeek(&lobbystate.Seek{ID: id, OwnerID: playerID, Pool: poolID, Entry: entry}, linger)
	})
}

// updateIfFree is update for a transaction that needs a player's claim. The claim is given up a moment after the last
// result of a pairing is announced. A player who is quicker than that does the work themselves, and is not refused.
func (l *Lobby) updateIfFree(ctx context.Context, update store.Updater, playerID string, decide func(*lobbystate.Tx) error) error {
	err := l.updateBy(ctx, update, decide)
	if errors.Is(err, lobbystate.ErrClaimed) {
		if err = l.advance(ctx, func(tx *lobbystate.Tx) (*lobbystate.Pairing, error) { return tx.Claim(playerID) }); err == nil {
			err = l.updateBy(ctx, update, decide)
		}
	}
	if errors.Is(err, lobbystate.ErrClaimed) {
		return protocol.Refuse(protocol.MatchRunning, words.New("lobby.in-pool-match"))
	}
	return err
}

// Unqueue gives up a player's place in a pool, if they have one.
func (l *Lobby) Unqueue(ctx context.Context, playerID, poolID string) error {
	if err := requirePool(poolID); err != nil {
		return err
	}
	return l.update(ctx, func(tx *lobbystate.Tx) error {
		place, err := tx.Seek(placeID(poolID, playerID))
		if place == nil {
			return err
		}
		return tx.Withdraw(place)
	})
}
