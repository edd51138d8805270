package player

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

const (
	guestJob = "guest"
	// guestLife is how long a guest with no stored match is kept after their last visit.
	guestLife = 30 * 24 * time.Hour
)

// NewGuest creates a player and signs them in. Without a name they get a made-up one.
func (d *Directory) NewGuest(ctx context.Context, name string) (protocol.Session, error) {
	name, err := d.guestName(ctx, name)
	if err != nil {
		return protocol.Session{}, err
	}
	reading, err := d.cfg.Clock.Read(ctx)
	if err != nil {
		return protocol.Session{}, err
	}
	id := uuid.NewString()
	token := newToken(id)
	guest := record{Name: name, Sessions: []string{digest(token)}, Seen: reading.Now, Due: reading.Now.Add(guestLife)}

	var write store.Write
	write.Save(recordKey(id), guest)
	jobs.Job{Kind: guestJob, ID: id}.Move(&write, guest.Due)
	if _, err := d.cfg.Store.Commit(ctx, store.ShardOf(id), &write); err != nil {
		return protocol.Session{}, err
	}
	return protocol.Session{Player: guest.public(id), Token: token}, nil
}

func (d *Directory) guestName(ctx context.Context, wish string) (string, error) {
	if strings.TrimSpace(wish) != "" {
		name, err := cleanName(wish)
		if err != nil {
			return "", err
		}
		return name, d.requireFree(ctx, name)
	}
	name := inventName(d.cfg.Rand)
	for {
		if err := d.requireFree(ctx, name); protocol.CodeOf(err) != protocol.NameTaken {
			return name, err
		}
		name = fmt.Sprintf("%s %d", inventName(d.cfg.Rand), 2+d.cfg.Rand.IntN(9998))
	}
}

// forgetGuest closes a guest who has been away for guestLife and has no matches, and otherwise looks again later.
func (d *Directory) forgetGuest(ctx context.Context, job jobs.Job) error {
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
		played, err := d.hasMatches(ctx, job.ID)
		if played {
			whereabouts.Seen = whereabouts.now
		}
		if guest.Due = whereabouts.Seen.Add(guestLife); guest.Due > whereabouts.now {
			job.Move(&tx.Write, guest.Due)
		} else {
			guest.Due = job.At
			guest.close(tx, job.ID, whereabouts.now)
		}
		tx.Save(recordKey(job.ID), guest)
		return err
	})
}
