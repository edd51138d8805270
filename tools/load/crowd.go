package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/protocol"
)

// patience is how long a player waits for an event that must come.
const patience = 30 * time.Second

// crowd is some players, and what they have seen.
type crowd struct {
	site *site
	// think is the mean time that a player takes for a move.
	think time.Duration
	// joining bounds how many sign in at once.
	joining chan struct{}
	active  sync.WaitGroup

	// seated counts each player once, on their first match. finished and rejoined count each seat, each time.
	seated, finished, rejoined atomic.Int64
	moves                      atomic.Int64
	// somebody is the id of one who has been seated.
	somebody atomic.Pointer[string]
	sent     sync.Map // from a turn to the time since which its move has been awaited

	mu        sync.Mutex
	latencies []time.Duration
}

type turn struct {
	matchID string
	ply     int
}

func (s *site) newCrowd(think time.Duration) *crowd {
	c := &crowd{site: s, think: think, joining: make(chan struct{}, 64)}
	s.Cleanup(c.active.Wait)
	return c
}

// add signs a player in, and has them behave until the rig's part ends.
func (c *crowd) add(behave func(context.Context, *player) error) {
	ctx := c.site.ctx
	c.active.Go(func() {
		p := &player{crowd: c, Client: c.site.client(), matches: map[string]*protocol.Match{}}
		c.joining <- struct{}{}
		err := p.signIn(ctx)
		if <-c.joining; err == nil {
			defer p.Close()
			err = behave(ctx, p)
		}
		if err != nil && !errors.Is(err, context.Canceled) {
			c.site.fail(fmt.Errorf("a player: %w", err))
		}
	})
}

func (c *crowd) awaitSeated(players int) {
	c.site.until("seating players", players, func() int { return int(c.seated.Load()) })
}

func (c *crowd) noteArrival(t turn) {
	if sent, ok := c.sent.LoadAndDelete(t); ok {
		c.moves.Add(1)
		c.mu.Lock()
		defer c.mu.Unlock()
		c.latencies = append(c.latencies, time.Since(sent.(time.Time)))
	}
}

func (c *crowd) takeLatencies() []time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	taken := c.latencies
	c.latencies = nil
	return taken
}
