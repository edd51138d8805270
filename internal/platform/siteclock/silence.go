package siteclock

import (
	"context"
	"errors"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// ErrRunning says that a node is using the store.
var ErrRunning = errors.New("a node is running on this store")

// RequireSilence fails with ErrRunning if any node is keeping the heartbeat going. It returns a check that none has
// started since.
func RequireSilence(ctx context.Context, db store.Store) (still func() error, err error) {
	read := func() (store.Revision, error) {
		records, err := db.Get(ctx, store.Site, beatKey)
		if err != nil {
			return store.Absent, err
		}
		return records[0].Revision, nil
	}
	first, err := read()
	if err != nil {
		return nil, err
	}
	still = func() error {
		latest, err := read()
		if err == nil && latest != first {
			return ErrRunning
		}
		return err
	}
	if first != store.Absent && !task.Sleep(ctx, maxSilence+beatInterval) {
		return nil, ctx.Err()
	}
	return still, still()
}
