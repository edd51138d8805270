package main

import (
	"context"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/protocol"
)

// addRegulars adds players who queue, play, read a review of every other match and now and then watch one, over and
// over. A quarter of them play rated sets.
func (c *crowd) addRegulars(matches int) {
	for i := range 2 * matches {
		pool := "casual-nim"
		if i/2%4 == 3 {
			pool = "rated-nim"
		}
		c.add(func(ctx context.Context, p *player) error { return p.frequent(ctx, pool) })
	}
	c.awaitSeated(2 * matches)
}

func (p *player) frequent(ctx context.Context, pool string) error {
	for {
		if _, err := p.Request(ctx, protocol.Request{Type: protocol.RequestQueue, PoolID: pool}); err != nil {
			return err
		}
		match, err := p.play(ctx, nibble)
		if err == nil && match.Rated {
			match, err = p.play(ctx, nibble)
		}
		if err == nil && rand.N(2) == 0 {
			err = p.Call(ctx, http.MethodGet, "/matches/"+match.ID+"/review", nil, nil)
		}
		if err == nil && rand.N(20) == 0 {
			err = p.watchLive(ctx)
		}
		if err != nil {
			return err
		}
	}
}

func (p *player) watchLive(ctx context.Context) error {
	var live protocol.MatchList
	if err := p.Call(ctx, http.MethodGet, "/matches", nil, &live); err != nil || len(live.Matches) == 0 {
		return err
	}
	if match := live.Matches[rand.N(len(live.Matches))]; !slices.ContainsFunc(match.Players[:], func(o protocol.Player) bool { return o.ID == p.id }) {
		_, err := p.Request(ctx, protocol.Request{Type: protocol.RequestWatch, MatchID: match.ID})
		return err
	}
	return nil
}

// addMarathons adds pairs who meet through an invite and play the longest game there is. It returns the matches.
func (c *crowd) addMarathons(matches int) <-chan string {
	started := make(chan string, matches)
	for range matches {
		invite := make(chan string, 1)
		c.add(func(ctx context.Context, p *player) error {
			ok, err := p.Request(ctx, protocol.Request{
				Type: protocol.RequestSeek, Private: true,
				Game: longestGame(), Clock: &protocol.Clock{InitialMS: 3_600_000},
			})
			if invite <- ok.SeekID; err == nil {
				_, err = p.play(ctx, crawl)
			}
			return err
		})
		c.add(func(ctx context.Context, p *player) (err error) {
			var ok protocol.OK
			select {
			case id := <-invite:
				ok, err = p.Request(ctx, protocol.Request{Type: protocol.RequestAccept, SeekID: id})
			case <-ctx.Done():
			}
			if started <- ok.MatchID; err == nil {
				_, err = p.play(ctx, crawl)
			}
			return err
		})
	}
	c.awaitSeated(2 * matches)
	return started
}

// addChallengers adds players who play a bot, until the crowd has finished so many matches.
func (c *crowd) addChallengers(players, matches int, level string) {
	for range players {
		c.add(func(ctx context.Context, p *player) (err error) {
			request := protocol.Request{
				Type: protocol.RequestPlayBot, Level: level, Game: &protocol.Game{}, Clock: &protocol.Clock{InitialMS: 180_000},
			}
			for err == nil && int(c.finished.Load()) < matches {
				if _, err = p.Request(ctx, request); err == nil {
					_, err = p.play(ctx, nibble)
				}
			}
			return err
		})
	}
}

// addSeekers adds players who between them offer so many seeks a second, and withdraw each after two seconds.
func (c *crowd) addSeekers(perSecond int) {
	const life = 2 * time.Second
	for range 2 * perSecond {
		c.add(func(ctx context.Context, p *player) error {
			for task.Sleep(ctx, rand.N(life)); ; {
				ok, err := p.Request(ctx, protocol.Request{Type: protocol.RequestSeek, Game: &protocol.Game{}})
				if err == nil && task.Sleep(ctx, life) {
					_, err = p.Request(ctx, protocol.Request{Type: protocol.RequestCancel, SeekID: ok.SeekID})
				}
				if err != nil {
					return err
				}
			}
		})
	}
}

// addOnlookers adds visitors who send one request and read all that follows. They do not decode it, since the
// generator shares the machine, and would otherwise measure itself. Each fails if nothing comes for long.
func (c *crowd) addOnlookers(visitors int, request protocol.Request) {
	for range visitors {
		c.site.check(c.addOnlooker().WriteJSON(request))
	}
}

// addOnlooker returns the socket of one who has yet to send anything.
func (c *crowd) addOnlooker() *websocket.Conn {
	ctx, dialer := c.site.ctx, websocket.Dialer{ReadBufferSize: 64 << 10}
	conn, response, err := dialer.DialContext(ctx, "ws://"+c.site.anyNode()+"/api/v1/ws", nil)
	c.site.check(err)
	c.site.check(response.Body.Close())
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	c.active.Go(func() {
		for err == nil {
			var message io.Reader
			_ = conn.SetReadDeadline(time.Now().Add(patience)) // the read reports a closed socket
			if _, message, err = conn.NextReader(); err == nil {
				_, err = io.Copy(io.Discard, message)
			}
		}
		c.site.fail(err)
	})
	return conn
}
