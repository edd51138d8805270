package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

func TestAWriteThatMayLagIsSeenAtOnceAndReachesTheDiskWithTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, folder := t.Context(), t.TempDir()
		db := must(store.OpenBolt(folder))
		beatOf := func(db store.Store) store.Record { return must(db.Get(ctx, store.Site, "beat"))[0] }
		beat := func(after store.Revision, value string) error {
			var write store.Write
			write.If("beat", after)
			write.Put("beat", []byte(value))
			write.MayLag()
			_, err := db.Commit(ctx, store.Site, &write)
			return err
		}
		next := func(value string) { check.OK(t, beat(beatOf(db).Revision, value)) }
		afterACrash := func() string {
			copied := t.TempDir()
			check.OK(t, os.WriteFile(filepath.Join(copied, store.BoltFile), must(os.ReadFile(filepath.Join(folder, store.BoltFile))), 0o600))
			reopened := must(store.OpenBolt(copied))
			defer reopened.Close()
			return string(beatOf(reopened).Value)
		}

		next("1")
		check.Equal(t, []string{string(beatOf(db).Value), afterACrash()}, []string{"1", ""})
		check.Equal(t, errors.Is(beat(store.Absent, "stale"), store.ErrConflict), true)

		var move store.Write
		move.Put("match", []byte("a-1"))
		must(db.Commit(ctx, 7, &move))
		next("2")
		check.Equal(t, afterACrash(), "1")

		time.Sleep(5 * time.Minute)
		next("3")
		next("4")
		check.Equal(t, afterACrash(), "3")

		check.OK(t, db.Close())
		check.Equal(t, afterACrash(), "4")
	})
}
