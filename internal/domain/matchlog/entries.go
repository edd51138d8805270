package matchlog

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/fxamacker/cbor/v2"

	"github.com/nimhall/nimhall/internal/domain/home"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
)

// The letters of the entries. The events that only a finished match can have need none.
const (
	startedEntry   = 'S'
	movedEntry     = 'M'
	delayedEntry   = 'D' // a time
	sightedEntry   = 'P' // a time
	saidEntry      = 'T'
	listedEntry    = 'L' // a time
	scheduledEntry = 'J' // a time
	homedEntry     = 'H' // a node
	askedEntry     = 'A' // a ply
	droppedEntry   = 'W' // whether it was declined
	takenBackEntry = 'B' // a time
	renamedEntry   = 'N'
	summaryEntry   = 'F'
)

// The options are constants, so neither can fail.
var (
	encoding, _ = cbor.EncOptions{}.UserBufferEncMode()
	// A field that is not known is damage: dropping it would lose it for good at the next rewrite.
	decoding, _ = cbor.DecOptions{ExtraReturnErrors: cbor.ExtraDecErrorUnknownField}.DecMode()
)

type started struct {
	At    siteclock.Time `cbor:"1,keyasint"`
	Wall  int64          `cbor:"2,keyasint"`
	Setup setup          `cbor:"3,keyasint"`
}

type moved struct {
	_               struct{} `cbor:",toarray"`
	At              siteclock.Time
	Move            string
	LeftMS, QuotaMS int64
}

type renamed struct {
	_    struct{} `cbor:",toarray"`
	Seat int
	Name string
}

func encodeEntry(out *bytes.Buffer, letter byte, value any) error {
	out.WriteByte(letter)
	return encoding.MarshalToBuffer(value, out)
}

func encodeEvents(out *bytes.Buffer, events []machine.Event) (err error) {
	for _, event := range events {
		switch e := event.(type) {
		case machine.Started:
			err = encodeEntry(out, startedEntry, started{e.At, e.Wall.UnixMilli(), setupOf(&e.Setup, &e.Notes)})
		case machine.Moved:
			err = encodeEntry(out, movedEntry, &moved{
				At: e.At, Move: e.Move, LeftMS: e.Clock.Left.Milliseconds(), QuotaMS: e.Clock.Quota.Milliseconds(),
			})
		case machine.Delayed:
			err = encodeEntry(out, delayedEntry, e.Until)
		case machine.Sighted:
			err = encodeEntry(out, sightedEntry, e.At)
		case machine.Said:
			err = encodeEntry(out, saidEntry, remarkOf(e.Remark))
		case machine.Listed:
			err = encodeEntry(out, listedEntry, e.At)
		case machine.Scheduled:
			err = encodeEntry(out, scheduledEntry, e.Due)
		case machine.Homed:
			err = encodeEntry(out, homedEntry, e.Node)
		case machine.Renamed:
			err = encodeEntry(out, renamedEntry, renamed{Seat: e.Seat, Name: e.Name})
		case machine.TakebackAsked:
			err = encodeEntry(out, askedEntry, e.Ply)
		case machine.TakebackDropped:
			err = encodeEntry(out, droppedEntry, e.Declined)
		case machine.TakenBack:
			err = encodeEntry(out, takenBackEntry, e.At)
		default:
			err = fmt.Errorf("a running match cannot store the event %T", event)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// decode returns a state after some entries.
func decode(id string, state *machine.State, data []byte) (*machine.State, error) {
	if len(data) == 0 {
		return state, nil
	}
	if data[0] == summaryEntry && state == nil {
		return decodeSummary(id, data[1:])
	}
	var events []machine.Event
	for len(data) > 0 {
		event, rest, err := decodeEvent(id, data[0], data[1:])
		if err != nil {
			return nil, fmt.Errorf("entry %d: %w", len(events)+1, err)
		}
		events, data = append(events, event), rest
	}
	return state.Apply(events...)
}

func decodeEvent(id string, letter byte, data []byte) (event machine.Event, rest []byte, err error) {
	switch letter {
	case startedEntry:
		return decodeAs(data, func(e started) machine.Event {
			return machine.Started{At: e.At, Wall: time.UnixMilli(e.Wall), Setup: e.Setup.setup(id), Notes: e.Setup.notes(id)}
		})
	case movedEntry:
		return decodeAs(data, func(e moved) machine.Event {
			return machine.Moved{At: e.At, Move: e.Move, Clock: machine.Clock{Left: millis(e.LeftMS), Quota: millis(e.QuotaMS)}}
		})
	case delayedEntry:
		return decodeAs(data, func(t siteclock.Time) machine.Event { return machine.Delayed{Until: t} })
	case sightedEntry:
		return decodeAs(data, func(t siteclock.Time) machine.Event { return machine.Sighted{At: t} })
	case saidEntry:
		return decodeAs(data, func(r remark) machine.Event { return machine.Said{Remark: r.remark()} })
	case listedEntry:
		return decodeAs(data, func(t siteclock.Time) machine.Event { return machine.Listed{At: t} })
	case scheduledEntry:
		return decodeAs(data, func(t siteclock.Time) machine.Event { return machine.Scheduled{Due: t} })
	case homedEntry:
		return decodeAs(data, func(node home.Node) machine.Event { return machine.Homed{Node: node} })
	case renamedEntry:
		return decodeAs(data, func(e renamed) machine.Event { return machine.Renamed{Seat: e.Seat, Name: e.Name} })
	case askedEntry:
		return decodeAs(data, func(ply int) machine.Event { return machine.TakebackAsked{Ply: ply} })
	case droppedEntry:
		return decodeAs(data, func(declined bool) machine.Event { return machine.TakebackDropped{Declined: declined} })
	case takenBackEntry:
		return decodeAs(data, func(t siteclock.Time) machine.Event { return machine.TakenBack{At: t} })
	}
	return nil, nil, errors.New("it is of no known kind")
}

func decodeAs[T any](data []byte, event func(T) machine.Event) (machine.Event, []byte, error) {
	var value T
	rest, err := decoding.UnmarshalFirst(data, &value)
	return event(value), rest, err
}

func millis(ms int64) time.Duration { return time.Duration(ms) * time.Millisecond }
