package room

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// results is a contest with all that its standings are made from.
type results struct {
	room     *roomRecord
	contest  *contestRecord
	entrants map[string]*entrantRecord
	scores   scores
	// standings lack what depends on the reader.
	standings []protocol.Placing
}

func (s *Service) readResults(ctx context.Context, r *roomRecord, c *contestRecord, entrants roster) (*results, error) {
	found, err := s.readScores(ctx, r.ID, c.Number, entrants)
	if err != nil {
		return nil, err
	}
	res := &results{room: r, contest: c, scores: found, entrants: map[string]*entrantRecord{}}
	var entries []contest.Entry
	for _, e := range entrants {
		if res.entrants[e.ID] = e; found[e.ID] != nil || c.lists(e) {
			entries = append(entries, found.of(e.ID).entry())
		}
	}
	res.standings = contest.Standings(c.format(), entries)
	return res, nil
}

// lists reports whether an entrant who has no result is in the standings.
func (c *contestRecord) lists(e *entrantRecord) bool {
	if c.format() == protocol.RoundRobin {
		return c.includes(e.ID)
	}
	return e.isIn() && (!c.isOver() || !e.Joined.After(c.Ended))
}

// nameIn allows for an entrant who has been erased, or whose record is lost.
func (e *entrantRecord) nameIn(tag language.Tag) string {
	if e == nil || e.Name == "" {
		return words.New("player.former-name").In(tag)
	}
	return e.Name
}

// in returns the contest for the leader or for an entrant. It lacks the time that is left.
func (r *results) in(tag language.Tag, leading bool) protocol.Contest {
	c := r.contest
	shown := protocol.Contest{
		ID: strconv.Itoa(c.Number), Number: c.Number, Format: c.format(), State: c.state(), Ending: protocol.ContestEnding(c.Ending),
		Game: c.Game.Game(), Rules: rules.DescribeIn(tag, c.Game.Game()), Clock: c.Clock.Clock(), BreakMS: c.BreakMS,
		Round: c.Round, Rounds: c.Rounds, Standings: slices.Clone(r.standings), Chart: r.chart(),
	}
	for i := range shown.Standings {
		row := &shown.Standings[i]
		e, score := r.entrants[row.EntrantID], r.scores.of(row.EntrantID)
		row.Name, row.Program, row.Left = e.nameIn(tag), e.isProgram(), !e.isIn()
		if leading || !r.room.Discovery {
			row.Accuracy = score.tally().Accuracy()
		}
	}
	return shown
}

// chart keeps the truth from the leader too during discovery, since the leader's view is the projector's.
func (r *results) chart() (chart []protocol.StartResults) {
	for start, heaps := range r.contest.Starts {
		entry := protocol.StartResults{Heaps: heaps}
		for _, score := range r.scores {
			entry.Matches, entry.FirstMoverWon = entry.Matches+score.Firsts[start][0], entry.FirstMoverWon+score.Firsts[start][1]
		}
		if !r.room.Discovery {
			entry.Outcome = protocol.Outcome(r.contest.Outcomes[start])
		}
		chart = append(chart, entry)
	}
	return chart
}

// timed adds the time that an arena has left.
func timed(shown protocol.Contest, closes, paused, now siteclock.Time) protocol.Contest {
	if shown.Format == protocol.Arena && shown.State != protocol.ContestOver {
		shown.LeftMS = new(max(0, closes.Sub(cmp.Or(paused, now)).Milliseconds()))
	}
	return shown
}
