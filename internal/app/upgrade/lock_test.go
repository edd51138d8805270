package upgrade

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

// The tests with the released program are in internal/testkit/upgrades.

func open(t *testing.T) store.Store {
	db, err := store.OpenBolt(t.TempDir())
	check.OK(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func put(ctx context.Context, db store.Store, shard store.Shard, key, value string) error {
	var write store.Write
	write.Put(key, []byte(value))
	_, err := db.Commit(ctx, shard, &write)
	return err
}

func TestAnEmptyStoreIsMarkedAndANewerOneRefused(t *testing.T) {
	db := open(t)
	check.OK(t, Run(t.Context(), Config{Store: db}))
	var format int
	_, err := store.Load(t.Context(), db, store.Site, store.FormatKey, &format)
	check.OK(t, err)
	check.Equal(t, format, 2)
	check.OK(t, put(t.Context(), db, store.Site, store.FormatKey, "3"))
	check.Contains(t, Run(t.Context(), Config{Store: db}).Error(), "newer nimhall")
}

func TestAHolderWhoseLockWasTakenOverWritesNothingMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t)
		err := withLock(t.Context(), db, new(store.Write), func(ctx context.Context, frozen store.Store) error {
			check.OK(t, withLock(ctx, db, new(store.Write), func(ctx context.Context, successor store.Store) error {
				return put(ctx, successor, 7, "key", "successor")
			}))
			return put(ctx, frozen, 7, "key", "frozen")
		})
		check.Equal(t, errors.Is(err, errLockLost), true)
		var left []store.Item
		check.OK(t, db.Walk(t.Context(), func(item store.Item) error {
			left = append(left, item)
			return nil
		}))
		check.Equal(t, left, []store.Item{{Shard: 7, Key: "key", Value: []byte("successor")}})
	})
}
