package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// hogDialer connects from another loopback address than the other players', as Linux allows.
var hogDialer = &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}

func hogs(r *rig) {
	r.row("beside the matches | peak MiB | p50 ms | p99 ms | memory against nothing | p50 against nothing")
	var alonePeak, aloneMedian float64
	row := func(label string, hog func(*crowd)) {
		r.part(func(r *rig) {
			s := r.newLimitedSite()
			others := s.newCrowd(brisk)
			others.addMarathons(r.scaled(50))
			hog(s.newCrowd(0))
			m := s.measure(label, others)
			peak := s.peakResidentMiB()
			if alonePeak == 0 {
				alonePeak, aloneMedian = peak, m.p50
			}
			r.row("%s | %.0f | %.2f | %.2f | %.1f | %.1f", label, peak, m.p50, m.p99, peak/alonePeak, m.p50/aloneMedian)
		})
	}
	atOnce, perSecond, matches := r.scaled(190), r.scaled(20), r.scaled(50)
	row("nothing", func(*crowd) {})
	row(fmt.Sprint(atOnce, " unread reviews"), func(c *crowd) { c.addUnreadReviews(atOnce, 0) })
	row(fmt.Sprint(perSecond, " unread reviews a second"), func(c *crowd) {
		c.addUnreadReviews(perSecond*max(1, int(r.window.Seconds())), time.Second/time.Duration(perSecond))
	})
	row(fmt.Sprint("4 guests with ", matches, " Kayles matches each"), func(c *crowd) {
		for range 4 {
			c.addKaylesGrinder(matches)
		}
	})
	row(fmt.Sprint(perSecond, " new misère codes a second"), func(c *crowd) { c.addNewCodes(time.Second / time.Duration(perSecond)) })
}

// addUnreadReviews asks for so many reviews of the longest game, each on a connection of its own, and reads none.
func (c *crowd) addUnreadReviews(count int, gap time.Duration) {
	game := &protocol.Match{Game: *longestGame()}
	for range 1200 {
		move, _ := crawl(game) // never fails
		game.Moves = append(game.Moves, move)
	}
	body, err := json.Marshal(protocol.Line{Game: game.Game, Moves: game.Moves})
	c.site.check(err)
	ctx := c.site.ctx
	c.active.Go(func() {
		for i := 0; i < count && task.Sleep(ctx, gap); i++ {
			if err := postAndLeaveUnread(ctx, c.site.anyNode(), "/api/v1/reviews", body); err != nil {
				c.site.fail(fmt.Errorf("asking for a review: %w", err))
			}
		}
	})
}

// addNewCodes keeps asking about games that nobody has asked about, each of which needs a table of the largest size.
func (c *crowd) addNewCodes(gap time.Duration) {
	ctx := c.site.ctx
	c.active.Go(func() {
		for n := 0; task.Sleep(ctx, gap); n++ {
			code := fmt.Sprintf("4.777777777777%04o", n%4096)
			body, _ := json.Marshal(protocol.Game{Variant: "octal", Code: code, Misere: true, Heaps: []int64{60}})
			if err := postAndLeaveUnread(ctx, c.site.anyNode(), "/api/v1/analysis", body); err != nil {
				c.site.fail(fmt.Errorf("asking for an analysis: %w", err))
			}
		}
	})
}

func postAndLeaveUnread(ctx context.Context, addr, path string, body []byte) error {
	request, err := http.NewRequest(http.MethodPost, "http://"+addr+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	conn, err := hogDialer.DialContext(ctx, "tcp", addr)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	return request.Write(conn)
}

// addKaylesGrinder adds a guest who keeps so many matches going against the perfect bot, as fast as the limits allow.
// The guest plays winning moves, since the bot thinks hardest when it is lost.
func (c *crowd) addKaylesGrinder(matches int) {
	ctx := c.site.ctx
	p := &player{
		crowd: c, matches: map[string]*protocol.Match{},
		Client: &client.Client{URL: "http://" + c.site.anyNode(), Dial: hogDialer.DialContext},
	}
	c.site.check(p.signIn(ctx))
	c.site.Cleanup(p.Close)
	start := protocol.Request{
		Type: protocol.RequestPlayBot, Level: "perfect", First: protocol.FirstMe,
		Game: &protocol.Game{Variant: "kayles", Heaps: []int64{30, 29}},
	}
	for range matches {
		p.insist(ctx, start)
	}
	c.active.Go(func() {
		answered := map[turn]bool{}
		for {
			match, err := p.next(ctx)
			if err != nil {
				c.site.fail(err)
				return
			}
			t := turn{match.ID, len(match.Moves)}
			if answered[t] || match.Result == nil && t.ply%2 == 1 {
				continue
			}
			if answered[t] = true; match.Result != nil {
				p.insist(ctx, start)
			} else if move, err := winningMove(match); err != nil {
				c.site.fail(err)
			} else {
				p.insist(ctx, protocol.Request{Type: protocol.RequestMove, MatchID: t.matchID, Ply: &t.ply, Move: &move})
			}
		}
	})
}

// insist sends a request in the background, and again for as long as it is rate_limited.
func (p *player) insist(ctx context.Context, request protocol.Request) {
	p.crowd.active.Go(func() {
		_, err := p.Request(ctx, request)
		for protocol.CodeOf(err) == protocol.RateLimited && task.Sleep(ctx, time.Second+rand.N(time.Second)) {
			_, err = p.Request(ctx, request)
		}
		if err != nil {
			p.crowd.site.fail(fmt.Errorf("%s: %w", request.Type, err))
		}
	})
}

func winningMove(match *protocol.Match) (string, error) {
	start, err := rules.NewPosition(match.Game)
	if err != nil {
		return "", err
	}
	position, err := start.Replay(match.Moves)
	if err != nil {
		return "", err
	}
	for move := range position.WinningMoves() {
		return move.String(), nil
	}
	return "", fmt.Errorf("match %s has no winning move", match.ID)
}
