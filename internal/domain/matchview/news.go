package matchview

import (
	"reflect"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// Snapshot is the [feed.Composer] of the event that has the whole match.
func (m Moment) Snapshot(tag language.Tag) protocol.Event {
	return &protocol.Snapshot{Match: m.In(tag)}
}

// News tells followers who know an earlier state what has happened since, however many events that was: each move that
// they lack, and then a snapshot if anything else that they can see has changed. If the match does not continue from
// that state, as after a takeback or a failover that lost moves, they get only the snapshot.
func (m Moment) News(before *machine.State, tell func(feed.Composer)) {
	switch {
	case m.State == nil && before != nil:
		tell(feed.Plain(&protocol.Gone{MatchID: before.ID}))
	case m.State == nil:
	case before == nil || !m.continues(before) || !m.tellMoves(before, tell) || !m.looksTheSame(before):
		tell(m.Snapshot)
	}
}

func (m Moment) continues(before *machine.State) bool {
	return m.Takebacks.Count == before.Takebacks.Count && m.Moves.Continues(before.Moves)
}

// tellMoves reports whether the moves have brought the followers to the present standing.
func (m Moment) tellMoves(before *machine.State, tell func(feed.Composer)) bool {
	moves := m.Moves.From(before.Moves.Len())
	if !before.Running() {
		return len(moves) == 0 && reflect.DeepEqual(before.End, m.End)
	}
	// The standing after the last move is the present one, unless something else has ended the match since.
	current := m.Running() || m.End.Result.Reason == protocol.NoMoves
	position := before.Position
	for i, move := range moves {
		ply := before.Moves.Len() + i
		if i == len(moves)-1 && current {
			tell(func(tag language.Tag) protocol.Event { return m.moved(ply, move, m.standing(tag)) })
			break
		}
		reached, err := position.Replay(moves[i : i+1])
		if err != nil {
			return false
		}
		position = reached
		tell(m.movedTo(ply, move, reached))
	}
	return current
}

func (m Moment) movedTo(ply int, move string, reached rules.Position) feed.Composer {
	return func(tag language.Tag) protocol.Event { return m.moved(ply, move, m.standingIn(tag, reached)) }
}

func (m Moment) moved(ply int, move string, standing protocol.Standing) protocol.Event {
	return &protocol.Moved{MatchID: m.ID, Ply: ply, Move: move, Standing: standing}
}

// looksTheSame compares what the event of a move does not have.
func (m Moment) looksTheSame(before *machine.State) bool {
	return slices.Equal(m.Talk, before.Talk) &&
		(m.Takebacks == before.Takebacks || !m.Running() && !before.Takebacks.Open) &&
		(m.Notes == before.Notes || reflect.DeepEqual(m.Notes, before.Notes)) &&
		(m.Setup == before.Setup || reflect.DeepEqual(m.Players, before.Players))
}
