// Package wire is a WebSocket of text messages on which any goroutine may send, without waiting. It finds a dead peer
// by itself, and measures the round trip to a live one.
package wire

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/internal/platform/outbox"
)

// closeTimeout is how long a client has to answer a close frame.
const closeTimeout = 2 * time.Second

// Conn is the server's end.
type Conn struct {
	socket *websocket.Conn

	mu      sync.Mutex
	started bool
	closed  bool // by this end: nothing more is sent
	pings
}

var writeBuffers sync.Pool

// Upgrade turns a request from any origin into a connection. If that fails, it has refuse answer the request.
func Upgrade(w http.ResponseWriter, r *http.Request, budget outbox.Budget, refuse func(reason error)) (*Conn, error) {
	upgrader := websocket.Upgrader{
		ReadBufferSize:  128,
		WriteBufferSize: 4096,
		WriteBufferPool: &writeBuffers,
		Error:           func(_ http.ResponseWriter, _ *http.Request, _ int, reason error) { refuse(reason) },
		CheckOrigin:     func(*http.Request) bool { return true },
	}
	socket, err := upgrader.Upgrade(withOutbox{w, budget}, r, nil)
	if err != nil {
		return nil, err
	}
	c := &Conn{socket: socket}
	socket.SetPongHandler(c.pong)
	return c, nil
}

// withOutbox hands the WebSocket library an outbox in place of the bare connection.
type withOutbox struct {
	http.ResponseWriter
	budget outbox.Budget
}

func (w withOutbox) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	return outbox.New(conn, w.budget), buffers, nil
}

// Start sends the first message, and begins to ping. What is sent before it is dropped.
func (c *Conn) Start(first []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.started = true
	c.write(websocket.TextMessage, first)
	c.timer = time.AfterFunc(pingInterval, c.keepPinging)
	c.ping()
}

// Started reports whether the first message has been sent.
func (c *Conn) Started() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.started
}

// Send queues a message.
func (c *Conn) Send(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.started {
		c.write(websocket.TextMessage, message)
	}
}

func (c *Conn) write(kind int, data []byte) {
	if !c.closed {
		_ = c.socket.WriteMessage(kind, data) // fails once the connection has ended, which Read finds
	}
}

// Close says goodbye after all that was sent. Reading ends when the client answers, or fails to. The reason is for
// whoever debugs a client.
func (c *Conn) Close(code int, reason string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.closed {
		c.write(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason))
		c.closed = true
		_ = c.socket.NetConn().SetReadDeadline(time.Now().Add(closeTimeout)) // fails only if it is cut already
	}
}

// Closing reports whether this end has closed or cut the connection. A peer that has left may still have requests waiting.
func (c *Conn) Closing() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closed
}

// Cut ends the connection at once.
func (c *Conn) Cut() {
	c.mu.Lock()
	c.closed = true
	if c.timer != nil {
		c.timer.Stop()
	}
	c.mu.Unlock()
	_ = c.socket.Close()
}

var readBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Read hands each message of up to maxSize bytes to handle, which must not keep it, until the connection ends. The caller
// then cuts it.
//
// A message that breaks the protocol closes the connection with the code for that. Reading goes on until the client's
// answer, since a connection that is closed with data unread loses the close frame.
func (c *Conn) Read(maxSize int, handle func(message []byte)) {
	for {
		kind, reader, err := c.socket.NextReader()
		if err != nil {
			return
		}
		c.silentPings.Store(0)
		message := readBuffers.Get().(*bytes.Buffer) // only now, so that an idle connection holds none
		switch _, err := message.ReadFrom(io.LimitReader(reader, int64(maxSize)+1)); {
		case err != nil:
			return
		case message.Len() > maxSize:
			c.Close(websocket.CloseMessageTooBig, fmt.Sprintf("A message has at most %d bytes.", maxSize))
		case kind != websocket.TextMessage:
			c.Close(websocket.CloseUnsupportedData, "Send JSON in text frames.")
		case !utf8.Valid(message.Bytes()):
			c.Close(websocket.CloseInvalidFramePayloadData, "The text is not valid UTF-8.")
		default:
			handle(message.Bytes())
		}
		message.Reset()
		readBuffers.Put(message)
	}
}
