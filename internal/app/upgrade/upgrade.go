// Package upgrade brings a store to this program's format before a node uses it.
//
// Two formats never write at once. The upgrade begins only when no older node has renewed its heartbeat for a while, and
// its first commit raises the format and makes that heartbeat unreadable, so an older node neither starts nor, if it was
// only frozen, finds its clock again. The same commit takes a lock, which is dropped when all records are converted.
// Each record is converted by itself, so a node that finds the lock abandoned simply begins again.
package upgrade

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// Wait is why a node cannot serve yet, in words for its host.
type Wait string

// The waits.
const (
	// ForSilence is short: it ends with the silence, or turns into ForOlderNode.
	ForSilence   Wait = "Waiting to be sure that no older node is using the store, before the stored data is upgraded."
	ForOlderNode Wait = "An older node is still using the store. This one waits until all those have stopped, and then upgrades the stored data."
	ForUpgrade   Wait = "The stored data is being upgraded."
)

// The records of the Site shard that show a node at work, in any format.
const (
	oldHeartbeatKey = "heartbeat"
	lockKey         = "upgrade"
)

// SignsOfLife are the records of the Site shard of which one changes at least each second while any node is running.
func SignsOfLife() []string { return []string{oldHeartbeatKey, lockKey, siteclock.Key} }

const (
	// silence is how long a heartbeat or the lock must go unrenewed for its owner to count as gone.
	silence      = 3 * time.Second
	pollInterval = 200 * time.Millisecond
)

// Config is what an upgrade works with.
type Config struct {
	Store  store.Store
	Log    *slog.Logger
	Faults *fault.Reporter
	// Waiting is told each time that the reason to wait changes. Its error ends the attempt. It may be nil.
	Waiting func(Wait) error
}

// Run returns when the store is in this program's format. It marks an empty store with that, and refuses a newer one.
func Run(ctx context.Context, cfg Config) error {
	u := &upgrade{Config: cfg}
	for {
		done, err := u.attempt(ctx)
		if done || err != nil && !errors.Is(err, store.ErrConflict) && !errors.Is(err, errLockLost) {
			return err
		}
		if !task.Sleep(ctx, pollInterval) {
			return ctx.Err()
		}
	}
}

type upgrade struct {
	Config
	wait Wait
	// firstHeartbeat is the revision of the older nodes' heartbeat when it was first seen.
	firstHeartbeat store.Revision
}

func (u *upgrade) attempt(ctx context.Context) (done bool, err error) {
	records, err := u.Store.Get(ctx, store.Site, store.FormatKey, oldHeartbeatKey, lockKey)
	if err != nil {
		return false, err
	}
	stored, heartbeat, held := records[0], records[1], records[2]
	var write store.Write
	write.If(store.FormatKey, stored.Revision)
	write.Save(store.FormatKey, store.Format)
	if stored.Revision == store.Absent {
		_, err := u.Store.Commit(ctx, store.Site, &write)
		return err == nil, err
	}
	var format int
	if err := stored.Decode(store.FormatKey, &format); err != nil {
		return false, err
	}
	if err := store.CanRead(format); err != nil || format == store.Format && held.Revision == store.Absent {
		return err == nil, err
	}

	if format == store.Format {
		if alive, err := u.isRecent(ctx, held); err != nil || alive {
			return false, errors.Join(err, u.report(ForUpgrade))
		}
	} else {
		if alive, err := u.isRecent(ctx, heartbeat); err != nil || alive {
			return false, errors.Join(err, u.reportOlderNode(heartbeat))
		}
		retireHeartbeat(&write, heartbeat)
	}
	write.If(lockKey, held.Revision)
	err = u.convertUnderLock(ctx, &write)
	return err == nil, err
}

// stamp is the part that an old heartbeat and the lock have in common.
type stamp struct {
	// At is the store's time of the latest renewal, in Unix milliseconds.
	At int64 `json:"at"`
}

func (u *upgrade) isRecent(ctx context.Context, record store.Record) (bool, error) {
	if record.Revision == store.Absent {
		return false, nil
	}
	var renewed stamp
	if err := json.Unmarshal(record.Value, &renewed); err != nil {
		return false, fmt.Errorf("the heartbeat cannot be read: %w", err)
	}
	now, err := u.Store.Now(ctx)
	return now.Sub(time.UnixMilli(renewed.At)).Abs() < silence, err
}

// retireHeartbeat moves the heartbeat to its new key. The time since it was last renewed is then an outage like any other.
func retireHeartbeat(write *store.Write, heartbeat store.Record) {
	write.If(oldHeartbeatKey, heartbeat.Revision)
	write.Save(oldHeartbeatKey, "this site has been upgraded: run a newer nimhall")
	if heartbeat.Revision != store.Absent {
		write.Put(siteclock.Key, heartbeat.Value)
	}
}

func (u *upgrade) reportOlderNode(heartbeat store.Record) error {
	if u.firstHeartbeat = cmp.Or(u.firstHeartbeat, heartbeat.Revision); heartbeat.Revision == u.firstHeartbeat {
		return u.report(ForSilence)
	}
	return u.report(ForOlderNode)
}

func (u *upgrade) report(wait Wait) error {
	if wait == u.wait {
		return nil
	}
	if u.wait = wait; wait == ForOlderNode {
		u.Log.Warn("waiting until the older nodes have stopped")
	}
	if u.Waiting == nil {
		return nil
	}
	return u.Waiting(wait)
}

func (u *upgrade) convertUnderLock(ctx context.Context, first *store.Write) error {
	return withLock(ctx, u.Store, first, func(ctx context.Context, fenced store.Store) error {
		if err := u.report(ForUpgrade); err != nil {
			return err
		}
		u.Log.Info("upgrading the stored data", "to_format", store.Format)
		began := time.Now()
		matches, err := convertFormat1(ctx, fenced, u.Faults)
		if err == nil {
			u.Log.Info("the stored data is upgraded", "matches", matches, "took", time.Since(began).Round(time.Millisecond))
		}
		return err
	})
}
