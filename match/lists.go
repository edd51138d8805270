package match

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

const (
	historyPage = 20

	// liveIndex lists a shard's running public matches by the real time of their start.
	liveIndex = "live"
	liveSize  = 24
	// liveAge is how long a node answers from one look at all the shards.
	liveAge = 500 * time.Millisecond
)

func liveEntry(s *state) string { return wallKey(s.started) + " " + s.ID }

type liveList struct {
	mu      sync.Mutex
	matches []protocol.Match
	loaded  time.Time
}

// Live returns the newest running public matches. The caller must not change them.
func (r *Referee) Live(ctx context.Context) ([]protocol.Match, error) {
	if _, err := r.cfg.Clock.Read(ctx); err != nil {
		return nil, err
	}
	r.live.mu.Lock()
	defer r.live.mu.Unlock()
	if time.Since(r.live.loaded) > liveAge {
		matches, err := r.loadLive(ctx)
		if err != nil {
			return nil, err
		}
		r.live.matches, r.live.loaded = matches, time.Now()
	}
	return r.live.matches, nil
}

func (r *Referee) loadLive(ctx context.Context) ([]protocol.Match, error) {
	var newest [store.Shards][]string
	var reads errgroup.Group
	for shard := range store.Shards {
		reads.Go(func() (err error) {
			newest[shard], err = r.cfg.Store.Range(ctx, shard, liveIndex, store.Span{Reverse: true, Limit: liveSize})
			return err
		})
	}
	if err := reads.Wait(); err != nil {
		return nil, err
	}
	var ids []string
	for _, entry := range slices.Backward(slices.Sorted(slices.Values(slices.Concat(newest[:]...)))) {
		if _, id, _ := strings.Cut(entry, " "); len(ids) < liveSize {
			ids = append(ids, id)
		}
	}
	matches, err := r.findAll(ctx, ids)
	return slices.DeleteFunc(matches, func(m protocol.Match) bool { return m.Result != nil }), err
}

// History returns a page of a player's finished matches. The first page has the empty cursor.
func (r *Referee) History(ctx context.Context, playerID, cursor string) (page protocol.MatchList, err error) {
	if _, err := r.cfg.Players.Find(ctx, playerID); err != nil {
		return page, err
	}
	ids, next, err := r.cfg.Players.History(ctx, playerID, cursor, historyPage)
	if err != nil {
		return page, err
	}
	if next != "" {
		page.Next = &next
	}
	page.Matches, err = r.findAll(ctx, ids)
	return page, err
}

// findAll returns those of the matches that still exist, in order.
func (r *Referee) findAll(ctx context.Context, ids []string) ([]protocol.Match, error) {
	matches := make([]protocol.Match, len(ids))
	var reads errgroup.Group
	for i, id := range ids {
		reads.Go(func() (err error) {
			if matches[i], err = r.Find(ctx, id); errors.Is(err, errNoMatch) {
				return nil
			}
			return err
		})
	}
	err := reads.Wait()
	return slices.DeleteFunc(matches, func(m protocol.Match) bool { return m.ID == "" }), err
}
