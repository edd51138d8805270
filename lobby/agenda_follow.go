package lobby

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/work"
)

const (
	// agendaGap is the least time between two readings of one agenda, so that a burst of changes costs one more.
	agendaGap = 50 * time.Millisecond
	// agendaRetry is the pause after a reading that failed.
	agendaRetry = time.Second
)

// agendas are those that sockets on this node follow, by player. One that nobody follows costs nothing.
type agendas struct {
	mu       sync.Mutex // is never held across a call to the store
	followed map[string]*followedAgenda
}

type followedAgenda struct {
	changed task.Signal
	stop    context.CancelFunc
	users   int // guarded by the lock of the agendas

	// mu is held while the event is composed and delivered, which no other player waits for.
	mu sync.Mutex
	// followers has pointers as keys, since one follower may follow twice for a moment.
	followers map[*feed.Follower]struct{}
}

// FollowAgenda sends a follower what a player has going, in a moment and after each change, until stop is called. All of
// a player's followers on a node share one reading, which none of their requests waits for.
func (l *Lobby) FollowAgenda(ctx context.Context, playerID string, follower feed.Follower) (stop func()) {
	a := l.acquireAgenda(ctx, playerID)
	a.mu.Lock()
	defer a.mu.Unlock()
	a.followers[&follower] = struct{}{}
	a.changed.Raise()
	return func() {
		a.mu.Lock()
		delete(a.followers, &follower)
		a.mu.Unlock()
		l.releaseAgenda(playerID, a)
	}
}

func (l *Lobby) acquireAgenda(ctx context.Context, playerID string) *followedAgenda {
	all := &l.agendas
	all.mu.Lock()
	defer all.mu.Unlock()
	a := all.followed[playerID]
	if a == nil {
		followed, stop := context.WithCancel(work.For(context.Background(), work.CallerOf(ctx)))
		a = &followedAgenda{changed: task.NewSignal(), stop: stop, followers: map[*feed.Follower]struct{}{}}
		all.followed[playerID] = a
		l.cfg.Tasks.Go(func(node context.Context) {
			defer context.AfterFunc(node, stop)()
			l.keepAgenda(followed, playerID, a)
		})
	}
	a.users++
	return a
}

func (l *Lobby) releaseAgenda(playerID string, a *followedAgenda) {
	l.agendas.mu.Lock()
	defer l.agendas.mu.Unlock()
	if a.users--; a.users == 0 {
		delete(l.agendas.followed, playerID)
		a.stop()
	}
}

// keepAgenda tells an agenda's followers of every change until ctx ends.
func (l *Lobby) keepAgenda(ctx context.Context, playerID string, a *followedAgenda) {
	for again := true; again; again = task.Sleep(ctx, agendaRetry) {
		l.cfg.Faults.Contain("agenda", playerID, func() error {
			err := l.spreadAgenda(ctx, playerID, a)
			if errors.Is(err, player.ErrNoPlayer) || errors.Is(err, work.ErrBusy) {
				return nil
			}
			return err
		})
		a.changed.Raise()
	}
}

// spreadAgenda subscribes before it reads, so that no change falls between the two. It returns at the first error.
func (l *Lobby) spreadAgenda(ctx context.Context, playerID string, a *followedAgenda) error {
	for shard, topic := range map[store.Shard]string{
		store.Lobby:             lobbystate.OffersTopic(playerID),
		store.ShardOf(playerID): player.ChangesTopic(playerID),
	} {
		cancel, err := l.cfg.Store.Subscribe(ctx, shard, topic, func(store.Message) { a.changed.Raise() })
		if err != nil {
			return err
		}
		defer cancel()
	}
	for again := true; again; again = task.Sleep(ctx, agendaGap) {
		select {
		case <-a.changed:
		case <-ctx.Done():
			return nil
		}
		if err := l.sendAgenda(ctx, playerID, a); err != nil {
			return err
		}
	}
	return nil
}

// sendAgenda leaves out a follower who came during the reading, which may be older than what that one has just done.
func (l *Lobby) sendAgenda(ctx context.Context, playerID string, a *followedAgenda) error {
	a.mu.Lock()
	waiting := slices.Collect(maps.Keys(a.followers))
	a.mu.Unlock()
	content, err := l.loadAgenda(ctx, playerID)
	if err != nil {
		return err
	}
	message := feed.NewMessage(content.in)
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, follower := range waiting {
		if _, follows := a.followers[follower]; follows {
			(*follower).Deliver(message)
		}
	}
	return nil
}
