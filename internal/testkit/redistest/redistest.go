// Package redistest runs real Redis servers on loopback for tests and load: alone, as a Cluster, or behind Sentinels.
package redistest

import (
	"context"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/nimhall/nimhall/internal/testkit/proctest"
)

// Server is one redis-server process. It ends with its owner.
type Server struct {
	Addr string
	// Admin is connected to it.
	Admin *redis.Client

	t       proctest.Owner
	folder  string
	options Options
	process *exec.Cmd
}

// Options are the settings of a server. The zero value is a quick one that keeps nothing on disk.
type Options struct {
	// Durable syncs every write, so that the server can be killed and started again.
	Durable  bool
	Password string
	// TLS serves only TLS, with this certificate.
	TLS *Certificate

	config   []string
	sentinel bool
}

// Start returns a server that is ready for commands.
func Start(t proctest.Owner, options Options) *Server {
	t.Helper()
	s := &Server{t: t, Addr: FreeAddr(t), folder: t.TempDir(), options: options}
	_, port, _ := net.SplitHostPort(s.Addr)
	config := append([]string{"bind 127.0.0.1", "dir " + strconv.Quote(s.folder), "logfile log"}, options.config...)
	if options.Durable {
		config = append(config, "appendonly yes", "appendfsync always")
	}
	if !options.sentinel {
		config = append(config, `save ""`, "repl-diskless-sync-delay 0")
	}
	if options.Password != "" {
		config = append(config, "requirepass "+strconv.Quote(options.Password))
		if !options.sentinel {
			config = append(config, "masterauth "+strconv.Quote(options.Password))
		}
	}
	admin := &redis.Options{Addr: s.Addr, Password: options.Password, DialerRetries: 1, MaxRetries: -1}
	if options.TLS != nil {
		config = append(config, "port 0", "tls-port "+port)
		config = append(config, options.TLS.config()...)
		admin.TLSConfig = options.TLS.trusting()
	} else {
		config = append(config, "port "+port)
	}
	if err := os.WriteFile(filepath.Join(s.folder, "redis.conf"), []byte(strings.Join(config, "\n")+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.Admin = redis.NewClient(admin)
	t.Cleanup(func() {
		s.Kill()
		_ = s.Admin.Close()
	})
	s.Restart()
	return s
}

// URL returns the server's address for --redis.
func (s *Server) URL() string { return s.options.url("", s.Addr, url.Values{}) }

func (o Options) url(layout, addr string, query url.Values) string {
	u := url.URL{Scheme: "redis" + layout, Host: addr}
	if o.TLS != nil {
		_, port, _ := net.SplitHostPort(addr)
		u.Scheme, u.Host = "rediss"+layout, net.JoinHostPort(o.TLS.Host, port)
		query.Set("ca_file", o.TLS.File)
	}
	if o.Password != "" {
		u.User = url.UserPassword("", o.Password)
	}
	u.RawQuery = query.Encode()
	return u.String()
}

// Kill ends the process as kill -9 does.
func (s *Server) Kill() {
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait() // reports the kill
		s.process = nil
	}
}

// Restart starts the server again on the same port and files, with any further flags.
func (s *Server) Restart(flags ...string) {
	s.t.Helper()
	s.Kill()
	process := exec.Command("redis-server", filepath.Join(s.folder, "redis.conf"))
	process.Args = append(process.Args, flags...)
	if s.options.sentinel {
		process.Args = append(process.Args, "--sentinel")
	}
	if err := process.Start(); err != nil {
		s.t.Fatalf("these tests need redis-server, which scripts/test installs: %v", err)
	}
	s.process = process
	s.Await("answer", func(ctx context.Context) bool {
		conn, err := net.Dial("tcp", s.Addr) // a client that fails to dial backs off for a second
		if err != nil {
			return false
		}
		_ = conn.Close()
		return s.Admin.Ping(ctx).Err() == nil
	})
}

// Await polls until the condition holds, and fails the test with the server's log if it never does.
func (s *Server) Await(what string, condition func(context.Context) bool) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	for !condition(ctx) {
		if ctx.Err() != nil {
			log, _ := os.ReadFile(filepath.Join(s.folder, "log"))
			s.t.Fatalf("Redis at %s did not %s:\n%s", s.Addr, what, log)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// Do runs a command that must succeed.
func (s *Server) Do(args ...any) any {
	s.t.Helper()
	reply, err := s.Admin.Do(context.Background(), args...).Result()
	if err != nil {
		s.t.Fatalf("%v: %v", args, err)
	}
	return reply
}
