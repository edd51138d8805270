package player

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// nameIndex lists each shard's players by name. Unlike a login's pointer it has guests too, who may share a name.
const nameIndex = "names"

// nameEntry sorts a name before all that continue it, since no name has a tab.
func nameEntry(name, id string) string { return names.Likeness(name) + "\t" + id }

// listName keeps the index in step with a record. It lists a name that has not changed too, which brings in the players
// who were stored before there was an index.
func (r *record) listName(write *store.Write, id, before string) {
	if before != r.Name {
		write.IndexRemove(nameIndex, nameEntry(before, id))
	}
	if !r.Closed {
		write.IndexAdd(nameIndex, nameEntry(r.Name, id))
	}
}

// Search returns the ids of up to limit players whose names start with the text, as [names.Likeness] has them, in the
// order of those names.
func (d *Directory) Search(ctx context.Context, text string, limit int) (ids []string, err error) {
	start := names.Likeness(text)
	if start == "" {
		return nil, nil
	}
	var shards [store.Site][]string
	var reads errgroup.Group
	for shard := range store.Site {
		reads.Go(func() (err error) {
			shards[shard], err = d.cfg.Store.Range(ctx, shard, nameIndex, store.Span{From: start, To: start + "\xff", Limit: limit})
			return err
		})
	}
	err = reads.Wait()
	entries := slices.Sorted(slices.Values(slices.Concat(shards[:]...)))
	for _, entry := range entries[:min(limit, len(entries))] {
		ids = append(ids, entry[strings.LastIndexByte(entry, '\t')+1:])
	}
	return ids, err
}
