package server

import (
	"net/http"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

const (
	cookieName = "nimhall"
	cookieLife = 400 * 24 * time.Hour // the most that browsers allow
)

// identify returns the caller's session, or nil. A wrong token in the header is an error. A stale cookie is not,
// since its owner never chose to send it.
func (s *Server) identify(r *http.Request) (*player.Session, error) {
	if token, ok := bearerToken(r); ok {
		return s.cfg.Players.Authenticate(r.Context(), token)
	}
	if !s.fromOwnOrigin(r) {
		if r.Method == http.MethodGet || r.Method == http.MethodHead {
			return nil, nil
		}
		return nil, protocol.Refuse(protocol.Forbidden, words.New("request.other-origin"))
	}
	cookie, err := r.Cookie(cookieName)
	if err != nil {
		return nil, nil //nolint:nilerr // the only error is that there is no cookie
	}
	session, err := s.cfg.Players.Authenticate(r.Context(), cookie.Value)
	if protocol.CodeOf(err) == protocol.Unauthorized {
		return nil, nil
	}
	return session, err
}

// ignoresCookie reports a cookie that does not count because of its page's origin. Browsers keep the cookie from other
// sites, so the likely cause is a proxy that hides the site's own name.
func (s *Server) ignoresCookie(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if _, hasToken := bearerToken(r); hasToken || origin == "" || len(r.CookiesNamed(cookieName)) == 0 || s.fromOwnOrigin(r) {
		return false
	}
	s.cfg.Faults.Warn("a page of another origin cannot play: if it is the site's own, set --public-origin",
		"origin", quote(origin), "host", quote(s.hostOf(r)))
	return true
}

// bearerToken ignores other schemes: a proxy in front may ask for a password of its own.
func bearerToken(r *http.Request) (string, bool) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return strings.TrimSpace(token), strings.EqualFold(scheme, "Bearer")
}

// fromOwnOrigin is true of the site's own page, and of any client that is not a browser.
func (s *Server) fromOwnOrigin(r *http.Request) bool {
	// The check passes every GET, but the one that opens a socket can act.
	return s.origins.Check(&http.Request{Method: http.MethodPost, URL: r.URL, Header: r.Header, Host: s.hostOf(r)}) == nil
}

// renewCookie starts the life of a browser's cookie anew, so that one who keeps visiting never loses it.
func (s *Server) renewCookie(w http.ResponseWriter, r *http.Request) {
	if cookie, err := r.Cookie(cookieName); err == nil {
		s.setCookie(w, r, cookie.Value)
	}
}

// setCookie gives a browser its token, or with an empty token takes it away.
func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, token string) {
	cookie := &http.Cookie{
		Name: cookieName, Value: token, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.originOf(r), "https:"),
	}
	if token == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}
