package player

import (
	"cmp"
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// ErasureJob is filed when a player is closed. Its handler must end with [Directory.Purge].
const ErasureJob = "erase"

// Close ends a player's sessions and frees their name at once, and has the rest of their traces erased.
func (d *Directory) Close(ctx context.Context, id string) error {
	reading, err := d.cfg.Clock.Read(ctx, store.ShardOf(id))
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
	tx.IndexRemove(nameIndex, nameEntry(r.Name, id))
	r.keepSessions(tx, id, nil)
}

const (
	// purgePage is how many of a closed player's matches one call of Purge deals with, and purgeAtOnce how many together.
	purgePage   = 64
	purgeAtOnce = 8
)

// Purge does one page of the work of deleting all that is stored of a closed player, and returns [jobs.ErrMore] until
// the last. It hands each of their matches and rooms to a function that must take their name out of it.
func (d *Directory) Purge(ctx context.Context, job jobs.Job, inMatch, inRoom func(id string) error) error {
	id := job.ID
	eraseEntry := func(entry string) error { return inMatch(matchOf(entry)) }
	for _, index := range []struct {
		name  string
		visit func(entry string) error
	}{
		{roomIndex(id), inRoom},
		{runningIndex(id), eraseEntry},
		{privateIndex(id), eraseEntry},
		{historyIndex(id), eraseEntry},
		{abortedIndex(id), eraseEntry},
		{graphIndex(id), func(string) error { return nil }},
	} {
		if err := d.removePage(ctx, id, index.name, index.visit); err != nil {
			return err
		}
	}
	var closed record
	if _, err := store.Load(ctx, d.cfg.Store, store.ShardOf(id), recordKey(id), &closed); err != nil {
		return err
	}
	if err := errors.Join(d.release(ctx, closed.Name, id), d.release(ctx, closed.NextName, id), d.rank(ctx, id)); err != nil {
		return err
	}
	var write store.Write
	for _, key := range []string{recordKey(id), resultsKey(id), recentKey(id), progressKey(id), blundersKey(id)} {
		write.Delete(key)
	}
	job.Move(&write, jobs.Never)
	return d.commit(ctx, id, &write)
}

// removePage visits the first entries of a player's index and removes them. It returns nil if there were none.
func (d *Directory) removePage(ctx context.Context, id, index string, visit func(entry string) error) error {
	page, err := d.cfg.Store.Range(ctx, store.ShardOf(id), index, store.Span{Limit: purgePage})
	if err != nil || len(page) == 0 {
		return err
	}
	var write store.Write
	var visits errgroup.Group
	visits.SetLimit(purgeAtOnce)
	for _, entry := range page {
		visits.Go(func() error { return task.Catch(func() error { return visit(entry) }) })
		write.IndexRemove(index, entry)
	}
	if err := visits.Wait(); err != nil {
		return err
	}
	return cmp.Or(d.commit(ctx, id, &write), jobs.ErrMore)
}
