package client

import "github.com/nimhall/nimhall/protocol"

// Turns keeps a socket's matches up to date from its events, and knows when the player is to move. It is for a caller that
// plays several matches, or wants other events too. For one match, [Socket.Play] is simpler.
type Turns struct {
	playerID string
	running  map[string]*followedMatch
}

type followedMatch struct {
	protocol.Match
	// due is the latest ply that the caller has been told to play, or -1.
	due int
}

// Turns returns one that knows of no match yet.
func (s *Socket) Turns() *Turns {
	t := &Turns{running: map[string]*followedMatch{}}
	if s.player != nil {
		t.playerID = s.player.ID
	}
	return t
}

// Note takes the socket's next event. It returns the match that the event is about, which has no ID if there is none, and
// whether the player must now move in it.
//
// Events may be behind the socket's own moves, so each ply is due once, unless a takeback or a failover may have undone
// its move.
func (t *Turns) Note(event protocol.Event) (match protocol.Match, due bool) {
	var m *followedMatch
	switch event := event.(type) {
	case *protocol.Snapshot:
		if m = t.running[event.Match.ID]; m == nil || len(event.Match.Moves) < len(m.Moves) || event.Match.Takebacks != m.Takebacks {
			m = &followedMatch{due: -1}
		}
		m.Match, t.running[event.Match.ID] = event.Match, m
	case *protocol.Moved:
		if m = t.running[event.MatchID]; m != nil {
			m.Moves, m.Standing = append(m.Moves, event.Move), event.Standing
		}
	case *protocol.Hello: // after which a snapshot renews each match
		clear(t.running)
	case *protocol.Gone:
		delete(t.running, event.MatchID)
	}
	if m == nil {
		return match, false
	}
	if ply := len(m.Moves); m.Result != nil {
		delete(t.running, m.ID)
	} else if due = m.Players[ply%2].ID == t.playerID && ply > m.due; due {
		m.due = ply
	}
	return m.Match, due
}
