package matchlog

import (
	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/protocol"
)

// setup is a match's setup and its notes. It lacks the match's own id, which is in the key.
type setup struct {
	Game       Game      `cbor:"1,keyasint"`
	Dealt      *Game     `cbor:"2,keyasint,omitempty"`
	Players    [2]player `cbor:"3,keyasint"`
	Clock      *Clock    `cbor:"4,keyasint,omitempty"`
	Origin     string    `cbor:"5,keyasint,omitempty"`
	OriginID   id        `cbor:"6,keyasint,omitzero"`
	Public     bool      `cbor:"7,keyasint,omitempty"`
	Abortable  bool      `cbor:"8,keyasint,omitempty"`
	Pool       string    `cbor:"9,keyasint,omitempty"`
	Set        *set      `cbor:"10,keyasint,omitempty"`
	Series     [2]int    `cbor:"11,keyasint,omitzero"`
	Rematch    *rematch  `cbor:"12,keyasint,omitempty"`
	NextID     id        `cbor:"13,keyasint,omitzero"`
	Private    bool      `cbor:"14,keyasint,omitempty"`
	PatienceMS int64     `cbor:"15,keyasint,omitempty"`
	RoomID     id        `cbor:"16,keyasint,omitzero"`
	Takebacks  bool      `cbor:"17,keyasint,omitempty"`
}

type player struct {
	ID      id      `cbor:"1,keyasint"`
	Name    string  `cbor:"2,keyasint,omitempty"`
	Account bool    `cbor:"3,keyasint,omitempty"`
	Level   string  `cbor:"4,keyasint,omitempty"`
	Rating  *rating `cbor:"5,keyasint,omitempty"`
	Erased  bool    `cbor:"6,keyasint,omitempty"`
	Program bool    `cbor:"7,keyasint,omitempty"`
}

type rating struct {
	_                      struct{} `cbor:",toarray"`
	Value, Deviation, Sets int
	Provisional            bool
}

type set struct {
	Number int `cbor:"1,keyasint"`
	// Other is the set's other match.
	Other id     `cbor:"2,keyasint"`
	Score [2]int `cbor:"3,keyasint,omitzero"`
	// Changes has each seat's rating before and after.
	Changes *[2][2]int `cbor:"4,keyasint,omitempty"`
}

type rematch struct {
	_        struct{} `cbor:",toarray"`
	Open     bool
	Seat     int
	Declined bool
	Offers   int
}

type remark struct {
	_        struct{} `cbor:",toarray"`
	Seat     int
	PhraseID string
}

func remarkOf(r machine.Remark) remark  { return remark{Seat: r.Seat, PhraseID: r.PhraseID} }
func (r remark) remark() machine.Remark { return machine.Remark{Seat: r.Seat, PhraseID: r.PhraseID} }

// id is stored as 16 bytes if it is a UUID, and otherwise as text.
type id string

func (i id) MarshalCBOR() ([]byte, error) {
	if parsed, err := uuid.Parse(string(i)); err == nil && parsed.String() == string(i) {
		return encoding.Marshal(parsed[:])
	}
	return encoding.Marshal(string(i))
}

func (i *id) UnmarshalCBOR(data []byte) error {
	var raw []byte
	if decoding.Unmarshal(data, &raw) != nil {
		return decoding.Unmarshal(data, (*string)(i))
	}
	parsed, err := uuid.FromBytes(raw)
	*i = id(parsed.String())
	return err
}

func setupOf(s *machine.Setup, n *machine.Notes) setup {
	stored := setup{
		Game: GameOf(s.Game), Dealt: OptionalGameOf(s.Dealt), Clock: ClockOf(s.Clock),
		Players: [2]player{playerOf(s.Players[0]), playerOf(s.Players[1])},
		Origin:  s.Origin.Kind, OriginID: id(s.Origin.ID), Public: s.Policy.Public, Abortable: s.Policy.Abortable,
		Private: s.Policy.Private, PatienceMS: s.Policy.Patience.Milliseconds(), Takebacks: s.Policy.Takebacks,
		Pool: n.Pool, RoomID: id(n.RoomID), Series: n.Series, NextID: id(n.NextID),
	}
	if r := n.Rematch; r != (machine.Rematch{}) {
		stored.Rematch = &rematch{Open: r.Open, Seat: r.Seat, Declined: r.Declined, Offers: r.Offers}
	}
	if n.Set != nil {
		stored.Set = &set{Number: n.Set.Number, Other: id(n.Set.MatchIDs[2-n.Set.Number]), Score: n.Set.Score}
		if c := n.Set.Changes; c != nil {
			stored.Set.Changes = &[2][2]int{{c[0].Before, c[0].After}, {c[1].Before, c[1].After}}
		}
	}
	return stored
}

func (s setup) setup(matchID string) machine.Setup {
	return machine.Setup{
		ID: matchID, Game: s.Game.Game(), Dealt: s.Dealt.Optional(), Clock: s.Clock.Clock(),
		Players: [2]machine.Player{s.Players[0].player(), s.Players[1].player()},
		Origin:  machine.Origin{Kind: s.Origin, ID: string(s.OriginID)},
		Policy: machine.Policy{
			Public: s.Public, Abortable: s.Abortable, Takebacks: s.Takebacks, Private: s.Private, Patience: millis(s.PatienceMS),
		},
	}
}

func (s setup) notes(matchID string) machine.Notes {
	n := machine.Notes{Pool: s.Pool, RoomID: string(s.RoomID), Series: s.Series, NextID: string(s.NextID)}
	if r := s.Rematch; r != nil {
		n.Rematch = machine.Rematch{Open: r.Open, Seat: r.Seat, Declined: r.Declined, Offers: r.Offers}
	}
	if s.Set != nil {
		n.Set = &protocol.Set{Number: s.Set.Number, MatchIDs: [2]string{matchID, matchID}, Score: s.Set.Score}
		n.Set.MatchIDs[2-s.Set.Number] = string(s.Set.Other)
		if c := s.Set.Changes; c != nil {
			n.Set.Changes = &[2]protocol.RatingChange{{Before: c[0][0], After: c[0][1]}, {Before: c[1][0], After: c[1][1]}}
		}
	}
	return n
}

func playerOf(p machine.Player) player {
	stored := player{ID: id(p.ID), Name: p.Name, Account: p.Account, Program: p.Program, Level: p.Level, Erased: p.Erased}
	if r := p.Rating; r != nil {
		stored.Rating = &rating{Value: r.Value, Deviation: r.Deviation, Sets: r.Sets, Provisional: r.Provisional}
	}
	return stored
}

func (p player) player() machine.Player {
	seated := machine.Player{ID: string(p.ID), Name: p.Name, Account: p.Account, Program: p.Program, Level: p.Level, Erased: p.Erased}
	if r := p.Rating; r != nil {
		seated.Rating = &protocol.Rating{Value: r.Value, Deviation: r.Deviation, Sets: r.Sets, Provisional: r.Provisional}
	}
	return seated
}
