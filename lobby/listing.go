package lobby

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

const (
	// listingInterval is how often the listing is read again while it keeps changing.
	listingInterval = 200 * time.Millisecond
	// listingAudit is how old a listing may get without news, in case a message was lost.
	listingAudit = 10 * time.Second
	// A round brings the followers up to date one by one, maxListingGap apart or closer, within listingRound. A long
	// listing sent to a crowd at once would hold up moves.
	listingRound  = 650 * time.Millisecond
	maxListingGap = time.Millisecond
)

// listing is this node's copy of the public seeks. It is kept up to date only while someone follows it.
type listing struct {
	// changes counts the messages that have said that it is out of date.
	changes atomic.Int64
	loads   task.Shared
	latest  atomic.Pointer[edition]

	mu       sync.Mutex // is never held across a call to the store
	readers  map[feed.Follower]*reader
	arrivals int
}

// edition is the listing as it was read at one moment.
type edition struct {
	content listed
	message *feed.Message // the same for editions of equal content
	loaded  time.Time
	changes int64 // how many there had been when the reading began
}

type reader struct {
	feed.Follower
	arrival int // keeps its turn the same in every round
	has     *feed.Message
}

func (g *listing) hear(store.Message) { g.changes.Add(1) }

// Follow sends a follower the public seeks, now and within a second of every change.
func (l *Lobby) Follow(ctx context.Context, follower feed.Follower) error {
	if err := l.renewListing(ctx, 0); err != nil {
		return err
	}
	g := &l.listing
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.readers == nil {
		g.readers = map[feed.Follower]*reader{}
	}
	g.arrivals++
	message := g.latest.Load().message
	g.readers[follower] = &reader{follower, g.arrivals, message}
	follower.Deliver(message)
	return nil
}

// Unfollow stops the listing for a follower. None is delivered after it returns.
func (l *Lobby) Unfollow(follower feed.Follower) {
	l.listing.mu.Lock()
	defer l.listing.mu.Unlock()
	delete(l.listing.readers, follower)
}

// spreadListing is one round.
func (l *Lobby) spreadListing(ctx context.Context) error {
	g := &l.listing
	g.mu.Lock()
	followed := len(g.readers) > 0
	g.mu.Unlock()
	if !followed {
		return nil
	}
	if err := l.renewListing(ctx, listingInterval); err != nil {
		return err
	}
	round, start := g.round(), time.Now()
	for i, next := range round {
		turn := start.Add(time.Duration(i) * min(maxListingGap, listingRound/time.Duration(len(round))))
		if !task.Sleep(ctx, time.Until(turn)) {
			return nil
		}
		if err := l.renewListing(ctx, listingInterval); err != nil {
			return err
		}
		g.bringUpToDate(next)
	}
	return nil
}

// round returns all readers in their order, or none if none lacks the latest listing.
func (g *listing) round() []*reader {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, r := range g.readers {
		if r.has != g.latest.Load().message {
			return slices.SortedFunc(maps.Values(g.readers), func(a, b *reader) int { return a.arrival - b.arrival })
		}
	}
	return nil
}

func (g *listing) bringUpToDate(r *reader) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if latest := g.latest.Load().message; g.readers[r.Follower] == r && r.has != latest {
		r.has = latest
		r.Deliver(latest)
	}
}

// renewListing reads the listing again if it may have changed and is old enough. All who need that share one reading,
// and while the store is known to be away none of them waits.
func (l *Lobby) renewListing(ctx context.Context, oldEnough time.Duration) error {
	if err := l.cfg.Clock.Err(); err != nil {
		return err
	}
	g := &l.listing
	wanted, asked := g.changes.Load(), time.Now()
	willDo := func() bool {
		e := g.latest.Load()
		return e != nil && (asked.Sub(e.loaded) < oldEnough || e.changes >= wanted && asked.Sub(e.loaded) < listingAudit)
	}
	if willDo() {
		return nil
	}
	return g.loads.Do(func() (err error) {
		next := &edition{loaded: time.Now(), changes: g.changes.Load()}
		if next.content, err = l.loadListing(ctx); err != nil {
			return err
		}
		if before := g.latest.Load(); before != nil && reflect.DeepEqual(before.content, next.content) {
			next.message = before.message
		} else {
			next.message = feed.NewMessage(next.content.in)
		}
		g.latest.Store(next)
		return nil
	})
}
