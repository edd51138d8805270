package room

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"

	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/platform/sheet"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// eachContest is for the leader.
func (s *Service) eachContest(ctx context.Context, playerID, roomID string, visit func(*roomRecord, *contestRecord) error) error {
	var r *roomRecord
	err := s.update(ctx, roomID, func(t *tx) (err error) {
		r, err = t.roomLedBy(playerID)
		return err
	})
	for number := 1; err == nil && number <= r.Contests; number++ {
		var found []*contestRecord
		if found, err = readAll[contestRecord](ctx, s, roomID, []string{contestKey(roomID, number)}); len(found) > 0 {
			err = visit(r, found[0])
		}
	}
	return err
}

var gradebookColumns = []string{"name", "contest", "format", "game", "rank", "points", "wins", "losses", "forfeits", "unfinished", "accuracy"}

// Gradebook returns a CSV file with a row for each entrant in each contest's standings.
func (s *Service) Gradebook(ctx context.Context, playerID, roomID string) ([]byte, error) {
	rows := [][]string{gradebookColumns}
	readRoster := sync.OnceValues(func() (roster, error) { return s.readRoster(ctx, roomID) })
	err := s.eachContest(ctx, playerID, roomID, func(r *roomRecord, c *contestRecord) error {
		entrants, err := readRoster()
		if err != nil {
			return err
		}
		results, err := s.readResults(ctx, r, c, entrants)
		if err != nil {
			return err
		}
		shown := results.in(words.English, true)
		for _, row := range shown.Standings {
			rows = append(rows, gradebookRow(shown, row, results.scores.of(row.EntrantID)))
		}
		return nil
	})
	return sheet.Encode(rows), err
}

func gradebookRow(c protocol.Contest, row protocol.Placing, score *scoreRecord) []string {
	return slices.Concat(
		[]string{sheet.Text(row.Name), strconv.Itoa(c.Number), string(c.Format), c.Rules.Name},
		sheet.Numbers(row.Rank, row.Points, row.Wins, row.Losses, row.Forfeits, score.Unfinished),
		[]string{sheet.Share(row.Accuracy)},
	)
}

// recordsPage is how many duels' matches are read together.
const recordsPage = 10

// Matches hands the leader the room's finished matches, a few at a time and oldest first.
func (s *Service) Matches(ctx context.Context, playerID, roomID string, page func([]matchview.Moment) error) error {
	return s.eachContest(ctx, playerID, roomID, func(_ *roomRecord, c *contestRecord) error {
		for after := 0; after < c.Duels; after += recordsPage {
			duels, err := s.readDuels(ctx, roomID, c, after, recordsPage)
			var ids []string
			for _, d := range duels {
				ids = append(ids, d.show().MatchIDs...)
			}
			matches := make([]matchview.Moment, len(ids))
			err = cmp.Or(err, eachAtOnce(ids, func(i int, id string) (err error) {
				if matches[i], err = s.cfg.Referee.Find(ctx, id); match.IsLost(err) {
					return nil
				}
				return err
			}))
			if err == nil {
				err = page(slices.DeleteFunc(matches, func(m matchview.Moment) bool { return m.State == nil || m.Running() }))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
