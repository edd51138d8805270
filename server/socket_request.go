package server

import (
	"bytes"
	"encoding/json"
	"sync"
	"time"

	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// exchange is one request on a socket, with its answer.
type exchange struct {
	protocol.Request
	linePlace
	message  []byte
	received time.Time
	// ok is what a success is answered with. answer is nil for a success that has no id.
	ok     protocol.OK
	answer protocol.Event
}

var exchanges = sync.Pool{New: func() any { return new(exchange) }}

// receive leaves the request to a worker. So a move behind a slow request is read, and timed, as it arrives, and the
// reader's stack, which every socket keeps, stays small.
func (s *socket) receive(message []byte) {
	x := exchanges.Get().(*exchange)
	*x = exchange{received: time.Now(), message: bytes.Clone(message)}
	if s.line.add(x) {
		s.start(x)
	} else {
		time.AfterFunc(maxUrgentWait, s.startDue)
	}
}

func (s *socket) start(x *exchange) { s.server.cfg.Workers.Go(func() { s.handle(x) }) }

func (s *socket) startDue() { s.line.startDue(s.start) }

func (s *socket) handle(x *exchange) {
	defer s.startDue()
	op, unreadable := readRequest(x.message, &x.Request)
	if s.awaitTurn(op.access == commands, x.received) {
		defer s.endTurn()
	}
	s.guard(func() {
		if err := s.perform(x, op, unreadable); err != nil {
			x.answer = &protocol.Failure{ID: x.ID, Error: s.server.refusalFor(err, string(x.Type), s.language)}
		} else if x.ID != nil {
			x.ok.ID, x.answer = *x.ID, &x.ok
		}
	})
	s.line.finish(x, s.answer)
}

func (s *socket) answer(x *exchange) {
	if x.answer != nil {
		s.send(x.answer)
	}
	exchanges.Put(x)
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

func (s *socket) perform(x *exchange, op operation, unreadable error) error {
	if unreadable != nil {
		x.ID = requestID(x.message)
	}
	if limited := s.server.limits.charge(op.quota, s.caller, 1); limited != nil {
		return limited
	}
	switch {
	case op.access != looks && s.session == nil:
		return s.signedOut()
	case unreadable != nil:
		return unreadable
	}
	return op.handle(s, x)
}

// readRequest returns an operation with a quota even if it fails.
func readRequest(message []byte, request *protocol.Request) (operation, error) {
	if err := task.Catch(func() error { return protocol.Decode(message, request) }); err != nil {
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
