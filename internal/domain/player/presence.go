package player

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/usage"
)

// A player's record lists the nodes on which they have a socket. It is written only for their first and their last
// socket on a node, so staying connected costs nothing. The node's lease says whether what it wrote still holds.

const (
	// presenceRetry is how often the records that may be wrong are written again, and presenceAtOnce how many together.
	presenceRetry  = 2 * time.Second
	presenceAtOnce = 256
)

func presenceTopic(id string) string { return "presence/" + id }

// presence has this node's sockets, by player.
type presence struct {
	mu       sync.Mutex
	visitors map[string]*visitor
	doubtful map[string]struct{} // players whose record may not agree
}

// visitor is a player who has a socket on this node, or whose record is being written.
type visitor struct {
	sockets []*listener
	writers int
	// writes never overlap, so the last one is of the latest state.
	writes task.Shared
}

func newPresence() presence {
	return presence{visitors: map[string]*visitor{}, doubtful: map[string]struct{}{}}
}

// with changes a player's entry under the lock.
func (p *presence) with(id string, change func(*visitor)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	v := p.visitors[id]
	if v == nil {
		v = new(visitor)
		p.visitors[id] = v
	}
	if change(v); len(v.sockets) == 0 && v.writers == 0 {
		delete(p.visitors, id)
	}
}

func (p *presence) isLocal(id string) (local bool) {
	p.with(id, func(v *visitor) { local = len(v.sockets) > 0 })
	return local
}

func (p *presence) doubt(id string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.doubtful[id] = struct{}{}
}

func (d *Directory) arrive(ctx context.Context, id string, socket *listener) error {
	first := false
	d.presence.with(id, func(v *visitor) { first, v.sockets = len(v.sockets) == 0, append(v.sockets, socket) })
	if !first {
		return nil
	}
	return d.writePresence(ctx, id)
}

func (d *Directory) depart(ctx context.Context, id string, socket *listener) {
	last := false
	d.presence.with(id, func(v *visitor) {
		v.sockets = slices.DeleteFunc(v.sockets, func(other *listener) bool { return other == socket })
		last = len(v.sockets) == 0
	})
	if last {
		_ = d.writePresence(ctx, id) // Run tries again
	}
}

func (d *Directory) writePresence(ctx context.Context, id string) error {
	var writes *task.Shared
	d.presence.with(id, func(v *visitor) { writes, v.writers = &v.writes, v.writers+1 })
	defer d.presence.with(id, func(v *visitor) { v.writers-- })
	err := writes.Do(func() error { return d.listNode(ctx, id, d.presence.isLocal(id)) })
	if errors.Is(err, store.ErrUnavailable) {
		d.presence.doubt(id)
	}
	return err
}

func (d *Directory) listNode(ctx context.Context, id string, here bool) error {
	at, err := d.cfg.Clock.Read(ctx, store.Site)
	if err != nil {
		return err
	}
	return d.update(ctx, id, func(tx *store.Tx, player *record) error {
		tx.Publish(presenceTopic(id), nil)
		if today := usage.DayOf(at.Wall); player.Counted < today {
			player.Counted = today
			usage.Count(&tx.Write, usage.Players, at.Wall)
		}
		// Any node that still has a lease stays listed. It may be merely slow, and will not write again when it catches up.
		others, err := d.cfg.Leases.Read(ctx, d.otherNodes(player.Nodes))
		player.Nodes, player.Seen = nil, at.Now
		for _, other := range others {
			player.Nodes = append(player.Nodes, other.NodeID)
		}
		if here {
			player.Nodes = append(player.Nodes, d.cfg.Leases.NodeID())
		}
		return err
	})
}

func (d *Directory) otherNodes(nodeIDs []string) []string {
	return slices.DeleteFunc(nodeIDs, func(id string) bool { return id == d.cfg.Leases.NodeID() })
}

// Run writes again, until ctx ends, the presence of players for whom that has failed or may have been lost.
func (d *Directory) Run(ctx context.Context) {
	task.Every(ctx, presenceRetry, nil, func() {
		d.presence.mu.Lock()
		ids := slices.Collect(maps.Keys(d.presence.doubtful))
		clear(d.presence.doubtful)
		d.presence.mu.Unlock()

		var writes errgroup.Group
		writes.SetLimit(presenceAtOnce)
		for _, id := range ids {
			writes.Go(func() error { return d.writePresence(ctx, id) })
		}
		_ = writes.Wait() // those that failed are doubtful again
	})
}
