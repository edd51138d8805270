package main

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/internal/app/node"
)

// drainTimeout is how long requests in flight get after a signal.
const drainTimeout = 8 * time.Second

// frontDoor is the public HTTP server, whose handler changes as the node starts. Until it has one, connections wait.
type frontDoor struct {
	listen  func(http.Handler) *http.Server
	server  *http.Server
	handler atomic.Pointer[http.Handler]
}

func (d *frontDoor) serve(handler http.Handler) {
	if d.handler.Store(&handler); d.server == nil {
		d.server = d.listen(d)
	}
}

func (d *frontDoor) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	(*d.handler.Load()).ServeHTTP(w, r)
}

func (d *frontDoor) close() {
	if d.server != nil {
		_ = d.server.Close()
	}
}

func serveHTTP(listener net.Listener, handler http.Handler, log *slog.Logger, failed chan<- error) *http.Server {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			failed <- err
		}
	}()
	return server
}

func diagnostics(n *node.Node) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", n.Metrics.Handler())
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return mux
}

func drain(site *http.Server, n *node.Node) {
	ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	var draining sync.WaitGroup
	draining.Go(func() { n.Server.Drain(ctx) })
	if site.Shutdown(ctx) != nil {
		_ = site.Close()
	}
	draining.Wait()
}
