package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/Shopify/toxiproxy/v2"
	"github.com/rs/zerolog"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

// site is three nodes and Redis, with a proxy on every link: before each node, and between it and Redis.
type site struct {
	t             *testing.T
	redis         *redistest.Server
	nodes         [3]*proctest.Server
	fronts, backs [3]*toxiproxy.Proxy
	faults        map[string]int
}

func newSite(t *testing.T, program string) *site {
	s := &site{t: t, redis: redistest.Start(t, redistest.Options{Durable: true}), faults: map[string]int{}}
	proxies := toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop())
	proxy := func(upstream string) *toxiproxy.Proxy {
		p := toxiproxy.NewProxy(proxies, upstream, redistest.FreeAddr(t), upstream)
		check.OK(t, p.Start())
		t.Cleanup(p.Stop)
		return p
	}
	for i := range s.nodes {
		addr := redistest.FreeAddr(t)
		s.fronts[i], s.backs[i] = proxy(addr), proxy(s.redis.Addr)
		s.nodes[i] = proctest.Serve(t, program, "--addr", addr, "--redis", "redis://"+s.backs[i].Listen, "--rate-limits=false")
	}
	return s
}

// client connects as through a load balancer: to any node, each time.
func (s *site) client() *client.Client {
	var addrs []string
	for _, front := range s.fronts {
		addrs = append(addrs, front.Listen)
	}
	return &client.Client{URL: "http://nimhall.test", Dial: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, addrs[rand.N(len(addrs))])
	}}
}

type fault struct {
	name string
	// begin returns what ends the fault.
	begin func(s *site, node int) (end func())
}

func cut(p *toxiproxy.Proxy, s *site) func() {
	p.Stop()
	return func() { check.OK(s.t, p.Start()) }
}

func poison(p *toxiproxy.Proxy, s *site, toxic string) func() {
	_, err := p.Toxics.AddToxicJson(strings.NewReader(`{"name":"fault",` + toxic + `}`))
	check.OK(s.t, err)
	return func() { check.OK(s.t, p.Toxics.RemoveToxic(context.Background(), "fault")) }
}

func stop(s *site, signal os.Signal, nodes ...*proctest.Server) func() {
	for _, node := range nodes {
		node.Stop(signal)
	}
	return s.startNodes
}

const (
	delay = `"type":"latency","attributes":{"latency":60,"jitter":50}`
	// swallow passes requests on and drops their answers.
	swallow = `"type":"timeout","stream":"downstream","attributes":{"timeout":0}`
)

var faults = []fault{
	{"kill -9 of a node", func(s *site, i int) func() { return stop(s, os.Kill, s.nodes[i]) }},
	{"kill -9 of all nodes", func(s *site, _ int) func() { return stop(s, os.Kill, s.nodes[:]...) }},
	{"SIGTERM to a node", func(s *site, i int) func() { return stop(s, syscall.SIGTERM, s.nodes[i]) }},
	{"kill -9 of Redis", func(s *site, _ int) func() {
		s.redis.Kill()
		return func() { s.redis.Restart() }
	}},
	{"a node stalled", func(s *site, i int) func() {
		s.nodes[i].Signal(syscall.SIGSTOP)
		time.Sleep(time.Second) // so that the stall can outlast a call to the store
		return func() { s.nodes[i].Signal(syscall.SIGCONT) }
	}},
	{"Redis refuses commits", func(s *site, _ int) func() {
		s.redis.Do("config", "set", "maxmemory", 1)
		return func() { s.redis.Do("config", "set", "maxmemory", 0) }
	}},
	{"link to Redis cut", func(s *site, i int) func() { return cut(s.backs[i], s) }},
	{"link to Redis delayed", func(s *site, i int) func() { return poison(s.backs[i], s, delay) }},
	{"answers of Redis lost", func(s *site, i int) func() { return poison(s.backs[i], s, swallow) }},
	{"link to clients cut", func(s *site, i int) func() { return cut(s.fronts[i], s) }},
	{"link to clients delayed", func(s *site, i int) func() { return poison(s.fronts[i], s, delay) }},
	{"answers to clients lost", func(s *site, i int) func() { return poison(s.fronts[i], s, swallow) }},
}

func (s *site) startNodes() {
	for _, node := range s.nodes {
		if !node.Running() && !node.Start() {
			s.t.Fatalf("a node did not start:\n%s", node.Log())
		}
	}
}

// shake does every fault once, in a random order, most of them while another node is dead or its links are slow.
func (s *site) shake(rng *rand.Rand) {
	for _, i := range rng.Perm(len(faults)) {
		node := rng.IntN(len(s.nodes))
		ends := []func(){faults[i].begin(s, node)}
		if other := (node + 1) % len(s.nodes); rng.IntN(2) == 0 {
			s.faults[faults[0].name]++
			ends = append(ends, faults[0].begin(s, other))
		} else {
			ends = append(ends, poison(s.backs[other], s, delay))
		}
		s.faults[faults[i].name]++
		time.Sleep(time.Duration(200+rng.IntN(1200)) * time.Millisecond)
		for _, end := range ends {
			end()
		}
		time.Sleep(time.Duration(200+rng.IntN(700)) * time.Millisecond)
	}
}

// complaints stops the nodes, and returns what their logs have that no fault explains.
func (s *site) complaints() (lines []string) {
	for i, node := range s.nodes {
		if status := node.Stop(syscall.SIGTERM); status != 0 {
			lines = append(lines, fmt.Sprintf("node %d ended with status %d", i, status))
		}
		for line := range strings.Lines(node.Log()) {
			explained := strings.Contains(line, "lost the store") || strings.Contains(line, "the store refuses commits")
			if strings.Contains(line, "level=ERROR") && !explained || strings.Contains(line, "panic") {
				lines = append(lines, fmt.Sprintf("node %d: %s", i, line))
			}
		}
	}
	return lines
}
