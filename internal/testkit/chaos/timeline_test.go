package chaos

import (
	"sync"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

// timeline knows, by the clients' own clock, when each match was surely running: it had begun when a client first
// heard of it, and had not ended when the request for its last stored change was first sent.
type timeline struct {
	// firsts has the earliest time of each moment.
	firsts sync.Map
}

// moment is a client's hearing of a match, its sending of a resignation, or its sending of the move at a ply.
type moment struct {
	matchID string
	sent    protocol.RequestType
	ply     int
}

func (l *timeline) noteMatch(id string) { l.firsts.LoadOrStore(moment{matchID: id}, time.Now()) }

func (l *timeline) noteSending(request protocol.Request) {
	sending := moment{matchID: request.MatchID, sent: request.Type}
	if request.Ply != nil {
		sending.ply = *request.Ply
	}
	l.firsts.LoadOrStore(sending, time.Now())
}

// when returns the zero time for a moment that never came.
func (l *timeline) when(m moment) time.Time {
	stored, _ := l.firsts.Load(m)
	first, _ := stored.(time.Time)
	return first
}

// span is a time in which something was surely running. Either end may be unknown, and so zero.
type span struct{ from, until time.Time }

func (l *timeline) spanOf(match protocol.Match) span {
	last := moment{match.ID, protocol.RequestMove, len(match.Moves) - 1}
	if match.Result != nil && match.Result.Reason == protocol.Resigned {
		last = moment{matchID: match.ID, sent: protocol.RequestResign}
	}
	return span{l.when(moment{matchID: match.ID}), l.when(last)}
}

func (s span) overlaps(other span) bool {
	return !s.from.IsZero() && !other.from.IsZero() && s.from.Before(other.until) && other.from.Before(s.until)
}

func TestTheJudgeNoticesTwoPoolMatchesAtOnce(t *testing.T) {
	// Each match is heard of at one second, and has its only move sent at another.
	findings := func(seconds ...[2]int64) int {
		j := &judge{timeline: new(timeline)}
		var pooled []protocol.Match
		for i, at := range seconds {
			match := protocol.Match{ID: string(rune('a' + i)), Moves: []string{"a-1"}}
			j.timeline.firsts.Store(moment{matchID: match.ID}, time.Unix(at[0], 0))
			j.timeline.firsts.Store(moment{match.ID, protocol.RequestMove, 0}, time.Unix(at[1], 0))
			pooled = append(pooled, match)
		}
		j.checkOneAtATime("ada", pooled)
		return len(j.findings)
	}
	check.Equal(t, findings([2]int64{1, 2}, [2]int64{3, 4}), 0)
	check.Equal(t, findings([2]int64{1, 3}, [2]int64{2, 4}), 1)
}
