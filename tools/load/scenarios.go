package main

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

const (
	brisk     = time.Second
	leisurely = 4 * time.Second

	playHeading = " | moves/s | node µs/move | Redis µs/move | KiB/match | p50 ms | p99 ms"
)

// playRow measures the players whom gather adds, once their matches no longer all start together.
func playRow(s *site, label string, matches int, think time.Duration, gather func(c *crowd, matches int)) {
	empty, c := s.sample(), s.newCrowd(think)
	gather(c, matches)
	s.wait("warming up", min(s.window*2, 15*think))
	m := s.measure(label, c)
	s.row("%s | %.0f | %.0f | %.0f | %.1f | %.2f | %.2f", label, m.moves/m.change["seconds"], m.perMove(m.change.nodeCPU()),
		m.perMove(m.change.redisCPU()), m.end.since(empty)[residentBytes]/1024/float64(matches), m.p50, m.p99)
}

func life(r *rig) {
	r.row("server" + playHeading)
	r.part(func(r *rig) {
		self, err := os.Executable()
		r.check(err)
		relay := &site{rig: r}
		relay.addNode(self)
		playRow(relay, "bare relay", r.scaled(500), brisk, (*crowd).addRegulars)
	})
	r.part(func(r *rig) { playRow(r.newSite(1), "Nimhall", r.scaled(500), brisk, (*crowd).addRegulars) })
}

func length(r *rig) {
	r.row("store | µs/move, early | µs/move, late")
	row := func(s *site, label string) {
		matches, c := r.scaled(300), s.newCrowd(0)
		c.addMarathons(matches)
		cost := func(from, to int) float64 {
			s.until(label, from*matches, func() int { return int(c.moves.Load()) })
			start, moves := s.sample(), c.moves.Load()
			s.until(label, to*matches, func() int { return int(c.moves.Load()) })
			change := s.sample().since(start)
			return 1e6 * (change.nodeCPU() + change.redisCPU()) / float64(c.moves.Load()-moves)
		}
		s.row("%s | %.0f | %.0f", label, cost(10, 210), cost(990, 1190))
	}
	r.part(func(r *rig) { row(r.newSite(1), "Redis") })
	r.part(func(r *rig) { row(r.newEmbeddedSite(), "embedded") })
}

func growth(r *rig) {
	r.row("matches" + playHeading)
	for _, matches := range []int{r.scaled(500), r.scaled(5000)} {
		r.part(func(r *rig) { playRow(r.newSite(1), fmt.Sprint(matches), matches, leisurely, (*crowd).addRegulars) })
	}
}

func durable(r *rig) {
	r.row("store" + playHeading)
	r.part(func(r *rig) {
		s := r.newSite(1)
		s.redis[0].Do("config", "set", "appendfsync", "always")
		playRow(s, "Redis, appendfsync always", r.scaled(5000), leisurely, (*crowd).addRegulars)
	})
	r.part(func(r *rig) {
		playRow(r.newEmbeddedSite(), "embedded", r.scaled(5000), leisurely, (*crowd).addRegulars)
	})
}

func crowds(r *rig) {
	r.row("beside the matches | p50 ms | p99 ms | node CPU %%")
	s := r.newSite(1)
	matches := s.newCrowd(brisk)
	matches.addMarathons(r.scaled(500))
	beside := func(label string, gather func(*crowd)) {
		s.visit(func(s *site) {
			gather(s.newCrowd(brisk))
			s.wait("warming up", min(r.window, 5*time.Second))
			m := s.measure(label, matches)
			r.row("%s | %.2f | %.2f | %.0f", label, m.p50, m.p99, 100*m.change.nodeCPU()/m.change["seconds"])
		})
	}
	beside("nothing", func(*crowd) {})
	beside("a busy lobby", func(c *crowd) {
		c.addSeekers(r.scaled(50))
		c.addOnlookers(r.scaled(1000), protocol.Request{Type: protocol.RequestLobby})
	})
	beside("a watched match", func(c *crowd) {
		c.addOnlookers(r.scaled(1000), protocol.Request{Type: protocol.RequestWatch, MatchID: <-c.addMarathons(1)})
	})
	beside("nothing, again", func(*crowd) {})
}

func nodes(r *rig) {
	r.row("nodes | Redis commands/move | Redis µs/move | messages/move heard by each node | masters' shares of commands")
	row := func(s *site, label string) {
		c := s.newCrowd(brisk)
		c.addMarathons(r.scaled(2000))
		s.wait("warming up", min(s.window, 5*time.Second))
		before := commandsOf(s.redis)
		m := s.measure(label, c)
		var shares []string
		for i, count := range commandsOf(s.redis) {
			shares = append(shares, fmt.Sprintf("%.0f%%", 100*(count-before[i])/m.change[commands]))
		}
		s.row("%s | %.2f | %.0f | %.2f | %s", label, m.change[commands]/m.moves, m.perMove(m.change.redisCPU()),
			m.change["nimhall_store_messages_total"]/m.moves/float64(len(s.nodes)), strings.Join(shares, " "))
	}
	for _, count := range []int{1, 2, 4} {
		r.part(func(r *rig) { row(r.newSite(count), fmt.Sprint(count)) })
	}
	r.part(func(r *rig) {
		cluster := redistest.StartCluster(r, redistest.Options{Durable: true})
		row(r.siteOn(2, cluster.URL, cluster.Masters...), "2, on a Cluster")
	})
}

func commandsOf(masters []*redistest.Server) (counts []float64) {
	for _, master := range masters {
		info := sample{}
		info.addRedis(master)
		counts = append(counts, info[commands])
	}
	return counts
}

func reconnect(r *rig) {
	s, matches := r.newSite(1), r.scaled(2500)
	c := s.newCrowd(leisurely)
	c.addMarathons(matches)
	r.wait("playing", min(r.window, 5*time.Second))
	killed := time.Now()
	s.restart()
	r.until("reconnecting", 2*matches, func() int { return int(c.rejoined.Load()) })
	r.row("sockets | s from kill -9 until all are back in their matches")
	r.row("%d | %.1f", 2*matches, time.Since(killed).Seconds())
}

// restart kills the first node, and returns how long its successor took to serve.
func (s *site) restart() time.Duration {
	s.nodes[0].Stop(os.Kill)
	start := time.Now()
	if !s.nodes[0].Start() {
		s.Fatalf("the node did not start again: %s", s.nodes[0].Log())
	}
	return time.Since(start)
}

func soak(r *rig) {
	r.row("s | matches played | resident MiB | goroutines | subscriptions | p99 ms")
	s := r.newSite(1)
	c := s.newCrowd(brisk)
	c.addRegulars(r.scaled(500))
	s.window *= 3
	for i := 1; i <= 10; i++ {
		m := s.measure(fmt.Sprint("part ", i, " of 10"), c)
		r.row("%.0f | %d | %.0f | %.0f | %.0f | %.2f", float64(i)*s.window.Seconds(), c.finished.Load()/2,
			m.end[residentBytes]/(1<<20), m.end["go_goroutines"], m.end["nimhall_subscriptions"], m.p99)
	}
}

// median returns how many milliseconds a GET usually takes.
func (s *site) median(path string) float64 {
	visitor, times := s.client(), make([]time.Duration, 201)
	for i := range times {
		start := time.Now()
		s.check(visitor.Call(s.ctx, http.MethodGet, path, nil, nil))
		times[i] = time.Since(start)
	}
	return quantile(times, 0.5)
}
