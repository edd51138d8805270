package server

import (
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// keptFinished is how many finished matches a socket goes on following, for their rematch offers. Without a bound,
// a program that plays match after match and never says "unwatch" would keep them all in memory.
const keptFinished = 4

// followedMatch is the subscription to a match, and its follower.
type followedMatch struct {
	socket *socket
	id     string
	// finished is 0 while the match is running. Otherwise it is higher for a match whose latest event came later.
	finished atomic.Uint64
}

// finishedEvents counts those of the whole node, which puts them in order.
var finishedEvents atomic.Uint64

func (f *followedMatch) stop() { f.socket.server.cfg.Referee.Unfollow(f.id, f) }

func (f *followedMatch) Deliver(message *feed.Message) {
	event, encoded := message.In(f.socket.language)
	if showsRunning(event) {
		f.finished.Store(0)
	} else {
		f.finished.Store(finishedEvents.Add(1))
	}
	f.socket.conn.Send(encoded)
}

func showsRunning(event protocol.Event) bool {
	switch event := event.(type) {
	case *protocol.Snapshot:
		return event.Match.Result == nil
	case *protocol.Moved:
		return event.Result == nil
	}
	return false
}

// watch sends the whole match, even if the socket follows it already.
func (s *socket) watch(id string) error {
	defer s.awaitMatchTurn(id)()
	return s.follow(id)
}

// join follows a match of the player's own that has just started, once. It does not need the socket's turn.
func (s *socket) join(id string) error {
	defer s.awaitMatchTurn(id)()
	s.mu.Lock()
	known := slices.Contains(s.announced, id)
	s.mu.Unlock()
	if known {
		return nil
	}
	if err := s.follow(id); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.announced = append(s.announced[max(0, len(s.announced)-maxFollowsOfSocket):], id)
	return nil
}

// joinIfKept allows for a failover, which can lose a match that has just started.
func (s *socket) joinIfKept(id string) error {
	if err := s.join(id); !match.IsLost(err) {
		return err
	}
	return nil
}

// awaitMatchTurn lets a socket begin to follow a match only once at a time, so that it never gets two followers there.
func (s *socket) awaitMatchTurn(id string) (end func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for slices.Contains(s.joining, id) {
		s.joined.Wait()
	}
	s.joining = append(s.joining, id)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.joining = slices.DeleteFunc(s.joining, func(other string) bool { return other == id })
		s.joined.Broadcast()
	}
}

func (s *socket) follow(id string) error {
	s.unfollowOldMatches()
	s.conn.MeasureLag() // the first move may come soon
	f, again := s.subscription(matchTopic(id)).(*followedMatch)
	if !again {
		f = &followedMatch{socket: s, id: id}
	}
	err := s.server.cfg.Referee.Follow(s.ctx, id, f)
	if err == nil && s.subscription(matchTopic(id)) == nil { // an old one may have been dropped meanwhile
		s.subscribe(matchTopic(id), f)
	}
	return err
}

func (s *socket) unfollowOldMatches() {
	var finished []*followedMatch
	s.mu.Lock()
	for _, sub := range s.subscriptions {
		if f, isMatch := sub.(*followedMatch); isMatch && f.finished.Load() > 0 {
			finished = append(finished, f)
		}
	}
	slices.SortFunc(finished, func(a, b *followedMatch) int { return cmp.Compare(a.finished.Load(), b.finished.Load()) })
	old := finished[:max(0, len(finished)-keptFinished)]
	for _, f := range old {
		s.announced = slices.DeleteFunc(s.announced, func(id string) bool { return id == f.id })
	}
	s.mu.Unlock()
	for _, f := range old {
		s.unsubscribe(matchTopic(f.id))
	}
}
