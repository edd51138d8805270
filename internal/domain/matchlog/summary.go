package matchlog

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
)

// summary is a finished match.
type summary struct {
	Setup   setup `cbor:"1,keyasint"`
	Events  int   `cbor:"2,keyasint"`
	Started int64 `cbor:"3,keyasint"` // in Unix milliseconds
	// Lasted is the real time from the start to the end, in milliseconds.
	Lasted int64    `cbor:"4,keyasint"`
	Moves  []string `cbor:"5,keyasint,omitempty"`
	Heaps  []int64  `cbor:"6,keyasint"`
	Winner *int     `cbor:"7,keyasint,omitempty"`
	// Ending is a place in endings.
	Ending int      `cbor:"8,keyasint,omitempty"`
	LeftMS [2]int64 `cbor:"9,keyasint,omitzero"`
	Talk   []remark `cbor:"10,keyasint,omitempty"`
	// Ended is in match time.
	Ended     siteclock.Time `cbor:"11,keyasint"`
	Unlisted  bool           `cbor:"12,keyasint,omitempty"`
	Unsettled bool           `cbor:"13,keyasint,omitempty"`
	Due       siteclock.Time `cbor:"14,keyasint,omitempty"`
	Takebacks int            `cbor:"15,keyasint,omitempty"`
}

// endings may only grow at its end.
var endings = []protocol.Ending{protocol.NoMoves, protocol.Resigned, protocol.Timeout, protocol.Abandoned, protocol.Aborted}

func encodeSummary(out *bytes.Buffer, s *machine.State) error {
	stored := summary{
		Setup: setupOf(s.Setup, s.Notes), Events: s.Events,
		Started: s.StartedAt.UnixMilli(), Lasted: s.End.EndedAt.Sub(s.StartedAt).Milliseconds(), Ended: s.Since,
		Moves: s.Moves.All(), Heaps: s.End.Heaps,
		Winner: s.End.Result.Winner, Ending: slices.Index(endings, s.End.Result.Reason),
		LeftMS:   [2]int64{s.Clocks[0].Left.Milliseconds(), s.Clocks[1].Left.Milliseconds()},
		Unlisted: !s.Listed, Unsettled: !s.Settled, Due: s.Due, Takebacks: s.Takebacks.Count,
	}
	for _, said := range s.Talk {
		stored.Talk = append(stored.Talk, remarkOf(said))
	}
	if err := stored.checkResult(); err != nil {
		return err
	}
	return encodeEntry(out, summaryEntry, &stored)
}

func decodeSummary(id string, data []byte) (*machine.State, error) {
	var stored summary
	if err := decoding.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	if err := stored.checkResult(); err != nil {
		return nil, err
	}
	s := &machine.State{
		Setup: new(stored.Setup.setup(id)), Notes: new(stored.Setup.notes(id)), Events: stored.Events,
		StartedAt: time.UnixMilli(stored.Started).UTC(), Since: stored.Ended,
		Moves:  machine.MovesOf(stored.Moves),
		Clocks: [2]machine.Clock{{Left: millis(stored.LeftMS[0])}, {Left: millis(stored.LeftMS[1])}},
		End: &machine.End{
			Result: protocol.Result{Winner: stored.Winner, Reason: endings[stored.Ending]},
			Heaps:  stored.Heaps, EndedAt: time.UnixMilli(stored.Started + stored.Lasted).UTC(),
		},
		Listed: !stored.Unlisted, Settled: !stored.Unsettled, Due: stored.Due, Takebacks: machine.Takebacks{Count: stored.Takebacks},
	}
	for _, said := range stored.Talk {
		s.Talk = append(s.Talk, said.remark())
	}
	return s, nil
}

// checkResult makes sure of what all readers assume: that the winner is a seat, and that only an aborted match has none.
func (s *summary) checkResult() error {
	switch {
	case s.Ending < 0 || s.Ending >= len(endings):
		return fmt.Errorf("the ending %d is not known", s.Ending)
	case (s.Winner == nil) != (endings[s.Ending] == protocol.Aborted), s.Winner != nil && *s.Winner != 0 && *s.Winner != 1:
		return fmt.Errorf("the winner does not fit the ending %q", endings[s.Ending])
	}
	return nil
}
