package main

import (
	"slices"
	"time"

	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/protocol"
)

func joiners(r *rig) {
	r.row("joiners | move p50 ms | worst ms | p50 against none")
	s := r.newSite(0)
	link := s.redis[0].NewLink(r)
	s.addNode(r.program, "--redis", link.URL, "--rate-limits=false")
	link.Delay(time.Millisecond)

	const rounds = 9
	var alone float64
	for _, count := range []int{0, r.scaled(1000)} {
		var delays []time.Duration
		for range rounds {
			s.visit(func(s *site) { delays = append(delays, s.moveBehindJoiners(count)) })
		}
		median := quantile(delays, 0.5)
		if count == 0 {
			alone = median
		}
		r.row("%d | %.2f | %.2f | %.1f", count, median, quantile(delays, 1), median/alone)
	}
}

// moveBehindJoiners starts a match, has so many open sockets ask to watch it, and at once makes a move. It returns how
// long that took to reach the opponent.
func (s *site) moveBehindJoiners(count int) time.Duration {
	c := s.newCrowd(0)
	var sockets []*websocket.Conn
	for range count {
		sockets = append(sockets, c.addOnlooker())
	}
	mover, opponent := c.newPlayer(), c.newPlayer()
	invite, err := mover.Request(s.ctx, protocol.Request{
		Type: protocol.RequestSeek, Private: true, First: protocol.FirstMe, Game: longestGame(), Clock: &protocol.Clock{InitialMS: 3_600_000},
	})
	s.check(err)
	started, err := opponent.Request(s.ctx, protocol.Request{Type: protocol.RequestAccept, SeekID: invite.SeekID})
	s.check(err)
	time.Sleep(100 * time.Millisecond) // for the work that follows a start

	for _, socket := range sockets {
		s.check(socket.WriteJSON(protocol.Request{Type: protocol.RequestWatch, MatchID: started.MatchID}))
	}
	sent := time.Now()
	s.check(mover.Move(s.ctx, started.MatchID, 0, "a-1"))
	for {
		match, err := opponent.next(s.ctx)
		if s.check(err); slices.Contains(match.Moves, "a-1") {
			return time.Since(sent)
		}
	}
}

// newPlayer returns a player for the caller to drive.
func (c *crowd) newPlayer() *player {
	p := &player{crowd: c, Client: c.site.client(), matches: map[string]*protocol.Match{}}
	c.site.check(p.signIn(c.site.ctx))
	c.site.Cleanup(p.Close)
	return p
}
