package server

import (
	"net/http"
	"time"

	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
)

func (s *Server) getProfile(c *call) (any, error) {
	return s.cfg.Players.Profile(c.Context(), c.PathValue("id"), c.playerID())
}

func (s *Server) getLeaderboard(c *call) (any, error) {
	if !s.cfg.Site.PublicLobby {
		return protocol.Leaderboard{Players: []protocol.Player{}}, nil
	}
	players, err := s.cfg.Players.Leaderboard(c.Context())
	return protocol.Leaderboard{Players: players}, err
}

func (s *Server) listOpponents(c *call) (any, error) {
	return s.cfg.Lobby.Opponents(c.Context(), c.session.ID)
}

func (s *Server) block(c *call) (any, error) {
	return nil, s.cfg.Lobby.Block(c.Context(), c.session.ID, c.PathValue("id"))
}

func (s *Server) unblock(c *call) (any, error) {
	return nil, s.cfg.Lobby.Unblock(c.Context(), c.session.ID, c.PathValue("id"))
}

func (s *Server) getHistory(c *call) (any, error) {
	page, next, err := s.cfg.Lists.History(c.Context(), c.PathValue("id"), c.playerID(), c.URL.Query().Get("cursor"))
	return listOf(c, page, protocol.MatchList{Next: next}), err
}

func (s *Server) getRecords(c *call) (any, error) {
	return s.download(c, func(send func([]matchview.Moment) error) error {
		for cursor := new(""); cursor != nil; {
			page, next, err := s.cfg.Lists.History(c.Context(), c.PathValue("id"), c.playerID(), *cursor)
			if err == nil {
				err = send(page)
			}
			if cursor = next; err != nil {
				return err
			}
		}
		return nil
	})
}

// download sends matches as records, a page at a time, so that any number of them takes no more memory.
func (s *Server) download(c *call, eachPage func(send func([]matchview.Moment) error) error) (any, error) {
	err := eachPage(func(page []matchview.Moment) error { return s.sendRecords(c, page) })
	if err != nil && c.status == answered {
		panic(http.ErrAbortHandler) // cuts the connection, so that a part is not taken for the whole
	} else if err == nil && c.status != answered {
		err = s.sendRecords(c, nil)
	}
	return nil, err
}

func (s *Server) sendRecords(c *call, page []matchview.Moment) error {
	text, err := work.Do(c.Context(), s.cfg.Work, func() (text []byte, _ error) {
		for _, match := range page {
			text = append(text, review.FormatRecord(match.In(words.English), nil)+"\n"...)
		}
		return text, nil
	})
	if err != nil {
		return err
	}
	return s.limits.whileSending(c.address, len(text), func() error {
		c.status = answered
		c.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		c.w.Header().Set("Content-Disposition", `attachment; filename="nimhall-matches.txt"`)
		_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(pageTimeout)) // else the server's holds
		_, err := c.w.Write(text)
		return err
	})
}

// pageTimeout is how long a client has to take one page of a download.
const pageTimeout = 10 * time.Second
