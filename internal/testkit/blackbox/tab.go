package blackbox

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/protocol"
)

// Tab is one socket, and all that it has heard. Its helpers fail the test on a surprise. One goroutine uses it at a time.
type Tab struct {
	Caller
	protocol.Player
	Hello *protocol.Hello

	t         testing.TB
	conn      *websocket.Conn
	listening sync.WaitGroup
	lastID    int64
	// onDemand means that nothing reads the socket until the tab waits for something.
	onDemand bool
	// heard is how many events [Tab.Hears] has passed.
	heard int
	// news has a value when the fields below may have changed.
	news chan struct{}

	mu      sync.Mutex
	events  []string
	answers map[int64]protocol.Event
	matches map[string]protocol.Match
	// order has the ids of the matches, as they first appeared.
	order  []string
	broken error
}

// Open returns a new socket of the caller, which has had its hello.
func (c Caller) Open() *Tab {
	c.Node.t.Helper()
	return c.open(false)
}

// OpenCrowd returns so many sockets, each of which is read only while the test waits on it. With a goroutine each, an
// event for all of them would keep this process's links to Redis waiting for seconds on a busy machine.
func (c Caller) OpenCrowd(size int) (crowd []*Tab) {
	c.Node.t.Helper()
	for range size {
		crowd = append(crowd, c.open(true))
	}
	return crowd
}

func (c Caller) open(onDemand bool) *Tab {
	c.Node.t.Helper()
	tab := &Tab{Caller: c, t: c.Node.t, onDemand: onDemand}
	tab.connect()
	tab.t.Cleanup(tab.Close)
	return tab
}

// Reopen moves the tab to a new socket on a node, as a reload does. It forgets all that it has heard.
func (tab *Tab) Reopen(node *Node) {
	tab.t.Helper()
	tab.Close()
	*tab = Tab{Caller: Caller{Node: node, Token: tab.Token, Address: tab.Address}, t: tab.t}
	tab.connect()
}

func (tab *Tab) connect() {
	tab.t.Helper()
	dialer := websocket.Dialer{HandshakeTimeout: Patience}
	conn, response, err := dialer.Dial("ws://"+tab.Node.Addr+"/api/v1/ws", tab.header())
	if err != nil {
		tab.t.Fatalf("opening a socket: %v", err)
	}
	_ = response.Body.Close()
	tab.conn, tab.news = conn, make(chan struct{}, 1)
	tab.answers, tab.matches = map[int64]protocol.Event{}, map[string]protocol.Match{}
	if !tab.onDemand {
		tab.listening.Go(func() {
			for tab.read() {
			}
		})
	}
	tab.await("hello", func() bool { return tab.Hello != nil })
	if tab.Hello.Player != nil {
		tab.Player = *tab.Hello.Player
	}
}

// On returns a new tab of the same player on a node.
func (tab *Tab) On(node *Node) *Tab {
	tab.t.Helper()
	return Caller{Node: node, Token: tab.Token, Address: tab.Address}.Open()
}

// Close cuts the socket.
func (tab *Tab) Close() {
	if tab.conn != nil {
		_ = tab.conn.Close()
		tab.listening.Wait()
	}
}

// read takes in one event, and reports whether more can follow.
func (tab *Tab) read() bool {
	_, message, err := tab.conn.ReadMessage()
	tab.mu.Lock()
	if err == nil {
		err = tab.note(message)
	}
	tab.broken = err
	tab.mu.Unlock()
	select {
	case tab.news <- struct{}{}:
	default:
	}
	return err == nil
}

func (tab *Tab) note(message []byte) error {
	tab.events = append(tab.events, string(message))
	event, err := protocol.DecodeEvent(message)
	switch event := event.(type) {
	case *protocol.Hello:
		tab.Hello = event
	case *protocol.OK:
		tab.answers[event.ID] = event
	case *protocol.Failure:
		tab.answers[*cmp.Or(event.ID, new(int64))] = event
	case *protocol.Snapshot:
		if _, known := tab.matches[event.Match.ID]; !known {
			tab.order = append(tab.order, event.Match.ID)
		}
		tab.matches[event.Match.ID] = event.Match
	case *protocol.Moved:
		match, known := tab.matches[event.MatchID]
		if !known || event.Ply != len(match.Moves) {
			return fmt.Errorf("%s does not continue the %d moves before it", message, len(match.Moves))
		}
		match.Moves, match.Standing = append(match.Moves, event.Move), event.Standing
		tab.matches[event.MatchID] = match
	}
	return err
}

