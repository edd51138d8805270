package server

import (
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// exchange is one request on a socket, with the answer that its success gets.
type exchange struct {
	protocol.Request
	message  []byte
	received time.Time
	ok       protocol.OK
}

var exchanges = sync.Pool{New: func() any { return new(exchange) }}

// maxLine is how many requests of one socket may wait before it is read no further.
const maxLine = 8

// requestLine keeps a socket's requests in order while its reader goes on.
type requestLine struct {
	// waiting has nil for the end of the socket.
	waiting   chan *exchange
	unhandled atomic.Int32
}

// receive leaves the request to a worker. So a move behind a slow request is read, and timed, as it arrives, and the
// reader's stack, which every socket keeps, stays small.
func (s *socket) receive(message []byte) {
	x := exchanges.Get().(*exchange)
	*x = exchange{received: time.Now(), message: append(x.message[:0], message...)}
	s.enqueue(x)
}

func (s *socket) enqueue(x *exchange) {
	if s.line.waiting <- x; s.line.unhandled.Add(1) == 1 {
		s.server.cfg.Workers.Go(s.handleLine)
	}
}

func (s *socket) handleLine() {
	for more := true; more; more = s.line.unhandled.Add(-1) > 0 {
		if x := <-s.line.waiting; x != nil {
			s.inTurn(func() { s.handle(x) })
		} else {
			s.end()
		}
	}
}

func (s *socket) handle(x *exchange) {
	defer exchanges.Put(x)
	if err := s.perform(x); err != nil {
		s.send(&protocol.Failure{ID: x.ID, Error: s.server.refusalFor(err, string(x.Type), s.language)})
	} else if x.ID != nil {
		x.ok.ID = *x.ID
		s.send(&x.ok)
	}
}

// requestID finds the id of a request whose other fields may be unreadable.
func requestID(message []byte) *int64 {
	var request struct {
		ID *int64 `json:"id"`
	}
	if json.Unmarshal(message, &request) != nil {
		return nil
	}
	return request.ID
}

func (s *socket) perform(x *exchange) error {
	op, unreadable := readRequest(x.message, &x.Request)
	if unreadable != nil {
		x.ID = requestID(x.message)
	}
	if limited := s.server.limits.charge(op.quota, s.caller, 1); limited != nil {
		return limited
	}
	switch {
	case op.acts && s.session == nil:
		return s.signedOut()
	case unreadable != nil:
		return unreadable
	}
	return op.handle(s, x)
}

// readRequest returns an operation with a quota even if it fails.
func readRequest(message []byte, request *protocol.Request) (operation, error) {
	if err := protocol.Decode(message, request); err != nil {
		return operation{quota: requests}, err
	}
	op, known := operations[request.Type]
	if !known {
		return operation{quota: requests}, refuse.BadRequest(words.New("socket.unknown-type", "type", quote(string(request.Type))))
	}
	if missing := request.Missing(); missing != nil {
		return op, refuse.BadRequest(words.New("socket.missing-field", "type", string(request.Type), "field", missing[0]))
	}
	return op, nil
}
