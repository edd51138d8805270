package server

import (
	"time"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// What is on its way to or from a client stays in the node's memory: a large request or answer, or the backlog of a socket.
// These bounds are on memory and not on a rate, so they hold even when the limits are off.
const (
	maxInFlightOfAddress = 16 << 20
	maxInFlightOfNode    = 64 << 20
	// smallAnswer and below is never refused. The system takes that much off the node's hands at once.
	smallAnswer = 64 << 10
	// wholeNode is no address.
	wholeNode = ""
)

var errInFlight = withRetry(protocol.Refuse(protocol.RateLimited, words.New("request.answers-unread")), time.Second)

func (l *limits) holdInFlight(address string, bytes int) bool {
	most := maxInFlightOfAddress
	if l.off { // as in a load test, where all come from one address
		most = maxInFlightOfNode
	}
	if !l.inFlight.Acquire(address, bytes, most) {
		return false
	}
	if !l.inFlight.Acquire(wholeNode, bytes, maxInFlightOfNode) {
		l.inFlight.Release(address, bytes)
		return false
	}
	return true
}

func (l *limits) releaseInFlight(address string, bytes int) {
	l.inFlight.Release(address, bytes)
	l.inFlight.Release(wholeNode, bytes)
}

// whileSending counts an answer as in flight during send, or refuses it.
func (l *limits) whileSending(address string, bytes int, send func() error) error {
	if bytes > smallAnswer {
		if !l.holdInFlight(address, bytes) {
			return errInFlight
		}
		defer l.releaseInFlight(address, bytes)
	}
	return send()
}

// backlogBudget charges a socket's backlog to its address.
type backlogBudget struct {
	server  *Server
	address string
}

func (b backlogBudget) Hold(bytes int) bool { return b.server.limits.holdInFlight(b.address, bytes) }
func (b backlogBudget) Release(bytes int)   { b.server.limits.releaseInFlight(b.address, bytes) }
func (b backlogBudget) Dropped()            { b.server.cfg.Metrics.SlowSockets.Inc() }
