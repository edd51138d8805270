package machine

import (
	"slices"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// maxRemarks is how much one seat may say in a match.
const maxRemarks = 10

// Remark is a phrase that a seat has said.
type Remark struct {
	Seat     int
	PhraseID string
}

// Say adds a phrase to the talk, during or after the match. Repeating one's own last phrase changes nothing.
func Say(playerID, phraseID string) Command {
	return func(s *State, _ siteclock.Reading) ([]Event, error) {
		seat, err := s.SeatOf(playerID)
		if err != nil {
			return nil, err
		}
		own := slices.DeleteFunc(slices.Clone(s.Talk), func(said Remark) bool { return said.Seat != seat })
		switch {
		case len(own) > 0 && own[len(own)-1].PhraseID == phraseID:
			return nil, nil
		case len(own) >= maxRemarks:
			return nil, protocol.Refuse(protocol.RateLimited, words.New("match.too-much-talk", "most", maxRemarks))
		}
		return []Event{Said{Remark{seat, phraseID}}}, nil
	}
}
