package player

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// RelabelJob puts a player's present name into their matches. Its handler must call [Directory.Relabel]. Its id is the
// player's, then the index that it has come to, then the last entry that it has done, parted by bars.
const RelabelJob = "relabel"

const relabelPage = 64

// BeginRelabel files a [RelabelJob].
func (d *Directory) BeginRelabel(ctx context.Context, id string) error {
	at, err := d.cfg.Clock.Read(ctx, store.ShardOf(id))
	if err != nil {
		return err
	}
	return d.updateBeside(ctx, id, func(tx *store.Tx, _ *record) error {
		jobs.Job{Kind: RelabelJob, ID: id + "|" + runningIndex(id) + "|"}.Move(&tx.Write, at.Now)
		return nil
	})
}

// Relabel hands one page of a player's matches to a function, and files a job for the next.
func (d *Directory) Relabel(ctx context.Context, job jobs.Job, inMatch func(matchID, playerID, name string) error) error {
	id, place, _ := strings.Cut(job.ID, "|")
	index, done, _ := strings.Cut(place, "|")
	var write store.Write
	job.Move(&write, jobs.Never)
	player, err := d.load(ctx, id)
	if errors.Is(err, ErrNoPlayer) {
		return d.commit(ctx, id, &write)
	} else if err != nil {
		return err
	}
	// The running ones come first, since a match moves from them to the others. Of those, the newest are the most seen.
	indexes := []string{runningIndex(id), historyIndex(id), abortedIndex(id)}
	for _, index := range indexes[max(0, slices.Index(indexes, index)):] {
		page, err := d.cfg.Store.Range(ctx, store.ShardOf(id), index, store.Span{To: done, Reverse: true, Limit: relabelPage})
		for _, entry := range page {
			if err == nil {
				err = inMatch(matchOf(entry), id, player.Name)
			}
		}
		if err != nil {
			return err
		}
		if done = ""; len(page) == relabelPage {
			jobs.Job{Kind: RelabelJob, ID: id + "|" + index + "|" + page[len(page)-1]}.Move(&write, job.At)
			break
		}
	}
	return d.commit(ctx, id, &write)
}
