package server

import (
	"cmp"
	"errors"
	"io"
	"net/http"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

// call is one request to the API.
type call struct {
	*http.Request
	w    http.ResponseWriter
	body []byte
	caller
	// unidentified is why the caller's credentials could not be checked.
	unidentified error
	// status is that of a successful answer. A handler that has answered by itself sets it to answered.
	status int
}

const answered = 0

// caller is whom a request is charged to.
type caller struct {
	address string
	session *player.Session // nil without credentials
}

func (s *Server) serveRoute(route route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := &call{Request: r, w: w, status: http.StatusOK}
		err := s.admit(c, route.quota)
		var reply any
		if err == nil {
			reply, err = route.handle(c)
		}
		switch doc, isDocument := reply.(*document); {
		case c.status == answered:
		case err != nil:
			s.refuse(w, r, err)
		case reply == nil:
			w.WriteHeader(http.StatusNoContent)
		case isDocument:
			doc.send(w, r, c.status)
		default:
			jsonDocument(reply).send(w, r, c.status)
		}
	}
}

// admit reads the body, finds out who is calling, and charges them.
func (s *Server) admit(c *call, quota *quota) (err error) {
	c.address = s.addressOf(c.Request)
	c.session, err = s.identify(c.Request)
	if errors.Is(err, store.ErrUnavailable) {
		c.unidentified, err = err, nil // the theory's routes need no store
	}
	if err == nil {
		c.body, err = readBody(c.w, c.Request)
	}
	if err != nil {
		quota = requests // a flood of requests that fail this early is limited too
	}
	if limited := s.limits.charge(quota, c.caller, 1+len(c.body)/bytesPerToken); limited != nil {
		return limited
	}
	return err
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, protocol.MaxRequestBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, protocol.Errorf(protocol.TooLarge, "A request body has at most %d KiB (%d bytes).",
			protocol.MaxRequestBody>>10, protocol.MaxRequestBody)
	} else if err != nil {
		return nil, protocol.Errorf(protocol.BadRequest, "The request body did not arrive whole.")
	}
	return body, nil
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
		return false, protocol.Errorf(protocol.BadRequest, "%q is true or false, not %.20q.", name, value)
	}
}

var errSignedOut = protocol.Errorf(protocol.Unauthorized,
	"This needs a player: POST %s/guests gives a token, to send as \"Authorization: Bearer TOKEN\".", apiRoot)

// signedIn guards a handler that needs a player.
func signedIn(handle func(*call) (any, error)) func(*call) (any, error) {
	return func(c *call) (any, error) {
		if c.session == nil {
			return nil, cmp.Or(c.unidentified, errSignedOut)
		}
		return handle(c)
	}
}

// thinks guards a handler that only computes.
func (s *Server) thinks(handle func(*call) (any, error)) func(*call) (any, error) {
	return func(c *call) (any, error) { return think(s, c, func() (any, error) { return handle(c) }) }
}

// think runs a costly computation when it is its turn.
func think[T any](s *Server, c *call, compute func() (T, error)) (none T, _ error) {
	select {
	case s.thinking <- struct{}{}:
		defer func() { <-s.thinking }()
		return compute()
	case <-c.Context().Done():
		return none, protocol.Errorf(protocol.Unavailable, "The request was given up while it waited for its turn.")
	}
}
