package player

import (
	"context"
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

const (
	// barJob has the bar's key as its id.
	barJob  = "bar"
	barLife = 90 * 24 * time.Hour
)

// barKey is for one of a name's [names.Keys], which are digests. Its record is the time of its job.
func barKey(nameKey string) string { return "barred/" + nameKey }

// Bar keeps anyone from taking a name, or one that looks like it, for a while. Those who have it keep it.
func (d *Directory) Bar(ctx context.Context, name string) (err error) {
	for _, nameKey := range names.Keys(name) {
		err = errors.Join(err, d.bar(ctx, barKey(nameKey)))
	}
	return err
}

func (d *Directory) bar(ctx context.Context, key string) error {
	at, err := d.cfg.Clock.Read(ctx, store.ShardOf(key))
	if err != nil {
		return err
	}
	return store.Update(ctx, d.cfg.Store, store.ShardOf(key), func(tx *store.Tx) error {
		job := jobs.Job{Kind: barJob, ID: key}
		_, err := tx.Load(key, &job.At)
		job.Move(&tx.Write, at.Now.Add(barLife))
		tx.Save(key, at.Now.Add(barLife))
		return err
	})
}

// RequireUnbarred refuses a barred name as one that is taken.
func (d *Directory) RequireUnbarred(ctx context.Context, name string) error {
	for _, nameKey := range names.Keys(name) {
		key := barKey(nameKey)
		if barred, err := store.Load(ctx, d.cfg.Store, store.ShardOf(key), key, new(siteclock.Time)); err != nil {
			return err
		} else if barred {
			return protocol.Refuse(protocol.NameTaken, words.New("name.barred"))
		}
	}
	return nil
}

func (d *Directory) liftBar(ctx context.Context, job jobs.Job) error {
	return store.Update(ctx, d.cfg.Store, store.ShardOf(job.ID), func(tx *store.Tx) error {
		var due siteclock.Time
		_, err := tx.Load(job.ID, &due)
		if job.Move(&tx.Write, jobs.Never); due == job.At {
			tx.Delete(job.ID)
		}
		return err
	})
}
