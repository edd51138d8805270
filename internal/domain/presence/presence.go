// Package presence tells the followers of a match whether its players are connected.
package presence

import (
	"context"
	"slices"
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

// afterEnd is how long after a match a private player's opponent still sees whether they are there for a rematch.
const afterEnd = 5 * time.Minute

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
	// followers has what each was last told.
	followers map[*follower]protocol.Presence
}

type follower struct {
	feed.Follower
	// seated says that the follower plays in the match.
	seated bool
}

// NewWatcher returns a watcher whose loops run among the tasks.
func NewWatcher(referee *match.Referee, players *player.Directory, tasks *task.Group, faults *fault.Reporter) *Watcher {
	return &Watcher{referee: referee, players: players, tasks: tasks, faults: faults, matches: map[string]*watched{}}
}

// Follow tells a follower whether each player of a match is connected, in a moment and on each change, until stop is
// called. A bot always is. A private player's presence is told only to the match's players, and only until a while after
// its end. playerID is the follower's, or empty.
func (w *Watcher) Follow(ctx context.Context, matchID, playerID string, to feed.Follower) (stop func(), err error) {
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
	f := &follower{to, slices.Contains(found.People(), playerID)}
	m.followers[f] = protocol.Presence{}
	m.news.Raise()
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if delete(m.followers, f); len(m.followers) == 0 {
			delete(w.matches, matchID)
			m.stop()
		}
	}, nil
}

func (w *Watcher) watch(setup *machine.Setup) *watched {
	followed, stop := context.WithCancel(context.Background())
	m := &watched{news: task.NewSignal(), stop: stop, followers: map[*follower]protocol.Presence{}}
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
	forPlayers, forOthers, err := w.read(ctx, setup)
	if err != nil {
		return err
	}
	toPlayers, toOthers := feed.NewMessage(feed.Plain(&forPlayers)), feed.NewMessage(feed.Plain(&forOthers))
	w.mu.Lock()
	defer w.mu.Unlock()
	for f, told := range m.followers {
		now, message := forOthers, toOthers
		if f.seated {
			now, message = forPlayers, toPlayers
		}
		if told != now {
			m.followers[f] = now
			f.Deliver(message)
		}
	}
	return nil
}

func (w *Watcher) read(ctx context.Context, setup *machine.Setup) (forPlayers, forOthers protocol.Presence, err error) {
	forPlayers.MatchID, forOthers.MatchID = setup.ID, setup.ID
	for seat, seated := range setup.Players {
		whereabouts, err := w.players.Locate(ctx, seated.ID)
		if err != nil {
			return forPlayers, forOthers, err
		}
		forPlayers.Connected[seat] = seated.Bot() || whereabouts.Connected
		forOthers.Connected[seat], forOthers.Hidden[seat] = forPlayers.Connected[seat] && !whereabouts.Private, whereabouts.Private
	}
	if forOthers.Hidden == [2]bool{} {
		return forPlayers, forOthers, nil
	}
	found, err := w.referee.Find(ctx, setup.ID)
	if match.IsLost(err) || err == nil && !found.Running() && found.At.Wall.Sub(found.End.EndedAt) > afterEnd {
		return forOthers, forOthers, nil
	}
	return forPlayers, forOthers, err
}
