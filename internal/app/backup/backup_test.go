package backup_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/app/backup"
	"github.com/nimhall/nimhall/internal/app/upgrade"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

// site returns a store with so many records and index members, all of whose names start with the prefix.
func site(t *testing.T, prefix string, size int) store.Store {
	db, err := store.OpenBolt(t.TempDir())
	check.OK(t, err)
	t.Cleanup(func() { _ = db.Close() })
	check.OK(t, upgrade.Run(t.Context(), upgrade.Config{Store: db}))
	for _, shard := range []store.Shard{0, 7, store.Lobby} {
		var write store.Write
		for i := range size {
			write.Put(fmt.Sprint(prefix, i), []byte{byte(i), 0xff, '\n'})
			write.IndexAdd(prefix, fmt.Sprint(i))
		}
		_, err := db.Commit(t.Context(), shard, &write)
		check.OK(t, err)
	}
	return db
}

func contents(t *testing.T, db store.Store) (items []store.Item) {
	check.OK(t, db.Walk(t.Context(), func(item store.Item) error {
		items = append(items, item)
		return nil
	}))
	return items
}

func save(t *testing.T, db store.Store) []byte {
	var file bytes.Buffer
	err := backup.Save(t.Context(), db, &file)
	check.OK(t, err)
	return file.Bytes()
}

func TestARestoreGivesBackExactlyWhatWasSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		original, other := site(t, "saved", 700), site(t, "other", 700)
		file, before := save(t, original), contents(t, other)
		check.Equal(t, errors.Is(backup.Restore(t.Context(), other, bytes.NewReader(file), false), backup.ErrNotEmpty), true)
		check.Equal(t, contents(t, other), before)

		interrupted := backup.Restore(t.Context(), other, bytes.NewReader(file[:len(file)*3/4]), true)
		check.Contains(t, interrupted.Error(), "cut off")
		check.Contains(t, upgrade.Run(t.Context(), upgrade.Config{Store: other}).Error(), "restore again")

		check.OK(t, backup.Restore(t.Context(), other, bytes.NewReader(file), false))
		check.Equal(t, contents(t, other), contents(t, original))
	})
}

func TestEveryCutAndEveryFlippedByteIsNoticed(t *testing.T) {
	file := save(t, site(t, "saved", 5))
	check.OK(t, verify(bytes.NewReader(file)))
	const gzipHeader = 10 // has bytes that mean nothing
	for i := range file {
		flipped := slices.Clone(file)
		flipped[i] ^= 0xff
		if verify(bytes.NewReader(file[:i])) == nil || i >= gzipHeader && verify(bytes.NewReader(flipped)) == nil {
			t.Errorf("damage at byte %d passes", i)
		}
	}
}

func TestWellPackedNonsenseIsRefused(t *testing.T) {
	const head = `{"nimhall_backup":1,"format":1}`
	for text, cause := range map[string]string{
		`{"some":"json"}`:                             "not a Nimhall backup",
		`{"nimhall_backup":2,"format":1}`:             "newer nimhall",
		`{"nimhall_backup":1,"format":3}`:             "newer nimhall",
		head + `{"shard":0,"key":"k"}`:                "cut off",
		head + `{"shard":0,"key":"k"}{"items":2}`:     "not an item",
		head + `{"shard":200,"key":"k"}{"items":1}`:   "not an item",
		head + `{"items":0}{"shard":0,"key":"extra"}`: "goes on",
	} {
		var file bytes.Buffer
		packer := gzip.NewWriter(&file)
		_, err := io.WriteString(packer, text)
		check.OK(t, errors.Join(err, packer.Close()))
		check.Contains(t, fmt.Sprint(verify(&file)), cause)
	}
}

func verify(file io.Reader) error {
	_, err := backup.Verify(file)
	return err
}

func TestAScheduleKeepsTheNewestBackupsAndNothingElseIsTouched(t *testing.T) {
	db, err := store.OpenBolt(t.TempDir())
	check.OK(t, err)
	defer db.Close()
	var write store.Write
	write.Save(store.FormatKey, store.Format)
	_, err = db.Commit(t.Context(), store.Site, &write)
	check.OK(t, err)
	folder := t.TempDir()
	for _, name := range []string{"by-hand.backup", "nimhall-2099-01-01T000000Z.backup"} {
		check.OK(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}

	start := time.Date(2026, 3, 1, 2, 0, 0, 0, time.UTC)
	for hours := 0; hours <= 80; hours += 8 {
		// A new one each time, as after a restart.
		schedule := backup.Schedule{Store: db, Folder: folder, Every: 24 * time.Hour, Keep: 2, Log: slog.New(slog.DiscardHandler)}
		next, err := schedule.Tend(t.Context(), start.Add(time.Duration(hours)*time.Hour))
		check.OK(t, err)
		check.Equal(t, next.Unix(), start.AddDate(0, 0, hours/24+1).Unix())
	}
	names, err := fs.Glob(os.DirFS(folder), "*")
	check.OK(t, err)
	check.Equal(t, strings.Join(names, " "),
		"by-hand.backup nimhall-2026-03-03T020000Z.backup nimhall-2026-03-04T020000Z.backup nimhall-2099-01-01T000000Z.backup")
}
