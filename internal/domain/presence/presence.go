// Package presence tells the followers of a match whether its players are connected.
package presence

import (
	"context"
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

// Watcher is one node's.
type Watcher struct {
	Referee *match.Referee
	Players *player.Directory
	Faults  *fault.Reporter
}

// Follow tells a follower whether each player of a match is connected, now and on each change, until stop is called.
// A bot always is.
func (w Watcher) Follow(ctx context.Context, matchID string, follower feed.Follower) (stop func(), err error) {
	found, err := w.Referee.Find(ctx, matchID)
	if err != nil {
		return nil, err
	}
	setup, news, telling := found.Setup, task.NewSignal(), task.NewGroup()
	stops := []func(){telling.Stop}
	stop = func() {
		for _, stop := range stops {
			stop()
		}
	}
	for _, id := range setup.People() {
		unobserve, err := w.Players.Observe(ctx, id, news.Raise)
		if err != nil {
			stop()
			return nil, err
		}
		stops = append(stops, unobserve)
	}
	news.Raise()
	telling.Go(func(ctx context.Context) {
		var told protocol.Presence
		task.Every(ctx, pollInterval, news, func() {
			now, err := w.read(ctx, setup)
			if w.Faults.Report("presence", matchID, err); err == nil && now != told {
				told = now
				feed.Send(feed.Plain(&now), follower)
			}
		})
	})
	return stop, nil
}

func (w Watcher) read(ctx context.Context, setup *machine.Setup) (protocol.Presence, error) {
	presence := protocol.Presence{MatchID: setup.ID}
	for seat, seated := range setup.Players {
		whereabouts, err := w.Players.Locate(ctx, seated.ID)
		if err != nil {
			return presence, err
		}
		presence.Connected[seat] = seated.Bot() || whereabouts.Connected
	}
	return presence, nil
}
