package player

import (
	"context"
	"encoding/json"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// Notice is news for every socket of one player.
type Notice struct {
	// MatchID is a match of the player's that has just started.
	MatchID string `json:"match_id,omitempty"`
	// Recheck says to verify the session and read the running matches again: a session has ended, or news was lost.
	Recheck bool `json:"recheck,omitempty"`
	// Withdrawn says that the player has lost a seek, or a place in a pool, without asking for that. MaybeWithdrawn says
	// that such news may have been lost. Each node hears these from the lobby.
	Withdrawn, MaybeWithdrawn bool `json:"-"`
}

// listener is one socket.
type listener struct{ notify func(Notice) }

// notify sends a notice to all nodes, once the write is stored.
func notify(write *store.Write, id string, notice Notice) {
	payload, _ := json.Marshal(notice) // strings and booleans always encode
	write.Publish(recordKey(id), payload)
}

// Connect counts the session's player as present, and passes on their notices, until disconnect is called.
// notify must neither block nor call the directory.
func (d *Directory) Connect(ctx context.Context, session *Session, notify func(Notice)) (disconnect func(), err error) {
	id, socket := session.ID, &listener{notify}
	unsubscribe, err := d.cfg.Store.Subscribe(ctx, store.ShardOf(id), recordKey(id), func(message store.Message) {
		var notice Notice
		if message.Resync || json.Unmarshal(message.Payload, &notice) != nil {
			notice = Notice{Recheck: true}
			d.presence.doubt(id) // a failover may have lost what was written
		}
		notify(notice)
	})
	if err != nil {
		return nil, err
	}
	disconnect = func() {
		unsubscribe()
		d.depart(context.Background(), id, socket)
	}
	if err = d.arrive(ctx, id, socket); err == nil {
		err = d.Verify(ctx, session) // it may have ended before the subscription began
	}
	if err != nil {
		disconnect()
		return nil, err
	}
	return disconnect, nil
}

// NotifyLocal gives a notice to the sockets that a player has on this node.
func (d *Directory) NotifyLocal(id string, notice Notice) {
	d.presence.with(id, func(v *visitor) { v.notify(notice) })
}

// NotifyAllLocal gives a notice to the sockets of all players on this node.
func (d *Directory) NotifyAllLocal(notice Notice) {
	d.presence.mu.Lock()
	defer d.presence.mu.Unlock()
	for _, v := range d.presence.visitors {
		v.notify(notice)
	}
}

func (v *visitor) notify(notice Notice) {
	for _, socket := range v.sockets {
		socket.notify(notice)
	}
}
