package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/protocol"
)

// newRoom opens a room whose leader follows it, as their page would.
func (c *crowd) newRoom() (leader *client.Client, room protocol.Room) {
	p := c.newPlayer()
	room, err := p.CreateRoom(c.site.ctx, protocol.RoomRequest{})
	c.site.check(err)
	c.site.check(p.FollowRoom(c.site.ctx, room.ID))
	c.active.Go(func() {
		var err error
		for err == nil {
			_, err = p.Next(c.site.ctx)
		}
	})
	return p.Client, room
}

// addEntrants adds players who enter a room by its code, follow it, and play what they are given. It returns once all are in.
func (c *crowd) addEntrants(room protocol.Room, count int, choose strategy) {
	var entered atomic.Int64
	for i := range count {
		c.add(func(ctx context.Context, p *player) error {
			_, err := p.EnterRoom(ctx, room.Code, fmt.Sprint("Pupil ", i))
			if err == nil {
				err = p.FollowRoom(ctx, room.ID)
			}
			for entered.Add(1); err == nil; {
				_, err = p.play(ctx, choose)
			}
			return err
		})
	}
	c.site.until("entering", count, func() int { return int(entered.Load()) })
}

func door(r *rig) {
	r.row("store | entrants | s until all are in | s until a Swiss round has started")
	row := func(s *site, label string) {
		c, count := s.newCrowd(leisurely), r.scaled(500)
		c.joining = make(chan struct{}, count)
		leader, room := c.newRoom()
		opened := time.Now()
		c.addEntrants(room, count, nibble)
		entered := time.Now()
		_, err := leader.StartContest(s.ctx, room.ID, protocol.ContestRequest{Format: protocol.Swiss})
		s.check(err)
		c.awaitSeated(count - count%2)
		r.row("%s | %d | %.2f | %.2f", label, count, entered.Sub(opened).Seconds(), time.Since(entered).Seconds())
	}
	r.part(func(r *rig) { row(r.newLimitedSite(), "Redis") })
	r.part(func(r *rig) {
		embedded := &site{rig: r}
		embedded.addNode(r.program, "--data", r.TempDir())
		row(embedded, "embedded")
	})
}

func rooms(r *rig) {
	const size = 30
	count := r.scaled(30)
	r.row("matches" + playHeading)
	r.part(func(r *rig) { playRow(r.newSite(1), "from the pools", count*size/2, brisk, (*crowd).addRegulars) })
	r.part(func(r *rig) {
		playRow(r.newSite(1), "in rooms", count*size/2, brisk, func(c *crowd, matches int) {
			for range count {
				leader, room := c.newRoom()
				c.addEntrants(room, size, nibble)
				_, err := leader.StartContest(r.ctx, room.ID, protocol.ContestRequest{
					Clock: &protocol.Clock{InitialMS: 180_000}, BreakMS: new(int64(0)), DurationMS: new(time.Hour.Milliseconds()),
				})
				r.check(err)
			}
			c.awaitSeated(2 * matches)
		})
	})
}
