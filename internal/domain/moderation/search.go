package moderation

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/room"
)

const (
	maxQuery = 500
	// Of maxCandidates players with a fitting name, maxFound are shown.
	maxCandidates = 200
	maxFound      = 20
	readsAtOnce   = 32
)

var (
	idForm      = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
	roomAddress = regexp.MustCompile(`/r/([^/?#\s]+)`)
)

// Search reads the text in every way that it can: as the start of a name, as a room's code, and as the id or the address
// of a player, a match or a room.
func (s *Service) Search(ctx context.Context, text string) (found protocol.Findings, err error) {
	if len(text) > maxQuery {
		return found, refuse.TooLarge(words.New("moderation.long-search"))
	}
	ids, err := s.candidates(ctx, text)
	if err != nil {
		return found, err
	}
	subjects, err := s.inspectAll(ctx, ids)
	if err != nil {
		return found, err
	}
	found.Players = []protocol.Subject{}
	for _, online := range []bool{true, false} {
		for _, subject := range subjects {
			if subject.ID != "" && subject.Online == online {
				found.Players = append(found.Players, subject)
			}
		}
	}
	if len(found.Players) > maxFound {
		found.Players, found.More = found.Players[:maxFound], true
	}
	if found.Room, err = s.findRoom(ctx, text); protocol.CodeOf(err) == protocol.NotFound {
		err = nil
	}
	return found, err
}

// candidates may be the ids of nobody.
func (s *Service) candidates(ctx context.Context, text string) ([]string, error) {
	if id := idForm.FindString(strings.ToLower(text)); id != "" {
		played, err := s.cfg.Referee.Find(ctx, id)
		if protocol.CodeOf(err) == protocol.NotFound {
			return []string{id}, nil
		} else if err != nil {
			return nil, err
		}
		return played.People(), nil
	}
	ids, err := s.cfg.Players.Search(ctx, text, maxCandidates)
	if err != nil {
		return nil, err
	}
	// Guests who share an account's name must not crowd it out.
	account, err := s.cfg.Players.Lookup(ctx, text)
	if errors.Is(err, player.ErrNoPlayer) {
		return ids, nil
	}
	return slices.Insert(slices.DeleteFunc(ids, func(id string) bool { return id == account.ID }), 0, account.ID), err
}

func (s *Service) findRoom(ctx context.Context, text string) (_ *protocol.RoomMembers, err error) {
	if address := roomAddress.FindStringSubmatch(text); address != nil {
		text = address[1]
	}
	id := idForm.FindString(strings.ToLower(text))
	if id == "" {
		if id, err = s.cfg.Rooms.Resolve(ctx, room.CleanCode(text)); err != nil {
			return nil, err
		}
	}
	found, err := s.cfg.Rooms.Members(ctx, id)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(found.Members))
	for i, member := range found.Members {
		ids[i] = member.Subject.ID
	}
	subjects, err := s.inspectAll(ctx, ids)
	for i, subject := range subjects {
		found.Members[i].Subject = subject
	}
	found.Members = slices.DeleteFunc(found.Members, func(m protocol.RoomMember) bool { return m.Subject.ID == "" })
	return &found, err
}

// inspectAll has an empty subject in the place of a player who is gone, or cannot be read.
func (s *Service) inspectAll(ctx context.Context, ids []string) ([]protocol.Subject, error) {
	subjects := make([]protocol.Subject, len(ids))
	var reads errgroup.Group
	reads.SetLimit(readsAtOnce)
	for i, id := range ids {
		reads.Go(func() error {
			switch subject, err := s.cfg.Players.Inspect(ctx, id); {
			case err == nil:
				subjects[i] = subject
			case errors.Is(err, store.ErrDamaged):
				s.cfg.Faults.Report("player", id, err)
			case !errors.Is(err, player.ErrNoPlayer):
				return err
			}
			return nil
		})
	}
	return subjects, reads.Wait()
}
