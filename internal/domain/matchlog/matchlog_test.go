package matchlog

import (
	"bytes"
	"encoding/hex"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

const (
	ownID   = "11111111-1111-4111-8111-111111111111"
	otherID = "22222222-2222-4222-8222-222222222222"
)

// whileRunning has every event that is stored as itself, with every field set.
func whileRunning() []machine.Event {
	game := protocol.Game{Variant: "bounded", Misere: true, K: new(int64(3)), Heaps: []int64{4, 5}}
	return []machine.Event{
		machine.Started{At: 1000, Wall: time.UnixMilli(5000), Setup: machine.Setup{
			ID: ownID, Game: game, Dealt: &protocol.Game{Variant: "subtraction", Set: []int64{1, 3}},
			Players: [2]machine.Player{
				{ID: otherID, Name: "Zoë", Account: true, Rating: &protocol.Rating{Value: 1600, Deviation: 200, Sets: 3, Provisional: true}},
				{ID: "bot-club", Level: "club"},
			},
			Clock:  &protocol.Clock{InitialMS: 60_000, IncrementMS: 2000},
			Origin: machine.Origin{Kind: "pool", ID: otherID}, Policy: machine.Policy{Public: true, Abortable: true},
		}, Notes: machine.Notes{
			Pool: "rated-nim", Series: [2]int{1, 2}, Set: &protocol.Set{Number: 2, MatchIDs: [2]string{otherID, ownID}, Score: [2]int{0, 1}},
		}},
		machine.Homed{Node: 77},
		machine.Listed{At: 1001},
		machine.Moved{At: 2000, Move: "a-2", Clock: machine.Clock{Left: 61 * time.Second, Quota: time.Second}},
		machine.Delayed{Until: 2300},
		machine.Sighted{At: 2400},
		machine.Said{Remark: machine.Remark{Seat: 1, PhraseID: "oops"}},
		machine.Scheduled{Due: 9000},
	}
}

func afterwards(s *machine.State) []machine.Event {
	notes := *s.Notes
	notes.Set = &protocol.Set{Number: 2, MatchIDs: s.Notes.Set.MatchIDs, Changes: &[2]protocol.RatingChange{{Before: 1, After: 2}, {Before: 3, After: 4}}}
	notes.Rematch, notes.NextID = machine.Rematch{Open: true, Seat: 1, Declined: true, Offers: 2}, otherID
	return []machine.Event{
		machine.Ended{At: 3000, Wall: time.UnixMilli(7000), Result: protocol.Result{Winner: new(0), Reason: protocol.Abandoned}},
		machine.Erased{Seat: 1},
		machine.Noted{Notes: notes},
		machine.Settled{},
	}
}

func record(t *testing.T, log Log, events ...machine.Event) (Log, Change) {
	t.Helper()
	after, err := log.State.Apply(events...)
	check.OK(t, err)
	log, change, err := log.Record(events, after)
	check.OK(t, err)
	return log, change
}

func read(t *testing.T, log Log, stored []byte) Log {
	t.Helper()
	log, err := log.Read(ownID, log.Unread(stored))
	check.OK(t, err)
	return log
}

// The bytes are the stored format. If they have to change, so has store.Format.
func TestWhatIsWrittenIsReadBackAndDoesNotChange(t *testing.T) {
	running, log := record(t, Log{}, whileRunning()...)
	check.Equal(t, read(t, Log{}, log.Bytes), running)
	check.Equal(t, hex.EncodeToString(log.Bytes), ""+
		"53a3011903e80219138803ab01a40167626f756e64656402f503030582040502a2016b7375627472616374696f6e048201030382a4015022"+
		"22222222224222822222222222222202645a6fc3ab03f5058419064018c803f5a20168626f742d636c75620464636c756204a20119ea6002"+
		"1907d00564706f6f6c06502222222222224222822222222222222207f508f5096972617465642d6e696d0aa3010202502222222222224222"+
		"8222222222222222038200010b82010248184d4c1903e94d841907d063612d3219ee481903e8441908fc50190960548201646f6f70734a19"+
		"2328")

	finished, summary := record(t, running, afterwards(running.State)...)
	check.Equal(t, summary.Whole, true)
	check.Equal(t, read(t, running, summary.Bytes), finished)
	check.Equal(t, hex.EncodeToString(summary.Bytes), ""+
		"46ac01ad01a40167626f756e64656402f503030582040502a2016b7375627472616374696f6e048201030382a40150222222222222422282"+
		"2222222222222202645a6fc3ab03f5058419064018c803f5a30168626f742d636c75620464636c756206f504a20119ea60021907d0056470"+
		"6f6f6c06502222222222224222822222222222222207f508f5096972617465642d6e696d0aa3010202502222222222224222822222222222"+
		"222204828201028203040b8201020c84f501f5020d5022222222222242228222222222222222020c03191388041907d0058163612d320682"+
		"020507000803098219ee4819e7a40a818201646f6f70730b190bb80e192328")
}

func TestOnlyTheTailOfALogThatHasGrownIsRead(t *testing.T) {
	events := whileRunning()
	early, head := record(t, Log{}, events[:3]...)
	late, tail := record(t, early, events[3:]...)
	stored := slices.Concat(head.Bytes, tail.Bytes)
	check.Equal(t, early.Unread(stored), tail)
	check.Equal(t, read(t, early, stored), late)

	// A failover has lost the tail, and another has taken its place.
	other, otherTail := record(t, early, machine.Moved{At: 2000, Move: "b-1"}, events[4], events[5], events[6], events[6], events[7])
	check.Equal(t, read(t, late, slices.Concat(head.Bytes, otherTail.Bytes)), other)
	check.Equal(t, read(t, late, nil), Log{})
}

func TestAFinishedMatchIsReadWithoutItsRules(t *testing.T) {
	running, log := record(t, Log{}, whileRunning()...)
	_, summary := record(t, running, afterwards(running.State)...)
	rename := func(stored []byte) []byte { return bytes.Replace(stored, []byte("bounded"), []byte("unknown"), 1) }
	check.Equal(t, read(t, Log{}, rename(summary.Bytes)).State.End.Heaps, []int64{2, 5})
	_, err := Log{}.Read(ownID, Change{Bytes: rename(log.Bytes), Whole: true})
	check.Equal(t, []bool{errors.Is(err, store.ErrDamaged), protocol.CodeOf(err) == ""}, []bool{true, true})
}

func TestAnyDamageIsAnErrorOrAMatchThatMakesSense(t *testing.T) {
	running, log := record(t, Log{}, whileRunning()...)
	_, summary := record(t, running, afterwards(running.State)...)
	for _, stored := range [][]byte{log.Bytes, summary.Bytes} {
		for at := range stored {
			for _, flip := range []byte{1, 2, 0x10, 0x20, 0xff} {
				damaged := slices.Clone(stored)
				damaged[at] ^= flip
				got, err := Log{}.Read(ownID, Change{Bytes: damaged, Whole: true})
				if err != nil {
					check.Equal(t, errors.Is(err, store.ErrDamaged), true)
				} else if end := got.State.End; end != nil && !got.State.Aborted() {
					check.Equal(t, *end.Result.Winner == 0 || *end.Result.Winner == 1, true)
				}
			}
		}
	}
}
