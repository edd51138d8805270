// Package matchlog is how a match is stored: its record, and its entries in its shard's indexes.
//
// A running match is a log of events, to which each commit appends. The commit that ends the match replaces the log
// with one summary, which is small and can be read without the rules of the game. Any later change rewrites that.
//
// Each entry is a letter for its kind, and then a value in CBOR. The types of those values belong to this package, so
// no change to the machine or to the protocol can alter the stored format by accident.
package matchlog

import (
	"bytes"
	"hash/crc32"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// KeyPrefix starts the key of every match.
const KeyPrefix = "match/"

// Key names a match's record, and the topic of its changes.
func Key(id string) string { return KeyPrefix + id }

// Log is a match as far as it has been read. It keeps none of the bytes, only enough to recognise them. The zero Log is
// a match that does not exist.
type Log struct {
	State *machine.State
	size  int
	sum   uint32
}

// Change is what turns one stored record into the next.
type Change struct {
	Bytes []byte
	// Whole says that the bytes are the whole record, and not to be appended to it.
	Whole bool
}

// AddTo adds the change to a write.
func (c Change) AddTo(write *store.Write, key string) {
	if c.Whole {
		write.Put(key, c.Bytes)
	} else {
		write.Append(key, c.Bytes)
	}
}

// Record returns the change that stores some events, given the state to which they have led.
func (l Log) Record(events []machine.Event, after *machine.State) (Log, Change, error) {
	var encoded bytes.Buffer
	var err error
	if after.Running() {
		err = encodeEvents(&encoded, events)
	} else {
		err = encodeSummary(&encoded, after)
	}
	change := Change{Bytes: encoded.Bytes(), Whole: !after.Running()}
	return l.after(change, after), change, err
}

// Unread returns the part of a stored record that is new to the log: its tail if it has only grown, or else all of it.
func (l Log) Unread(stored []byte) Change {
	if l.State.Running() && len(stored) >= l.size && crc32.ChecksumIEEE(stored[:l.size]) == l.sum {
		return Change{Bytes: stored[l.size:]}
	}
	return Change{Bytes: stored, Whole: true}
}

// Read returns the log after a change to the record of the match with this id. It fails with [store.ErrDamaged].
func (l Log) Read(id string, change Change) (Log, error) {
	state := l.State
	if change.Whole {
		state = nil
	}
	err := task.Catch(func() (err error) {
		state, err = decode(id, state, change.Bytes)
		return err
	})
	if err != nil {
		return Log{}, store.Damaged(Key(id), err)
	}
	return l.after(change, state), nil
}

func (l Log) after(change Change, state *machine.State) Log {
	if change.Whole {
		l = Log{}
	}
	return Log{state, l.size + len(change.Bytes), crc32.Update(l.sum, crc32.IEEETable, change.Bytes)}
}
