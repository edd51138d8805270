package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
)

// call is one request to the API.
type call struct {
	*http.Request
	w    http.ResponseWriter
	body []byte
	// held is how much of the memory that an address may take is set aside for the body.
	held int
	caller
	// unidentified is why the caller's credentials could not be checked.
	unidentified error
	// status is that of a successful answer. A handler that has answered by itself sets it to answered.
	status int
}

const answered = 0

// caller is whom a request is charged to, and in which language they are answered.
type caller struct {
	address  string
	session  *player.Session // nil without credentials
	language language.Tag
	// cookieIgnored says that a browser sent the site's cookie from a page of another origin.
	cookieIgnored bool
}

// charging returns a context whose costly work is charged to the caller.
func (c caller) charging(ctx context.Context) context.Context {
	return work.For(ctx, work.Caller{Address: c.address, Player: c.playerID()})
}

// playerID is empty for a visitor.
func (c caller) playerID() string {
	if c.session == nil {
		return ""
	}
	return c.session.ID
}

func (s *Server) serveRoute(route route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := &call{Request: r, w: w, status: http.StatusOK}
		err := s.admit(c, route.quota)
		if c.held > 0 {
			defer s.limits.releaseInFlight(c.address, c.held)
		}
		var reply any
		if err == nil {
			reply, err = route.handle(c)
		}
		if err == nil && c.status != answered {
			err = s.answer(c, reply)
		}
		if err != nil && c.status != answered {
			s.refuse(w, r, err)
		}
	}
}

// admit reads the body, finds out who is calling, and charges them.
func (s *Server) admit(c *call, quota *quota) (err error) {
	c.address, c.language = s.addressOf(c.Request), languageOf(c.Request)
	c.session, err = s.identify(c.Request)
	c.cookieIgnored = s.ignoresCookie(c.Request)
	if errors.Is(err, store.ErrUnavailable) {
		c.unidentified, err = err, nil // the theory's routes need no store
	}
	c.Request = c.WithContext(c.charging(c.Context()))
	if err == nil {
		err = s.readBody(c)
	}
	if err != nil {
		quota, c.body = requests, nil // a flood of requests that fail this early is limited too
	}
	if limited := s.limits.charge(quota, c.caller, 1+len(c.body)/bytesPerToken); limited != nil {
		return limited
	}
	return err
}

func (s *Server) readBody(c *call) (err error) {
	size := protocol.MaxRequestBody
	if c.ContentLength >= 0 {
		size = int(min(c.ContentLength, protocol.MaxRequestBody))
	}
	if size > bytesPerToken {
		if !s.limits.holdInFlight(c.address, size) {
			return errInFlight
		}
		c.held = size
	}
	c.body, err = io.ReadAll(http.MaxBytesReader(c.w, c.Body, protocol.MaxRequestBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse.TooLarge(words.New("request.body-too-large", "kib", protocol.MaxRequestBody>>10, "bytes", protocol.MaxRequestBody))
	} else if err != nil {
		return refuse.BadRequest(words.New("request.body-cut-off"))
	}
	return nil
}

// decodeOptional reads a JSON body, if there is any.
func (c *call) decodeOptional(value any) error {
	if len(c.body) == 0 {
		return nil
	}
	return protocol.Decode(c.body, value)
}

// flag reads a query parameter that is true, false or left out.
func (c *call) flag(name string) (bool, error) {
	switch value := c.URL.Query().Get(name); value {
	case "true", "1":
		return true, nil
	case "false", "0", "":
		return false, nil
	default:
		return false, refuse.BadRequest(words.New("request.not-a-flag", "name", name, "given", quote(value)))
	}
}

// quote makes a caller's text safe and short enough to repeat in a message.
func quote(text string) string { return typed.Quote(text, 40) }

var errSignedOut error = protocol.Refuse(protocol.Unauthorized, words.New("request.signed-out", "route", apiRoot+"/guests"))

// signedOut says why a caller has no player.
func (c caller) signedOut() error {
	if c.cookieIgnored {
		return protocol.Refuse(protocol.Unauthorized, words.New("request.cookie-ignored"))
	}
	return errSignedOut
}

// signedIn guards a handler that needs a player.
func signedIn(handle func(*call) (any, error)) func(*call) (any, error) {
	return func(c *call) (any, error) {
		if c.session == nil {
			return nil, cmp.Or(c.unidentified, c.signedOut())
		}
		return handle(c)
	}
}
