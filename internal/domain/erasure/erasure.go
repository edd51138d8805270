// Package erasure removes the traces of a closed player, which lie in the lobby, in matches and in the directory.
package erasure

import (
	"context"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/lobby"
	"github.com/nimhall/nimhall/match"
)

// Eraser handles the job that closing a player files.
type Eraser struct {
	Players *player.Directory
	Referee *match.Referee
	Lobby   *lobby.Lobby
}

// Run can be interrupted anywhere, and done again.
func (e Eraser) Run(ctx context.Context, job jobs.Job) error {
	if err := e.Lobby.WithdrawAll(ctx, job.ID); err != nil {
		return err
	}
	// This also drops what is listed as running and is not, for which Purge would wait.
	if _, err := e.Referee.Running(ctx, job.ID); err != nil {
		return err
	}
	return e.Players.Purge(ctx, job, func(matchID string) error { return e.Referee.Erase(ctx, matchID, job.ID) })
}
