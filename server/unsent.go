package server

import (
	"time"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// What a client has not read yet stays in the node's memory: a large answer to a request, or the backlog of a socket.
// These bounds are on memory and not on a rate, so they hold even when the limits are off.
const (
	maxUnsentOfAddress = 16 << 20
	maxUnsentOfNode    = 64 << 20
	// smallAnswer and below is never refused. The system takes that much off the node's hands at once.
	smallAnswer = 64 << 10
	// wholeNode is no address.
	wholeNode = ""
)

var errUnsent = withRetry(protocol.Refuse(protocol.RateLimited, words.New("request.answers-unread")), time.Second)

func (l *limits) holdUnsent(address string, bytes int) bool {
	most := maxUnsentOfAddress
	if l.off { // as in a load test, where all come from one address
		most = maxUnsentOfNode
	}
	if !l.unsent.Acquire(address, bytes, most) {
		return false
	}
	if !l.unsent.Acquire(wholeNode, bytes, maxUnsentOfNode) {
		l.unsent.Release(address, bytes)
		return false
	}
	return true
}

func (l *limits) releaseUnsent(address string, bytes int) {
	l.unsent.Release(address, bytes)
	l.unsent.Release(wholeNode, bytes)
}

// whileSending counts an answer as unsent during send, or refuses it.
func (l *limits) whileSending(address string, bytes int, send func() error) error {
	if bytes > smallAnswer {
		if !l.holdUnsent(address, bytes) {
			return errUnsent
		}
		defer l.releaseUnsent(address, bytes)
	}
	return send()
}

// backlogBudget charges a socket's backlog to its address.
type backlogBudget struct {
	server  *Server
	address string
}

func (b backlogBudget) Hold(bytes int) bool { return b.server.limits.holdUnsent(b.address, bytes) }
func (b backlogBudget) Release(bytes int)   { b.server.limits.releaseUnsent(b.address, bytes) }
func (b backlogBudget) Dropped()            { b.server.cfg.Metrics.SlowSockets.Inc() }
