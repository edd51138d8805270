// Package server is Nimhall's HTTP and WebSocket face. It decodes a request, calls the package that knows what to do,
// and encodes the answer. What it decides itself concerns the transport: who is calling, how often, and from where.
//
// The package is a part of the nimhall program rather than a library: a Server is made of internal parts.
package server

import (
	"cmp"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"sync/atomic"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/account"
	"github.com/nimhall/nimhall/internal/domain/matchlist"
	"github.com/nimhall/nimhall/internal/domain/moderation"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/domain/presence"
	"github.com/nimhall/nimhall/internal/domain/progress"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/metrics"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/lobby"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/room"
)

// Config is what a Server works with.
type Config struct {
	Clock      *siteclock.Clock
	Players    *player.Directory
	Accounts   *account.Service
	Progress   *progress.Service
	Referee    *match.Referee
	Lists      *matchlist.Lists
	Presence   *presence.Watcher
	Lobby      *lobby.Lobby
	Rooms      *room.Service
	Moderation *moderation.Service
	Work       *work.Queue
	Workers    *task.Workers
	Metrics    *metrics.Metrics
	Faults     *fault.Reporter
	Rand       *rand.Rand // safe for concurrent use

	// Site has the host's choices, as visitors are told them. The server fills in the origin, phrases and languages.
	Site protocol.Site
	// PublicOrigin is where visitors find the site, such as "https://nim.example.org". It may be empty.
	PublicOrigin string
	// LANOrigin replaces a loopback origin in links that are meant for other people. It may be empty.
	LANOrigin string
	// TrustedProxies are the peers whose X-Forwarded headers count.
	TrustedProxies []netip.Prefix
	// Unlimited lifts the limits on rates and counts. Those on size stay.
	Unlimited bool
}

// Server answers one node's requests.
type Server struct {
	cfg     Config
	mux     *http.ServeMux
	origins *http.CrossOriginProtection
	limits  limits
	sockets sockets
	notice  atomic.Pointer[siteNotice]
	page    *page
}

// New returns a server. Its error says what is wrong with the public origin.
func New(cfg Config) (*Server, error) {
	s := &Server{
		cfg:     cfg,
		mux:     http.NewServeMux(),
		origins: http.NewCrossOriginProtection(),
		limits:  limits{off: cfg.Unlimited},
		page:    newPage(cfg.Site),
	}
	if cfg.PublicOrigin != "" {
		if err := s.origins.AddTrustedOrigin(cfg.PublicOrigin); err != nil {
			return nil, err
		}
	}
	s.addRoutes()
	cfg.Clock.Watch(s.sockets.announceStatus)
	return s, nil
}

const contentSecurityPolicy = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; " +
	"form-action 'self'; frame-ancestors 'none'"

// ServeHTTP serves the page, the API and the socket.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setSafeHeaders(w.Header())
	s.mux.ServeHTTP(w, r)
}

func setSafeHeaders(header http.Header) {
	header.Set("Content-Security-Policy", contentSecurityPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin") // an invite's address is its secret
	header.Set("Cache-Control", "no-store")
}

// languageOf prefers the player's own choice, which is in the address because a browser lets no page set a socket's headers.
func languageOf(r *http.Request) language.Tag {
	return words.Choose(cmp.Or(r.URL.Query().Get("language"), r.Header.Get("Accept-Language")))
}
