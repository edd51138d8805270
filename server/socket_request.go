package server

import (
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// exchange is one request on a socket, with the answer that its success gets.
type exchange struct {
	protocol.Request
	received time.Time
	op       operation
	// unreadable is why the request cannot be handled, whoever sent it.
	unreadable error
	ok         protocol.OK
}

var exchanges = sync.Pool{New: func() any { return new(exchange) }}

// maxLine is how many requests of one socket may wait before it is read no further.
const maxLine = 8

// requestLine keeps a socket's requests in order while its reader goes on. Only the reader uses it.
type requestLine struct {
	length atomic.Int32
	// last is closed when the latest request has been handled.
	last chan struct{}
}

func (l *requestLine) wait() {
	if l.last != nil {
		<-l.last
	}
}

// receive leaves any request that may be slow to a goroutine, so that a move behind it is read, and timed, as it arrives.
// A move with nothing ahead of it is handled by the reader itself, which is cheaper.
func (s *socket) receive(line *requestLine, message []byte) {
	x := exchanges.Get().(*exchange)
	*x = exchange{received: time.Now(), op: operation{quota: requests}}
	x.unreadable = task.Catch(func() (err error) {
		x.op, err = readRequest(message, &x.Request)
		return err
	})
	if x.unreadable != nil {
		x.ID = requestID(message)
	}
	if x.Type == protocol.RequestMove && line.length.Load() == 0 {
		s.inTurn(func() { s.handle(x) })
		return
	}
	before, done := line.last, make(chan struct{})
	line.last = done
	full := line.length.Add(1) >= maxLine
	go func() {
		defer close(done)
		defer line.length.Add(-1)
		if before != nil {
			<-before
		}
		s.inTurn(func() { s.handle(x) })
	}()
	if full {
		line.wait()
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
	if limited := s.server.limits.charge(x.op.quota, s.caller, 1); limited != nil {
		return limited
	}
	switch {
	case x.op.acts && s.session == nil:
		return s.signedOut()
	case x.unreadable != nil:
		return x.unreadable
	}
	return x.op.handle(s, x)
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
