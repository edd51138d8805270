package server

import (
	"slices"
	"sync"
	"time"

	"github.com/nimhall/nimhall/protocol"
)

const (
	// maxLineBytes is how much of a socket's requests may be unanswered before it is read no further. Each counts as its
	// text and exchangeBytes more, so a move for each of a player's 100 matches fits.
	maxLineBytes  = 40 << 10
	exchangeBytes = 256
)

// requestLine has a socket's unanswered requests, oldest first. They start one after another, except that a command in a
// match which has waited too long passes all that do not act on that match. Answers are always in order.
type requestLine struct {
	mu       sync.Mutex
	shorter  sync.Cond
	requests []*exchange
	bytes    int
}

// linePlace is what the line knows of a request. The line's lock guards it.
type linePlace struct {
	started, done bool
	// purpose is nil until a request has waited so long that it matters.
	purpose *purpose
}

type purpose struct {
	access  access
	matchID string
}

func (x *exchange) bytes() int { return exchangeBytes + len(x.message) }

// add waits for room. It reports whether the request is the only one, which the caller must then start.
func (l *requestLine) add(x *exchange) (alone bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.bytes+x.bytes() > maxLineBytes {
		l.shorter.Wait()
	}
	x.started = len(l.requests) == 0
	l.requests, l.bytes = append(l.requests, x), l.bytes+x.bytes()
	return x.started
}

// startDue calls start, which must not wait, for each request whose time has come.
func (l *requestLine) startDue(start func(*exchange)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i, x := range l.requests {
		if i > 0 && time.Since(x.received) < maxUrgentWait {
			return
		}
		if !x.started && (i == 0 || x.mayPass(l.requests[:i])) {
			x.started = true
			start(x)
		}
	}
}

func (x *exchange) mayPass(earlier []*exchange) bool {
	own := x.readPurpose()
	return own.access == commands && own.matchID != "" && !slices.ContainsFunc(earlier, func(other *exchange) bool {
		return !other.done && other.readPurpose().access != looks && other.readPurpose().matchID == own.matchID
	})
}

// readPurpose decodes a copy of its own, since the request's worker may be decoding too.
func (x *exchange) readPurpose() *purpose {
	if x.purpose == nil {
		var request protocol.Request
		op, _ := readRequest(x.message, &request) // the worker refuses what cannot be read
		x.purpose = &purpose{op.access, request.MatchID}
	}
	return x.purpose
}

// finish marks a request as done, and calls answer, which must not wait, for each done one that has no other before it.
func (l *requestLine) finish(x *exchange, answer func(*exchange)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	x.done = true
	for len(l.requests) > 0 && l.requests[0].done {
		first := l.requests[0]
		l.requests, l.bytes = slices.Delete(l.requests, 0, 1), l.bytes-first.bytes()
		answer(first)
	}
	l.shorter.Signal()
}

// awaitEmpty is for the socket's reader, as add is.
func (l *requestLine) awaitEmpty() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for len(l.requests) > 0 {
		l.shorter.Wait()
	}
}
