package store

import (
	"encoding/binary"
	"math/rand/v2"
)

// Revision names the commit that last wrote a record. It is random rather than a count, so that a resent commit knows
// its own write, and a history that was rolled back is never mistaken for the one that replaced it.
type Revision uint64

// Absent is the revision of a record that does not exist.
const Absent Revision = 0

// Both back ends keep a record, and send a message, as its revision followed by its bytes.
const revisionSize = 8

func newRevision() Revision { return Revision(rand.Uint64() | 1) }

// stamp returns the revision followed by the parts. Absent has no bytes.
func (r Revision) stamp(parts ...[]byte) []byte {
	if r == Absent {
		return []byte{}
	}
	size := revisionSize
	for _, part := range parts {
		size += len(part)
	}
	stamped := binary.BigEndian.AppendUint64(make([]byte, 0, size), uint64(r))
	for _, part := range parts {
		stamped = append(stamped, part...)
	}
	return stamped
}

// unstamp undoes stamp. The record shares its bytes with the argument.
func unstamp(stamped []byte) Record {
	if len(stamped) < revisionSize {
		return Record{}
	}
	return Record{Value: stamped[revisionSize:], Revision: Revision(binary.BigEndian.Uint64(stamped))}
}