// await waits until the condition holds, which it tests under the lock.
func (tab *Tab) await(what string, condition func() bool) {
	tab.t.Helper()
	if err := tab.wait(condition); err != nil {
		tab.t.Fatalf("%s was waiting for %s: %v", cmp.Or(tab.Name, "a socket"), what, err)
	}
}

func (tab *Tab) wait(condition func() bool) error {
	for timeout := time.After(Patience); ; {
		tab.mu.Lock()
		holds, broken := condition(), tab.broken
		tab.mu.Unlock()
		if holds {
			return nil
		} else if broken != nil {
			return broken
		}
		if tab.onDemand {
			_ = tab.conn.SetReadDeadline(time.Now().Add(Patience)) // if it fails, so does the read
			tab.read()
		}
		select {
		case <-tab.news:
		case <-timeout:
			return fmt.Errorf("it did not come within %v", Patience)
		}
	}
}

// Send sends a request, and returns a function that waits for its answer. A refusal is a [*protocol.Error].
func (tab *Tab) Send(request protocol.Request) (answer func() (protocol.OK, error)) {
	tab.lastID++
	request.ID = new(tab.lastID)
	unsent := tab.conn.WriteJSON(request)
	return func() (protocol.OK, error) {
		if unsent != nil {
			return protocol.OK{}, unsent
		}
		var event protocol.Event
		if err := tab.wait(func() bool { event = tab.answers[*request.ID]; return event != nil }); err != nil {
			return protocol.OK{}, fmt.Errorf("no answer: %w", err)
		}
		if failure, failed := event.(*protocol.Failure); failed {
			return protocol.OK{}, &failure.Error
		}
		return *event.(*protocol.OK), nil
	}
}

// Do sends a request that must succeed.
func (tab *Tab) Do(request protocol.Request) protocol.OK {
	tab.t.Helper()
	ok, err := tab.Send(request)()
	if err != nil {
		tab.t.Fatalf("%s of %s gave %q: %v", request.Type, tab.Name, protocol.CodeOf(err), err)
	}
	return ok
}

// Try sends a request, and returns the code of its refusal or "".
func (tab *Tab) Try(request protocol.Request) protocol.Code {
	tab.t.Helper()
	_, err := tab.Send(request)()
	if err != nil && protocol.CodeOf(err) == "" {
		tab.t.Fatalf("%s of %s: %v", request.Type, tab.Name, err)
	}
	return protocol.CodeOf(err)
}

// Insists sends a request again while it gets unavailable. It must succeed in the end.
func (tab *Tab) Insists(request protocol.Request) (ok protocol.OK) {
	tab.t.Helper()
	var err error
	Eventually(tab.t, func() error {
		ok, err = tab.Send(request)()
		return Unless(protocol.CodeOf(err) != protocol.Unavailable, "%s of %s is still unavailable", request.Type, tab.Name)
	})
	if err != nil {
		tab.t.Fatalf("%s of %s gave %q: %v", request.Type, tab.Name, protocol.CodeOf(err), err)
	}
	return ok
}

// Hears waits for an event whose JSON passes the test, and which came after the last one that it waited for.
func (tab *Tab) Hears(what string, test func(event string) bool) {
	tab.t.Helper()
	tab.await(what, func() bool {
		for tab.heard < len(tab.events) {
			if tab.heard++; test(tab.events[tab.heard-1]) {
				return true
			}
		}
		return false
	})
}

// Has returns a test for an event that has all the parts.
func Has(parts ...string) func(string) bool {
	return func(event string) bool { return hasAll(event, parts) }
}

// Sees waits until the events have brought a match to a state that passes the test.
func (tab *Tab) Sees(id string, test func(protocol.Match) bool) (match protocol.Match) {
	tab.t.Helper()
	tab.await("a change of the match "+id, func() (known bool) {
		match, known = tab.matches[id]
		return known && test(match)
	})
	return match
}

// Seated waits for a running match of a pool, and returns the latest.
func (tab *Tab) Seated(poolID string) (match protocol.Match) {
	tab.t.Helper()
	tab.await("a match of "+poolID, func() bool {
		for _, id := range slices.Backward(tab.order) {
			if match = tab.matches[id]; match.Pool == poolID && match.Result == nil {
				return true
			}
		}
		return false
	})
	return match
}

// Known returns the matches that the tab has heard of so far.
func (tab *Tab) Known() (matches []protocol.Match) {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	for _, id := range tab.order {
		matches = append(matches, tab.matches[id])
	}
	return matches
}
