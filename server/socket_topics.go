package server

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/protocol"
)

// topic names a stream of events that a socket can have.
type topic string

const (
	playerTopic   topic = "player"
	agendaTopic   topic = "agenda"
	lobbyTopic    topic = "lobby"
	presenceTopic topic = "presence"
)

func matchTopic(id string) topic { return topic("match/" + id) }

const roomTopics = "room/"

func roomTopic(id string) topic { return topic(roomTopics + id) }

func (s *socket) followedRooms() (count int) {
	for t := range s.subscriptions {
		if strings.HasPrefix(string(t), roomTopics) {
			count++
		}
	}
	return count
}

// subscription is what ends a stream. None of its events is delivered after stop has returned.
type subscription interface{ stop() }

type stopFunc func()

func (f stopFunc) stop() { f() }

// subscribe notes a stream that has been started, in place of any on the same topic.
func (s *socket) subscribe(t topic, started subscription) {
	if s.unsubscribe(t); s.subscriptions == nil {
		s.subscriptions = map[topic]subscription{}
	}
	s.subscriptions[t] = started
}

func (s *socket) unsubscribe(t topic) {
	if running, found := s.subscriptions[t]; found {
		running.stop()
		delete(s.subscriptions, t)
	}
}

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

// followedMatches returns how many there are, and the finished ones, oldest first.
func (s *socket) followedMatches() (count int, finished []*followedMatch) {
	for _, sub := range s.subscriptions {
		if f, isMatch := sub.(*followedMatch); isMatch {
			if count++; f.finished.Load() > 0 {
				finished = append(finished, f)
			}
		}
	}
	slices.SortFunc(finished, func(a, b *followedMatch) int { return cmp.Compare(a.finished.Load(), b.finished.Load()) })
	return count, finished
}

// follow sends the whole match, even if the socket follows it already.
func (s *socket) follow(id string) error {
	_, finished := s.followedMatches()
	for _, old := range finished[:max(0, len(finished)-keptFinished)] {
		s.unsubscribe(matchTopic(old.id))
		s.announced = slices.DeleteFunc(s.announced, func(id string) bool { return id == old.id })
	}
	s.conn.MeasureLag() // the first move may come soon
	f, again := s.subscriptions[matchTopic(id)].(*followedMatch)
	if !again {
		f = &followedMatch{socket: s, id: id}
	}
	err := s.server.cfg.Referee.Follow(s.ctx, id, f)
	if err == nil && !again {
		s.subscribe(matchTopic(id), f)
	}
	return err
}
