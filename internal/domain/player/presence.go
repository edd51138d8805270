package player

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// presence counts this node's sockets by player. The store hears only of a player's first and last one, so staying
// connected costs nothing; the node's lease says whether what it wrote still holds.
type presence struct {
	mu       sync.Mutex
	visitors map[string]*visitor
	doubtful map[string]struct{} // players whose record may not agree with the count
}

type visitor struct {
	users int // sockets and writers that need this entry; guarded by presence.mu

	mu      sync.Mutex // held while writing, so that the last write is of the latest count
	sockets int
}

func newPresence() presence {
	return presence{visitors: map[string]*visitor{}, doubtful: map[string]struct{}{}}
}

// use changes how many need a player's entry, and returns the entry.
func (p *presence) use(id string, change int) *visitor {
	p.mu.Lock()
	defer p.mu.Unlock()
	v := p.visitors[id]
	if v == nil {
		v = new(visitor)
		p.visitors[id] = v
	}
	if v.users += change; v.users == 0 {
		delete(p.visitors, id)
	}
	return v
}

func (p *presence) doubt(id string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.doubtful[id] = struct{}{}
}

// countSocket records that a socket opened (+1) or closed (-1). With 0 it writes the present state again.
func (d *Directory) countSocket(ctx context.Context, id string, change int) error {
	v := d.presence.use(id, 1)
	defer d.presence.use(id, change-1)
	v.mu.Lock()
	defer v.mu.Unlock()
	before := v.sockets
	v.sockets += change
	if change != 0 && before > 0 && v.sockets > 0 {
		return nil
	}
	err := d.writePresence(ctx, id, v.sockets > 0)
	if err != nil && !errors.Is(err, errNoPlayer) {
		d.presence.doubt(id)
	}
	return err
}

func (d *Directory) writePresence(ctx context.Context, id string, here bool) error {
	reading, err := d.cfg.Clock.Read(ctx)
	if err != nil {
		return err
	}
	return d.update(ctx, id, func(tx *store.Tx, player *record) error {
		tx.Publish(presenceTopic(id), nil)
		others, err := d.leases(ctx, slices.DeleteFunc(player.Nodes, func(node string) bool { return node == d.node }))
		player.Nodes, player.Seen = nil, reading.Now
		for _, other := range others {
			// A node that is merely slow must stay listed: it will not write again when it catches up.
			if reading.Now.Sub(other.Renewed) < leaseMemory {
				player.Nodes = append(player.Nodes, other.Node)
			}
		}
		if here {
			player.Nodes = append(player.Nodes, d.node)
		}
		return err
	})
}

func presenceTopic(id string) string { return "presence/" + id }

// Observe calls changed, until stop is called, when a player may have come or gone. It misses a player whose node
// has died. changed must not block.
func (d *Directory) Observe(ctx context.Context, id string, changed func()) (stop func(), err error) {
	return d.cfg.Store.Subscribe(ctx, store.ShardOf(id), presenceTopic(id), func(store.Message) { changed() })
}

func (d *Directory) retryPresence(ctx context.Context) {
	d.presence.mu.Lock()
	ids := slices.Collect(maps.Keys(d.presence.doubtful))
	clear(d.presence.doubtful)
	d.presence.mu.Unlock()

	var writes errgroup.Group
	writes.SetLimit(256)
	for _, id := range ids {
		writes.Go(func() error { return d.countSocket(ctx, id, 0) })
	}
	_ = writes.Wait() // those that failed are doubtful again
}
