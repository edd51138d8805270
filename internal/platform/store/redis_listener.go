package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/nimhall/nimhall/internal/platform/task"
)

const (
	listenerPing    = time.Second            // makes sure that a healthy connection is never silent for long
	listenerSilence = 4 * time.Second        // after which the connection counts as dead
	listenerRedial  = 200 * time.Millisecond // between connections
)

// listener keeps one pub/sub connection subscribed to the wanted channels. Redis confirms every subscription: the
// first confirmation of a channel lets Subscribe return, and any later one means a new connection, so a resync.
type listener struct {
	store *redisStore
	home  string // a channel that nobody uses; on a Cluster it takes the connection to the right master

	mu          sync.Mutex
	subscribers subscribers
	unconfirmed map[string]chan struct{}
	changed     map[string]struct{} // channels that Redis has yet to be told about
	wake        task.Signal
}

func (s *redisStore) listen(shard Shard) *listener {
	l := &listener{
		store:       s,
		home:        s.channel(shard, ""),
		subscribers: subscribers{},
		unconfirmed: map[string]chan struct{}{},
		changed:     map[string]struct{}{},
		wake:        task.NewSignal(),
	}
	s.tasks.Go(func(ctx context.Context) {
		for l.serve(ctx); task.Sleep(ctx, listenerRedial); l.serve(ctx) {
			if s.cluster != nil {
				s.cluster.ReloadState(ctx) // the shard may have moved
			}
		}
	})
	return l
}

func (l *listener) subscribe(ctx context.Context, channel string, handler func(Message)) (func(), error) {
	l.mu.Lock()
	if len(l.subscribers[channel]) == 0 {
		l.unconfirmed[channel] = make(chan struct{})
		l.mark(channel)
	}
	added, confirmed := l.subscribers.add(channel, handler), l.unconfirmed[channel]
	l.mu.Unlock()

	cancel := func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.subscribers.remove(channel, added); len(l.subscribers[channel]) == 0 {
			delete(l.unconfirmed, channel)
			l.mark(channel)
		}
	}
	if confirmed == nil {
		return cancel, nil
	}
	ctx, stop := context.WithTimeout(ctx, 2*redisTimeout)
	defer stop()
	select {
	case <-confirmed:
		return cancel, nil
	case <-ctx.Done():
		cancel()
		return nil, unavailable(errors.New("the subscription was not confirmed"))
	}
}

// mark notes that a channel is newly wanted or unwanted. The caller holds mu.
func (l *listener) mark(channel string) {
	l.changed[channel] = struct{}{}
	l.wake.Raise()
}

// serve runs one connection until it fails. go-redis would reconnect by itself, but would not notice a silent peer.
func (l *listener) serve(ctx context.Context) {
	pubsub := l.store.client.Subscribe(ctx)
	subscribe, unsubscribe := pubsub.Subscribe, pubsub.Unsubscribe
	if l.store.cluster != nil {
		subscribe, unsubscribe = pubsub.SSubscribe, pubsub.SUnsubscribe
	}
	var reader sync.WaitGroup
	defer reader.Wait()
	defer pubsub.Close()
	ctx, fail := context.WithCancel(ctx)
	defer fail()
	defer l.store.master.onChange(fail)()

	l.mu.Lock()
	channels := slices.AppendSeq([]string{l.home}, maps.Keys(l.subscribers))
	clear(l.changed)
	l.mu.Unlock()
	err := subscribe(ctx, channels...)
	if err != nil {
		return
	}
	reader.Go(func() {
		defer fail()
		l.read(ctx, pubsub)
	})

	ping := time.NewTicker(listenerPing)
	defer ping.Stop()
	for err == nil {
		select {
		case <-ctx.Done():
			return
		case <-ping.C:
			err = pubsub.Ping(ctx)
		case <-l.wake:
			wanted, unwanted := l.takeChanges()
			if len(wanted) > 0 {
				err = subscribe(ctx, wanted...)
			}
			if len(unwanted) > 0 && err == nil {
				err = unsubscribe(ctx, unwanted...)
			}
		}
	}
}

func (l *listener) takeChanges() (wanted, unwanted []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for channel := range l.changed {
		if len(l.subscribers[channel]) > 0 {
			wanted = append(wanted, channel)
		} else {
			unwanted = append(unwanted, channel)
		}
	}
	clear(l.changed)
	return wanted, unwanted
}

func (l *listener) read(ctx context.Context, pubsub *redis.PubSub) {
	for {
		received, err := pubsub.ReceiveTimeout(ctx, listenerSilence)
		if err != nil {
			return
		}
		l.mu.Lock()
		switch received := received.(type) {
		case *redis.Message:
			record := unstamp([]byte(received.Payload))
			l.subscribers.deliver(received.Channel, Message{Payload: record.Value, Revision: record.Revision})
		case *redis.Subscription:
			l.confirm(received)
		}
		l.mu.Unlock()
	}
}

func (l *listener) confirm(reply *redis.Subscription) {
	confirmed, first := l.unconfirmed[reply.Channel]
	switch {
	case reply.Kind == "unsubscribe" || reply.Kind == "sunsubscribe":
		if !first && len(l.subscribers[reply.Channel]) > 0 {
			l.mark(reply.Channel) // a master that gives a slot away ends its subscriptions
		}
	case first:
		close(confirmed)
		delete(l.unconfirmed, reply.Channel)
	default:
		l.subscribers.deliver(reply.Channel, Message{Resync: true})
	}
}
