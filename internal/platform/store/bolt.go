package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// ErrInUse says that another process has the embedded store open.
var ErrInUse = errors.New("in use by another nimhall")

// BoltFile is the name of the embedded store's file in its folder.
const BoltFile = "nimhall.db"

// Each shard is a bucket. In it an index member is the key "i"+index+"\x00"+member. For records see bolt_record.go.
func boltMember(index, member string) []byte { return []byte("i" + index + "\x00" + member) }

func boltChannel(shard Shard, topic string) string {
	return string(rune(shard)) + topic
}

type boltStore struct {
	db      *bbolt.DB
	commits batcher[*commit]
	lagging atomic.Pointer[lagging]
	// full is set while the latest batch has failed, and synced is when one last reached the disk. Only flush uses them.
	full   bool
	synced time.Time

	mu          sync.Mutex
	subscribers subscribers
}

// lockTimeout is long enough for a killed predecessor to let go of the file.
const lockTimeout = time.Second

// OpenBolt opens the embedded store in a folder, creating both if need be. A commit is synced to disk, unless it may lag.
func OpenBolt(folder string) (Store, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	var db *bbolt.DB
	name := filepath.Join(folder, BoltFile)
	err := checkFile(name)
	if err == nil {
		db, err = bbolt.Open(name, 0o600, &bbolt.Options{Timeout: lockTimeout, FreelistType: bbolt.FreelistMapType})
	}
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrInUse
	} else if err != nil {
		return nil, err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		for shard := range Shards {
			if _, err := tx.CreateBucketIfNotExists([]byte{byte(shard)}); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s := &boltStore{db: db, subscribers: subscribers{}, synced: time.Now()}
	s.lagging.Store(&lagging{})
	s.commits.flush = s.flush
	return s, nil
}

func bucketOf(tx *bbolt.Tx, shard Shard) *bbolt.Bucket { return tx.Bucket([]byte{byte(shard)}) }

func (s *boltStore) view(shard Shard, read func(*bbolt.Bucket)) error {
	return unavailable(s.db.View(func(tx *bbolt.Tx) error {
		read(bucketOf(tx, shard))
		return nil
	}))
}

func (s *boltStore) Get(_ context.Context, shard Shard, keys ...string) ([]Record, error) {
	records := make([]Record, len(keys))
	for {
		newer := s.lagging.Load()
		err := s.view(shard, func(bucket *bbolt.Bucket) {
			for i, key := range keys {
				records[i] = newer.read(bucket.Tx(), shard, key)
			}
		})
		// Otherwise the file may have overtaken the records that were to be newer.
		if len(*newer) == 0 || newer == s.lagging.Load() {
			return records, err
		}
	}
}

func (s *boltStore) Range(_ context.Context, shard Shard, index string, span Span) ([]string, error) {
	var members []string
	err := s.scan(shard, index, span, func(member []byte) bool {
		members = append(members, string(member))
		return len(members) != span.Limit
	})
	return members, err
}

func (s *boltStore) Count(_ context.Context, shard Shard, index string, span Span) (int, error) {
	count := 0
	err := s.scan(shard, index, span, func([]byte) bool {
		count++
		return true
	})
	return count, err
}

// scan visits the members within the span's bounds, in its direction, while visit returns true.
func (s *boltStore) scan(shard Shard, index string, span Span, visit func(member []byte) bool) error {
	prefix := boltMember(index, "")
	from, to := boltMember(index, span.From), boltMember(index, span.To)
	if span.To == "" {
		to[len(to)-1]++
	}
	return s.view(shard, func(bucket *bbolt.Bucket) {
		cursor := bucket.Cursor()
		key, _ := cursor.Seek(from)
		advance := cursor.Next
		if span.Reverse {
			advance = cursor.Prev
			if key, _ = cursor.Seek(to); key == nil {
				key, _ = cursor.Last()
			} else {
				key, _ = cursor.Prev()
			}
		}
		for key != nil && bytes.Compare(from, key) <= 0 && bytes.Compare(key, to) < 0 && visit(key[len(prefix):]) {
			key, _ = advance()
		}
	})
}

func (s *boltStore) Subscribe(_ context.Context, shard Shard, topic string, handler func(Message)) (func(), error) {
	channel := boltChannel(shard, topic)
	s.mu.Lock()
	defer s.mu.Unlock()
	added := s.subscribers.add(channel, handler)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.subscribers.remove(channel, added)
	}, nil
}

func (s *boltStore) Now(context.Context) (time.Time, error) { return time.Now(), nil }

func (s *boltStore) Walk(_ context.Context, visit func(Item) error) error {
	return s.db.View(func(tx *bbolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
			return bucket.ForEach(func(key, _ []byte) error {
				item := Item{Shard: Shard(name[0])}
				switch key[0] {
				case chunkMark:
					return nil
				case headMark:
					item.Key = string(key[1:])
					item.Value = readHead(bucket, item.Key).record().Value
				case 'i':
					item.Index, item.Member, _ = strings.Cut(string(key[1:]), "\x00")
				default:
					return fmt.Errorf("shard %d holds the unknown key %q", item.Shard, key)
				}
				return visit(item)
			})
		})
	})
}

func (s *boltStore) Close() error {
	if len(*s.lagging.Load()) > 0 {
		_, _ = s.Commit(context.Background(), Site, new(Write)) // what may lag may also be lost
	}
	return s.db.Close()
}
