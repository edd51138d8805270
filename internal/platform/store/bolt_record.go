package store

import (
	"encoding/binary"
	"slices"

	"go.etcd.io/bbolt"
)

// bbolt rewrites a whole value to change it. So that appending costs the same however long a record is, a record is
// a head, with its revision, a count of chunks and its last bytes, after chunks that are written once.
const (
	headMark  = 'k' // then the key
	chunkMark = 'c' // then the key, a zero byte and the chunk's number
	// chunkSize is how long a head's own bytes may grow before they become a chunk.
	chunkSize = 1024
)

// head is valid until its transaction ends.
type head struct {
	bucket   *bbolt.Bucket
	key      string
	revision Revision
	chunks   uint32
	tail     []byte
}

func readHead(bucket *bbolt.Bucket, key string) head {
	h := head{bucket: bucket, key: key}
	if stored := unstamp(bucket.Get(h.place())); stored.Revision != Absent {
		h.revision, h.chunks, h.tail = stored.Revision, binary.BigEndian.Uint32(stored.Value), stored.Value[4:]
	}
	return h
}

func (h head) place() []byte { return []byte(string(headMark) + h.key) }

func (h head) placeOf(chunk uint32) []byte {
	return binary.BigEndian.AppendUint32([]byte(string(chunkMark)+h.key+"\x00"), chunk)
}

// record returns a copy of the whole.
func (h head) record() Record {
	var parts [][]byte
	for chunk := range h.chunks {
		parts = append(parts, h.bucket.Get(h.placeOf(chunk)))
	}
	return Record{Value: slices.Concat(append(parts, h.tail)...), Revision: h.revision}
}

func (h head) extend(revision Revision, data []byte) error {
	if len(h.tail) >= chunkSize {
		if err := h.bucket.Put(h.placeOf(h.chunks), slices.Clone(h.tail)); err != nil {
			return err
		}
		h.chunks, h.tail = h.chunks+1, nil
	}
	return h.bucket.Put(h.place(), revision.stamp(binary.BigEndian.AppendUint32(nil, h.chunks), h.tail, data))
}

func (h head) put(revision Revision, value []byte) error {
	if err := h.removeChunks(); err != nil {
		return err
	}
	return head{bucket: h.bucket, key: h.key}.extend(revision, value)
}

func (h head) remove() error {
	if err := h.removeChunks(); err != nil {
		return err
	}
	return h.bucket.Delete(h.place())
}

func (h head) removeChunks() error {
	for chunk := range h.chunks {
		if err := h.bucket.Delete(h.placeOf(chunk)); err != nil {
			return err
		}
	}
	return nil
}
