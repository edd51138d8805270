// Package store keeps all of Nimhall's state, in Redis or in an embedded bbolt file, behind one small contract that
// knows nothing of games: records with revisions, ordered indexes, and messages that are published with a commit.
package store

import (
	"context"
	"errors"
	"hash/crc32"
	"time"
)

// Store is the contract. Its methods are safe for concurrent use and return within seconds.
type Store interface {
	// Get returns one record for each key, all as of one moment.
	Get(ctx context.Context, shard Shard, keys ...string) ([]Record, error)
	// Range returns the members of an index that lie in the span, in byte order.
	Range(ctx context.Context, shard Shard, index string, span Span) ([]string, error)
	// Count returns how many members lie between the span's bounds.
	Count(ctx context.Context, shard Shard, index string, span Span) (int, error)
	// Commit does all of a write or none of it, and returns the revision of the records that it wrote.
	// It fails with ErrConflict if a condition does not hold, and with ErrUnavailable if the outcome is unknown.
	Commit(ctx context.Context, shard Shard, write *Write) (Revision, error)
	// Subscribe hands the handler each message that is published on the topic from its return until cancel is called.
	// The handler must neither block nor call the store.
	Subscribe(ctx context.Context, shard Shard, topic string, handler func(Message)) (cancel func(), err error)
	// Now returns the time by the store's clock, which all nodes share.
	Now(ctx context.Context) (time.Time, error)
	// Walk visits every record and index member, in no order. The embedded store shows one moment; Redis is consistent
	// only while nothing else writes.
	Walk(ctx context.Context, visit func(Item) error) error
	// Close releases the store. Later calls fail with ErrUnavailable.
	Close() error
}

var (
	// ErrConflict says that a record changed since it was read: read it again and decide again. The change may be the
	// caller's own, if the commit was resent after a lost reply, so a second decision must recognise the first.
	ErrConflict = errors.New("the record has changed")
	// ErrUnavailable says that the store did not answer. A commit may have taken effect all the same.
	ErrUnavailable = errors.New("the store is unavailable")
	// ErrDamaged says that a record was read, and makes no sense.
	ErrDamaged = errors.New("a stored record is damaged")
)

// Shard is the unit of atomicity: a commit stays within one. It is a Redis hash tag or a bbolt bucket.
type Shard uint8

// The numbering of shards, and ShardOf, are part of the stored format.
const (
	spread = 64 // shards that matches and players are spread over

	Site   Shard = spread     // what there is one of: the format version, the heartbeat, the nodes
	Lobby  Shard = spread + 1 // all offers and claims, so that one commit can pair two players and withdraw the rest
	Shards Shard = spread + 2 // how many there are
)

// ShardOf returns the home of the match or player with this id.
func ShardOf(id string) Shard { return Shard(crc32.ChecksumIEEE([]byte(id)) % spread) }

// Record is a stored value. A missing one has the revision Absent.
type Record struct {
	Value    []byte
	Revision Revision
}

// Span selects the members m of an index with From <= m < To. An empty To is no bound.
type Span struct {
	From, To string
	Reverse  bool
	Limit    int // 0 is no limit
}

// Message is something that was published, or the news that messages may have been lost.
type Message struct {
	Payload []byte
	// Revision is that of the commit that published the message.
	Revision Revision
	// Resync is set, with no payload, when the subscriber must read the stored state again.
	Resync bool
}

// Item is a record (Key and Value) or an index member (Index and Member).
type Item struct {
	Shard  Shard  `json:"shard"`
	Key    string `json:"key,omitempty"`
	Value  []byte `json:"value,omitempty"`
	Index  string `json:"index,omitempty"`
	Member string `json:"member,omitempty"`
}
