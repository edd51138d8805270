package room

import (
	"cmp"
	"context"
	"slices"

	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/match"
)

// findLedBy refuses all but the leader.
func (s *Service) findLedBy(ctx context.Context, playerID, roomID string) (r *roomRecord, err error) {
	err = s.update(ctx, roomID, func(t *tx) (err error) {
		r, err = t.roomLedBy(playerID)
		return err
	})
	return r, err
}

func (s *Service) eachContest(ctx context.Context, r *roomRecord, visit func(*contestRecord) error) (err error) {
	for number := 1; err == nil && number <= r.Contests; number++ {
		var found []*contestRecord
		if found, err = readAll[contestRecord](ctx, s, r.ID, []string{contestKey(r.ID, number)}); len(found) > 0 {
			err = visit(found[0])
		}
	}
	return err
}

// recordsPage is how many duels' matches are read together.
const recordsPage = 10

// Matches hands the leader the room's finished matches, a few at a time and oldest first.
func (s *Service) Matches(ctx context.Context, playerID, roomID string, page func([]matchview.Moment) error) error {
	r, err := s.findLedBy(ctx, playerID, roomID)
	if err != nil {
		return err
	}
	return s.eachContest(ctx, r, func(c *contestRecord) error {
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
