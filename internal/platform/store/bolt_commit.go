package store

import (
	"context"
	"errors"
	"time"

	"go.etcd.io/bbolt"
)

func (s *boltStore) Commit(ctx context.Context, shard Shard, write *Write) (Revision, error) {
	c := &commit{Write: write, shard: shard, revision: newRevision()}
	if err := s.commits.do(ctx, c); err != nil {
		return Absent, err
	}
	return c.outcome()
}

// flush stores a batch of commits in one transaction, and only then publishes their messages.
func (s *boltStore) flush(commits []*commit) {
	keep := s.writeToDisk
	if s.canLag(commits) {
		keep = s.keepInMemory
	}
	err := keep(commits)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, commit := range commits {
		if err != nil {
			commit.err = unavailable(err)
		}
		for _, step := range commit.steps {
			if step.action == publish && commit.err == nil {
				s.subscribers.deliver(boltChannel(commit.shard, step.name), Message{Payload: step.data, Revision: commit.revision})
			}
		}
	}
}

func (s *boltStore) writeToDisk(commits []*commit) error {
	err := s.requireRoom()
	if err == nil {
		err = s.db.Update(func(tx *bbolt.Tx) error { return errors.Join(s.lagging.Load().apply(tx), applyAll(tx, commits)) })
	}
	if s.full = err != nil; err == nil {
		s.lagging.Store(&lagging{})
		s.synced = time.Now()
	}
	return err
}

// reserveSize is how much a store must be able to write before it takes commits again after one has failed.
const (
	reserveKey  = "reserve"
	reserveSize = 1 << 20
)

// requireRoom makes a full disk refuse all commits alike. Otherwise the smallest would go on fitting into the file's
// free pages, the heartbeat among them, and the site would seem to work while moves were refused.
func (s *boltStore) requireRoom() error {
	if !s.full {
		return nil
	}
	err := s.db.Update(func(tx *bbolt.Tx) error {
		return readHead(bucketOf(tx, Site), reserveKey).put(newRevision(), make([]byte, reserveSize))
	})
	if err != nil {
		return err
	}
	return s.db.Update(func(tx *bbolt.Tx) error { return readHead(bucketOf(tx, Site), reserveKey).remove() })
}

func applyAll(tx *bbolt.Tx, commits []*commit) error {
	for _, commit := range commits {
		bucket := bucketOf(tx, commit.shard)
		if !commit.holds(func(key string) Revision { return readHead(bucket, key).revision }) {
			commit.err = ErrConflict
		} else if err := commit.apply(bucket); err != nil {
			return err
		}
	}
	return nil
}

func (c *commit) holds(revisionOf func(key string) Revision) bool {
	for _, condition := range c.conditions {
		if revisionOf(condition.key) != condition.revision {
			return false
		}
	}
	return true
}

func (c *commit) apply(bucket *bbolt.Bucket) error {
	for _, step := range c.steps {
		var err error
		switch step.action {
		case put:
			err = readHead(bucket, step.name).put(c.revision, step.data)
		case extend:
			err = readHead(bucket, step.name).extend(c.revision, step.data)
		case remove:
			err = readHead(bucket, step.name).remove()
		case indexAdd:
			err = bucket.Put(boltMember(step.name, string(step.data)), nil)
		case indexRemove:
			err = bucket.Delete(boltMember(step.name, string(step.data)))
		default: // flush publishes
		}
		if err != nil {
			return err
		}
	}
	return nil
}
