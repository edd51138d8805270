package player

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/platform/store"
)

const (
	// keysVersionKey is the site's record of the [names.KeysVersion] by which its accounts have pointers.
	keysVersionKey = "name-keys"
	// oldPointerPrefix starts the keys of the pointers that an account had before there were versions.
	oldPointerPrefix = "login/"
	// indexAtOnce lets the commits share round trips and syncs to disk.
	indexAtOnce = 256
)

// IndexNames gives every account the pointers of its name, unless the site has them already. A node must call it before
// it serves. It reads the whole store, can be interrupted, and may run on several nodes at once.
func IndexNames(ctx context.Context, db store.Store) error {
	var version int
	if _, err := store.Load(ctx, db, store.Site, keysVersionKey, &version); err != nil || version >= names.KeysVersion {
		return err
	}
	accounts, oldPointers := map[string]string{}, map[string]store.Shard{}
	// Nothing is written during the walk, since bbolt cannot grow its file under a reader.
	err := db.Walk(ctx, func(item store.Item) error {
		var player struct{ Name, Password string }
		if id, is := strings.CutPrefix(item.Key, recordKey("")); is && json.Unmarshal(item.Value, &player) == nil && player.Password != "" {
			accounts[id] = player.Name
		} else if strings.HasPrefix(item.Key, oldPointerPrefix) {
			oldPointers[item.Key] = item.Shard
		}
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	var commits errgroup.Group
	commits.SetLimit(indexAtOnce)
	for id, name := range accounts {
		for _, nameKey := range names.Keys(name) {
			commits.Go(func() error { return addToPointer(ctx, db, nameKey, id) })
		}
	}
	for key, shard := range oldPointers {
		commits.Go(func() error {
			return store.Update(ctx, db, shard, func(tx *store.Tx) error { tx.Delete(key); return nil })
		})
	}
	if err := commits.Wait(); err != nil {
		return err
	}
	return store.Update(ctx, db, store.Site, func(tx *store.Tx) error { tx.Save(keysVersionKey, names.KeysVersion); return nil })
}

func addToPointer(ctx context.Context, db store.Store, nameKey, id string) error {
	shard, key := pointerTo(nameKey)
	return store.Update(ctx, db, shard, func(tx *store.Tx) error {
		var ids []string
		_, err := tx.Load(key, &ids)
		if !slices.Contains(ids, id) {
			tx.Save(key, append(ids, id))
		}
		return err
	})
}
