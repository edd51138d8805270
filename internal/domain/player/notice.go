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
	// Recheck says to verify the session and read the running matches again: a session ended, or news was lost.
	Recheck bool `json:"recheck,omitempty"`
}

func notify(write *store.Write, id string, notice Notice) {
	payload, _ := json.Marshal(notice) // strings and booleans always encode
	write.Publish(recordKey(id), payload)
}

// Connect counts the session's player as present, and passes on their notices, until disconnect is called.
// notify must not block.
func (d *Directory) Connect(ctx context.Context, session *Session, notify func(Notice)) (disconnect func(), err error) {
	id := session.ID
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
		_ = d.countSocket(context.WithoutCancel(ctx), id, -1) // a failed write is retried
	}
	if err = d.countSocket(ctx, id, +1); err == nil {
		err = d.Verify(ctx, session) // it may have ended before the subscription began
	}
	if err != nil {
		disconnect()
		return nil, err
	}
	return disconnect, nil
}
