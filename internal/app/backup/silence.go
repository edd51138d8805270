package backup

import (
	"context"
	"errors"
	"slices"

	"github.com/nimhall/nimhall/internal/app/upgrade"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// ErrRunning says that a node is using the store.
var ErrRunning = errors.New("a node is running on this store")

// requireSilence fails with ErrRunning if a node of any version is at work. It returns a check that none has started since.
func requireSilence(ctx context.Context, db store.Store) (still func() error, err error) {
	first, err := db.Get(ctx, store.Site, upgrade.SignsOfLife()...)
	if err != nil {
		return nil, err
	}
	still = func() error {
		latest, err := db.Get(ctx, store.Site, upgrade.SignsOfLife()...)
		if err == nil && !slices.EqualFunc(first, latest, func(a, b store.Record) bool { return a.Revision == b.Revision }) {
			return ErrRunning
		}
		return err
	}
	everServed := slices.ContainsFunc(first, func(r store.Record) bool { return r.Revision != store.Absent })
	if everServed && !task.Sleep(ctx, siteclock.MaxSilence*3/2) {
		return nil, ctx.Err()
	}
	return still, still()
}
