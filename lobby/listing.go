package lobby

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/protocol"
)

const (
	publicIndex  = "public"
	listingTopic = "seeks"
	listingSize  = 100
	// listingInterval is how often the listing is read again while it keeps changing.
	listingInterval = 200 * time.Millisecond
	// listingAudit is how old a listing may get without news, in case a message was lost.
	listingAudit = 10 * time.Second
	// A round brings the followers up to date one by one, maxListingGap apart or closer, within listingRound. A long
	// listing sent to a crowd at once would hold up moves.
	listingRound  = 650 * time.Millisecond
	maxListingGap = time.Millisecond
)

// listing is this node's copy of the public seeks, kept while someone follows it.
type listing struct {
	changed atomic.Bool

	mu          sync.Mutex
	readers     map[feed.Follower]*reader
	arrivals    int
	unsubscribe func()
	latest      *feed.Message
	loaded      time.Time
	// owed is set while some reader may lack the latest listing.
	owed bool
}

type reader struct {
	feed.Follower
	arrival int // keeps its turn the same in every round
	has     *feed.Message
}

func placeInListing(id string, created time.Time) string {
	return fmt.Sprintf("%016x %s", created.UnixMicro(), id)
}

// Follow sends a follower the public seeks, now and within a second of every change.
func (l *Lobby) Follow(ctx context.Context, follower feed.Follower) error {
	listing := &l.listing
	listing.mu.Lock()
	defer listing.mu.Unlock()
	defer listing.closeIfUnfollowed()
	if listing.unsubscribe == nil {
		unsubscribe, err := l.cfg.Store.Subscribe(ctx, store.Lobby, listingTopic, func(store.Message) {
			listing.changed.Store(true)
		})
		if err != nil {
			return err
		}
		listing.unsubscribe, listing.readers = unsubscribe, map[feed.Follower]*reader{}
		listing.changed.Store(true)
	}
	if err := l.renewListing(ctx, 0); err != nil {
		return err
	}
	listing.arrivals++
	listing.readers[follower] = &reader{follower, listing.arrivals, listing.latest}
	follower.Deliver(listing.latest)
	return nil
}

// Unfollow stops the listing for a follower. None is delivered after it returns.
func (l *Lobby) Unfollow(follower feed.Follower) {
	l.listing.mu.Lock()
	defer l.listing.mu.Unlock()
	delete(l.listing.readers, follower)
	l.listing.closeIfUnfollowed()
}

func (listing *listing) closeIfUnfollowed() {
	if len(listing.readers) == 0 && listing.unsubscribe != nil {
		listing.unsubscribe()
		listing.unsubscribe = nil
	}
}

// renewListing reads the listing again if it may have changed and is old enough. The caller holds its lock.
func (l *Lobby) renewListing(ctx context.Context, oldEnough time.Duration) error {
	listing := &l.listing
	age := time.Since(listing.loaded)
	if age < oldEnough || !listing.changed.Swap(false) && age < listingAudit {
		return nil
	}
	listing.loaded = time.Now()
	message, err := l.loadListing(ctx)
	if err != nil {
		listing.changed.Store(true)
	} else if listing.latest == nil || !bytes.Equal(listing.latest.Encoded(), message.Encoded()) {
		listing.latest, listing.owed = message, true
	}
	return err
}

// freshListing does work under the lock, with a listing that is as recent as the store allows.
func (l *Lobby) freshListing(ctx context.Context, work func(*listing)) {
	l.listing.mu.Lock()
	defer l.listing.mu.Unlock()
	if len(l.listing.readers) == 0 {
		return
	}
	if err := l.renewListing(ctx, listingInterval); err != nil && !errors.Is(err, store.ErrUnavailable) {
		l.cfg.Log.Error("cannot list the seeks", "error", err)
	}
	work(&l.listing)
}

func (l *Lobby) spreadListing(ctx context.Context) {
	var round []*reader
	l.freshListing(ctx, func(listing *listing) {
		if listing.owed {
			listing.owed, round = false, slices.Collect(maps.Values(listing.readers))
		}
	})
	slices.SortFunc(round, func(a, b *reader) int { return a.arrival - b.arrival })
	start := time.Now()
	for i, next := range round {
		turn := start.Add(time.Duration(i) * min(maxListingGap, listingRound/time.Duration(len(round))))
		if !task.Sleep(ctx, time.Until(turn)) {
			return
		}
		l.freshListing(ctx, func(listing *listing) {
			if listing.readers[next.Follower] == next && next.has != listing.latest {
				next.has = listing.latest
				next.Deliver(next.has)
			}
		})
	}
}

func (l *Lobby) loadListing(ctx context.Context) (*feed.Message, error) {
	places, err := l.cfg.Store.Range(ctx, store.Lobby, publicIndex, store.Span{Reverse: true, Limit: listingSize})
	if err != nil {
		return nil, err
	}
	keys := make([]string, len(places))
	for i, place := range places {
		_, id, _ := strings.Cut(place, " ")
		keys[i] = seekKey(id)
	}
	seeks, err := store.LoadAll[seek](ctx, l.cfg.Store, store.Lobby, keys)
	if err != nil {
		return nil, err
	}
	event := &protocol.Seeks{Seeks: []protocol.Seek{}}
	for _, s := range seeks {
		if s.open() {
			event.Seeks = append(event.Seeks, s.view())
		}
	}
	event.Waiting, err = l.countWaiting(ctx)
	return &feed.Message{Event: event}, err
}
