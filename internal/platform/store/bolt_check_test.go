package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// A page that is free can be zeroed with no harm, and so can one of the two that say where the data is.
func TestAFileWithAnyPageZeroedOrCutOffIsRefusedOrWhole(t *testing.T) {
	t.Parallel()
	const records = 300
	folder := t.TempDir()
	name := filepath.Join(folder, store.BoltFile)
	db := must(store.OpenBolt(folder))
	var write store.Write
	for i := range records {
		write.Put(fmt.Sprint("key", i), make([]byte, 200))
	}
	must(db.Commit(t.Context(), 1, &write))
	must(db.Commit(t.Context(), 1, new(store.Write)))
	must(0, db.Close())
	whole, page, refused := must(os.ReadFile(name)), os.Getpagesize(), 0

	for at := 0; at < len(whole); at += page {
		for _, content := range [][]byte{whole[:at], slices.Concat(whole[:at], make([]byte, page), whole[at+page:])} {
			must(0, os.WriteFile(name, content, 0o600))
			db, err := store.OpenBolt(folder)
			if errors.Is(err, store.ErrDamagedFile) {
				refused++
				continue
			}
			found := 0
			must(0, must(db, err).Walk(t.Context(), func(store.Item) error { found++; return nil }))
			if must(0, db.Close()); found != records {
				t.Fatalf("with damage at %d the file opens with %d records", at, found)
			}
		}
	}
	if refused < records*200/page {
		t.Errorf("only %d files were refused", refused)
	}
}
