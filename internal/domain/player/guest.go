package player

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

const (
	guestJob = "guest"
	// guestLife is how long a guest with no stored match is kept after their last visit.
	guestLife = 30 * 24 * time.Hour
	// learnerLife takes its place for a guest with progress. It is as long as a browser keeps a cookie.
	learnerLife = 400 * 24 * time.Hour
)

// NewGuest creates a player and signs them in. Without a name they get one that is made up in their language.
func (d *Directory) NewGuest(ctx context.Context, request protocol.PlayerRequest, tag language.Tag) (protocol.Session, error) {
	name, err := d.guestName(ctx, request.Name, tag)
	if err != nil {
		return protocol.Session{}, err
	}
	id := uuid.NewString()
	at, err := d.cfg.Clock.Read(ctx, store.ShardOf(id))
	if err != nil {
		return protocol.Session{}, err
	}
	token := newToken(id)
	guest := record{
		Name: name, Program: request.Program, Private: request.Private, Sessions: []storedSession{{Digest(token)}},
		Seen: d.cfg.Clock.Peek(store.Site).Now, Due: at.Now.Add(guestLife),
	}

	var write store.Write
	write.Save(recordKey(id), guest)
	guest.listName(&write, id, name)
	jobs.Job{Kind: guestJob, ID: id}.Move(&write, guest.Due)
	if _, err := d.cfg.Store.Commit(ctx, store.ShardOf(id), &write); err != nil {
		return protocol.Session{}, err
	}
	return protocol.Session{Player: d.show(id, &guest), Token: token}, nil
}

func (d *Directory) guestName(ctx context.Context, wish string, tag language.Tag) (string, error) {
	if strings.TrimSpace(wish) != "" {
		name, err := d.cfg.Names.Player(wish)
		if err != nil {
			return "", err
		}
		return name, d.requireFree(ctx, name)
	}
	return d.cfg.Names.Generate(tag, d.cfg.Rand, func(name string) error { return d.requireFree(ctx, name) })
}

// suggestions is how many names a player is offered at a time.
const suggestions = 6

// SuggestNames returns a few different generated names that no account has.
func (d *Directory) SuggestNames(ctx context.Context, tag language.Tag) (suggested []string, err error) {
	for range suggestions {
		name, err := d.cfg.Names.Generate(tag, d.cfg.Rand, func(name string) error {
			if slices.Contains(suggested, name) {
				return names.ErrTaken(name)
			}
			return d.requireFree(ctx, name)
		})
		if err != nil {
			return nil, err
		}
		suggested = append(suggested, name)
	}
	return suggested, nil
}

// forgetGuest closes a guest who has been away for too long and has no match or room, and otherwise looks again later.
func (d *Directory) forgetGuest(ctx context.Context, job jobs.Job) error {
	at, err := d.cfg.Clock.Read(ctx, store.ShardOf(job.ID))
	if err != nil {
		return err
	}
	return store.Update(ctx, d.cfg.Store, store.ShardOf(job.ID), func(tx *store.Tx) error {
		var guest record
		_, err := tx.Load(recordKey(job.ID), &guest)
		if err != nil || guest.Due != job.At || guest.Password != "" || guest.Closed {
			job.Move(&tx.Write, jobs.Never)
			return err
		}
		whereabouts, err := d.locate(ctx, guest)
		if err != nil {
			return err
		}
		left, err := d.lifeLeft(ctx, job.ID, whereabouts.Away)
		if guest.Due = at.Now.Add(left); guest.Due > at.Now {
			job.Move(&tx.Write, guest.Due)
		} else {
			guest.Due = job.At
			guest.close(tx, job.ID, at.Now)
		}
		tx.Save(recordKey(job.ID), guest)
		return err
	})
}

// lifeLeft returns how much longer a guest is sure to be kept.
func (d *Directory) lifeLeft(ctx context.Context, id string, away time.Duration) (time.Duration, error) {
	if inUse, err := d.isInUse(ctx, id); inUse || err != nil {
		return guestLife, err
	}
	progress, err := d.Progress(ctx, id)
	if progress.isWorthKeeping() {
		return learnerLife - away, d.unlessDamaged(id, err)
	}
	return guestLife - away, d.unlessDamaged(id, err)
}
