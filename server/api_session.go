package server

import (
	"net/http"

	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

func (s *Server) getSite(c *call) (any, error) {
	site := s.cfg.Site
	site.Origin, site.Phrases, site.Languages = s.sharedOrigin(c.Request), matchview.Phrases(c.language), words.Languages()
	return site, nil
}

func (s *Server) suggestNames(c *call) (any, error) {
	suggested, err := s.cfg.Players.SuggestNames(c.Context(), c.language)
	return protocol.NameList{Names: suggested}, err
}

func (s *Server) createGuest(c *call) (any, error) {
	if err := s.chargeNewGuest(c); err != nil {
		return nil, err
	}
	var request protocol.PlayerRequest
	if err := c.decodeOptional(&request); err != nil {
		return nil, err
	}
	session, err := s.cfg.Players.NewGuest(c.Context(), request, c.language)
	return s.welcome(c, session, err)
}

// welcome answers a request that makes a session.
func (s *Server) welcome(c *call, session protocol.Session, err error) (any, error) {
	if err == nil {
		c.status = http.StatusCreated
		s.setCookie(c.w, c.Request, session.Token)
	}
	return session, err
}

func (s *Server) getSession(c *call) (any, error) {
	return protocol.Session{Player: c.session.Player}, nil
}

func (s *Server) changePlayer(c *call) (any, error) {
	var request protocol.PlayerRequest
	if err := protocol.Decode(c.body, &request); err != nil {
		return nil, err
	}
	changed, err := s.cfg.Accounts.Change(c.Context(), c.session.ID, request)
	return protocol.Session{Player: changed}, err
}

func (s *Server) register(c *call) (any, error) {
	var credentials protocol.Credentials
	if err := protocol.Decode(c.body, &credentials); err != nil {
		return nil, err
	}
	registered, err := s.cfg.Accounts.Register(c.Context(), c.session.ID, credentials)
	c.status = http.StatusCreated
	return protocol.Session{Player: registered}, err
}

func (s *Server) signIn(c *call) (any, error) {
	var credentials protocol.Credentials
	if err := protocol.Decode(c.body, &credentials); err != nil {
		return nil, err
	}
	forgive, err := s.limits.chargeGuess(names.Login(credentials.Name), c.address)
	if err != nil {
		return nil, err
	}
	session, err := s.cfg.Players.SignIn(c.Context(), credentials)
	if err == nil {
		forgive()
		err = s.cfg.Progress.Carry(c.Context(), c.session, session.Player.ID)
	}
	return s.welcome(c, session, err)
}

func (s *Server) changePassword(c *call) (any, error) {
	var change protocol.PasswordChange
	if err := protocol.Decode(c.body, &change); err != nil {
		return nil, err
	}
	return nil, s.cfg.Players.ChangePassword(c.Context(), c.session, change)
}

func (s *Server) closeAccount(c *call) (any, error) {
	var confirmation protocol.Confirmation
	if err := c.decodeOptional(&confirmation); err != nil {
		return nil, err
	}
	return s.farewell(c, s.cfg.Players.CloseOwn(c.Context(), c.session, confirmation.Password))
}

func (s *Server) signOut(c *call) (any, error) {
	return s.farewell(c, s.cfg.Players.SignOut(c.Context(), c.session))
}

// farewell answers a request that ends the caller's session.
func (s *Server) farewell(c *call, err error) (any, error) {
	if err == nil {
		s.setCookie(c.w, c.Request, "")
	}
	return nil, err
}
