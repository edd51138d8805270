package server

import (
	"strconv"

	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
)

func (s *Server) listPools(c *call) (any, error) {
	pools, err := s.cfg.Lobby.Pools(c.Context(), c.language)
	return protocol.PoolList{Pools: pools}, err
}

func (s *Server) listLive(c *call) (any, error) {
	given := c.URL.Query().Get("limit")
	limit, err := strconv.Atoi(given)
	if given != "" && (err != nil || limit < 0) {
		return nil, refuse.BadRequest(words.New("request.bad-limit", "given", quote(given)))
	}
	if !s.cfg.Site.PublicLobby {
		return listOf(c, nil, protocol.MatchList{}), nil
	}
	matches, playing, err := s.cfg.Lists.Live(c.Context())
	if given != "" {
		matches = matches[:min(limit, len(matches))]
	}
	return listOf(c, matches, protocol.MatchList{Playing: playing}), err
}

// listOf puts matches into a list that has its other fields.
func listOf(c *call, matches []matchview.Moment, list protocol.MatchList) computation {
	return func() (any, error) {
		list.Matches = matchview.All(c.language, matches)
		return list, nil
	}
}

func (s *Server) getSeek(c *call) (any, error) {
	return s.cfg.Lobby.Find(c.Context(), c.PathValue("id"), c.language)
}

func (s *Server) getSeekQR(c *call) (any, error) {
	seek, err := s.cfg.Lobby.Find(c.Context(), c.PathValue("id"), c.language)
	return computation(func() (any, error) { return drawQR(s.linkTo(c.Request, "/i/"+seek.ID)) }), err
}

func (s *Server) getMatch(c *call) (any, error) {
	found, err := s.cfg.Referee.Find(c.Context(), c.PathValue("id"))
	return computation(func() (any, error) { return found.In(c.language), nil }), err
}

func (s *Server) reviewMatch(c *call) (any, error) {
	found, err := s.cfg.Referee.FindToReview(c.Context(), c.PathValue("id"), c.playerID())
	return computation(func() (any, error) { return review.AnnotateIn(c.language, found.Line()) }), err
}

// getRecord names the players in English, as all tags are, and comments in the caller's language.
func (s *Server) getRecord(c *call) (any, error) {
	annotated, err := c.flag("annotated")
	if err != nil {
		return nil, err
	}
	var found matchview.Moment
	if annotated {
		found, err = s.cfg.Referee.FindToReview(c.Context(), c.PathValue("id"), c.playerID())
	} else {
		found, err = s.cfg.Referee.Find(c.Context(), c.PathValue("id"))
	}
	return computation(func() (any, error) {
		var annotations *protocol.Review
		if annotated {
			reviewed, err := review.AnnotateIn(c.language, found.Line())
			if err != nil {
				return nil, err
			}
			annotations = &reviewed
		}
		c.w.Header().Set("Content-Disposition", `inline; filename="nimhall-`+found.ID+`.txt"`)
		return plainText(review.FormatRecord(found.In(words.English), annotations)), nil
	}), err
}
