package store

import "slices"

// subscribers holds the handlers of each channel. Its owner does the locking.
type subscribers map[string][]*subscriber

type subscriber struct{ handle func(Message) }

func (s subscribers) add(channel string, handle func(Message)) *subscriber {
	added := &subscriber{handle}
	s[channel] = append(s[channel], added)
	return added
}

func (s subscribers) remove(channel string, leaving *subscriber) {
	s[channel] = slices.DeleteFunc(s[channel], func(other *subscriber) bool { return other == leaving })
	if len(s[channel]) == 0 {
		delete(s, channel)
	}
}

func (s subscribers) deliver(channel string, message Message) {
	for _, subscriber := range s[channel] {
		subscriber.handle(message)
	}
}
