package server

import (
	"maps"
	"slices"
	"strings"
)

// topic names a stream of events that a socket can have.
type topic string

const (
	playerTopic   topic = "player"
	agendaTopic   topic = "agenda"
	lobbyTopic    topic = "lobby"
	presenceTopic topic = "presence"
)

const matchTopics, roomTopics = "match/", "room/"

func matchTopic(id string) topic { return topic(matchTopics + id) }

func roomTopic(id string) topic { return topic(roomTopics + id) }

// subscription is what ends a stream. None of its events is delivered after stop has returned.
type subscription interface{ stop() }

type stopFunc func()

func (f stopFunc) stop() { f() }

// subscribe notes a stream that has been started, in place of any on the same topic. A socket that has ended stops it at once.
func (s *socket) subscribe(t topic, started subscription) {
	s.unsubscribe(t)
	s.mu.Lock()
	ended := s.ended
	if !ended {
		s.subscriptions[t] = started
	}
	s.mu.Unlock()
	if ended {
		started.stop()
	}
}

func (s *socket) unsubscribe(t topic) {
	s.mu.Lock()
	running := s.subscriptions[t]
	delete(s.subscriptions, t)
	s.mu.Unlock()
	if running != nil {
		running.stop()
	}
}

// subscription returns nil if the socket has none on the topic.
func (s *socket) subscription(t topic) subscription {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.subscriptions[t]
}

// topics returns those that the socket has, and that begin with a prefix.
func (s *socket) topics(prefix string) []topic {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Keys(s.subscriptions)), func(t topic) bool { return !strings.HasPrefix(string(t), prefix) })
}
