package server

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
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

var (
	errBusy        = withRetry(protocol.Refuse(protocol.RateLimited, words.New("request.busy")), time.Second)
	errUnavailable = protocol.Refuse(protocol.Unavailable, words.New("request.store-away"))
	errGivenUp     = protocol.Refuse(protocol.Unavailable, words.New("request.given-up"))
	errFault       = protocol.Refuse(protocol.Unavailable, words.New("request.fault"))
)

func withRetry(refusal *protocol.Error, after time.Duration) *protocol.Error {
	refusal.RetryAfterMS = int64((after + time.Millisecond - 1) / time.Millisecond)
	return refusal
}

// refusalFor turns any error into one that a client may see. The cause of an unexpected one goes only to the log, under
// the name of the route or the request.
func (s *Server) refusalFor(err error, what string, tag language.Tag) protocol.Error {
	refusal, coded := errors.AsType[*protocol.Error](err)
	switch {
	case coded:
	case errors.Is(err, work.ErrBusy):
		refusal = errBusy
	case errors.Is(err, store.ErrUnavailable):
		refusal = errUnavailable
	case errors.Is(err, context.Canceled):
		refusal = errGivenUp
	default:
		s.cfg.Faults.Report("request", what, err)
		refusal = errFault
	}
	s.cfg.Metrics.Refusals.WithLabelValues(string(refusal.Code)).Inc()
	return refusal.In(tag)
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	sendRefusal(w, r, s.refusalFor(err, r.Pattern, languageOf(r)))
}

func sendRefusal(w http.ResponseWriter, r *http.Request, refusal protocol.Error) {
	switch refusal.Code {
	case protocol.RateLimited, protocol.Unavailable:
		w.Header().Set("Retry-After", strconv.FormatInt(max(1, (refusal.RetryAfterMS+999)/1000), 10))
	case protocol.Unauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	default:
	}
	jsonDocument(protocol.ErrorReply{Error: refusal}).send(w, r, statusOf[refusal.Code])
}
