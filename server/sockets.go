package server

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
)

// sockets are those open on this node.
type sockets struct {
	mu       sync.Mutex
	open     map[*socket]struct{}
	draining bool
	ended    sync.WaitGroup
}

// add reports false once the node is draining.
func (all *sockets) add(s *socket) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.draining {
		return false
	}
	if all.open == nil {
		all.open = map[*socket]struct{}{}
	}
	all.open[s] = struct{}{}
	all.ended.Add(1)
	return true
}

func (all *sockets) remove(s *socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.open, s)
	all.ended.Done()
}

func (all *sockets) list() []*socket {
	all.mu.Lock()
	defer all.mu.Unlock()
	return slices.Collect(maps.Keys(all.open))
}

func (all *sockets) announceStatus(change siteclock.Change) {
	if change.Emptied { // so that none goes on as a player whom the next site does not have
		for _, s := range all.list() {
			s.later(func() { s.closeFor(siteclock.ErrEmptied) })
		}
	}
	if !change.Lost && !change.Back {
		return
	}
	message := feed.NewMessage(feed.Plain(&protocol.Status{Available: change.Back}))
	for _, s := range all.list() {
		s.Deliver(message)
	}
}

const restartReason = "The server is restarting: connect again."

// Drain lets each socket finish the request in hand, and closes it with a code that says to connect again. Those
// still open when ctx ends are cut. http.Server.Shutdown does none of this, since it does not see upgraded sockets.
func (s *Server) Drain(ctx context.Context) {
	all := &s.sockets
	all.mu.Lock()
	all.draining = true
	all.mu.Unlock()
	for _, socket := range all.list() {
		socket.later(func() { socket.conn.Close(websocket.CloseServiceRestart, restartReason) })
	}
	defer context.AfterFunc(ctx, func() {
		for _, socket := range all.list() {
			socket.conn.Cut()
		}
	})()
	all.ended.Wait()
}
