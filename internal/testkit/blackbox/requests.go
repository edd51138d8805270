package blackbox

import (
	"time"

	"github.com/nimhall/nimhall/protocol"
)

// Two of the pools.
const (
	Rated  = "rated-nim"
	Casual = "casual-nim"
)

// Nim returns a game of normal Nim. With no heaps it is dealt.
func Nim(heaps ...int64) *protocol.Game { return &protocol.Game{Variant: "nim", Heaps: heaps} }

// Clock returns a time control with no increment.
func Clock(initial time.Duration) *protocol.Clock {
	return &protocol.Clock{InitialMS: initial.Milliseconds()}
}

// Seek returns a request for a public seek, in which the player moves first.
func Seek(game *protocol.Game, clock *protocol.Clock) protocol.Request {
	return protocol.Request{Type: protocol.RequestSeek, Game: game, Clock: clock, First: protocol.FirstMe}
}

// Invite returns a request for an invite, in which the player moves first.
func Invite(game *protocol.Game, clock *protocol.Clock) protocol.Request {
	request := Seek(game, clock)
	request.Private = true
	return request
}

// PlayBot returns a request for a match against a bot, in which the player moves first.
func PlayBot(level string, game *protocol.Game, clock *protocol.Clock) protocol.Request {
	return protocol.Request{Type: protocol.RequestPlayBot, Level: level, Game: game, Clock: clock, First: protocol.FirstMe}
}

// Accept returns an accept request.
func Accept(seekID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestAccept, SeekID: seekID}
}

// Queue returns a queue request.
func Queue(poolID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestQueue, PoolID: poolID}
}

// Move returns a move request.
func Move(matchID string, ply int, move string) protocol.Request {
	return protocol.Request{Type: protocol.RequestMove, MatchID: matchID, Ply: &ply, Move: &move}
}

// Watch returns a watch request.
func Watch(matchID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestWatch, MatchID: matchID}
}

// Resign returns a resign request.
func Resign(matchID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestResign, MatchID: matchID}
}

// Rematch returns a rematch request.
func Rematch(matchID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestRematch, MatchID: matchID}
}

// Say returns a say request.
func Say(matchID, phraseID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestSay, MatchID: matchID, PhraseID: phraseID}
}
