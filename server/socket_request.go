package server

import (
	"encoding/json"
	"sync"
	"time"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// exchange is one request on a socket, with the answer that its success gets.
type exchange struct {
	protocol.Request
	received time.Time
	ok       protocol.OK
}

var exchanges = sync.Pool{New: func() any { return new(exchange) }}

func (s *socket) handle(message []byte, received time.Time) {
	x := exchanges.Get().(*exchange)
	defer exchanges.Put(x)
	*x = exchange{received: received}
	if err := s.perform(message, x); err != nil {
		s.send(&protocol.Failure{ID: requestID(message), Error: s.server.refusalFor(err, string(x.Type), s.language)})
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

func (s *socket) perform(message []byte, x *exchange) error {
	op, err := readRequest(message, &x.Request)
	if limited := s.server.limits.charge(op.quota, s.caller, 1); limited != nil {
		return limited
	}
	switch {
	case op.acts && s.session == nil:
		return errSignedOut
	case err != nil:
		return err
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
