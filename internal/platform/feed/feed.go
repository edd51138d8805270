// Package feed carries events from where they happen to the sockets that follow them.
package feed

import (
	"sync"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/protocol"
)

// Composer makes an event with its prose in a language.
type Composer func(language.Tag) protocol.Event

// Plain returns the composer of an event that has no prose, or has it in the right language already.
func Plain(event protocol.Event) Composer { return func(language.Tag) protocol.Event { return event } }

// Message is an event on its way to any number of followers. It is composed and encoded once for each language that
// they read. It is safe for concurrent use.
type Message struct {
	compose Composer

	mu       sync.Mutex
	versions []version
}

type version struct {
	tag     language.Tag
	event   protocol.Event
	encoded []byte
}

// NewMessage returns a message that can be kept, and delivered at any time.
func NewMessage(compose Composer) *Message { return &Message{compose: compose} }

// In returns the event and its bytes. Neither may be changed.
func (m *Message) In(tag language.Tag) (protocol.Event, []byte) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.versions {
		if v.tag == tag {
			return v.event, v.encoded
		}
	}
	var buffer []byte
	if n := len(m.versions); n < cap(m.versions) { // left by an earlier use of the message
		buffer = m.versions[:n+1][n].encoded[:0]
	}
	event := m.compose(tag)
	encoded := protocol.AppendEvent(buffer, event)
	m.versions = append(m.versions, version{tag, event, encoded})
	return event, encoded
}

// Follower receives events in order. Deliver must not block, call back into the source, or keep the message.
type Follower interface {
	Deliver(*Message)
}

var messages = sync.Pool{New: func() any { return new(Message) }}

// Send delivers an event to each of the followers.
func Send(compose Composer, followers ...Follower) {
	message := messages.Get().(*Message)
	message.compose = compose
	for _, follower := range followers {
		follower.Deliver(message)
	}
	message.compose, message.versions = nil, message.versions[:0]
	messages.Put(message)
}
