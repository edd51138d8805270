//go:build !unix

package outbox

import "net"

// nonblockingWriter takes nothing on other systems, which leaves all writing to the outbox's goroutine.
type nonblockingWriter struct{}

func (*nonblockingWriter) attach(net.Conn)  {}
func (*nonblockingWriter) write([]byte) int { return 0 }
