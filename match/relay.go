package match

import (
	"bytes"
	"context"
	"encoding/binary"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// A running match has a home: the node that started it, for as long as no other follows it. Changes made at home are
// not published, since nobody else would hear them. Another node ends that with a change of its own, so the revision
// check keeps the home node from making one more change unheard.
const anywhere = 0

// claimNews makes sure that this node hears of every change from now on.
func (t *table) claimNews(ctx context.Context) error {
	return t.note(ctx, t.referee.cfg.Clock.Peek(), change{Home: new(uint64(anywhere))}, func(*state) bool {
		return t.unheard()
	})
}

// unheard reports whether another node may change the match without publishing.
func (t *table) unheard() bool {
	return t.state.home != anywhere && t.state.home != t.referee.signature
}

// catchUp brings a followed table to the stored match. A failover may have lost its claim too.
func (t *table) catchUp(ctx context.Context) error {
	if err := t.reload(ctx); err != nil {
		return err
	}
	return t.claimNews(ctx)
}

// relay is the message by which other nodes learn of a change without reading the match again.
type relay struct {
	signature uint64
	// The change follows the log that had this revision and this length.
	after  store.Revision
	offset int
	line   []byte
}

const relayHeader = 8 + 8 + 4

func (r relay) encode() []byte {
	data := make([]byte, 0, relayHeader+len(r.line))
	data = binary.BigEndian.AppendUint64(data, r.signature)
	data = binary.BigEndian.AppendUint64(data, uint64(r.after))
	data = binary.BigEndian.AppendUint32(data, uint32(r.offset))
	return append(data, r.line...)
}

func decodeRelay(data []byte) (relay, bool) {
	if len(data) <= relayHeader {
		return relay{}, false
	}
	return relay{
		signature: binary.BigEndian.Uint64(data),
		after:     store.Revision(binary.BigEndian.Uint64(data[8:])),
		offset:    int(binary.BigEndian.Uint32(data[16:])),
		line:      data[relayHeader:],
	}, true
}

// hear takes a message from the store, without the table's lock. Messages may then be handled out of order, which
// costs a reload and nothing more.
func (t *table) hear(message store.Message) {
	relayed, ok := decodeRelay(message.Payload)
	if !ok {
		t.later(t.resync)
	} else if relayed.signature != t.referee.signature {
		t.later(func(ctx context.Context) error { return t.receive(ctx, relayed, message.Revision) })
	}
}

func (t *table) receive(ctx context.Context, relayed relay, revision store.Revision) error {
	switch {
	case relayed.after == t.revision:
		return t.extend(relayed.line, revision)
	case relayed.offset < len(t.log) && bytes.HasPrefix(t.log[relayed.offset:], relayed.line):
		return nil // a reload got there first
	}
	return t.catchUp(ctx)
}
