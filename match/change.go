package match

import (
	"bytes"
	"fmt"

	"github.com/segmentio/encoding/json"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// change is one line of a match's log. It records facts and not the commands behind them, so a stored match reads
// the same even if a later version would have judged it differently.
type change struct {
	At siteclock.Time `json:"at"`
	// Wall is the real time of the start and of the end, in Unix milliseconds.
	Wall int64 `json:"wall,omitempty"`
	// Setup is in the first change only.
	Setup *Setup `json:"setup,omitempty"`
	Move  string `json:"move,omitempty"`
	// Refund is the network lag that the mover was not charged for, in milliseconds.
	Refund int64            `json:"refund,omitempty"`
	Result *protocol.Result `json:"result,omitempty"`
	// Seen is when the player to move last had a socket.
	Seen siteclock.Time `json:"seen,omitempty"`
	// Listed says that the players' lists have the match as running; Settled, that they have it as over.
	Listed  bool `json:"listed,omitempty"`
	Settled bool `json:"settled,omitempty"`
	// Ratings comes with Settled at the end of a set.
	Ratings *[2]protocol.RatingChange `json:"ratings,omitempty"`
	Remark  *protocol.Remark          `json:"remark,omitempty"`
	// Offer is the seat that offers a rematch, and Decline the seat that ends the offer.
	Offer   *int `json:"offer,omitempty"`
	Decline *int `json:"decline,omitempty"`
	// Sequel is the rematch that both have agreed to. Continued says that it, or the second match of a set, exists.
	Sequel    *Setup `json:"sequel,omitempty"`
	Continued bool   `json:"continued,omitempty"`
	// Home is the signature of the only node that may be following the match. Zero says that any may be.
	Home *uint64 `json:"home,omitempty"`
	// Due is the new time of the match's job, if this change moved it.
	Due *siteclock.Time `json:"due,omitempty"`

	// reached is the position after Move, if whoever made the change has it already.
	reached *rules.Position
}

// appendTo adds the change's line to a log.
func (c *change) appendTo(log []byte) []byte {
	log, err := json.Append(log, c, 0)
	if err != nil {
		panic(fmt.Sprintf("match: a change cannot be encoded: %v", err))
	}
	return append(log, '\n')
}

// replay applies the lines of a log, or of its tail, and calls each after every one.
func (s state) replay(log []byte, each func(*change, *state)) (state, error) {
	for line := range bytes.Lines(log) {
		var c change
		err := json.Unmarshal(line, &c)
		if err == nil {
			err = s.apply(&c)
		}
		if err != nil {
			// Not wrapped: a coded error from the rules would blame the client for damage in the store.
			return state{}, fmt.Errorf("the log of a match is damaged at %q: %s", line, err.Error())
		}
		if each != nil {
			each(&c, &s)
		}
	}
	return s, nil
}
