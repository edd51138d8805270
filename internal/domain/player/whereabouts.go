package player

import (
	"context"
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// Whereabouts says whether a player has a socket open, on any node.
type Whereabouts struct {
	// Connected stays true for some seconds after the player's node has died.
	Connected bool
	// Away is how long ago the player last had one, outages aside. For a connected player it can be a few seconds.
	Away time.Duration
	// Private says that the player keeps this from outsiders.
	Private bool
}

// Locate returns a player's whereabouts. One who no longer exists, or whose record is damaged, has always been away.
func (d *Directory) Locate(ctx context.Context, id string) (Whereabouts, error) {
	player, err := d.load(ctx, id)
	if errors.Is(err, store.ErrDamaged) {
		d.cfg.Faults.Report("player", id, err)
		player = record{}
	} else if err != nil && !errors.Is(err, ErrNoPlayer) {
		return Whereabouts{}, err
	}
	return d.locate(ctx, player)
}

func (d *Directory) locate(ctx context.Context, player record) (Whereabouts, error) {
	at, err := d.cfg.Clock.Read(ctx, store.Site)
	if err != nil {
		return Whereabouts{}, err
	}
	found := Whereabouts{Away: max(0, at.Now.Sub(player.Seen)), Private: d.isPrivate(&player)}
	leases, err := d.cfg.Leases.Read(ctx, player.Nodes)
	for _, lease := range leases {
		found.Away, found.Connected = min(found.Away, lease.Silent), found.Connected || lease.Alive
	}
	return found, err
}

// IsConnected is [Whereabouts.Connected], which for a player on this node needs no call to the store.
func (d *Directory) IsConnected(ctx context.Context, id string) (bool, error) {
	if d.presence.isLocal(id) {
		return true, nil
	}
	whereabouts, err := d.Locate(ctx, id)
	return whereabouts.Connected, err
}

// IsHere is for starting a player's clock. Unlike [Directory.Locate] it makes sure that a node with one of their
// sockets is alive now, which takes a moment if it is not.
func (d *Directory) IsHere(ctx context.Context, id string) (bool, error) {
	if d.presence.isLocal(id) {
		return true, nil
	}
	player, err := d.load(ctx, id)
	if err != nil && !errors.Is(err, ErrNoPlayer) {
		return false, err
	}
	leases, err := d.cfg.Leases.Read(ctx, d.otherNodes(player.Nodes))
	// The node that they came to last is the likeliest to be alive.
	for i := len(leases) - 1; i >= 0 && err == nil; i-- {
		var answers bool
		if answers, err = d.cfg.Leases.Answers(ctx, leases[i]); answers {
			return true, nil
		}
	}
	return false, err
}

// Observe calls changed, until ctx ends, when a player may have come or gone. It misses a player whose node has died.
// changed must not block.
func (d *Directory) Observe(ctx context.Context, id string, changed func()) {
	store.Listen(ctx, d.cfg.Store, store.ShardOf(id), presenceTopic(id), func(store.Message) { changed() })
}
