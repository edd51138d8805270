package match

import (
	"context"
	"time"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/protocol"
)

// presenceInterval is how often presence is read without news, since a node that dies sends none.
const presenceInterval = 10 * time.Second

// FollowPresence tells a follower whether each player of a match is connected, now and on each change, until stop is
// called. A bot always is.
func (r *Referee) FollowPresence(ctx context.Context, id string, follower feed.Follower) (stop func(), err error) {
	match, err := r.Find(ctx, id)
	if err != nil {
		return nil, err
	}
	news := make(chan struct{}, 1)
	watcher := task.NewGroup()
	stops := []func(){watcher.Stop}
	stop = func() {
		for _, stop := range stops {
			stop()
		}
	}
	for _, seated := range match.Players {
		if seated.Bot {
			continue
		}
		unobserve, err := r.cfg.Players.Observe(ctx, seated.ID, func() {
			select {
			case news <- struct{}{}:
			default:
			}
		})
		if err != nil {
			stop()
			return nil, err
		}
		stops = append(stops, unobserve)
	}
	watcher.Go(func(ctx context.Context) {
		var told *protocol.Presence
		for ctx.Err() == nil {
			if now, err := r.presence(ctx, id, match.Players); err == nil && (told == nil || *now != *told) {
				feed.Send(now, follower)
				told = now
			}
			select {
			case <-news:
			case <-time.After(presenceInterval):
			case <-ctx.Done():
			}
		}
	})
	return stop, nil
}

func (r *Referee) presence(ctx context.Context, id string, players [2]protocol.Player) (*protocol.Presence, error) {
	presence := &protocol.Presence{MatchID: id}
	for seat, seated := range players {
		whereabouts, err := r.cfg.Players.Locate(ctx, seated.ID)
		if err != nil {
			return nil, err
		}
		presence.Connected[seat] = seated.Bot || whereabouts.Connected
	}
	return presence, nil
}
