package server

import (
	"time"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/lobby"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// operation is all that the server knows of one type of socket request.
type operation struct {
	access access
	quota  *quota
	handle func(*socket, *exchange) error
}

// access says who may make a request, and what its handler may touch.
type access int

const (
	looks access = iota // open to visitors
	acts                // needs a player
	// commands needs a player too, and changes a match. It may run without the socket's turn, so it must leave alone all
	// that the turn guards.
	commands
)

var operations = map[protocol.RequestType]operation{
	protocol.RequestPlayBot: {acts, changes, func(s *socket, x *exchange) error {
		id, err := s.server.cfg.Lobby.PlayBot(s.ctx, s.session.ID, x.Level, x.Key, x.terms())
		return s.started(x, id, err)
	}},
	protocol.RequestSeek: {acts, changes, func(s *socket, x *exchange) (err error) {
		s.hasOffers = true
		if x.OpponentID != "" {
			x.ok.SeekID, err = s.server.cfg.Lobby.Challenge(s.ctx, s.session.ID, x.OpponentID, x.terms())
		} else {
			x.ok.SeekID, err = s.server.cfg.Lobby.Seek(s.ctx, s.session.ID, x.terms(), x.Private)
		}
		return err
	}},
	protocol.RequestAccept: {acts, changes, func(s *socket, x *exchange) error {
		id, err := s.server.cfg.Lobby.Accept(s.ctx, s.session.ID, x.SeekID)
		return s.started(x, id, err)
	}},
	protocol.RequestCancel: {acts, requests, func(s *socket, x *exchange) error {
		return s.server.cfg.Lobby.Cancel(s.ctx, s.session.ID, x.SeekID)
	}},
	protocol.RequestQueue: {acts, changes, func(s *socket, x *exchange) error {
		s.hasOffers = true
		return s.server.cfg.Lobby.Queue(s.ctx, s.session.ID, x.PoolID)
	}},
	protocol.RequestUnqueue: {acts, requests, func(s *socket, x *exchange) error {
		return s.server.cfg.Lobby.Unqueue(s.ctx, s.session.ID, x.PoolID)
	}},
	protocol.RequestRematch: {acts, changes, func(s *socket, x *exchange) error {
		rematch := s.server.cfg.Lobby.Rematch
		if x.AcceptOnly {
			rematch = s.server.cfg.Lobby.AcceptRematch
		}
		id, err := rematch(s.ctx, s.session.ID, x.MatchID)
		return s.started(x, id, err)
	}},
	protocol.RequestDecline: {acts, requests, func(s *socket, x *exchange) error {
		if x.MatchID == "" {
			return s.server.cfg.Lobby.DeclineChallenge(s.ctx, s.session.ID, x.SeekID)
		}
		return s.server.cfg.Lobby.Decline(s.ctx, s.session.ID, x.MatchID)
	}},
	protocol.RequestDismiss: {acts, requests, func(s *socket, x *exchange) error {
		if x.MatchID == "" {
			return s.server.cfg.Lobby.DismissLapse(s.ctx, s.session.ID, x.SeekID)
		}
		return s.server.cfg.Players.DismissResult(s.ctx, s.session.ID, x.MatchID)
	}},

	protocol.RequestMove: {commands, moves, func(s *socket, x *exchange) error {
		move := match.Move{
			PlayerID: s.session.ID, Ply: *x.Ply, Text: *x.Move, Takebacks: x.Takebacks, Received: x.received, Lag: s.conn.Lag(),
		}
		err := s.server.cfg.Referee.Play(s.ctx, x.MatchID, move)
		if err == nil {
			s.server.cfg.Metrics.MoveSeconds.Observe(time.Since(x.received).Seconds())
		}
		return err
	}},
	protocol.RequestResign: {commands, moves, func(s *socket, x *exchange) error {
		return s.server.cfg.Referee.Resign(s.ctx, x.MatchID, s.session.ID)
	}},
	protocol.RequestTakeback: {commands, requests, func(s *socket, x *exchange) error {
		return s.server.cfg.Referee.TakeBack(s.ctx, x.MatchID, s.session.ID, *x.Ply, x.Takebacks)
	}},
	protocol.RequestSay: {commands, requests, func(s *socket, x *exchange) error {
		return s.server.cfg.Referee.Say(s.ctx, x.MatchID, s.session.ID, x.PhraseID)
	}},

	protocol.RequestLobby: {looks, requests, func(s *socket, _ *exchange) error {
		if s.subscription(lobbyTopic) == nil {
			s.subscribe(lobbyTopic, stopFunc(func() { s.server.cfg.Lobby.Unfollow(s) }))
		}
		return s.server.cfg.Lobby.Follow(s.ctx, s)
	}},
	protocol.RequestUnlobby: {looks, requests, func(s *socket, _ *exchange) error {
		s.unsubscribe(lobbyTopic)
		return nil
	}},
	protocol.RequestAgenda: {acts, computations, func(s *socket, _ *exchange) error {
		s.subscribe(agendaTopic, stopFunc(s.server.cfg.Lobby.FollowAgenda(s.ctx, s.session.ID, s)))
		return nil
	}},
	protocol.RequestUnagenda: {looks, requests, func(s *socket, _ *exchange) error {
		s.unsubscribe(agendaTopic)
		return nil
	}},
	protocol.RequestWatch: {looks, requests, func(s *socket, x *exchange) error {
		if len(s.topics(matchTopics)) >= maxFollowsOfSocket && !s.server.cfg.Unlimited && s.subscription(matchTopic(x.MatchID)) == nil {
			return protocol.Refuse(protocol.RateLimited, words.New("socket.too-many-matches", "most", maxFollowsOfSocket))
		}
		return s.watch(x.MatchID)
	}},
	protocol.RequestUnwatch: {looks, requests, func(s *socket, x *exchange) error {
		s.unsubscribe(matchTopic(x.MatchID))
		return nil
	}},
	protocol.RequestPresence: {looks, requests, func(s *socket, x *exchange) error {
		if x.MatchID == "" {
			s.unsubscribe(presenceTopic)
			return nil
		}
		stop, err := s.server.cfg.Presence.Follow(s.ctx, x.MatchID, s.playerID(), s)
		if err == nil {
			s.subscribe(presenceTopic, stopFunc(stop))
		}
		return err
	}},
	protocol.RequestRoom: {acts, requests, func(s *socket, x *exchange) error {
		if len(s.topics(roomTopics)) >= maxRoomsOfSocket && !s.server.cfg.Unlimited && s.subscription(roomTopic(x.RoomID)) == nil {
			return protocol.Refuse(protocol.RateLimited, words.New("socket.too-many-rooms", "most", maxRoomsOfSocket))
		}
		stop, err := s.server.cfg.Rooms.Follow(s.ctx, s.session.ID, x.RoomID, s.language, s)
		if err == nil {
			s.subscribe(roomTopic(x.RoomID), stopFunc(stop))
		}
		return err
	}},
	protocol.RequestUnroom: {looks, requests, func(s *socket, x *exchange) error {
		s.unsubscribe(roomTopic(x.RoomID))
		return nil
	}},
	protocol.RequestPing: {looks, requests, func(*socket, *exchange) error { return nil }},
}

func (x *exchange) terms() lobby.Terms {
	return lobby.Terms{Game: *x.Game, First: x.First, Clock: x.Clock, Reuse: x.Reuse}
}

// started ends a request that may have started a match, which the socket then follows.
func (s *socket) started(x *exchange, matchID string, err error) error {
	if x.ok.MatchID = matchID; err != nil || matchID == "" {
		return err
	}
	return s.join(matchID)
}
