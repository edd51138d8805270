package match

import (
	"context"
	"encoding/binary"

	"github.com/nimhall/nimhall/internal/domain/home"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// catchUp brings a followed match to what is stored, and makes sure that this node hears of every change from now on.
func (r *replica) catchUp(ctx context.Context) error {
	if err := r.refresh(ctx); err != nil || !r.isAway(r.state()) {
		return err
	}
	return r.homings.Do(func() error {
		if !r.isAway(r.state()) {
			return nil
		}
		return r.record(ctx, func(s *machine.State, _ siteclock.Reading) machine.Event {
			if !r.isAway(s) {
				return nil
			}
			return machine.Homed{Node: home.Anywhere}
		})
	})
}

// isAway reports whether the match's home is another node, which would change it without publishing.
func (r *replica) isAway(s *machine.State) bool {
	return s != nil && !r.referee.nodeID.Hears(s.Home)
}

// relay is the message by which other nodes learn of a change without reading the match again.
type relay struct {
	nodeID home.Node
	// after is the revision that the change was made to.
	after  store.Revision
	change matchlog.Change
}

const relayHeader = 8 + 8 + 1

func (r relay) encode() []byte {
	data := make([]byte, relayHeader, relayHeader+len(r.change.Bytes))
	binary.BigEndian.PutUint64(data, uint64(r.nodeID))
	binary.BigEndian.PutUint64(data[8:], uint64(r.after))
	if r.change.Whole {
		data[16] = 1
	}
	return append(data, r.change.Bytes...)
}

func decodeRelay(data []byte) (relay, bool) {
	if len(data) <= relayHeader {
		return relay{}, false
	}
	return relay{
		nodeID: home.Node(binary.BigEndian.Uint64(data)),
		after:  store.Revision(binary.BigEndian.Uint64(data[8:])),
		change: matchlog.Change{Bytes: data[relayHeader:], Whole: data[16] == 1},
	}, true
}

// hear takes a message from the store. Messages may be handled out of order, which costs a load and nothing more.
func (r *replica) hear(message store.Message) {
	switch relayed, ok := decodeRelay(message.Payload); {
	case !ok:
		r.referee.inBackground(r.id, resync)
	case relayed.nodeID != r.referee.nodeID:
		r.referee.inBackground(r.id, func(ctx context.Context, r *replica) error {
			return r.receive(ctx, relayed, message.Revision)
		})
	}
}

func (r *replica) receive(ctx context.Context, relayed relay, revision store.Revision) error {
	base := r.current.Load()
	switch {
	case !r.audience.listening.Load() || revision == base.revision:
		return nil
	case relayed.after != base.revision:
		return r.catchUp(ctx)
	}
	log, err := base.Read(r.id, relayed.change)
	if err != nil {
		return r.catchUp(ctx)
	}
	r.adopt(base, &version{log, revision}, false)
	return nil
}
