package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/nimhall/nimhall/internal/app/backup"
	"github.com/nimhall/nimhall/internal/platform/metrics"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// backupFlags have a node take regular backups.
type backupFlags struct {
	BackupDir   string `env:"NIMHALL_BACKUP_DIR" placeholder:"DIR" help:"Save the embedded store to this folder at regular times."`
	BackupEvery age    `env:"NIMHALL_BACKUP_EVERY" default:"1d" placeholder:"AGE" help:"Time between those backups (default: ${default})."`
	BackupKeep  int    `env:"NIMHALL_BACKUP_KEEP" default:"7" placeholder:"N" help:"How many of them to keep (default: ${default})."`
}

func (f backupFlags) prepareBackups(onRedis bool) error {
	switch {
	case f.BackupDir == "":
		return nil
	case onRedis:
		return errors.New("--backup-dir is for the embedded store: docs/operations.md shows how to back up a running Redis")
	case f.BackupKeep < 1:
		return fmt.Errorf("--backup-keep must be at least 1, not %d", f.BackupKeep)
	case time.Duration(f.BackupEvery) < time.Second:
		return errors.New("--backup-every must be at least 1s")
	}
	if err := os.MkdirAll(f.BackupDir, 0o700); err != nil {
		return fmt.Errorf("cannot make the folder of --backup-dir: %w", err)
	}
	return nil
}

func (f backupFlags) scheduleBackups(tasks *task.Group, db store.Store, series *metrics.Metrics, log *slog.Logger) {
	if f.BackupDir == "" {
		return
	}
	schedule := &backup.Schedule{Store: db, Folder: f.BackupDir, Every: time.Duration(f.BackupEvery), Keep: f.BackupKeep, Log: log}
	series.Gauge("nimhall_backup_timestamp_seconds", "The Unix time of the newest scheduled backup.", func() float64 {
		return float64(schedule.Newest())
	})
	tasks.Go(schedule.Run)
}
