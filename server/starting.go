package server

import (
	"net/http"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// Starting answers for a node that is up and cannot serve yet. /readyz gives the host the reason, and players are asked
// to wait.
func Starting(reason string) http.Handler {
	wait := words.New("request.starting")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		setSafeHeaders(w.Header())
		switch {
		case r.URL.Path == "/healthz":
			plainText("ok\n").send(w, r, http.StatusOK)
		case r.URL.Path == "/readyz":
			sendRefusal(w, r, protocol.Error{Code: protocol.Unavailable, Message: reason})
		case strings.HasPrefix(r.URL.Path, "/api/"):
			sendRefusal(w, r, protocol.Refuse(protocol.Unavailable, wait).In(languageOf(r)))
		default:
			w.Header().Set("Refresh", "3") // a browser tries again by itself
			plainText(wait.In(languageOf(r))+"\n").send(w, r, http.StatusServiceUnavailable)
		}
	})
}
