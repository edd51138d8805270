package server

import (
	"context"
	"strconv"

	"github.com/nimhall/nimhall/internal/domain/moderation"
	"github.com/nimhall/nimhall/internal/platform/usage"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

func (s *Server) reportPlayer(c *call) (any, error) {
	var request protocol.ReportRequest
	if err := protocol.Decode(c.body, &request); err != nil {
		return nil, err
	}
	return nil, s.cfg.Moderation.Report(c.Context(), c.session.ID, c.PathValue("id"), request.Reason)
}

func (s *Server) reportEntrant(c roomCall) (any, error) {
	var request protocol.ReportRequest
	if err := protocol.Decode(c.body, &request); err != nil {
		return nil, err
	}
	return nil, s.cfg.Moderation.ReportEntrant(c.ctx, c.playerID, c.roomID, c.PathValue("entrant"), request.Reason)
}

// moderatorCall is a request by a moderator.
type moderatorCall struct {
	*call
	// ctx does not end with the request, so that an action is not left half done when a phone loses its connection.
	ctx context.Context
	by  moderation.Actor
}

// moderating guards a handler that only moderators may reach. Their rights are read anew with each request.
func moderating(handle func(moderatorCall) (any, error)) func(*call) (any, error) {
	return signedIn(func(c *call) (any, error) {
		if !c.session.Moderator {
			return nil, protocol.Refuse(protocol.Forbidden, words.New("moderation.forbidden"))
		}
		return handle(moderatorCall{c, context.WithoutCancel(c.Context()), moderation.Actor{ID: c.session.ID, Name: c.session.Name}})
	})
}

func (s *Server) listReports(c moderatorCall) (any, error) { return s.cfg.Moderation.Reports(c.ctx) }

func (s *Server) dismissReports(c moderatorCall) (any, error) {
	return nil, s.cfg.Moderation.Dismiss(c.ctx, c.by, c.PathValue("id"))
}

func (s *Server) search(c moderatorCall) (any, error) {
	return s.cfg.Moderation.Search(c.ctx, c.URL.Query().Get("q"))
}

func (s *Server) imposeName(c moderatorCall) (any, error) {
	var request protocol.NameRequest
	if err := c.decodeOptional(&request); err != nil {
		return nil, err
	}
	return s.cfg.Moderation.Rename(c.ctx, c.by, c.PathValue("id"), request.Name, c.language)
}

func (s *Server) closePlayer(c moderatorCall) (any, error) {
	return nil, s.cfg.Moderation.Close(c.ctx, c.by, c.PathValue("id"))
}

func (s *Server) imposeEntrantName(c moderatorCall) (any, error) {
	var request protocol.NameRequest
	if err := c.decodeOptional(&request); err != nil {
		return nil, err
	}
	return s.cfg.Moderation.RenameEntrant(c.ctx, c.by, c.PathValue("id"), c.PathValue("player"), request.Name, c.language)
}

func (s *Server) endRoom(c moderatorCall) (any, error) {
	return nil, s.cfg.Moderation.EndRoom(c.ctx, c.by, c.PathValue("id"))
}

func (s *Server) postNotice(c moderatorCall) (any, error) {
	var request protocol.NoticeRequest
	if err := protocol.Decode(c.body, &request); err != nil {
		return nil, err
	}
	return nil, s.cfg.Moderation.PostNotice(c.ctx, c.by, request)
}

func (s *Server) removeNotice(c moderatorCall) (any, error) {
	return nil, s.cfg.Moderation.RemoveNotice(c.ctx, c.by)
}

func (s *Server) getLog(c moderatorCall) (any, error) {
	return s.cfg.Moderation.Log(c.ctx, c.URL.Query().Get("cursor"))
}

const usualDays = 30

func (s *Server) getUse(c moderatorCall) (_ any, err error) {
	days := usualDays
	if given := c.URL.Query().Get("days"); given != "" {
		if days, err = strconv.Atoi(given); err != nil || days < 1 || days > usage.KeptDays {
			return nil, refuse.BadRequest(words.New("moderation.bad-days", "most", usage.KeptDays, "given", quote(given)))
		}
	}
	return s.cfg.Moderation.Use(c.ctx, days)
}
