package server

import (
	"context"

	"github.com/nimhall/nimhall/protocol"
)

func (s *Server) getProgress(c *call) (any, error) {
	if c.unidentified != nil { // the caller may be a player, and must not be told that they have done nothing
		return nil, c.unidentified
	}
	return s.cfg.Progress.Find(c.Context(), c.playerID())
}

func (s *Server) importProgress(c *call) (any, error) {
	var held protocol.ProgressImport
	if err := protocol.Decode(c.body, &held); err != nil {
		return nil, err
	}
	return nil, s.cfg.Progress.Import(c.Context(), c.session.ID, held)
}

func (s *Server) passStep(c *call) (any, error) {
	var report protocol.StepReport
	if err := protocol.Decode(c.body, &report); err != nil {
		return nil, err
	}
	return nil, s.cfg.Progress.PassStep(c.Context(), c.session.ID, c.PathValue("id"), report.Step)
}

func (s *Server) openPuzzle(c *call) (any, error) {
	var request protocol.PuzzleRequest
	if err := c.decodeOptional(&request); err != nil {
		return nil, err
	}
	return s.cfg.Progress.OpenPuzzle(c.Context(), c.session.ID, request, c.language)
}

func (s *Server) getBlunders(c *call) (any, error) {
	return s.cfg.Progress.Blunders(c.Context(), c.session.ID)
}

// attempted returns the handler of a player's report on the puzzle that a wildcard of the path names.
func attempted(wildcard string, note func(ctx context.Context, playerID, puzzle string, attempt protocol.Attempt) error) func(*call) (any, error) {
	return signedIn(func(c *call) (any, error) {
		var report protocol.AttemptReport
		if err := protocol.Decode(c.body, &report); err != nil {
			return nil, err
		}
		return nil, note(c.Context(), c.session.ID, c.PathValue(wildcard), report.Attempt)
	})
}
