package match

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/platform/feed"
)

// Follow sends a follower the whole match, and from then on every change, with no gap and no repeat. Following again
// only sends the whole match again. Followers who arrive together share one load.
func (r *Referee) Follow(ctx context.Context, id string, follower feed.Follower) error {
	return r.with(id, func(rep *replica) error {
		// Subscribing comes before loading, so that no change falls between the two.
		if err := rep.subscriptions.Do(func() error { return rep.subscribe(ctx) }); err != nil {
			return err
		}
		if err := rep.catchUp(ctx); err != nil {
			return err
		}
		added, err := rep.add(follower)
		if added {
			r.acquire(id) // until Unfollow
		}
		return err
	})
}

// Unfollow stops the events of a match. None is delivered after it returns.
func (r *Referee) Unfollow(id string, follower feed.Follower) {
	_ = r.with(id, func(rep *replica) error { // what is not an id has no followers
		if rep.remove(follower) {
			r.release(rep)
		}
		return nil
	})
}

// Followed returns how many matches have a follower on this node.
func (r *Referee) Followed() int { return len(r.followed()) }

func (r *Referee) followed() (followed []*replica) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, rep := range r.replicas {
		if rep.audience.listening.Load() {
			followed = append(followed, rep)
		}
	}
	return followed
}

// subscribe does so once, for as long as the replica lasts.
func (r *replica) subscribe(ctx context.Context) error {
	if r.audience.listening.Load() {
		return nil
	}
	unsubscribe, err := r.referee.cfg.Store.Subscribe(ctx, r.shard, r.key, r.hear)
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.audience.unsubscribe = unsubscribe
	r.audience.listening.Store(true)
	return nil
}

func (r *replica) add(follower feed.Follower) (added bool, err error) {
	r.joining.Lock()
	defer r.joining.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.moment()
	if now.State == nil {
		return false, ErrNoMatch
	}
	feed.Send(now.Snapshot, follower)
	if added = !slices.Contains(r.audience.followers, follower); added {
		r.audience.followers = append(r.audience.followers, follower)
	}
	r.watchDeadline(now.At, 0)
	return added, nil
}

func (r *replica) remove(follower feed.Follower) (removed bool) {
	r.joining.Lock()
	defer r.joining.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()
	at := slices.Index(r.audience.followers, follower)
	if at >= 0 {
		r.audience.followers = slices.Delete(r.audience.followers, at, at+1)
	}
	return at >= 0
}

// audience is who follows a match on this node. The replica's lock guards all but listening.
type audience struct {
	followers []feed.Follower
	// listening is set once the replica has subscribed to the match's changes.
	listening   atomic.Bool
	unsubscribe func()
}

func (a *audience) tell(compose feed.Composer) { feed.Send(compose, a.followers...) }

func (a *audience) tellNews(now matchview.Moment, before *machine.State) {
	if len(a.followers) > 0 {
		now.News(before, a.tell)
	}
}

func (a *audience) close() {
	if a.listening.Swap(false) {
		a.unsubscribe()
	}
}
