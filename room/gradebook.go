package room

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/internal/platform/sheet"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var (
	contestColumns = []string{"contest", "format", "game", "rank", "points", "wins", "losses", "forfeits", "unfinished", "accuracy"}
	lessonColumns  = []string{"lessons_done", "lessons"}
)

// Gradebook returns a CSV file with a row for each entrant in each contest's standings. An entrant who is in none, and
// has done a lesson, has a row with no contest.
func (s *Service) Gradebook(ctx context.Context, playerID, roomID string) ([]byte, error) {
	r, err := s.findLedBy(ctx, playerID, roomID)
	if err != nil {
		return nil, err
	}
	entrants, err := s.readRoster(ctx, roomID)
	if err != nil {
		return nil, err
	}
	lessons, err := s.readLessons(ctx, entrants)
	if err != nil {
		return nil, err
	}

	rows, listed := [][]string{slices.Concat([]string{"name"}, contestColumns, lessonColumns)}, map[string]bool{}
	addRow := func(entrantID, name string, contest []string) {
		rows, listed[entrantID] = append(rows, slices.Concat([]string{sheet.Text(name)}, contest, lessonCells(lessons[entrantID]))), true
	}
	err = s.eachContest(ctx, r, func(c *contestRecord) error {
		results, err := s.readResults(ctx, r, c, entrants)
		if err != nil {
			return err
		}
		shown := results.in(words.English, true)
		for _, row := range shown.Standings {
			addRow(row.EntrantID, row.Name, contestCells(shown, row, results.scores.of(row.EntrantID)))
		}
		return nil
	})
	for _, e := range entrants {
		if !listed[e.ID] && !e.Removed && e.Name != "" && len(lessons[e.ID]) > 0 {
			addRow(e.ID, e.Name, make([]string, len(contestColumns)))
		}
	}
	return sheet.Encode(rows), err
}

func contestCells(c protocol.Contest, row protocol.Placing, score *scoreRecord) []string {
	return slices.Concat(
		[]string{strconv.Itoa(c.Number), string(c.Format), c.Rules.Name},
		sheet.Numbers(row.Rank, row.Points, row.Wins, row.Losses, row.Forfeits, score.Unfinished),
		[]string{sheet.Share(row.Accuracy)},
	)
}

var course = sync.OnceValue(func() []protocol.Lesson { return coach.Lessons(words.English) })

// lessonCells has the titles in teaching order.
func lessonCells(ids []string) []string {
	var titles []string
	for _, lesson := range course() {
		if slices.Contains(ids, lesson.ID) {
			titles = append(titles, lesson.Title)
		}
	}
	return []string{strconv.Itoa(len(titles)), strings.Join(titles, "; ")}
}
