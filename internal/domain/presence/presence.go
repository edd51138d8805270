// Package presence tells the followers of a match whether its players are connected.
package presence

import (
	"context"
	"sync"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// pollInterval is how often presence is read without news, since a node that dies sends none.
const pollInterval = 10 * time.Second

// Watcher is one node's. It reads the presence in a match once for all who follow that.
type Watcher struct {
	referee *match.Referee
	players *player.Directory
	tasks   *task.Group
	faults  *fault.Reporter

	mu      sync.Mutex // is never held across a call to the store
	matches map[string]*watched
}

type watched struct {
	news task.Signal
	stop context.CancelFunc
	// followers has what each was last told. The key is a pointer, since one follower may follow twice for a moment.
	followers map[*feed.Follower]protocol.Presence
}

// NewWatcher returns a watcher whose loops run among the tasks.
func NewWatcher(referee *match.Referee, players *player.Directory, tasks *task.Group, faults *fault.Reporter) *Watcher {
	return &Watcher{referee: referee, players: players, tasks: tasks, faults: faults, matches: map[string]*watched{}}
}

// Follow tells a follower whether each player of a match is connected, in a moment and on each change, until stop is
// called. A bot always is.
func (w *Watcher) Follow(ctx context.Context, matchID string, follower feed.Follower) (stop func(), err error) {
	found, err := w.referee.Find(ctx, matchID)
	if err != nil {
		return nil, err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	m := w.matches[matchID]
	if m == nil {
		m = w.watch(found.Setup)
		w.matches[matchID] = m
	}
	m.followers[&follower] = protocol.Presence{}
	m.news.Raise()
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if delete(m.followers, &follower); len(m.followers) == 0 {
			delete(w.matches, matchID)
			m.stop()
		}
	}, nil
}

func (w *Watcher) watch(setup *machine.Setup) *watched {
	followed, stop := context.WithCancel(context.Background())
	m := &watched{news: task.NewSignal(), stop: stop, followers: map[*feed.Follower]protocol.Presence{}}
	w.tasks.Go(func(node context.Context) {
		defer context.AfterFunc(node, stop)()
		var observers sync.WaitGroup
		defer observers.Wait()
		for _, id := range setup.People() {
			observers.Go(func() { w.players.Observe(followed, id, m.news.Raise) })
		}
		task.Every(followed, pollInterval, m.news, func() {
			w.faults.Contain("presence", setup.ID, func() error { return w.tell(followed, setup, m) })
		})
	})
	return m
}

func (w *Watcher) tell(ctx context.Context, setup *machine.Setup, m *watched) error {
	now, err := w.read(ctx, setup)
	if err != nil {
		return err
	}
	message := feed.NewMessage(feed.Plain(&now))
	w.mu.Lock()
	defer w.mu.Unlock()
	for follower, told := range m.followers {
		if told != now {
			m.followers[follower] = now
			(*follower).Deliver(message)
		}
	}
	return nil
}

func (w *Watcher) read(ctx context.Context, setup *machine.Setup) (protocol.Presence, error) {
	presence := protocol.Presence{MatchID: setup.ID}
	for seat, seated := range setup.Players {
		whereabouts, err := w.players.Locate(ctx, seated.ID)
		if err != nil {
			return presence, err
		}
		presence.Connected[seat] = seated.Bot() || whereabouts.Connected
	}
	return presence, nil
}
