package sitetest

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// Node is one of a site's nodes, which a test can kill and start again.
type Node struct {
	*node.Node
	// Link is the node's way to the store.
	Link *Link

	site   *Site
	upkeep *task.Group

	mu     sync.Mutex
	server *http.Server
	dial   func() (net.Conn, error) // nil while the node is dead
	conns  []net.Conn
}

func newNode(site *Site) *Node {
	n := &Node{site: site, Link: NewLink(site.openStore())}
	n.Start()
	site.T.Cleanup(n.Kill)
	return n
}

// Start starts a node that was killed. It remembers nothing.
func (n *Node) Start() {
	t, config := n.site.T, n.site.config
	t.Helper()
	n.Link.Mend()
	config.Store = n.Link
	started, err := node.Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	n.upkeep = task.NewGroup()
	n.upkeep.Go(func(ctx context.Context) {
		if err := started.Run(ctx); err != nil {
			t.Error(err)
		}
	})
	n.mu.Lock()
	defer n.mu.Unlock()
	var listener net.Listener
	if n.site.fakeTime {
		pipes := &pipeListener{conns: make(chan net.Conn), closed: make(chan struct{})}
		listener, n.dial = pipes, pipes.dial
	} else if listener, err = net.Listen("tcp", "127.0.0.1:0"); err == nil {
		n.dial = func() (net.Conn, error) { return net.Dial("tcp", listener.Addr().String()) }
	} else {
		t.Fatal(err)
	}
	server := &http.Server{Handler: started.Server}
	n.Node, n.server = started, server
	go func() { _ = server.Serve(listener) }() // ends with Kill
}

// Kill stops the node as a crash would: it writes nothing more, and says no goodbye.
func (n *Node) Kill() {
	n.Link.Cut()
	n.mu.Lock()
	n.dial = nil
	n.mu.Unlock()
	_ = n.server.Close()
	n.Disconnect()
	n.Server.Drain(context.Background())
	n.upkeep.Stop()
}

// Disconnect cuts the connections that clients have to this node.
func (n *Node) Disconnect() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, conn := range n.conns {
		_ = conn.Close()
	}
	n.conns = nil
}

// Dial connects to this node, whatever the address.
func (n *Node) Dial(context.Context, string, string) (net.Conn, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.dial == nil {
		return nil, errors.New("the node is dead")
	}
	conn, err := n.dial()
	if err == nil {
		n.conns = append(n.conns, conn)
	}
	return conn, err
}

// pipeListener accepts in-memory connections, which fake time needs.
type pipeListener struct {
	conns   chan net.Conn
	closed  chan struct{}
	closing sync.Once
}

func (l *pipeListener) dial() (net.Conn, error) {
	near, far := net.Pipe()
	select {
	case l.conns <- far:
		return near, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipeListener) Close() error {
	l.closing.Do(func() { close(l.closed) })
	return nil
}

func (l *pipeListener) Addr() net.Addr { return &net.UnixAddr{Name: "pipe"} }
