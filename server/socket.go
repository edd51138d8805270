package server

import (
	"context"
	"net/http"
	"runtime/debug"
	"sync"

	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/protocol"
)

// socket is one client's conversation.
type socket struct {
	server *Server
	wire   *wire
	caller

	// turn is held for one request or one piece of news at a time. It guards the fields below.
	turn    sync.Mutex
	listed  bool // among the node's sockets
	ended   bool
	inLobby bool
	// announced are the latest of the player's matches that the client has been told of.
	announced []string
	// disconnect ends the player's own presence, and stopPresence the events about that of others.
	disconnect, stopPresence func()

	follows follows
}

func (s *Server) openSocket(c *call) (any, error) {
	if !websocket.IsWebSocketUpgrade(c.Request) {
		return nil, protocol.Errorf(protocol.BadRequest, "This route takes only WebSocket connections.")
	}
	if c.unidentified != nil {
		return nil, c.unidentified
	}
	if err := s.limits.openSocket(c.caller); err != nil {
		return nil, err
	}
	c.status = answered
	wire, err := upgrade(outboxing{c.w, s.cfg.Metrics.SlowSockets.Inc}, c.Request, func(w http.ResponseWriter, r *http.Request, _ int, reason error) {
		s.refuse(w, r, protocol.Errorf(protocol.BadRequest, "The upgrade failed: %v.", reason))
	})
	if err != nil {
		s.limits.closeSocket(c.caller)
		return nil, err
	}
	socket := &socket{server: s, wire: wire, caller: c.caller}
	socket.begin()
	go socket.run() // returning from the handler frees what net/http holds for the connection
	return nil, nil
}

func (s *socket) begin() {
	s.turn.Lock() // nothing comes before the hello
	defer s.turn.Unlock()
	s.server.cfg.Metrics.Sockets.Inc()
	if s.listed = s.server.sockets.add(s); s.listed {
		s.guard(s.greet)
	} else {
		s.wire.close(websocket.CloseServiceRestart, restartReason)
	}
}

func (s *socket) run() {
	for {
		message, err := s.wire.read()
		if err != nil {
			break
		}
		s.inTurn(func() { s.handle(message) })
		message.release()
	}
	s.wire.cut()
	s.end()
}

// greet subscribes to the player's news before it reads their matches, so that none falls between the two.
func (s *socket) greet() {
	hello := &protocol.Hello{MatchIDs: []string{}, SeekIDs: []string{}, PoolIDs: []string{}}
	if s.session != nil {
		if err := s.connect(context.Background(), hello); err != nil {
			s.closeFor(err)
			return
		}
	}
	s.wire.start(protocol.AppendEvent(nil, hello))
	if !s.server.cfg.Clock.Available() {
		s.send(&protocol.Status{Available: false})
	}
}

func (s *socket) connect(ctx context.Context, hello *protocol.Hello) (err error) {
	cfg := &s.server.cfg
	s.disconnect, err = cfg.Players.Connect(ctx, s.session, func(notice player.Notice) {
		s.later(func() { s.heed(notice) })
	})
	if err != nil {
		return err
	}
	hello.Player = &s.session.Player
	if hello.MatchIDs, err = cfg.Referee.Running(ctx, s.session.ID); err != nil {
		return err
	}
	s.announced = hello.MatchIDs
	hello.SeekIDs, hello.PoolIDs, err = cfg.Lobby.Offers(ctx, s.session.ID)
	return err
}

func (s *socket) end() {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.ended = true
	for _, id := range s.follows.ids() {
		s.server.cfg.Referee.Unfollow(id, s)
	}
	if s.inLobby {
		s.server.cfg.Lobby.Unfollow(s)
	}
	for _, stop := range []func(){s.stopPresence, s.disconnect} {
		if stop != nil {
			stop()
		}
	}
	s.server.limits.closeSocket(s.caller)
	s.server.cfg.Metrics.Sockets.Dec()
	if s.listed {
		s.server.sockets.remove(s)
	}
}

// closeFor ends a socket that can no longer keep its promises. A new one starts from the stored state.
func (s *socket) closeFor(err error) {
	if s.server.refusalFor(err).Code == protocol.Unauthorized {
		s.wire.close(websocket.ClosePolicyViolation, "The session has ended: sign in again.")
	} else {
		s.wire.close(websocket.CloseTryAgainLater, "The server cannot go on with this socket: connect again.")
	}
}

// later does work in its turn, without making the caller wait.
func (s *socket) later(work func()) { go s.inTurn(work) }

func (s *socket) inTurn(work func()) {
	s.turn.Lock()
	defer s.turn.Unlock()
	if !s.ended && !s.wire.closing() {
		s.guard(work)
	}
}

// guard confines a bug to one socket, as net/http does for one request.
func (s *socket) guard(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			s.server.cfg.Log.Error("a socket's request panicked", "cause", cause, "stack", string(debug.Stack()))
			s.wire.close(websocket.CloseInternalServerErr, "The server failed: connect again.")
		}
	}()
	work()
}

func (s *socket) send(event protocol.Event) { feed.Send(event, s) }

// Deliver makes a socket a [feed.Follower].
func (s *socket) Deliver(message *feed.Message) {
	s.follows.note(message.Event)
	s.wire.send(message.Encoded())
}
