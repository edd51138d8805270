package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// storeFlags say where the state is kept, for every command that needs it.
type storeFlags struct {
	Data  string `env:"NIMHALL_DATA"  default:"nimhall-data" placeholder:"DIR" help:"Folder of the embedded store, used without --redis (default: ${default})."`
	Redis string `env:"NIMHALL_REDIS" placeholder:"URL" help:"Keep the state in Redis: redis://, rediss://, redis+cluster://HOST:PORT or redis+sentinel://HOST:PORT?master_name=NAME."`
}

// hostFlags choose the store of a command that must not be mistaken about it.
type hostFlags struct{ storeFlags }

// AfterApply refuses a --data that would be passed over, as it is when NIMHALL_REDIS is set and forgotten.
func (f hostFlags) AfterApply(parsed *kong.Context) error {
	typed := func(step *kong.Path) bool { return step.Flag != nil && step.Flag.Name == "data" }
	if f.Redis != "" && slices.ContainsFunc(parsed.Path, typed) {
		return errors.New("--data names one store, and --redis or NIMHALL_REDIS another: give only one")
	}
	return nil
}

func (f hostFlags) storeName() string {
	if f.Redis != "" {
		return "Redis"
	}
	return fmt.Sprintf("the folder %q", f.Data)
}

// openExisting is for a command that would otherwise create an empty store where a folder's name was mistyped.
func (f hostFlags) openExisting(ctx context.Context) (store.Store, error) {
	if _, err := os.Stat(filepath.Join(f.Data, store.BoltFile)); f.Redis == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no site in the folder %q: name its folder with --data, or its Redis with --redis", f.Data)
	}
	return f.open(ctx, quiet)
}

var quiet = slog.New(slog.DiscardHandler)

func (f storeFlags) open(ctx context.Context, log *slog.Logger) (store.Store, error) {
	if f.Redis != "" {
		db, err := store.OpenRedis(ctx, f.Redis, log)
		if errors.Is(err, store.ErrRedisRights) {
			err = fmt.Errorf("%w: docs/operations.md has the ACL that Nimhall needs", err)
		} else if err != nil && !errors.Is(err, store.ErrRedisURL) {
			err = fmt.Errorf("cannot use Redis (%w): start it, check the address and password in --redis, "+
				"or leave --redis out to use the embedded store", err)
		}
		return db, err
	}
	db, err := store.OpenBolt(f.Data)
	switch {
	case errors.Is(err, store.ErrInUse):
		err = fmt.Errorf("the data folder %q is %w: stop that one first, or choose another folder with --data", f.Data, err)
	case errors.Is(err, store.ErrDamagedFile):
		err = fmt.Errorf("%s %w. It has been left as it is: move it away, then run nimhall restore with a backup, or begin a new site",
			filepath.Join(f.Data, store.BoltFile), err)
	case err != nil:
		err = fmt.Errorf("cannot open the data folder %q (%w): choose another with --data", f.Data, err)
	}
	return db, err
}
