package upgrade

import (
	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
)

// These are the JSON values of format 1. A game and a clock are written there as they are in the lobby today.

// change1 is one line of a match's log.
type change1 struct {
	At siteclock.Time
	// Wall is the real time of the start and of the end, in Unix milliseconds.
	Wall  int64
	Setup *setup1
	Move  string
	// Refund is the lag that the mover was not charged for, in milliseconds.
	Refund int64
	Result *struct {
		Winner *int
		Reason string
	}
	Seen            siteclock.Time
	Listed, Settled bool
	Ratings         *[2]struct{ Before, After int }
	Remark          *struct {
		Seat int
		ID   string
	}
	// Offer is the seat that offers a rematch, and Decline the seat that ends the offer.
	Offer, Decline *int
	// Sequel is the rematch that both have agreed to. Continued says that it, or the second match of a set, exists.
	Sequel    *setup1
	Continued bool
	Due       *siteclock.Time
}

type setup1 struct {
	ID      string
	Game    matchlog.Game
	Dealt   *matchlog.Game
	Players [2]player1
	Clock   *matchlog.Clock
	Public  bool
	Pool    string
	Set     *struct {
		MatchIDs [2]string `json:"match_ids"`
		// Second is the start of the second match. Only the first has it.
		Second *matchlog.Game
		Score  [2]int
	}
	Series [2]int
}

type player1 struct {
	ID, Name, Level string
	Account         bool
	Rating          *struct {
		Value, Deviation, Sets int
		Provisional            bool
	}
}

type seek1 struct {
	ID    string
	Owner player1
	Terms *struct {
		Game  matchlog.Game
		First string
		Clock *matchlog.Clock
	}
	Private     bool
	Pool, Place string
	// Match is set once the seek has been accepted, and Started once that match is sure to exist.
	Match   *setup1
	Started bool
	Due     siteclock.Time
}

func (s *setup1) isFirstOfSet() bool { return s.Set != nil && s.Set.Second != nil }

func (s *setup1) pairingID() string {
	if s.Set != nil {
		return s.Set.MatchIDs[0]
	}
	return s.ID
}

func (s *setup1) setup() machine.Setup {
	setup := machine.Setup{
		ID: s.ID, Game: s.Game.Game(), Dealt: s.Dealt.Optional(), Clock: s.Clock.Clock(),
		Players: [2]machine.Player{s.Players[0].player(), s.Players[1].player()},
		Policy:  machine.Policy{Public: s.Public, Abortable: s.Set == nil},
	}
	setup.Policy.Takebacks = s.Set == nil && len(setup.People()) == 2
	if s.Pool != "" {
		setup.Origin = machine.Origin{Kind: lobbystate.PoolOrigin, ID: s.pairingID()}
	}
	return setup
}

func (s *setup1) notes() machine.Notes {
	notes := machine.Notes{Pool: s.Pool, Series: s.Series}
	if s.Set != nil {
		notes.Set = &protocol.Set{Number: 2, MatchIDs: s.Set.MatchIDs, Score: s.Set.Score}
	}
	if s.isFirstOfSet() {
		notes.Set.Number = 1
	}
	return notes
}

// pairing returns the one that would have led to the match. For the second of a set it lacks the starts, which are no
// longer needed.
func (s *setup1) pairing() *lobbystate.Pairing {
	p := &lobbystate.Pairing{
		ID: s.pairingID(), Game: s.Game, Dealt: s.Dealt, Clock: s.Clock, Public: s.Public, Pool: s.Pool, Series: s.Series,
	}
	for seat, player := range s.Players {
		p.Seats[seat] = lobbystate.Seat{PlayerID: player.ID, Level: player.Level}
	}
	if s.Set != nil {
		p.Second = &lobbystate.Second{ID: s.Set.MatchIDs[1]}
	}
	if s.isFirstOfSet() {
		p.Second.Game = *s.Set.Second
	}
	return p
}

func (p player1) player() machine.Player {
	seated := machine.Player{ID: p.ID, Account: p.Account, Level: p.Level}
	if !seated.Bot() {
		seated.Name = p.Name
	}
	if r := p.Rating; r != nil {
		seated.Rating = &protocol.Rating{Value: r.Value, Deviation: r.Deviation, Sets: r.Sets, Provisional: r.Provisional}
	}
	return seated
}
