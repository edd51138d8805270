package backup

import (
	"context"
	"errors"
	"io"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// ErrNotEmpty says that a restore would destroy a site.
var ErrNotEmpty = errors.New("this store already holds players or matches")

// Restore replaces all that is in a stopped site's store with a backup that has passed [Verify]. Unless told to
// replace them, it refuses a store that has players or matches. No node starts on a store that it left unfinished.
func Restore(ctx context.Context, db store.Store, file io.Reader, replace bool) error {
	if _, err := requireSilence(ctx, db); err != nil {
		return err
	}
	var format int
	if _, err := store.Load(ctx, db, store.Site, store.FormatKey, &format); err != nil {
		return err
	}
	// Only names are kept, and nothing is written meanwhile, since bbolt cannot grow its file under a reader.
	var old []store.Item
	err := db.Walk(ctx, func(item store.Item) error {
		if item.Shard != store.Site && !replace && format != store.Incomplete {
			return ErrNotEmpty
		}
		item.Value = nil
		old = append(old, item)
		return nil
	})
	if err != nil {
		return err
	}

	if err := setFormat(ctx, db, store.Incomplete); err != nil {
		return err
	}
	writer := &batchWriter{db: db}
	for _, item := range old {
		if err := writer.add(ctx, item, true); err != nil {
			return err
		}
	}
	head, err := read(file, func(item store.Item) error { return writer.add(ctx, item, false) })
	if err == nil {
		err = writer.flush(ctx)
	}
	if err != nil {
		return err
	}
	return setFormat(ctx, db, head.Format)
}

func setFormat(ctx context.Context, db store.Store, format int) error {
	var write store.Write
	write.Save(store.FormatKey, format)
	_, err := db.Commit(ctx, store.Site, &write)
	return err
}

const batchSize = 2000

// batchWriter gathers items into one commit for each shard.
type batchWriter struct {
	db      store.Store
	writes  [store.Shards]*store.Write
	pending int
}

func (b *batchWriter) add(ctx context.Context, item store.Item, remove bool) error {
	if b.writes[item.Shard] == nil {
		b.writes[item.Shard] = new(store.Write)
	}
	switch write := b.writes[item.Shard]; {
	case item.Shard == store.Site && item.Key == store.FormatKey: // comes last
	case item.Key != "" && remove:
		write.Delete(item.Key)
	case item.Key != "":
		write.Put(item.Key, item.Value)
	case remove:
		write.IndexRemove(item.Index, item.Member)
	default:
		write.IndexAdd(item.Index, item.Member)
	}
	if b.pending++; b.pending < batchSize {
		return nil
	}
	return b.flush(ctx)
}

func (b *batchWriter) flush(ctx context.Context) error {
	var commits errgroup.Group
	for shard, write := range b.writes {
		if write != nil {
			commits.Go(func() error {
				_, err := b.db.Commit(ctx, store.Shard(shard), write)
				return err
			})
		}
	}
	clear(b.writes[:])
	b.pending = 0
	return commits.Wait()
}
