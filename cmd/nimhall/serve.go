package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/app/upgrade"
	"github.com/nimhall/nimhall/internal/platform/headroom"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/server"
)

type serveCmd struct {
	Addr string `env:"NIMHALL_ADDR" default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen; :8080 lets the local network in (default: ${default})."`
	storeFlags
	PublicOrigin   origin    `env:"NIMHALL_PUBLIC_ORIGIN" placeholder:"URL" help:"Where visitors find the site, such as https://nim.example.org."`
	TrustedProxies []network `env:"NIMHALL_TRUSTED_PROXIES" placeholder:"CIDR" help:"Addresses or networks of the proxies whose X-Forwarded headers count."`
	RateLimits     bool      `env:"NIMHALL_RATE_LIMITS" default:"true" help:"Limit rates and counts per player and address; --rate-limits=false is for load tests."`
	Retention      age       `env:"NIMHALL_RETENTION" placeholder:"AGE" help:"Delete finished matches after this long, such as 90d (default: keep them)."`
	backupFlags
	peopleFlags
	MetricsAddr string `env:"NIMHALL_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve Prometheus metrics and Go profiles here; keep it private."`
	LogFormat   string `env:"NIMHALL_LOG_FORMAT" default:"text" enum:"text,json" help:"Format of the log on standard error: text or json."`
}

func (*serveCmd) Help() string {
	return `Examples:

	nimhall serve                                  # on this computer only
	nimhall serve --addr :8080                     # for phones on the same network too
	nimhall serve --redis redis://127.0.0.1:6379   # one of any number of nodes`
}

func (c *serveCmd) Run(ctx context.Context, con *console) error {
	if os.Getenv("GOGC") == "" {
		go headroom.Run(ctx)
	}
	log := slog.New(slog.NewTextHandler(con.err, nil))
	if c.LogFormat == "json" {
		log = slog.New(slog.NewJSONHandler(con.err, nil))
	}
	if err := c.prepareBackups(c.Redis != ""); err != nil {
		return err
	}
	naming, err := c.readNames()
	if err != nil {
		return err
	}
	c.warnIfUnfiltered(log, c.PublicOrigin)
	public, err := listen(c.Addr, "--addr")
	if err != nil {
		return err
	}
	defer public.Close()
	var private net.Listener
	if c.MetricsAddr != "" {
		if private, err = listen(c.MetricsAddr, "--metrics-addr"); err != nil {
			return err
		}
		defer private.Close()
	}
	db, err := c.open(ctx, log)
	if err != nil {
		return err
	}
	defer db.Close()

	local, lan := origins(public.Addr().(*net.TCPAddr).AddrPort(), lanAddress())
	announce := sync.OnceFunc(func() { c.printAddresses(con.out, local, lan) })
	failed := make(chan error, 4)
	site := &frontDoor{listen: func(handler http.Handler) *http.Server { return serveHTTP(public, handler, log, failed) }}
	defer site.close()
	n, err := node.Open(ctx, node.Config{
		Store: db, Log: log, PublicOrigin: string(c.PublicOrigin), LANOrigin: lan,
		TrustedProxies: prefixes(c.TrustedProxies), Unlimited: !c.RateLimits, Retention: time.Duration(c.Retention),
		Names: naming, PrivateProfiles: c.PrivateProfiles, NoPublicLobby: !c.PublicLobby, Contact: c.Contact,
		Waiting: func(why upgrade.Wait) error {
			site.serve(server.Starting(string(why)))
			if why == upgrade.ForOlderNode { // which lasts as long as the host likes
				announce()
			}
			return nil
		},
	})
	if ctx.Err() != nil {
		return nil // a signal is no failure
	} else if err != nil {
		return err
	}
	upkeep := task.NewGroup() // outlasts the signal, since requests in flight need it
	defer upkeep.Stop()
	upkeep.Go(func(ctx context.Context) { failed <- n.Run(ctx) })

	if c.Redis == "" {
		defer takeCommands(c.Data, db, n, log, failed)()
		c.scheduleBackups(upkeep, db, n.Metrics, log)
	}
	site.serve(n.Server)
	announce()
	if private != nil {
		defer serveHTTP(private, diagnostics(n), log, failed).Close()
		fmt.Fprintf(con.out, "Metrics are at http://%s/metrics\n", private.Addr())
	}
	log.Info("serving", "addr", public.Addr().String(), "version", programVersion(), "redis", c.Redis != "")

	select {
	case <-ctx.Done():
	case err = <-failed:
	}
	log.Info("draining")
	drain(site.server, n)
	return err
}

func (c *serveCmd) printAddresses(out io.Writer, local, lan string) {
	fmt.Fprintf(out, "Nimhall is at %s\n", local)
	if c.PublicOrigin != "" {
		fmt.Fprintf(out, "Visitors use %s\n", c.PublicOrigin)
	} else if lan != "" && lan != local {
		fmt.Fprintf(out, "Phones and computers on your network use %s\n", lan)
	}
}
