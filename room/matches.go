package room

import (
	"context"
	"slices"
)

// eachMatchOf visits every match that an entrant has been given, with the player who had their seat in it.
func (s *Service) eachMatchOf(ctx context.Context, r *roomRecord, e *entrantRecord, visit func(matchID, playerID string) error) error {
	duels, err := s.readOpenDuels(ctx, r.ID, 0)
	for number := 1; number <= r.Contests && err == nil; number++ {
		var found scores
		if found, err = s.readScores(ctx, r.ID, number, roster{e}); err != nil {
			break
		}
		var keys []string
		for _, result := range found.of(e.ID).Results {
			keys = append(keys, duelKey(r.ID, duelID{number, result.Duel}))
		}
		var played []*duelRecord
		played, err = readAll[duelRecord](ctx, s, r.ID, keys)
		duels = append(duels, played...)
	}
	if err != nil {
		return err
	}
	return eachAtOnce(duels, func(_ int, d *duelRecord) (err error) {
		side := slices.Index(d.Entrants[:], e.ID)
		for _, m := range d.Matches {
			if err == nil && side >= 0 {
				err = visit(m.ID, m.PlayerIDs[side])
			}
		}
		return err
	})
}
