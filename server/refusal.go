package server

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

var statusOf = map[protocol.Code]int{
	protocol.BadRequest:   http.StatusBadRequest,
	protocol.IllegalMove:  http.StatusBadRequest,
	protocol.Unauthorized: http.StatusUnauthorized,
	protocol.Forbidden:    http.StatusForbidden,
	protocol.NotFound:     http.StatusNotFound,
	protocol.NotYourTurn:  http.StatusConflict,
	protocol.StalePly:     http.StatusConflict,
	protocol.MatchOver:    http.StatusConflict,
	protocol.MatchRunning: http.StatusConflict,
	protocol.SeekGone:     http.StatusConflict,
	protocol.OwnerAway:    http.StatusConflict,
	protocol.NameTaken:    http.StatusConflict,
	protocol.TooLarge:     http.StatusRequestEntityTooLarge,
	protocol.RateLimited:  http.StatusTooManyRequests,
	protocol.Unavailable:  http.StatusServiceUnavailable,
}

// refusalFor turns any error into one that a client may see. The cause of an unexpected one goes only to the log.
func (s *Server) refusalFor(err error) protocol.Error {
	refusal := protocol.Error{Code: protocol.Unavailable}
	if coded, ok := errors.AsType[*protocol.Error](err); ok {
		refusal = *coded
	} else if errors.Is(err, store.ErrUnavailable) {
		refusal.Message = "The server cannot reach its store. Try again in a moment: the request may have taken effect."
	} else {
		s.cfg.Log.Error("a request failed", "error", err)
		refusal.Message = "The server could not do this. Its log has the cause."
	}
	s.cfg.Metrics.Refusals.WithLabelValues(string(refusal.Code)).Inc()
	return refusal
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	refusal := s.refusalFor(err)
	switch refusal.Code {
	case protocol.RateLimited, protocol.Unavailable:
		w.Header().Set("Retry-After", strconv.FormatInt(max(1, (refusal.RetryAfterMS+999)/1000), 10))
	case protocol.Unauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	default:
	}
	jsonDocument(protocol.ErrorReply{Error: refusal}).send(w, r, statusOf[refusal.Code])
}
