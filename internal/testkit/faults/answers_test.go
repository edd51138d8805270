package faults

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/http"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

// longestLine is a game whose review has over 2 MB.
func longestLine() protocol.Line {
	line := protocol.Line{Game: *LongestGame()}
	for ply := range 1200 {
		line.Moves = append(line.Moves, Crawl(ply))
	}
	return line
}

// serveLimited returns a node with the default limits.
func serveLimited(t *testing.T) *Node {
	t.Helper()
	return Serve(t, program, "--redis", newRedis(t).URL())
}

func TestUnreadAnswersAreBounded(t *testing.T) {
	t.Parallel()
	const mebibyte = 1 << 20
	for name, flood := range map[string]struct {
		reviews, addresses int
		gap                time.Duration
		bound              int64
	}{
		"190 at once":         {190, 1, 0, 16 * mebibyte},
		"20 a second":         {40, 1, 50 * time.Millisecond, 16 * mebibyte},
		"from many addresses": {40, 40, 200 * time.Millisecond, 64 * mebibyte},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			node := serveLimited(t)
			var conns []net.Conn
			for i := range flood.reviews {
				conns = append(conns, askForReview(t, node.From(i%flood.addresses)))
				time.Sleep(flood.gap)
			}
			var begun []io.Reader
			for _, conn := range conns {
				response, err := http.ReadResponse(bufio.NewReader(conn), nil) //nolint:bodyclose // closing would read it; its connection is closed
				check.OK(t, err)
				if response.StatusCode != http.StatusTooManyRequests {
					check.Equal(t, response.StatusCode, http.StatusOK)
					begun = append(begun, response.Body)
				}
			}

			// All have begun, so the node was holding at once those that it can still finish.
			var held, each int64
			for _, answer := range begun {
				if size, err := io.Copy(io.Discard, answer); err == nil {
					held, each = held+size, size
				}
			}
			check.Equal(t, len(begun) > 0, true)
			if held > flood.bound+each {
				t.Fatalf("the node held %d MiB of unread answers, and refused %d of %d", held/mebibyte, len(conns)-len(begun), len(conns))
			}
			Eventually(t, func() error { return node.From(100).Call(http.MethodPost, "/reviews", longestLine(), nil) })
		})
	}
}

// askForReview returns a connection on which the request has been sent.
func askForReview(t *testing.T, caller Caller) net.Conn {
	conn, err := (&net.Dialer{Control: likeARealNetwork}).DialContext(t.Context(), "tcp", caller.Node.Addr)
	check.OK(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	check.OK(t, conn.SetDeadline(time.Now().Add(5*Patience)))
	request, err := caller.NewRequest(http.MethodPost, "/reviews", longestLine())
	check.OK(t, err)
	check.OK(t, request.Write(conn))
	return conn
}

// likeARealNetwork makes packets and the window small. On loopback the kernel would take a whole answer off the node.
func likeARealNetwork(_, _ string, socket syscall.RawConn) error {
	var refused error
	err := socket.Control(func(fd uintptr) {
		refused = errors.Join(unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_MAXSEG, 1400),
			unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_RCVBUF, 32<<10))
	})
	return errors.Join(err, refused)
}
