package lobby

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// Terms are what a player proposes for a match.
type Terms struct {
	// Game has no heaps if they are to be dealt.
	Game  protocol.Game
	First protocol.First
	Clock *protocol.Clock
	// Reuse lets an equal public seek or challenge that is open stand for a new one. Each invite is for another friend.
	Reuse bool
}

// check returns the terms with their defaults filled in, or says what is wrong with them.
func (l *Lobby) check(ctx context.Context, t Terms) (Terms, error) {
	var err error
	t.Game, err = work.DoIf(ctx, l.cfg.Work, rules.Costly(t.Game), func() (protocol.Game, error) { return rules.CheckMatch(t.Game) })
	if err != nil {
		return t, err
	}
	switch t.First = cmp.Or(t.First, protocol.FirstRandom); t.First {
	case protocol.FirstMe, protocol.FirstThem, protocol.FirstRandom:
		return t, match.CheckClock(t.Clock)
	default:
		return t, refuse.BadRequest(words.New("lobby.bad-first", "given", typed.Quote(t.First, 20)))
	}
}

// arrange settles what the terms leave to chance. The proposer is the "me" of First.
func (l *Lobby) arrange(ctx context.Context, t Terms, proposer, opponent lobbystate.Seat) (*lobbystate.Pairing, error) {
	p := &lobbystate.Pairing{
		ID: uuid.NewString(), Seats: [2]lobbystate.Seat{proposer, opponent},
		Game: matchlog.GameOf(t.Game), Clock: matchlog.ClockOf(t.Clock),
	}
	if t.First == protocol.FirstThem || t.First == protocol.FirstRandom && l.cfg.Rand.IntN(2) == 0 {
		p.Seats = [2]lobbystate.Seat{opponent, proposer}
	}
	if t.Game.Heaps == nil {
		start, err := work.DoIf(ctx, l.cfg.Work, rules.Costly(t.Game), func() (rules.Position, error) {
			return rules.Deal(t.Game, l.cfg.Rand)
		})
		if err != nil {
			return nil, err
		}
		p.Game, p.Dealt = matchlog.GameOf(start.Game()), matchlog.OptionalGameOf(&t.Game)
	}
	return p, nil
}
