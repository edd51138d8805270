// Package feed carries events from where they happen to the sockets that follow them.
package feed

import (
	"sync"

	"github.com/nimhall/nimhall/protocol"
)

// Message is an event on its way to any number of followers, who share one encoding of it.
type Message struct {
	Event   protocol.Event
	encoded []byte
}

// Encoded returns the event's bytes, which must not be changed.
func (m *Message) Encoded() []byte {
	if len(m.encoded) == 0 {
		m.encoded = protocol.AppendEvent(m.encoded, m.Event)
	}
	return m.encoded
}

// Follower receives events in order. Deliver must not block, call back into the source, or keep the message.
type Follower interface {
	Deliver(*Message)
}

var messages = sync.Pool{New: func() any { return new(Message) }}

// Send delivers an event to each of the followers.
func Send(event protocol.Event, followers ...Follower) {
	message := messages.Get().(*Message)
	message.Event = event
	for _, follower := range followers {
		follower.Deliver(message)
	}
	message.Event, message.encoded = nil, message.encoded[:0]
	messages.Put(message)
}
