package store

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"
)

// memorySize is how many records are remembered. A site with more in use is busy enough for its reads to share round trips.
const memorySize = 4096

// Memory has the records that one node's transactions have lately read or written, which saves a round trip for each.
// It is never believed: a commit checks every revision, and so does a transaction that writes nothing.
type Memory struct{ records *lru.Cache[place, Record] }

type place struct {
	shard Shard
	key   string
}

// NewMemory returns an empty one.
func NewMemory() *Memory {
	records, _ := lru.New[place, Record](memorySize) // the size is valid
	return &Memory{records}
}

// Update is like the function of that name, but its first attempt decides on what is remembered, however old that is. So
// an attempt must have no effect outside the transaction, and each must set all the variables that any of them sets.
func (m *Memory) Update(ctx context.Context, store Store, shard Shard, decide func(*Tx) error) error {
	return update(Tx{ctx: ctx, store: store, shard: shard, memory: m, trusting: true}, decide)
}

func (m *Memory) recall(shard Shard, key string) (Record, bool) {
	return m.records.Get(place{shard, key})
}

func (m *Memory) note(shard Shard, key string, record Record) {
	m.records.Add(place{shard, key}, record)
}

func (m *Memory) noteCommit(shard Shard, write *Write, revision Revision) {
	for _, step := range write.steps {
		switch step.action {
		case put:
			m.note(shard, step.name, Record{step.data, revision})
		case remove:
			m.note(shard, step.name, Record{})
		default: // what is appended to is no JSON record
		}
	}
}
