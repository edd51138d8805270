package room

import (
	"context"
	"slices"

	"github.com/nimhall/nimhall/protocol"
)

// Lessons tells the leader which lessons each entrant has finished since they entered.
func (s *Service) Lessons(ctx context.Context, playerID, roomID string) (protocol.RoomLessons, error) {
	if _, err := s.findLedBy(ctx, playerID, roomID); err != nil {
		return protocol.RoomLessons{}, err
	}
	entrants, err := s.readRoster(ctx, roomID)
	if err != nil {
		return protocol.RoomLessons{}, err
	}
	done, err := s.readLessons(ctx, entrants.present())
	return protocol.RoomLessons{Done: done}, err
}

// readLessons returns the ids of the entrants' lessons, by entrant.
func (s *Service) readLessons(ctx context.Context, entrants roster) (map[string][]string, error) {
	lessons := make([][]string, len(entrants))
	err := eachAtOnce(entrants, func(i int, e *entrantRecord) (err error) {
		lessons[i], err = s.lessonsOf(ctx, e)
		return err
	})
	done := map[string][]string{}
	for i, e := range entrants {
		done[e.ID] = lessons[i]
	}
	return done, err
}

// lessonsOf returns a sorted slice that is not nil. What a player does after leaving is not the room's to know.
func (s *Service) lessonsOf(ctx context.Context, e *entrantRecord) (ids []string, err error) {
	if e.isIn() {
		ids, err = s.cfg.Players.LessonsSince(ctx, e.PlayerID, e.Joined)
	}
	ids = append(append([]string{}, ids...), e.Lessons...)
	slices.Sort(ids)
	return slices.Compact(ids), err
}

// keepLessons copies them to an entrant who is about to leave, or to become another player. The caller stores them.
func (s *Service) keepLessons(ctx context.Context, e *entrantRecord) (err error) {
	e.Lessons, err = s.lessonsOf(ctx, e)
	return err
}
