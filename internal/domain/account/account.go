// Package account makes the changes to a player that reach beyond the directory: a new name, which their seeks show, and
// the erasure of a closed player, whose traces lie in the lobby, in matches, in rooms and in reports too.
package account

import (
	"context"

	"github.com/nimhall/nimhall/internal/domain/moderation"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/lobby"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/room"
)

// erasuresAtOnce is low, since nobody waits for one and each does much.
const erasuresAtOnce = 4

// Service is one node's.
type Service struct {
	players    *player.Directory
	referee    *match.Referee
	lobby      *lobby.Lobby
	rooms      *room.Service
	moderation *moderation.Service
}

// New returns the service, and gives the job runner its handler.
func New(
	players *player.Directory, referee *match.Referee, lobby *lobby.Lobby, rooms *room.Service, moderation *moderation.Service,
	runner *jobs.Runner,
) *Service {
	s := &Service{players, referee, lobby, rooms, moderation}
	runner.Handle(player.ErasureJob, erasuresAtOnce, s.erase)
	return s
}

// Change gives a player whichever is asked for of another name, the mark of a program, and a private or public profile.
func (s *Service) Change(ctx context.Context, id string, request protocol.PlayerRequest) (changed protocol.Player, err error) {
	if request.Name != "" || !request.Program && request.Private == nil {
		changed, err = s.players.Rename(ctx, id, request.Name)
	}
	if err == nil && request.Private != nil {
		changed, err = s.players.SetPrivate(ctx, id, *request.Private)
	}
	if err == nil && request.Program {
		changed, err = s.players.MarkProgram(ctx, id)
	}
	if err != nil {
		return changed, err
	}
	return changed, s.lobby.PlayerChanged(ctx, id)
}

// Register makes a guest an account.
func (s *Service) Register(ctx context.Context, id string, credentials protocol.Credentials) (protocol.Player, error) {
	registered, err := s.players.Register(ctx, id, credentials)
	if err != nil {
		return registered, err
	}
	return registered, s.lobby.PlayerChanged(ctx, id)
}

// erase does one page of an erasure. It can be interrupted anywhere, and done again.
func (s *Service) erase(ctx context.Context, job jobs.Job) error {
	ctx = store.Freeing(ctx)
	if err := s.lobby.Erase(ctx, job.ID); err != nil {
		return err
	}
	if err := s.moderation.Erase(ctx, job.ID); err != nil {
		return err
	}
	ctx = work.For(ctx, work.Caller{Player: job.ID})
	return s.players.Purge(ctx, job,
		func(matchID string) error { return s.referee.Erase(ctx, matchID, job.ID) },
		func(roomID string) error { return s.rooms.Erase(ctx, roomID, job.ID) })
}
