package match

import (
	"context"
	"slices"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
)

// maxRemarks is how much one seat may say in a match.
const maxRemarks = 10

// Phrases returns all that players can say. There is no free text, because children play here.
func Phrases() []protocol.Phrase {
	return []protocol.Phrase{
		{ID: "hello", Text: "Hello!"},
		{ID: "good_luck", Text: "Good luck"},
		{ID: "nice_move", Text: "Nice move"},
		{ID: "oops", Text: "Oops!"},
		{ID: "well_played", Text: "Well played"},
		{ID: "thanks", Text: "Thanks for the game"},
	}
}

// Say adds a phrase to a match's talk, during or after it. Repeating one's own last phrase changes nothing.
func (r *Referee) Say(ctx context.Context, id, playerID, phraseID string) error {
	phrases := Phrases()
	known := slices.IndexFunc(phrases, func(phrase protocol.Phrase) bool { return phrase.ID == phraseID })
	if known < 0 {
		return protocol.Errorf(protocol.BadRequest, "%.40q is not one of the phrases that GET /api/v1/site lists.", phraseID)
	}
	return r.command(ctx, id, func(s *state, at siteclock.Reading) (*change, error) {
		seat, err := s.seatOf(playerID)
		if err != nil {
			return nil, err
		}
		remark := protocol.Remark{Seat: seat, Phrase: phrases[known]}
		switch own := slices.DeleteFunc(slices.Clone(s.talk), func(said protocol.Remark) bool { return said.Seat != seat }); {
		case len(own) > 0 && own[len(own)-1] == remark:
			return nil, nil
		case len(own) >= maxRemarks:
			return nil, protocol.Errorf(protocol.RateLimited, "A player can say %d things in one match.", maxRemarks)
		}
		return &change{At: at.Now, Remark: &remark}, nil
	})
}
