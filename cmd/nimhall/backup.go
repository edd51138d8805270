package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/nimhall/nimhall/internal/app/backup"
)

type backupCmd struct {
	hostFlags
	File string `arg:"" help:"The file to write. An older one is replaced only by a whole new one."`
}

func (*backupCmd) Help() string {
	return `Stop every node first. The file holds password hashes: keep it private.

Example:

	nimhall backup --data nimhall-data site.backup`
}

func (c *backupCmd) Run(ctx context.Context, con *console) error {
	if !replaceable(c.File) {
		return fmt.Errorf("%s exists and is not a backup, so it is left alone: choose another file name", c.File)
	}
	db, err := c.openExisting(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	file, err := os.CreateTemp(filepath.Dir(c.File), filepath.Base(c.File)+".*")
	if err != nil {
		return fmt.Errorf("cannot write beside %s: %w", c.File, errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	defer file.Close()
	items, err := backup.Save(ctx, db, file)
	if errors.Is(err, backup.ErrRunning) {
		return fmt.Errorf("%w, so the backup would not be consistent: stop every node, or use Redis's own BGSAVE", err)
	} else if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), c.File); err != nil {
		return err
	}
	_, err = fmt.Fprintf(con.out, "Saved %d items from %s to %s.\n", items, c.storeName(), c.File)
	return err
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
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := backup.Verify(file); err != nil {
		return fmt.Errorf("%s: %w; nothing was changed", c.File, err)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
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
