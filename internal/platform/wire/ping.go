package wire

import (
	"crypto/rand"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

const (
	pingInterval = 10 * time.Second
	// maxSilentPings is how many intervals without a sign of life make a peer dead.
	maxSilentPings = 4
	// minPingGap keeps a ping on its way from being replaced by the next.
	minPingGap = time.Second
)

// pings is the part of a Conn that watches the peer. The connection's lock guards the fields that are not atomic.
type pings struct {
	silentPings atomic.Int32
	roundTrip   atomic.Int64

	timer *time.Timer
	// nonce ties a pong to its ping, which was sent at pinged.
	nonce  string
	pinged time.Time
}

// Lag returns the latest round trip.
func (c *Conn) Lag() time.Duration { return time.Duration(c.roundTrip.Load()) }

// MeasureLag pings now, unless that has just been done.
func (c *Conn) MeasureLag() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ping()
}

func (c *Conn) keepPinging() {
	if c.silentPings.Add(1) > maxSilentPings {
		c.Cut()
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ping(); !c.closed {
		c.timer.Reset(pingInterval)
	}
}

func (c *Conn) ping() {
	if c.started && time.Since(c.pinged) >= minPingGap {
		c.nonce, c.pinged = rand.Text()[:8], time.Now()
		c.write(websocket.PingMessage, []byte(c.nonce))
	}
}

func (c *Conn) pong(nonce string) error {
	c.silentPings.Store(0)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.nonce != "" && nonce == c.nonce {
		c.nonce = ""
		c.roundTrip.Store(int64(time.Since(c.pinged)))
	}
	return nil
}
