//go:build unix

package outbox

import (
	"net"
	"syscall"
)

// nonblockingWriter writes as much to a connection as the system takes without waiting. It is not safe for concurrent use.
type nonblockingWriter struct {
	raw     syscall.RawConn // nil if the connection is not a plain socket
	attempt func(fd uintptr) bool
	data    []byte
	written int
}

func (w *nonblockingWriter) attach(conn net.Conn) {
	if socket, ok := conn.(syscall.Conn); ok {
		w.raw, _ = socket.SyscallConn()
		w.attempt = func(fd uintptr) bool {
			// Go's sockets do not block. A real error comes again when the rest is written.
			if sent, err := syscall.Write(int(fd), w.data); err == nil {
				w.written = sent
			}
			return true
		}
	}
}

func (w *nonblockingWriter) write(data []byte) int {
	w.data, w.written = data, 0
	if w.raw != nil {
		_ = w.raw.Write(w.attempt)
	}
	w.data = nil
	return w.written
}
