package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// WriteFile gives a file its name only once write has filled it and it is on the disk. Only its owner can read it.
func WriteFile(name string, write func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(name), filepath.Base(name)+".*")
	if err != nil {
		return fmt.Errorf("cannot write beside %s: %w", name, errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := write(file); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), name)
}

// nameLayout names a scheduled backup by its time in UTC, so that the names sort by age.
const nameLayout = "nimhall-2006-01-02T150405Z.backup"

// longestPause is the longest wait before the folder is looked at again, and so before a failed backup is tried again.
const longestPause = 10 * time.Minute

// A Schedule takes regular backups of a running embedded site. It goes by the files in its folder, so a restart neither
// skips a backup nor adds one.
type Schedule struct {
	Store  store.Store
	Folder string
	Every  time.Duration
	// Keep is how many of the newest are kept.
	Keep int
	Log  *slog.Logger

	newest atomic.Int64
}

// Newest returns the Unix time of the newest backup, or 0.
func (s *Schedule) Newest() int64 { return s.newest.Load() }

// Run takes backups until ctx ends.
func (s *Schedule) Run(ctx context.Context) {
	for {
		next, err := s.Tend(ctx, time.Now())
		if err != nil && ctx.Err() == nil {
			s.Log.Error("the scheduled backup failed", "error", err)
		}
		if !task.Sleep(ctx, min(time.Until(next), longestPause)) {
			return
		}
	}
}

// Tend takes a backup if one is due, and then deletes the oldest. It returns when the next is due.
func (s *Schedule) Tend(ctx context.Context, now time.Time) (next time.Time, err error) {
	taken, err := s.taken(now)
	if err != nil {
		return now.Add(s.Every), err
	}
	if len(taken) == 0 || now.Sub(taken[len(taken)-1]) >= s.Every {
		err := WriteFile(s.name(now), func(file io.Writer) error { return SaveRunning(ctx, s.Store, file) })
		if err != nil {
			return now.Add(s.Every), err
		}
		s.Log.Info("saved a backup", "file", s.name(now))
		taken = append(taken, now)
	}
	for _, old := range taken[:max(0, len(taken)-s.Keep)] {
		err = errors.Join(err, os.Remove(s.name(old)))
	}
	newest := taken[len(taken)-1]
	s.newest.Store(newest.Unix())
	return newest.Add(s.Every), err
}

func (s *Schedule) name(at time.Time) string {
	return filepath.Join(s.Folder, at.UTC().Format(nameLayout))
}

// taken returns the times of the backups in the folder, oldest first. One from the future, as when the computer's clock
// has been set back, is neither counted nor deleted.
func (s *Schedule) taken(now time.Time) (times []time.Time, err error) {
	entries, err := os.ReadDir(s.Folder)
	for _, entry := range entries {
		if at, err := time.Parse(nameLayout, entry.Name()); err == nil && !at.After(now) {
			times = append(times, at)
		}
	}
	if len(times) > 0 {
		s.newest.Store(times[len(times)-1].Unix())
	}
	return times, err
}
