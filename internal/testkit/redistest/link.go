package redistest

import (
	"bufio"
	"context"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/proctest"
)

// Link is a proxy before a server that has no TLS or password. It reads the commands that pass, so that a test can
// delay, count or hold them. It ends with its owner.
type Link struct {
	// URL is its address for --redis.
	URL string

	life    context.Context
	running sync.WaitGroup
	delay   atomic.Int64
	inspect atomic.Pointer[func(Command)]
}

// NewLink returns a link that passes everything on at once.
func (s *Server) NewLink(t proctest.Owner) *Link {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	life, end := context.WithCancel(context.Background())
	l := &Link{URL: "redis://" + listener.Addr().String(), life: life}
	l.Inspect(func(Command) {})
	t.Cleanup(func() {
		end()
		_ = listener.Close()
		l.running.Wait()
	})
	l.running.Go(func() {
		for node, err := listener.Accept(); err == nil; node, err = listener.Accept() {
			l.running.Go(func() { l.carry(node, s.Addr) })
		}
	})
	return l
}

// Delay adds so much to every round trip from now on.
func (l *Link) Delay(delay time.Duration) { l.delay.Store(int64(delay)) }

// Inspect replaces the function that sees each command before the server does. Connections call it concurrently.
func (l *Link) Inspect(inspect func(Command)) { l.inspect.Store(&inspect) }

// Hold stops each command that passes the test, and those behind it on its connection, until release is called. They
// then reach the server even if their sender has given up. The channel is closed once a command is being held.
// Hold replaces the function given to [Link.Inspect].
func (l *Link) Hold(test func(Command) bool) (holding <-chan struct{}, release func()) {
	reached := make(chan struct{})
	reach := sync.OnceFunc(func() { close(reached) })
	held, release := context.WithCancel(l.life)
	l.Inspect(func(command Command) {
		if held.Err() == nil && test(command) {
			reach()
			<-held.Done()
		}
	})
	return reached, release
}

// parcel is a command on its way.
type parcel struct {
	Command
	due time.Time
}

func (l *Link) carry(node net.Conn, serverAddr string) {
	defer node.Close()
	server, err := net.Dial("tcp", serverAddr)
	if err != nil {
		return
	}
	defer server.Close()
	defer context.AfterFunc(l.life, func() { _ = node.Close() })()
	l.running.Go(func() { _, _ = io.Copy(node, server) })

	// Commands are read ahead, so that a pipeline is delayed once and not once for each of them.
	parcels := make(chan parcel, 1024)
	l.running.Go(func() {
		defer close(parcels)
		from := bufio.NewReader(node)
		for command, err := readCommand(from); err == nil; command, err = readCommand(from) {
			parcels <- parcel{command, time.Now().Add(time.Duration(l.delay.Load()))}
		}
	})
	to := bufio.NewWriter(server)
	for next := range parcels {
		time.Sleep(time.Until(next.due))
		(*l.inspect.Load())(next.Command)
		if next.writeTo(to); len(parcels) == 0 && to.Flush() != nil {
			_ = node.Close()
		}
	}
}
