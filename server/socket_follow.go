package server

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

// keptFinished is how many finished matches a socket goes on following, for their rematch offers. Without a bound,
// a program that plays match after match and never says "unwatch" would keep them all in memory.
const keptFinished = 4

// follows are the matches that a socket follows, as its events have shown them.
type follows struct {
	mu                sync.Mutex
	running, finished []string // oldest first
}

func (f *follows) note(event protocol.Event) {
	switch event := event.(type) {
	case *protocol.Snapshot:
		f.put(event.Match.ID, event.Match.Result != nil)
	case *protocol.Moved:
		if event.Result != nil {
			f.put(event.MatchID, true)
		}
	case *protocol.Gone:
		f.put(event.MatchID, true)
	}
}

func (f *follows) put(id string, finished bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.running, f.finished = without(f.running, id), without(f.finished, id)
	if finished {
		f.finished = append(f.finished, id)
	} else {
		f.running = append(f.running, id)
	}
}

func (f *follows) remove(id string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.running, f.finished = without(f.running, id), without(f.finished, id)
}

func (f *follows) ids() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Concat(f.running, f.finished)
}

// surplus returns the finished matches that are no longer worth following.
func (f *follows) surplus() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.finished[:max(0, len(f.finished)-keptFinished)])
}

func without(ids []string, id string) []string {
	return slices.DeleteFunc(ids, func(other string) bool { return other == id })
}

func (s *socket) follow(ctx context.Context, id string) error {
	for _, old := range s.follows.surplus() {
		s.unfollow(old)
		s.announced = without(s.announced, old)
	}
	s.wire.ping() // the first move may come soon, and its lag should be known
	return s.server.cfg.Referee.Follow(ctx, id, s)
}

func (s *socket) unfollow(id string) {
	s.server.cfg.Referee.Unfollow(id, s)
	s.follows.remove(id)
}

// join follows a match of the player's own that has just started, once.
func (s *socket) join(ctx context.Context, id string) error {
	if slices.Contains(s.announced, id) {
		return nil
	}
	err := s.follow(ctx, id)
	if err == nil {
		s.announced = append(s.announced[max(0, len(s.announced)-maxFollowsOfSocket):], id)
	}
	return err
}

// heedAgain is the pause before news is acted on again, if the store was away.
const heedAgain = time.Second

// heed acts on news for the socket's player.
func (s *socket) heed(notice player.Notice) {
	ctx, cfg := context.Background(), &s.server.cfg
	var started []string
	var err error
	if !notice.Recheck {
		started = []string{notice.MatchID}
	} else if err = cfg.Players.Verify(ctx, s.session); err == nil {
		started, err = cfg.Referee.Running(ctx, s.session.ID)
	}
	for _, id := range started {
		if err == nil {
			err = s.join(ctx, id)
		}
	}
	switch code := protocol.CodeOf(err); {
	case err == nil || code == protocol.NotFound: // a failover can lose a match that has just started
	case errors.Is(err, store.ErrUnavailable):
		time.AfterFunc(heedAgain, func() { s.inTurn(func() { s.heed(notice) }) })
	default:
		s.closeFor(err)
	}
}
