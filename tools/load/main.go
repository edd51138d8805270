// Command load measures Nimhall under load. It starts its own nodes and Redis on loopback, and loads nothing else.
// Every figure stands beside another from the same run. A missed event fails the run.
//
//	go run -C tools ./load [-window 20s] [-released] SCENARIO...
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"golang.org/x/term"
)

type scenario struct {
	name, about string
	run         func(*rig)
}

var scenarios = []scenario{
	{"life", "the whole life of 500 matches at once, beside a bare relay", life},
	{"length", "200 early and 200 late moves of the longest game", length},
	{"growth", "500 and 5,000 matches at once", growth},
	{"durable", "5,000 matches at once, with every move synced to disk", durable},
	{"archive", "10,000 and 100,000 stored matches", archive},
	{"crowds", "a busy lobby, and a match with 1,000 spectators", crowds},
	{"nodes", "1, 2 and 4 nodes, and a Cluster", nodes},
	{"reconnect", "5,000 sockets coming back at once", reconnect},
	{"joiners", "a move while 1,000 sockets ask to watch, with Redis 1 ms away", joiners},
	{"hogs", "other players' moves beside one address's costly work, within the limits", hogs},
	{"class", "the bot's replies to one pupil, and to 70 at one address", class},
	{"door", "500 entrants coming at once from one address, and their first round, within the limits", door},
	{"rooms", "arenas in 30 rooms of 30, beside as many matches from the pools", rooms},
	{"soak", "ten minutes of steady play", soak},
}

func main() {
	beRelayIfAsked()
	window := flag.Duration("window", 20*time.Second, "how long each measurement lasts")
	scale := flag.Float64("scale", 1, "a factor on every count of matches and sockets")
	released := flag.Bool("released", false, "measure the released program in place of the current one")
	flag.Usage = usage
	flag.Parse()
	var chosen []scenario
	for _, name := range flag.Args() {
		if i := slices.IndexFunc(scenarios, func(s scenario) bool { return s.name == name }); i >= 0 {
			chosen = append(chosen, scenarios[i])
		}
	}
	if len(chosen) == 0 || len(chosen) < flag.NArg() || *window <= 0 || *scale <= 0 {
		usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	progress := io.Discard
	if term.IsTerminal(int(os.Stderr.Fd())) {
		progress = os.Stderr
	}
	err := runAll(ctx, settings{*window, *scale, *released, os.Stdout, progress}, chosen)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func usage() {
	fmt.Fprintln(os.Stderr, "usage: load [flags] SCENARIO...")
	for _, s := range scenarios {
		fmt.Fprintf(os.Stderr, "  %-10s %s\n", s.name, s.about)
	}
	flag.PrintDefaults()
}
