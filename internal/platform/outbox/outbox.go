// Package outbox is a connection whose Write never waits, so that a slow client delays nobody.
//
// What the system takes at once is written by the caller. Only the rest needs a buffer and a goroutine, which an idle
// or a healthy connection never has.
package outbox

import (
	"errors"
	"net"
	"sync"
	"time"
)

const (
	// maxBacklog is how many bytes may wait for a client that does not read, before it is dropped.
	maxBacklog = 1 << 20
	// freeBacklog is the part of that which is not charged to the budget, so that others cannot use it up.
	freeBacklog  = 32 << 10
	writeTimeout = 10 * time.Second
)

var errBacklog = errors.New("the client does not read")

// Budget bounds the bytes that wait for several clients together.
type Budget interface {
	// Hold reports whether so many more bytes may wait. If so, they count until they are released.
	Hold(bytes int) bool
	Release(bytes int)
	// Dropped is called when a client is dropped for its backlog.
	Dropped()
}

type outbox struct {
	net.Conn
	direct nonblockingWriter
	budget Budget

	mu      sync.Mutex
	backlog []byte
	waiting int // bytes in the backlog, or being written from it
	err     error
}

// New wraps a connection. A write that fails closes it, which its reader sees.
func New(conn net.Conn, budget Budget) net.Conn {
	o := &outbox{Conn: conn, budget: budget}
	o.direct.attach(conn)
	return o
}

func (o *outbox) Write(data []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err != nil {
		return 0, o.err
	}
	rest, flushing := data, o.waiting > 0
	if !flushing {
		if rest = data[o.direct.write(data):]; len(rest) == 0 {
			return len(data), nil
		}
	}
	if !o.setWaiting(o.waiting + len(rest)) {
		o.budget.Dropped()
		o.fail(errBacklog)
		return 0, o.err
	}
	if o.backlog = append(o.backlog, rest...); !flushing {
		go o.flush()
	}
	return len(data), nil
}

// setWaiting reports false, and changes nothing, if so many bytes may not wait. The caller holds mu.
func (o *outbox) setWaiting(waiting int) bool {
	switch more := max(0, waiting-freeBacklog) - max(0, o.waiting-freeBacklog); {
	case waiting > maxBacklog, more > 0 && !o.budget.Hold(more):
		return false
	case more < 0:
		o.budget.Release(-more)
	}
	o.waiting = waiting
	return true
}

// fail ends the connection and drops its backlog. The caller holds mu.
func (o *outbox) fail(err error) {
	o.err, o.backlog = err, nil
	o.setWaiting(0)
	_ = o.Close()
}

func (o *outbox) flush() {
	for data := o.take(0, nil); len(data) > 0; {
		_ = o.Conn.SetWriteDeadline(time.Now().Add(writeTimeout))
		_, err := o.Conn.Write(data)
		_ = o.Conn.SetWriteDeadline(time.Time{}) // an old one would fail the next direct write
		data = o.take(len(data), err)
	}
}

// take notes the outcome of one write from the backlog, and returns the bytes for the next.
func (o *outbox) take(written int, err error) (data []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if err != nil {
		o.fail(err)
	} else if o.err == nil {
		o.setWaiting(o.waiting - written)
	}
	data, o.backlog = o.backlog, nil
	return data
}

// SetWriteDeadline does nothing, since Write takes no time.
func (*outbox) SetWriteDeadline(time.Time) error { return nil }
