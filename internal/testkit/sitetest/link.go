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

	mu       sync.Mutex
	faults   linkFaults
	handlers map[*func(store.Message)]struct{}
}

type linkFaults struct {
	cut     bool
	deaf    bool
	fuse    int // commits until the link is cut; 0 is never
	twice   bool
	behind  time.Duration
	refused [store.Shards]bool
	delays  [store.Shards]time.Duration
}

// NewLink returns a link with no fault.
func NewLink(db store.Store) *Link {
	return &Link{Store: db, handlers: map[*func(store.Message)]struct{}{}}
}

// Cut makes every call fail, and loses every message.
func (l *Link) Cut() { l.set(func(f *linkFaults) { f.cut = true }) }

// CutAfter cuts the link once so many more commits have been stored, and loses the answer to the last. It does not
// count those of the Site shard, where the heartbeat is.
func (l *Link) CutAfter(commits int) { l.set(func(f *linkFaults) { f.fuse = commits }) }

// Deafen loses every message, and nothing else. Nobody is told of the loss.
func (l *Link) Deafen() { l.set(func(f *linkFaults) { f.deaf = true }) }

// Stutter makes the next conditional commit report a conflict although it was stored, as a resent one can.
func (l *Link) Stutter() { l.set(func(f *linkFaults) { f.twice = true }) }

// Refuse makes the commits to one shard fail.
func (l *Link) Refuse(shard store.Shard) { l.set(func(f *linkFaults) { f.refused[shard] = true }) }

// Delay makes each read of a record in one shard, and each commit to it, wait before it is done.
func (l *Link) Delay(shard store.Shard, by time.Duration) {
	l.set(func(f *linkFaults) { f.delays[shard] = by })
}

// Backdate makes the store's time seem earlier than it is, as an answer that was held up does.
func (l *Link) Backdate(by time.Duration) { l.set(func(f *linkFaults) { f.behind = by }) }

// Mend ends all faults. If the link was cut, its subscribers are told to resync, as they are by a real store.
func (l *Link) Mend() {
	l.set(func(f *linkFaults) {
		for handler := range l.handlers {
			if f.cut {
				(*handler)(store.Message{Resync: true})
			}
		}
		*f = linkFaults{}
	})
}

// IsCut reports whether calls fail.
func (l *Link) IsCut() bool { return l.now().cut }

func (l *Link) set(change func(*linkFaults)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change(&l.faults)
}

func (l *Link) now() (faults linkFaults) {
	l.set(func(f *linkFaults) { faults = *f })
	return faults
}

func through[T any](l *Link, call func() (T, error)) (none T, _ error) {
	if l.IsCut() {
		return none, store.ErrUnavailable
	}
	return call()
}

// Get fails while the link is cut.
func (l *Link) Get(ctx context.Context, shard store.Shard, keys ...string) ([]store.Record, error) {
	time.Sleep(l.now().delays[shard])
	return through(l, func() ([]store.Record, error) { return l.Store.Get(ctx, shard, keys...) })
}

// Range fails while the link is cut.
func (l *Link) Range(ctx context.Context, shard store.Shard, index string, span store.Span) ([]string, error) {
	return through(l, func() ([]string, error) { return l.Store.Range(ctx, shard, index, span) })
}

// Now fails while the link is cut.
func (l *Link) Now(ctx context.Context) (time.Time, error) {
	now, err := through(l, func() (time.Time, error) { return l.Store.Now(ctx) })
	return now.Add(-l.now().behind), err
}

// Commit fails while the link is cut or the shard is refused, and burns the fuse.
func (l *Link) Commit(ctx context.Context, shard store.Shard, write *store.Write) (store.Revision, error) {
	if time.Sleep(l.now().delays[shard]); l.now().refused[shard] {
		return store.Absent, store.ErrUnavailable
	}
	revision, err := through(l, func() (store.Revision, error) { return l.Store.Commit(ctx, shard, write) })
	l.set(func(f *linkFaults) {
		switch {
		case err != nil || shard == store.Site:
		case f.twice:
			f.twice, err = false, store.ErrConflict
		case f.fuse > 0:
			if f.fuse--; f.fuse == 0 {
				f.cut, err = true, store.ErrUnavailable
			}
		}
	})
	return revision, err
}

// Subscribe loses messages while the link is cut or deaf.
func (l *Link) Subscribe(ctx context.Context, shard store.Shard, topic string, handler func(store.Message)) (func(), error) {
	return through(l, func() (func(), error) {
		cancel, err := l.Store.Subscribe(ctx, shard, topic, func(message store.Message) {
			if faults := l.now(); !faults.cut && !faults.deaf {
				handler(message)
			}
		})
		if err != nil {
			return nil, err
		}
		l.set(func(*linkFaults) { l.handlers[&handler] = struct{}{} })
		return func() {
			l.set(func(*linkFaults) { delete(l.handlers, &handler) })
			cancel()
		}, nil
	})
}
