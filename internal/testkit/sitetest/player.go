package sitetest

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/protocol"
)

// Origin is the site's address. Every connection goes to a node's own Dial, so the name is never looked up.
const Origin = "http://nimhall.test"

// Player is one tab: a client with a socket on one node. Its helpers fail the test on a surprise.
type Player struct {
	protocol.Player
	*client.Client
	*client.Socket
	Hello *protocol.Hello

	site *Site
	// unread are the events that no Expect has matched yet.
	unread []protocol.Event
}

// Client returns a client of this node with no socket. Without a token it is a visitor's.
func (n *Node) Client(token string) *client.Client {
	return &client.Client{URL: Origin, Token: token, Dial: n.Dial}
}

// Guest returns a new player, connected to this node.
func (n *Node) Guest() *Player {
	n.site.T.Helper()
	n.site.guests++
	c := n.Client("")
	if _, err := c.NewGuest(n.site.T.Context(), fmt.Sprint("Guest ", n.site.guests)); err != nil {
		n.site.T.Fatal(err)
	}
	return n.Open(c.Token)
}

// Open returns another tab of the token's player, or with no token a visitor's.
func (n *Node) Open(token string) *Player {
	t := n.site.T
	t.Helper()
	p := &Player{Client: n.Client(token), site: n.site}
	var err error
	if p.Socket, err = p.Connect(t.Context()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	if p.Hello = Expect[*protocol.Hello](p, nil); p.Hello.Player != nil {
		p.Player = *p.Hello.Player
	}
	return p
}

// Pair returns two new players, on different nodes.
func (s *Site) Pair() (ada, bo *Player) { return s.Nodes[0].Guest(), s.Nodes[1].Guest() }

func (p *Player) context() (context.Context, context.CancelFunc) {
	return context.WithTimeout(p.site.T.Context(), p.site.patience())
}

// Try sends a request, and returns the code of its refusal or "".
func (p *Player) Try(request protocol.Request) protocol.Code {
	ctx, cancel := p.context()
	defer cancel()
	_, err := p.Request(ctx, request)
	if err != nil && protocol.CodeOf(err) == "" {
		p.site.T.Errorf("%s: %v", request.Type, err)
	}
	return protocol.CodeOf(err)
}

// Do sends a request that must succeed.
func (p *Player) Do(request protocol.Request) protocol.OK {
	p.site.T.Helper()
	ctx, cancel := p.context()
	defer cancel()
	ok, err := p.Request(ctx, request)
	if err != nil {
		p.site.T.Fatalf("%s: %v", request.Type, err)
	}
	return ok
}

// Refused sends a request that must fail with the code.
func (p *Player) Refused(code protocol.Code, request protocol.Request) {
	p.site.T.Helper()
	if got := p.Try(request); got != code {
		p.site.T.Fatalf("%s gave %q, want %q", request.Type, got, code)
	}
}

// Expect returns the oldest unread event of a type that passes the test, which may be nil.
func Expect[E protocol.Event](p *Player, test func(E) bool) E {
	p.site.T.Helper()
	ctx, cancel := p.context()
	defer cancel()
	for i := 0; ; i++ {
		if i == len(p.unread) {
			event, err := p.Next(ctx)
			if err != nil {
				p.site.T.Fatalf("%s was waiting for a %T: %v", p.Name, *new(E), err)
			}
			p.unread = append(p.unread, event)
		}
		if event, ok := p.unread[i].(E); ok && (test == nil || test(event)) {
			p.unread = slices.Delete(p.unread, i, i+1)
			return event
		}
	}
}

// Sees returns the match of the oldest unread snapshot that passes the test.
func (p *Player) Sees(test func(protocol.Match) bool) protocol.Match {
	p.site.T.Helper()
	return Expect(p, func(event *protocol.Snapshot) bool { return test(event.Match) }).Match
}

// Unread returns, and forgets, the events that the server has sent so far.
func (p *Player) Unread() []protocol.Event {
	p.site.T.Helper()
	p.Do(protocol.Request{Type: protocol.RequestPing})
	now, cancel := context.WithCancel(context.Background())
	cancel()
	for event, err := p.Next(now); err == nil; event, err = p.Next(now) {
		p.unread = append(p.unread, event)
	}
	events := p.unread
	p.unread = nil
	return events
}

// Get returns the reply of an API route that must succeed.
func Get[T any](p *Player, path string) (reply T) {
	p.site.T.Helper()
	if err := p.Call(p.site.T.Context(), http.MethodGet, path, nil, &reply); err != nil {
		p.site.T.Fatalf("GET %s: %v", path, err)
	}
	return reply
}

// Calls makes an API request that must end with the code, which is "" for success.
func (p *Player) Calls(method, path string, body any, code protocol.Code) {
	p.site.T.Helper()
	err := p.Call(p.site.T.Context(), method, path, body, nil)
	if protocol.CodeOf(err) != code || code == "" && err != nil {
		p.site.T.Fatalf("%s %s gave %q (%v), want %q", method, path, protocol.CodeOf(err), err, code)
	}
}
