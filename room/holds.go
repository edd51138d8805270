package room

import (
	"context"
	"errors"
	"slices"
)

// A contest keeps its entrants out of the pools by a hold in the lobby. Nothing lifts a hold when the contest ends: the
// lobby asks whether one still counts when it meets it.

// holds reports whether a player takes part in a room's running contest, or still has a duel to finish.
func (s *Service) holds(ctx context.Context, roomID, playerID string) (held bool, err error) {
	var e *entrantRecord
	err = s.update(ctx, roomID, func(t *tx) error {
		r, entrant, err := t.roomOfMember(playerID)
		if e, held = entrant, false; err != nil || e == nil {
			return err
		}
		c, err := t.contest(r.Contests)
		held = c != nil && !c.isOver() && c.includes(e.ID)
		return err
	})
	if errors.Is(err, errNoRoom) || errors.Is(err, errNotMember) {
		return false, nil
	} else if err != nil || held || e == nil {
		return held, err
	}
	duels, err := s.readOpenDuels(ctx, roomID, 0)
	return slices.ContainsFunc(duels, func(d *duelRecord) bool { return slices.Contains(d.Entrants[:], e.ID) }), err
}

func (s *Service) holdIfInContest(ctx context.Context, roomID, playerID string) error {
	held, err := s.holds(ctx, roomID, playerID)
	if held {
		_, err = s.cfg.Lobby.Hold(ctx, roomID, playerID)
	}
	return err
}
