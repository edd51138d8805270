package store

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/redis/go-redis/v9"
)

const walkPage = 1000

// Walk may visit an item twice, as Redis's SCAN may return a key twice.
func (s *redisStore) Walk(ctx context.Context, visit func(Item) error) error {
	return s.eachMaster(ctx, func(master redis.UniversalClient) error {
		for cursor, more := uint64(0), true; more; more = cursor != 0 {
			names, next, err := master.Scan(ctx, cursor, redisPrefix+"{*", walkPage).Result()
			if err != nil {
				return unavailable(err)
			}
			if err := s.walkNames(ctx, names, visit); err != nil {
				return err
			}
			cursor = next
		}
		return nil
	})
}

func (s *redisStore) walkNames(ctx context.Context, names []string, visit func(Item) error) error {
	keys := map[Shard][]string{}
	for _, name := range names {
		at := slices.IndexFunc(s.tags[:], func(tag string) bool { return strings.HasPrefix(name, tag) })
		if at < 0 {
			return fmt.Errorf("the key %q belongs to no shard", name)
		}
		shard := Shard(at)
		if key, ok := strings.CutPrefix(name, s.recordKey(shard, "")); ok {
			keys[shard] = append(keys[shard], key)
		} else if err := s.walkIndex(ctx, shard, strings.TrimPrefix(name, s.indexKey(shard, "")), visit); err != nil {
			return err
		}
	}
	for shard, keys := range keys {
		records, err := s.Get(ctx, shard, keys...)
		if err != nil {
			return err
		}
		for i, record := range records {
			if record.Revision == Absent {
				continue
			}
			if err := visit(Item{Shard: shard, Key: keys[i], Value: record.Value}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *redisStore) walkIndex(ctx context.Context, shard Shard, index string, visit func(Item) error) error {
	for page, err := range Pages(ctx, s, shard, index, Span{Limit: walkPage}) {
		if err != nil {
			return err
		}
		for _, member := range page {
			if err := visit(Item{Shard: shard, Index: index, Member: member}); err != nil {
				return err
			}
		}
	}
	return nil
}
