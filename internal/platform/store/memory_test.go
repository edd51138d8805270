package store_test

import (
	"context"
	"errors"
	"testing"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

type countedReads struct {
	store.Store
	reads int
}

func (c *countedReads) Get(ctx context.Context, shard store.Shard, keys ...string) ([]store.Record, error) {
	c.reads++
	return c.Store.Get(ctx, shard, keys...)
}

func TestMemorySavesReadsAndIsNeverBelieved(t *testing.T) {
	db := &countedReads{Store: must(store.OpenBolt(t.TempDir()))}
	defer db.Close()
	memory, errOdd := store.NewMemory(), errors.New("the number is odd")
	change := func(update store.Updater, decide func(n int) (int, error)) (seen int, err error) {
		err = update(t.Context(), db, 0, func(tx *store.Tx) error {
			seen = 0
			if _, err := tx.Load("n", &seen); err != nil {
				return err
			}
			next, err := decide(seen)
			if next != seen {
				tx.Save("n", next)
			}
			return err
		})
		return seen, err
	}
	add := func(n int) (int, error) { return n + 1, nil }
	look := func(n int) (int, error) { return n, nil }
	refuseOdd := func(n int) (int, error) { return n, []error{nil, errOdd}[n%2] }

	for want := range 3 {
		check.Equal(t, must(change(memory.Update, add)), want)
	}
	check.Equal(t, db.reads, 1)

	// Each time another node has got in between. A refusal, a read and a write all see that.
	for i, decide := range []func(int) (int, error){refuseOdd, look, add} {
		must(change(store.Update, add))
		check.Equal(t, must(change(memory.Update, decide)), 4+i)
	}
}
