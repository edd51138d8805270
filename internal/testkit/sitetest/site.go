// Package sitetest runs a whole site inside a test: two nodes on a real store, and players with real clients.
package sitetest

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

// Site is a running site. It ends with the test, which fails if a node has logged an error other than a lost store,
// unless it has called ExpectFaults.
type Site struct {
	T     *testing.T
	Nodes [2]*Node
	// Store is the test's own way to the state.
	Store store.Store

	config    node.Config
	openStore func() store.Store
	fakeTime  bool
	guests    int
	faults    atomic.Pointer[atomic.Int64]
}

// Option changes the nodes' settings. Without any, limits are off.
type Option func(*node.Config)

// WithLimits turns the limits on rates and counts on.
func WithLimits(config *node.Config) { config.Unlimited = false }

// OnBothStores runs a test on bbolt and on Redis, with TCP sockets on loopback.
func OnBothStores(t *testing.T, test func(*testing.T, *Site), options ...Option) {
	t.Parallel()
	t.Run("bbolt", func(t *testing.T) {
		t.Parallel()
		test(t, New(t, options...))
	})
	t.Run("Redis", func(t *testing.T) {
		t.Parallel()
		test(t, OnRedis(t, redistest.Start(t, redistest.Options{}).URL(), options...))
	})
}

// New returns a site on bbolt, with TCP sockets on loopback.
func New(t *testing.T, options ...Option) *Site {
	return start(&Site{T: t, openStore: bolt(t)}, options)
}

// OnRedis returns a site whose nodes each have their own connections to Redis.
func OnRedis(t *testing.T, url string, options ...Option) *Site {
	return start(&Site{T: t, openStore: func() store.Store {
		db, err := store.OpenRedis(t.Context(), url, slog.New(slog.DiscardHandler))
		return closedWith(t, db, err)
	}}, options)
}

// OnFakeTime runs a test on bbolt with in-memory sockets, where time.Sleep takes no real time.
func OnFakeTime(t *testing.T, test func(*testing.T, *Site), options ...Option) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		test(t, start(&Site{T: t, openStore: bolt(t), fakeTime: true}, options))
	})
}

func bolt(t *testing.T) func() store.Store {
	return sync.OnceValue(func() store.Store {
		db, err := store.OpenBolt(t.TempDir())
		return closedWith(t, db, err)
	})
}

func closedWith(t *testing.T, db store.Store, err error) store.Store {
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func start(s *Site, options []Option) *Site {
	s.Store = s.openStore()
	s.config = node.Config{Unlimited: true, Log: slog.New(strictLog{slog.NewTextHandler(s.T.Output(), nil), s})}
	for _, option := range options {
		option(&s.config)
	}
	for i := range s.Nodes {
		s.Nodes[i] = newNode(s)
	}
	return s
}

type strictLog struct {
	slog.Handler
	site *Site
}

func (l strictLog) Handle(ctx context.Context, record slog.Record) error {
	if faults := l.site.faults.Load(); faults != nil && record.Message == fault.Message {
		faults.Add(1)
	} else if record.Level >= slog.LevelError && record.Message != "lost the store" {
		l.site.T.Fail()
	}
	return l.Handler.Handle(ctx, record)
}

// ExpectFaults lets the nodes log faults from now on, and returns the count of those lines.
func (s *Site) ExpectFaults() *atomic.Int64 {
	s.faults.Store(new(atomic.Int64))
	return s.faults.Load()
}

// Skip moves match time forward at once, for the days that even fake time would take long over. It works by taking
// the span out of the stored total of outages.
func (s *Site) Skip(span time.Duration) {
	s.T.Helper()
	err := store.Update(s.T.Context(), s.Store, store.Site, func(tx *store.Tx) error {
		var heartbeat struct {
			At      int64           `json:"at"`
			Paused  int64           `json:"paused"`
			Stopped int64           `json:"stopped"`
			Shards  json.RawMessage `json:"shards,omitempty"`
		}
		_, err := tx.Load(siteclock.Key, &heartbeat)
		heartbeat.Paused -= span.Milliseconds()
		tx.Save(siteclock.Key, heartbeat)
		return err
	})
	if err != nil {
		s.T.Fatal(err)
	}
	time.Sleep(3 * time.Second) // for the nodes to notice, and to sweep
}

// Items returns all that is stored.
func (s *Site) Items() (items []store.Item) {
	s.T.Helper()
	err := s.Store.Walk(s.T.Context(), func(item store.Item) error {
		items = append(items, item)
		return nil
	})
	if err != nil {
		s.T.Fatal(err)
	}
	return items
}

// patience is how long a test waits for what should happen.
func (s *Site) patience() time.Duration {
	if s.fakeTime {
		return 5 * time.Minute
	}
	return 30 * time.Second
}

// Eventually polls until the condition holds.
func (s *Site) Eventually(what string, condition func() bool) {
	s.T.Helper()
	for deadline := time.Now().Add(s.patience()); !condition(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.T.Fatalf("it never happened that %s", what)
		}
	}
}
