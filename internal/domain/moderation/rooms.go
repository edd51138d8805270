package moderation

import (
	"cmp"
	"context"
	"errors"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/protocol"
)

// EndRoom deletes a room, as its leader could, and the reports about the names in it.
func (s *Service) EndRoom(ctx context.Context, by Actor, roomID string) error {
	ended, err := s.cfg.Rooms.Members(ctx, roomID)
	if err == nil {
		err = s.cfg.Rooms.End(ctx, roomID)
	}
	if err != nil {
		return err
	}
	err = s.log(ctx, by, action{Kind: protocol.ActionEndRoom, Name: cmp.Or(ended.Name, ended.Code)})
	for _, member := range ended.Members {
		err = errors.Join(err, s.dropReportsIn(ctx, roomID, member.Subject.ID))
	}
	return err
}

// RenameEntrant changes only the name by which one room knows a player. With none given it is made up in a language.
func (s *Service) RenameEntrant(ctx context.Context, by Actor, roomID, playerID, name string, tag language.Tag) (protocol.Entrant, error) {
	before, err := s.cfg.Rooms.EntrantOf(ctx, roomID, playerID)
	if err != nil {
		return before, err
	}
	renamed, err := s.cfg.Rooms.ImposeName(ctx, roomID, before.ID, name, tag)
	if err != nil {
		return renamed, err
	}
	return renamed, errors.Join(
		s.log(ctx, by, action{Kind: protocol.ActionRenameEntrant, PlayerID: playerID, Name: before.Name, Text: renamed.Name}),
		s.dropReportsIn(ctx, roomID, playerID),
	)
}

// renameInRooms follows a rename into the rooms in which the player goes by the old name. Where another entrant has the
// new one, they get one that is made up.
func (s *Service) renameInRooms(ctx context.Context, before protocol.Player, name string, tag language.Tag) error {
	ids, failed := s.cfg.Players.Rooms(ctx, before.ID)
	for _, id := range ids {
		entrant, err := s.cfg.Rooms.EntrantOf(ctx, id, before.ID)
		if err == nil && names.Login(entrant.Name) == names.Login(before.Name) {
			_, err = s.cfg.Rooms.ImposeName(ctx, id, entrant.ID, name, tag)
			if code := protocol.CodeOf(err); code == protocol.NameTaken || code == protocol.BadRequest {
				_, err = s.cfg.Rooms.ImposeName(ctx, id, entrant.ID, "", tag)
			}
			if err == nil {
				err = s.dropReportsIn(ctx, id, before.ID)
			}
		}
		if protocol.CodeOf(err) != protocol.NotFound {
			failed = errors.Join(failed, err)
		}
	}
	return failed
}
