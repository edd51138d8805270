package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/nimhall/nimhall/internal/app/backup"
	"github.com/nimhall/nimhall/internal/platform/store"
)

type backupCmd struct {
	hostFlags
	File string `arg:"" help:"The file to write. An older one is replaced only by a whole new one."`
}

func (*backupCmd) Help() string {
	return `On the embedded store this works beside a running server. On Redis, stop every node first.
The file holds password hashes: keep it private.

Example:

	nimhall backup --data nimhall-data site.backup`
}

func (c *backupCmd) Run(ctx context.Context, con *console) error {
	if !replaceable(c.File) {
		return fmt.Errorf("%s exists and is not a backup, so it is left alone: choose another file name", c.File)
	}
	err := backup.WriteFile(c.File, func(file io.Writer) error {
		return c.run(ctx, askBackup, "", file, func(db store.Store) error { return backup.Save(ctx, db, file) })
	})
	if errors.Is(err, backup.ErrRunning) {
		return fmt.Errorf("%w, so the backup would not be consistent: stop every node, "+
			"or back up a copy of Redis's own snapshot, as docs/operations.md shows", err)
	} else if err != nil {
		return err
	}
	items, err := verify(c.File)
	if err == nil {
		_, err = fmt.Fprintf(con.out, "Saved %d items from %s to %s.\n", items, c.storeName(), c.File)
	}
	return err
}

func verify(name string) (items int, err error) {
	file, err := os.Open(name)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	if items, err = backup.Verify(file); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return items, err
}

// replaceable is true of a file that is missing, empty or an older backup.
func replaceable(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	defer file.Close()
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular() && (info.Size() == 0 || backup.Recognize(file))
}

type restoreCmd struct {
	hostFlags
	Replace bool   `help:"Delete the players and matches that the store already has."`
	File    string `arg:"" help:"A file from nimhall backup."`
}

func (*restoreCmd) Help() string {
	return `Stop every node first. The whole file is checked before anything is changed.

Example, which moves a site from the embedded store to Redis:

	nimhall backup --data nimhall-data site.backup
	nimhall restore --redis redis://127.0.0.1:6379 site.backup`
}

func (c *restoreCmd) Run(ctx context.Context, con *console) error {
	if _, err := verify(c.File); err != nil {
		return fmt.Errorf("%w; nothing was changed", err)
	}
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	db, err := c.open(ctx, quiet)
	if err != nil {
		return err
	}
	defer db.Close()
	switch err := backup.Restore(ctx, db, file, c.Replace); {
	case errors.Is(err, backup.ErrRunning):
		return fmt.Errorf("%w: stop every node first", err)
	case errors.Is(err, backup.ErrNotEmpty):
		return fmt.Errorf("%w: restore into an empty one, or add --replace to delete them", err)
	case err != nil:
		return err
	}
	_, err = fmt.Fprintf(con.out, "Restored %s into %s.\n", c.File, c.storeName())
	return err
}
