package sitetest

import (
	"context"
	"sync"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// Link is a real store behind a link that a test can break.
type Link struct {
	store.Store

	mu    sync.Mutex
	cut   bool
	deaf  bool
	fuse  int // commits until the link is cut; 0 is never
	twice bool
}

// Cut makes every call fail, and loses every message.
func (l *Link) Cut() { l.set(func() { l.cut = true }) }

// CutAfter cuts the link once so many more commits have been stored, and loses the answer to the last. It does not
// count those of the Site shard, where the heartbeat is.
func (l *Link) CutAfter(commits int) { l.set(func() { l.fuse = commits }) }

// Deafen loses every message, and nothing else.
func (l *Link) Deafen() { l.set(func() { l.deaf = true }) }

// Stutter makes the next conditional commit report a conflict although it was stored, as a resent one can.
func (l *Link) Stutter() { l.set(func() { l.twice = true }) }

// Mend ends all faults.
func (l *Link) Mend() { l.set(func() { l.cut, l.deaf, l.fuse, l.twice = false, false, 0, false }) }

// IsCut reports whether calls fail.
func (l *Link) IsCut() (cut bool) {
	l.set(func() { cut = l.cut })
	return cut
}

func (l *Link) set(change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change()
}

func through[T any](l *Link, call func() (T, error)) (none T, _ error) {
	if l.IsCut() {
		return none, store.ErrUnavailable
	}
	return call()
}

// Get fails while the link is cut.
func (l *Link) Get(ctx context.Context, shard store.Shard, keys ...string) ([]store.Record, error) {
	return through(l, func() ([]store.Record, error) { return l.Store.Get(ctx, shard, keys...) })
}

// Range fails while the link is cut.
func (l *Link) Range(ctx context.Context, shard store.Shard, index string, span store.Span) ([]string, error) {
	return through(l, func() ([]string, error) { return l.Store.Range(ctx, shard, index, span) })
}

// Now fails while the link is cut.
func (l *Link) Now(ctx context.Context) (time.Time, error) {
	return through(l, func() (time.Time, error) { return l.Store.Now(ctx) })
}

// Commit fails while the link is cut, and burns the fuse.
func (l *Link) Commit(ctx context.Context, shard store.Shard, write *store.Write) (store.Revision, error) {
	revision, err := through(l, func() (store.Revision, error) { return l.Store.Commit(ctx, shard, write) })
	l.set(func() {
		switch {
		case err != nil || shard == store.Site:
		case l.twice:
			l.twice, err = false, store.ErrConflict
		case l.fuse > 0:
			if l.fuse--; l.fuse == 0 {
				l.cut, err = true, store.ErrUnavailable
			}
		}
	})
	return revision, err
}

// Subscribe loses messages while the link is cut or deaf.
func (l *Link) Subscribe(ctx context.Context, shard store.Shard, topic string, handler func(store.Message)) (func(), error) {
	return through(l, func() (func(), error) {
		return l.Store.Subscribe(ctx, shard, topic, func(message store.Message) {
			heard := false
			if l.set(func() { heard = !l.cut && !l.deaf }); heard {
				handler(message)
			}
		})
	})
}
