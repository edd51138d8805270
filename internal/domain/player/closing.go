package player

import (
	"context"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// ErasureJob is filed when a player is closed. Its handler must end with [Directory.Purge].
const ErasureJob = "erase"

// Close ends a player's sessions and frees their name at once, and has the rest of their traces erased.
func (d *Directory) Close(ctx context.Context, id string) error {
	reading, err := d.cfg.Clock.Read(ctx)
	if err != nil {
		return err
	}
	return d.update(ctx, id, func(tx *store.Tx, player *record) error {
		player.close(tx, id, reading.Now)
		return nil
	})
}

// CloseOwn is Close at the player's own wish. An account must give its password.
func (d *Directory) CloseOwn(ctx context.Context, session *Session, password string) error {
	player, err := d.load(ctx, session.ID)
	if err == nil && player.Password != "" {
		err = d.checkPassword(ctx, password, player.Password, errWrongPassword)
	}
	if err != nil {
		return err
	}
	return d.Close(ctx, session.ID)
}

func (r *record) close(tx *store.Tx, id string, now siteclock.Time) {
	jobs.Job{Kind: guestJob, ID: id, At: r.Due}.Move(&tx.Write, jobs.Never)
	jobs.Job{Kind: ErasureJob, ID: id}.Move(&tx.Write, now)
	r.Closed, r.Password, r.Due = true, "", jobs.Never
	r.keepSessions(tx, id, nil)
}

const purgePage = 100

// Purge hands each match of a closed player to erase, and then deletes all that is stored of the player, and the
// job. While one of their matches has yet to be settled, it leaves the job for the next sweep.
func (d *Directory) Purge(ctx context.Context, job jobs.Job, erase func(matchID string) error) error {
	id, shard := job.ID, store.ShardOf(job.ID)
	running, err := d.Running(ctx, id)
	for _, matchID := range running {
		if err == nil {
			err = erase(matchID)
		}
	}
	if err != nil || len(running) > 0 {
		return err
	}
	var closed record
	if _, err := store.Load(ctx, d.cfg.Store, shard, recordKey(id), &closed); err != nil {
		return err
	}
	for _, step := range []func() error{
		func() error {
			return d.empty(ctx, id, historyIndex(id), func(entry string) error { return erase(matchOf(entry)) })
		},
		func() error { return d.empty(ctx, id, graphIndex(id), func(string) error { return nil }) },
		func() error { return d.release(ctx, closed.Name, id) },
		func() error { return d.rank(ctx, id) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	var write store.Write
	write.Delete(recordKey(id))
	write.Delete(resultsKey(id))
	job.Move(&write, jobs.Never)
	return d.commit(ctx, id, &write)
}

// empty removes each member of a player's index, once it has been visited.
func (d *Directory) empty(ctx context.Context, id, index string, visit func(member string) error) error {
	for page, err := range store.Pages(ctx, d.cfg.Store, store.ShardOf(id), index, store.Span{Limit: purgePage}) {
		var write store.Write
		for _, member := range page {
			if err == nil {
				err = visit(member)
			}
			write.IndexRemove(index, member)
		}
		if err == nil {
			err = d.commit(ctx, id, &write)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
