package lobby

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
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
func (t Terms) check() (Terms, error) {
	var err error
	if t.Game, err = rules.CheckMatch(t.Game); err != nil {
		return t, err
	}
	switch t.First = cmp.Or(t.First, protocol.FirstRandom); t.First {
	case protocol.FirstMe, protocol.FirstThem, protocol.FirstRandom:
		return t, match.CheckClock(t.Clock)
	default:
		return t, refuse.BadRequest(words.New("lobby.bad-first", "given", fmt.Sprintf("%.20q", t.First)))
	}
}

// arrange settles what the terms leave to chance. The proposer is the "me" of First.
func (t Terms) arrange(proposer, opponent lobbystate.Seat, rng *rand.Rand) (*lobbystate.Pairing, error) {
	p := &lobbystate.Pairing{
		ID: uuid.NewString(), Seats: [2]lobbystate.Seat{proposer, opponent},
		Game: matchlog.GameOf(t.Game), Clock: matchlog.ClockOf(t.Clock),
	}
	if t.First == protocol.FirstThem || t.First == protocol.FirstRandom && rng.IntN(2) == 0 {
		p.Seats = [2]lobbystate.Seat{opponent, proposer}
	}
	if t.Game.Heaps == nil {
		start, err := rules.Deal(t.Game, rng)
		if err != nil {
			return nil, err
		}
		p.Game, p.Dealt = matchlog.GameOf(start.Game()), matchlog.OptionalGameOf(&t.Game)
	}
	return p, nil
}
