package upgrade

import (
	"cmp"
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// A commit can depend only on records of its own shard. So the holder of the lock also puts a token into every other
// shard, under the lock's key, and makes each commit depend on that. A node that was frozen while it held the lock finds
// its tokens replaced or gone, and writes nothing more.

const lockRenewal = 500 * time.Millisecond

var errLockLost = errors.New("another node has taken the upgrade over")

type lock struct {
	store.Store
	// tokens has the revision of each shard's token, and for the Site shard that of the lock itself.
	tokens [store.Shards]store.Revision
}

// withLock takes the lock in the commit of first, and keeps it renewed during work. If work fails, the lock is left to
// expire, so that no node serves from data that is half converted.
func withLock(ctx context.Context, db store.Store, first *store.Write, work func(context.Context, store.Store) error) error {
	l := &lock{Store: db}
	if err := l.stamp(ctx, first); err != nil {
		return err
	}
	err := l.eachOtherShard(func(shard store.Shard) (err error) {
		var write store.Write
		write.Put(lockKey, nil)
		l.tokens[shard], err = db.Commit(ctx, shard, &write)
		return err
	})
	if err == nil {
		err = l.renew(ctx) // shows that the tokens have replaced no later holder's
	}
	if err == nil {
		err = l.renewDuring(ctx, work)
	}
	if err := errors.Join(err, l.eachOtherShard(func(shard store.Shard) error { return l.drop(ctx, shard) })); err != nil {
		return err
	}
	return l.drop(ctx, store.Site)
}

func (l *lock) renewDuring(ctx context.Context, work func(context.Context, store.Store) error) error {
	working, stop := context.WithCancel(ctx)
	defer stop()
	var renewals errgroup.Group
	renewals.Go(func() error {
		defer stop()
		for task.Sleep(working, lockRenewal) {
			if err := l.renew(ctx); err != nil {
				return err
			}
		}
		return nil
	})
	err := work(working, l)
	stop()
	return cmp.Or(renewals.Wait(), err)
}

func (l *lock) stamp(ctx context.Context, write *store.Write) error {
	now, err := l.Now(ctx)
	if err != nil {
		return err
	}
	write.Save(lockKey, stamp{now.UnixMilli()})
	l.tokens[store.Site], err = l.Store.Commit(ctx, store.Site, write)
	if errors.Is(err, store.ErrConflict) {
		return errLockLost
	}
	return err
}

func (l *lock) renew(ctx context.Context) error {
	var write store.Write
	write.If(lockKey, l.tokens[store.Site])
	return l.stamp(ctx, &write)
}

// drop deletes a token, unless it is another node's by now.
func (l *lock) drop(ctx context.Context, shard store.Shard) error {
	var write store.Write
	write.If(lockKey, l.tokens[shard])
	write.Delete(lockKey)
	_, err := l.Store.Commit(ctx, shard, &write)
	return err
}

func (l *lock) eachOtherShard(do func(store.Shard) error) error {
	var all errgroup.Group
	for shard := range store.Shards {
		if shard != store.Site {
			all.Go(func() error { return do(shard) })
		}
	}
	return all.Wait()
}

// Commit makes a write depend on the shard's token. It is not for the Site shard.
func (l *lock) Commit(ctx context.Context, shard store.Shard, write *store.Write) (store.Revision, error) {
	write.If(lockKey, l.tokens[shard])
	revision, err := l.Store.Commit(ctx, shard, write)
	if errors.Is(err, store.ErrConflict) {
		if token, err := l.Get(ctx, shard, lockKey); err == nil && token[0].Revision != l.tokens[shard] {
			return store.Absent, errLockLost
		}
	}
	return revision, err
}
