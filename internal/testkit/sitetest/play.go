package sitetest

import (
	"time"

	"github.com/nimhall/nimhall/protocol"
)

// Nim returns a game of normal Nim. With no heaps it is dealt.
func Nim(heaps ...int64) *protocol.Game { return &protocol.Game{Variant: "nim", Heaps: heaps} }

// Clock returns a time control.
func Clock(initial, increment time.Duration) *protocol.Clock {
	return &protocol.Clock{InitialMS: initial.Milliseconds(), IncrementMS: increment.Milliseconds()}
}

// Move returns a move request.
func Move(matchID string, ply int, move string) protocol.Request {
	return protocol.Request{Type: protocol.RequestMove, MatchID: matchID, Ply: &ply, Move: &move}
}

// On returns a request that needs only a match.
func On(matchID string, kind protocol.RequestType) protocol.Request {
	return protocol.Request{Type: kind, MatchID: matchID}
}

// Accept returns an accept request.
func Accept(seekID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestAccept, SeekID: seekID}
}

// Queue returns a queue request.
func Queue(poolID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestQueue, PoolID: poolID}
}

// Invite returns the id of a new invite, in which the player moves first.
func (p *Player) Invite(game *protocol.Game, clock *protocol.Clock) string {
	p.site.T.Helper()
	return p.Do(protocol.Request{Type: protocol.RequestSeek, Game: game, Clock: clock, First: protocol.FirstMe, Private: true}).SeekID
}

// Seek returns the id of a new public seek, in which the player moves first.
func (p *Player) Seek(game *protocol.Game, clock *protocol.Clock) string {
	p.site.T.Helper()
	return p.Do(protocol.Request{Type: protocol.RequestSeek, Game: game, Clock: clock, First: protocol.FirstMe}).SeekID
}

// Start returns the id of a new match, once both players follow it.
func Start(first, second *Player, game *protocol.Game, clock *protocol.Clock) string {
	first.site.T.Helper()
	id := second.Do(Accept(first.Invite(game, clock))).MatchID
	first.Sees(Is(id))
	second.Sees(Is(id))
	return id
}

// Is tests for the match with this id.
func Is(id string) func(protocol.Match) bool {
	return func(m protocol.Match) bool { return m.ID == id }
}

// Over tests for the match with this id, once it has ended.
func Over(id string) func(protocol.Match) bool {
	return func(m protocol.Match) bool { return m.ID == id && m.Result != nil }
}

// Any passes every match.
func Any(protocol.Match) bool { return true }

// Match returns a match as it is stored.
func (p *Player) Match(id string) protocol.Match {
	p.site.T.Helper()
	return Get[protocol.Match](p, "/matches/"+id)
}

// Profile returns the player's own.
func (p *Player) Profile() protocol.Profile {
	p.site.T.Helper()
	return Get[protocol.Profile](p, "/players/"+p.ID)
}

// History returns the first page of the player's own.
func (p *Player) History() []protocol.Match {
	p.site.T.Helper()
	return Get[protocol.MatchList](p, "/players/"+p.ID+"/matches").Matches
}

// Ending describes a result for a comparison: "running", "aborted", or a reason and the winner's name.
func Ending(m protocol.Match) string {
	switch {
	case m.Result == nil:
		return "running"
	case m.Result.Winner == nil:
		return string(m.Result.Reason)
	default:
		return string(m.Result.Reason) + " " + m.Players[*m.Result.Winner].Name
	}
}
