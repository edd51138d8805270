package room

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/protocol"
)

// Identify returns the player behind an entrant whom a member reports, and their name in the room. The id is for the
// moderators, and must not be shown to the member.
func (s *Service) Identify(ctx context.Context, memberID, roomID, entrantID string) (playerID, name string, err error) {
	err = s.update(ctx, roomID, func(t *tx) error {
		if _, _, err := t.roomOfMember(memberID); err != nil {
			return err
		}
		e, err := t.entrant(entrantID)
		if e == nil || e.Name == "" {
			return cmp.Or(err, errNoEntrant)
		}
		playerID, name = e.PlayerID, e.Name
		return nil
	})
	return playerID, name, err
}

// The rest are for the site's moderators, who need not be members.

// Members returns a room with its leaders, and with all whose names it shows. Of each player it has only the id.
func (s *Service) Members(ctx context.Context, roomID string) (protocol.RoomMembers, error) {
	var r *roomRecord
	err := s.update(ctx, roomID, func(t *tx) (err error) {
		r, err = t.room()
		return err
	})
	if err != nil {
		return protocol.RoomMembers{}, err
	}
	found := protocol.RoomMembers{ID: r.ID, Code: r.Code, Name: r.Name}
	member := func(playerID string) protocol.RoomMember {
		return protocol.RoomMember{Subject: protocol.Subject{Player: protocol.Player{ID: playerID}}, Leading: r.isLeader(playerID)}
	}
	for _, id := range r.LeaderIDs {
		found.Members = append(found.Members, member(id))
	}
	entrants, err := s.readRoster(ctx, roomID)
	for _, e := range entrants {
		if at := slices.Index(r.LeaderIDs, e.PlayerID); at >= 0 {
			found.Members[at].EntrantName = e.Name
		} else if e.Name != "" {
			entrant := member(e.PlayerID)
			entrant.EntrantName = e.Name
			found.Members = append(found.Members, entrant)
		}
	}
	return found, err
}

// EntrantOf returns the entrant that a player is or was.
func (s *Service) EntrantOf(ctx context.Context, roomID, playerID string) (entrant protocol.Entrant, err error) {
	if _, err := s.cfg.Players.Find(ctx, playerID); err != nil {
		return entrant, err
	}
	err = s.update(ctx, roomID, func(t *tx) error {
		e, err := t.entrantOf(playerID)
		if e == nil {
			return cmp.Or(err, errNoEntrant)
		}
		entrant = e.show()
		return nil
	})
	return entrant, err
}

// ImposeName is [Service.Rename] with no leader. If no name is given, one is made up in a language.
func (s *Service) ImposeName(ctx context.Context, roomID, entrantID, name string, tag language.Tag) (renamed protocol.Entrant, err error) {
	take := func(name string) (err error) {
		renamed, err = s.rename(ctx, (*tx).room, roomID, entrantID, name)
		return err
	}
	if strings.TrimSpace(name) != "" {
		err = take(name)
	} else {
		_, err = s.cfg.Names.Generate(tag, s.cfg.Rand, take)
	}
	return renamed, err
}

// End is [Service.Delete] with no leader.
func (s *Service) End(ctx context.Context, roomID string) error {
	return s.delete(ctx, (*tx).room, roomID)
}
