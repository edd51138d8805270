package store

import (
	"maps"
	"slices"
	"time"

	"go.etcd.io/bbolt"
)

// maxLag is how long the writes that may lag are kept from the disk, at most.
const maxLag = 5 * time.Minute

// lagging are the records that are newer than those in the file. They go into its next transaction, so the file is always
// as the store was at some moment. The map is replaced, and never changed.
type lagging map[place]Record

// canLag reports whether a batch can be kept in memory. A disk that is full refuses all commits alike.
func (s *boltStore) canLag(commits []*commit) bool {
	needsDisk := func(c *commit) bool {
		return !c.mayLag || slices.ContainsFunc(c.steps, func(s step) bool { return s.action != put })
	}
	return !s.full && time.Since(s.synced) < maxLag && !slices.ContainsFunc(commits, needsDisk)
}

func (s *boltStore) keepInMemory(commits []*commit) error {
	next := maps.Clone(*s.lagging.Load())
	defer s.lagging.Store(&next)
	return s.db.View(func(tx *bbolt.Tx) error {
		for _, c := range commits {
			if !c.holds(func(key string) Revision { return next.read(tx, c.shard, key).Revision }) {
				c.err = ErrConflict
				continue
			}
			for _, step := range c.steps {
				next[place{c.shard, step.name}] = Record{slices.Clone(step.data), c.revision}
			}
		}
		return nil
	})
}

func (l lagging) read(tx *bbolt.Tx, shard Shard, key string) Record {
	if record, newer := l[place{shard, key}]; newer {
		return record
	}
	return readHead(bucketOf(tx, shard), key).record()
}

func (l lagging) apply(tx *bbolt.Tx) error {
	for at, record := range l {
		if err := readHead(bucketOf(tx, at.shard), at.key).put(record.Revision, record.Value); err != nil {
			return err
		}
	}
	return nil
}
