package room

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

// shownStandings is how many rows of the standings an entrant's summary has, beside their own.
const shownStandings = 10

// snapshot is all that a room's summaries are made from, as read by one node for all its followers.
type snapshot struct {
	now      siteclock.Time
	room     *roomRecord
	entrants roster
	present  map[string]*entrantRecord // by player
	// results are those of the latest contest, if there has been one.
	results *results
	// open has each entrant's earliest duel that is not over, and liveMatchIDs the matches that are running in those.
	open         map[string]*duelRecord
	liveMatchIDs []string
	// away has the entrants who have no socket.
	away map[string]bool
	// contests remembers what results.in has returned.
	contests map[reader]protocol.Contest
}

type reader struct {
	tag     language.Tag
	leading bool
}

func (s *Service) readSnapshot(ctx context.Context, roomID string) (*snapshot, error) {
	rooms, err := readAll[roomRecord](ctx, s, roomID, []string{roomKey(roomID)})
	if err != nil {
		return nil, err
	} else if len(rooms) == 0 || rooms[0].Deleting {
		return nil, errNoRoom
	}
	snap := &snapshot{
		now:  s.cfg.Clock.Peek(store.ShardOf(roomID)).Now,
		room: rooms[0], present: map[string]*entrantRecord{}, open: map[string]*duelRecord{}, contests: map[reader]protocol.Contest{},
	}
	if snap.entrants, err = s.readRoster(ctx, roomID); err != nil {
		return nil, err
	}
	for _, e := range snap.entrants.present() {
		snap.present[e.PlayerID] = e
	}
	contests, err := readAll[contestRecord](ctx, s, roomID, []string{contestKey(roomID, snap.room.Contests)})
	if err != nil || len(contests) == 0 {
		return snap, err
	}
	duels, err := s.readOpenDuels(ctx, roomID, 0)
	if err != nil {
		return nil, err
	}
	for _, d := range duels {
		for _, id := range d.Entrants {
			snap.open[id] = cmp.Or(snap.open[id], d)
		}
		if m := d.current(); m != nil && m.Started {
			snap.liveMatchIDs = append(snap.liveMatchIDs, m.ID)
		}
	}
	snap.results, err = s.readResults(ctx, snap.room, contests[0], snap.entrants)
	return snap, err
}

// summary is what one member sees. Its times are moments, so that it stays the same while only time passes.
type summary struct {
	event *protocol.RoomSummary
	// breakEnds is 0 outside a break.
	breakEnds, closes, paused siteclock.Time
}

// summaryFor returns false for a player who is not a member.
func (snap *snapshot) summaryFor(playerID string, tag language.Tag) (summary, bool) {
	e := snap.present[playerID]
	view := showRoom(snap.room, playerID, e)
	sum := summary{event: &protocol.RoomSummary{Room: view.Room, Count: len(snap.present)}}
	if view.Leading {
		sum.event.Room, sum.event.LiveMatchIDs = view.withEntrants(snap.entrants, snap.away), snap.liveMatchIDs
	}
	if snap.results != nil {
		sum.event.Contest = new(snap.contestFor(reader{tag, view.Leading}, view.EntrantID))
		sum.closes, sum.paused = snap.results.contest.Closes, snap.results.contest.Paused
	}
	if e != nil {
		sum.event.Name, sum.event.Next = e.Name, new(protocol.Next)
		*sum.event.Next, sum.breakEnds = snap.nextFor(e, tag)
	}
	return sum, view.isMember()
}

func (snap *snapshot) contestFor(r reader, entrantID string) protocol.Contest {
	shown, known := snap.contests[r]
	if !known {
		shown = snap.results.in(r.tag, r.leading)
		snap.contests[r] = shown
	}
	if r.leading {
		return shown
	}
	rows := []protocol.Placing{}
	for i, row := range shown.Standings {
		if row.Against = nil; i < shownStandings || row.EntrantID == entrantID {
			rows = append(rows, row)
		}
	}
	shown.Standings = rows
	return shown
}

func (snap *snapshot) nextFor(e *entrantRecord, tag language.Tag) (next protocol.Next, breakEnds siteclock.Time) {
	if snap.results == nil {
		return protocol.Next{Step: protocol.NextContest}, 0
	}
	c, score := snap.results.contest, snap.results.scores.of(e.ID)
	d := snap.open[e.ID]
	if d != nil && (len(d.Matches) > 0 || c.state() == protocol.ContestRunning) {
		opponent := snap.results.entrants[d.Entrants[1-slices.Index(d.Entrants[:], e.ID)]]
		next = protocol.Next{Step: protocol.NextBreak, Opponent: opponent.nameIn(tag), OpponentProgram: opponent.isProgram(), Match: len(d.Matches)}
		if m := d.current(); m == nil {
			next.Match++
			return next, d.Ready
		} else if m.Started {
			next.Step, next.MatchID = protocol.NextPlay, m.ID
		}
		return next, 0
	}
	switch {
	case c.isOver():
		next.Step = protocol.NextContest
	case !c.includes(e.ID):
		next.Step = protocol.NextLate
	case c.isPaused():
		next.Step = protocol.NextResume
	case c.format() == protocol.Arena && snap.now < c.Closes:
		return protocol.Next{Step: protocol.NextOpponent}, score.Free
	case score.hasByeIn(c):
		next.Step = protocol.NextBye
	case c.Round == c.Rounds: // as in any arena
		next.Step = protocol.NextResults
	default:
		next.Step = protocol.NextRound
	}
	return next, 0
}

// hasByeIn reports whether the entrant sits out the present round, whose bye is the last duel that it made.
func (s *scoreRecord) hasByeIn(c *contestRecord) bool {
	last := len(s.Results) - 1
	return last >= 0 && s.Results[last].Opponent == contest.Bye && s.Results[last].Duel == c.Duels
}

// isNewsAfter reports whether a member should be sent the summary. An entrant in mid-match looks at their board, so others'
// results wait until it ends. Those would otherwise be most of a busy room's traffic.
func (sum summary) isNewsAfter(told summary) bool {
	if next := sum.event.Next; next != nil && next.Step == protocol.NextPlay && !sum.event.Room.Leading && told.event != nil {
		sum, told = sum.withoutResults(), told.withoutResults()
	}
	return !reflect.DeepEqual(sum, told)
}

func (sum summary) withoutResults() summary {
	if sum.event = new(*sum.event); sum.event.Contest != nil {
		sum.event.Contest = new(*sum.event.Contest)
		sum.event.Contest.Standings, sum.event.Contest.Chart = nil, nil
	}
	return sum
}

// at returns the event with its times counted from now.
func (sum summary) at(now siteclock.Time) *protocol.RoomSummary {
	event := *sum.event
	if event.Next != nil {
		event.Next = new(*event.Next)
		event.Next.InMS = max(0, sum.breakEnds.Sub(now).Milliseconds())
	}
	if event.Contest != nil {
		event.Contest = new(timed(*event.Contest, sum.closes, sum.paused, now))
	}
	return &event
}
