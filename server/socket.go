package server

import (
	"context"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/wire"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// socket is one client's conversation.
type socket struct {
	server *Server
	conn   *wire.Conn
	caller
	// ctx charges costly work to the caller. It never ends: a request goes on if its socket closes, until the store's own
	// time limits end it.
	ctx  context.Context
	line requestLine

	// turn has a value during one request or one notice, which may wait for the store. It guards the fields below.
	turn chan struct{}
	// listed says that the socket is among the node's, which a new one is not once that is draining.
	listed bool
	// hasOffers says that the client may think that the player has a seek or a place.
	hasOffers bool
	// siteNoticeID is that of the moderators' notice which the client has.
	siteNoticeID string

	// mu guards the fields below, which the start of a match needs even without the turn.
	mu            sync.Mutex
	ended         bool
	subscriptions map[topic]subscription
	// announced are the latest of the player's matches that the client has been told of.
	announced []string
	// joining are the matches that the socket is beginning to follow. joined is signalled when it is done with one.
	joining []string
	joined  sync.Cond
}

func (s *Server) openSocket(c *call) (any, error) {
	if !websocket.IsWebSocketUpgrade(c.Request) {
		return nil, refuse.BadRequest(words.New("socket.not-an-upgrade"))
	}
	if c.unidentified != nil {
		return nil, c.unidentified
	}
	if err := s.limits.openSocket(c.caller); err != nil {
		return nil, err
	}
	c.status = answered
	// Any origin may look. Whether its cookie counts has been decided already.
	conn, err := wire.Upgrade(c.w, c.Request, backlogBudget{s, c.address}, func(reason error) {
		s.refuse(c.w, c.Request, refuse.BadRequest(words.New("socket.upgrade-failed", "cause", reason.Error())))
	})
	if err != nil {
		s.limits.closeSocket(c.caller)
		return nil, err
	}
	socket := &socket{
		server: s, conn: conn, caller: c.caller, ctx: c.charging(context.Background()),
		turn: make(chan struct{}, 1), subscriptions: map[topic]subscription{},
	}
	socket.line.shorter.L, socket.joined.L = &socket.line.mu, &socket.mu
	socket.begin()
	go socket.read() // returning from the handler frees what net/http holds for the connection
	return nil, nil
}

func (s *socket) begin() {
	s.turn <- struct{}{} // nothing comes before the hello
	defer s.endTurn()
	s.server.cfg.Metrics.Sockets.Inc()
	if s.listed = s.server.sockets.add(s); s.listed {
		s.guard(s.greet)
	} else {
		s.conn.Close(websocket.CloseServiceRestart, restartReason)
	}
}

func (s *socket) read() {
	s.conn.Read(protocol.MaxSocketMessage, s.receive)
	s.line.awaitEmpty()
	s.end()
}

func (s *socket) end() {
	s.conn.Cut()
	s.turn <- struct{}{}
	defer s.endTurn()
	s.mu.Lock()
	s.ended = true
	s.mu.Unlock()
	for _, topic := range s.topics("") {
		s.unsubscribe(topic)
	}
	s.server.limits.closeSocket(s.caller)
	s.server.cfg.Metrics.Sockets.Dec()
	if s.listed {
		s.server.sockets.remove(s)
	}
}

func (s *socket) greet() {
	hello := &protocol.Hello{MatchIDs: []string{}, SeekIDs: []string{}, PoolIDs: []string{}, ChallengeIDs: []string{}}
	if s.session != nil {
		if err := s.connectPlayer(hello); err != nil {
			s.closeFor(err)
			return
		}
	}
	s.conn.Start(protocol.AppendEvent(nil, hello))
	if s.server.cfg.Clock.Err() != nil {
		s.send(&protocol.Status{Available: false})
	}
	s.showSiteNotice()
}

// closeFor ends a socket that can no longer keep its promises. A new one starts from the stored state.
func (s *socket) closeFor(err error) {
	if s.server.refusalFor(err, "socket", s.language).Code == protocol.Unauthorized {
		s.conn.Close(websocket.ClosePolicyViolation, "The session has ended: sign in again.")
	} else {
		s.conn.Close(websocket.CloseTryAgainLater, "The server cannot go on with this socket: connect again.")
	}
}

// later does work in its turn, without making the caller wait.
func (s *socket) later(work func()) {
	s.server.cfg.Workers.Go(func() {
		s.turn <- struct{}{}
		defer s.endTurn()
		s.guard(work)
	})
}

// maxUrgentWait is how long what a clock depends on waits for its socket's other work. It is well below the least grace
// that a flag gives, so a move that arrived in time is stored before any node flags.
const maxUrgentWait = 50 * time.Millisecond

// awaitTurn reports false if urgent work has waited long enough, and is to go on without the turn.
func (s *socket) awaitTurn(urgent bool, since time.Time) bool {
	select {
	case s.turn <- struct{}{}: // nearly always, which spares the timer
		return true
	default:
	}
	var overdue <-chan time.Time
	if urgent {
		overdue = time.After(maxUrgentWait - time.Since(since))
	}
	select {
	case s.turn <- struct{}{}:
		return true
	case <-overdue:
		return false
	}
}

func (s *socket) endTurn() { <-s.turn }

// guard does work unless the server has closed the socket. It confines a bug to one socket, as net/http does for one request.
func (s *socket) guard(work func()) {
	if s.conn.Closing() {
		return
	}
	if err := task.Catch(func() error { work(); return nil }); err != nil {
		s.server.cfg.Faults.Report("request", "socket", err)
		s.conn.Close(websocket.CloseInternalServerErr, "The server failed: connect again.")
	}
}

func (s *socket) send(event protocol.Event) { feed.Send(feed.Plain(event), s) }

// Deliver makes a socket a [feed.Follower].
func (s *socket) Deliver(message *feed.Message) {
	_, encoded := message.In(s.language)
	s.conn.Send(encoded)
}
