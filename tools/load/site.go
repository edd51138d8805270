package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

// site is the servers under load.
type site struct {
	*rig
	nodes          []*proctest.Server
	addrs, metrics []string
	redis          []*redistest.Server
}

// newSite starts nodes on one Redis, which writes its log and syncs it once a second.
func (r *rig) newSite(nodes int) *site {
	redis := redistest.Start(r, redistest.Options{Durable: true})
	return r.siteOn(nodes, redis.URL(), redis)
}

func (r *rig) siteOn(nodes int, url string, masters ...*redistest.Server) *site {
	s := &site{rig: r, redis: masters}
	for _, master := range masters {
		master.Do("config", "set", "appendfsync", "everysec", "auto-aof-rewrite-percentage", "0")
	}
	for range nodes {
		s.addNode(r.program, "--redis", url, "--rate-limits=false")
	}
	return s
}

func (r *rig) newEmbeddedSite() *site {
	s := &site{rig: r}
	s.addNode(r.program, "--data", r.TempDir(), "--rate-limits=false")
	return s
}

// newLimitedSite starts one node with the default limits.
func (r *rig) newLimitedSite() *site {
	s := r.newSite(0)
	s.addNode(r.program, "--redis", s.redis[0].URL())
	return s
}

func (s *site) addNode(program string, args ...string) {
	addr, metrics := redistest.FreeAddr(s), redistest.FreeAddr(s)
	s.nodes = append(s.nodes, proctest.Serve(s, program, append(args, "--addr", addr, "--metrics-addr", metrics)...))
	s.addrs, s.metrics = append(s.addrs, addr), append(s.metrics, metrics)
}

// visit runs work whose players leave when it returns, while the site goes on.
func (s *site) visit(work func(*site)) {
	s.part(func(r *rig) {
		visited := *s
		visited.rig = r
		work(&visited)
	})
}

// The players share their HTTP connections, as they would behind a proxy, so that each needs one file only.
func init() { http.DefaultTransport.(*http.Transport).MaxIdleConnsPerHost = 100 }

func (s *site) anyNode() string { return s.addrs[rand.N(len(s.addrs))] }

func (s *site) client() *client.Client { return &client.Client{URL: "http://" + s.anyNode()} }

// sample has the nodes' metrics and Redis's INFO by name, each summed over the processes.
type sample map[string]float64

func (s *site) sample() sample {
	sum := sample{"seconds": float64(time.Now().UnixNano()) / 1e9}
	for _, addr := range s.metrics {
		response, err := http.Get("http://" + addr + "/metrics")
		s.check(err)
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			sum.add(lines.Text(), " ")
		}
		s.check(response.Body.Close())
	}
	for _, master := range s.redis {
		sum.addRedis(master)
	}
	return sum
}

func (m sample) addRedis(master *redistest.Server) {
	for line := range strings.Lines(master.Do("info").(string)) {
		m.add(line, ":")
	}
}

func (m sample) add(line, separator string) {
	name, text, _ := strings.Cut(strings.TrimSpace(line), separator)
	if value, err := strconv.ParseFloat(text, 64); err == nil {
		m[name] += value
	}
}

func (m sample) since(earlier sample) sample {
	change := sample{}
	for name, value := range m {
		change[name] = value - earlier[name]
	}
	return change
}

const (
	residentBytes = "process_resident_memory_bytes"
	commands      = "total_commands_processed"
)

func (m sample) nodeCPU() float64  { return m["process_cpu_seconds_total"] }
func (m sample) redisCPU() float64 { return m["used_cpu_sys"] + m["used_cpu_user"] }

// measurement is what happened in one window.
type measurement struct {
	change, end sample
	moves       float64
	p50, p99    float64 // milliseconds from sending a move until the opponent has it
}

func (s *site) measure(what string, c *crowd) measurement {
	start := s.sample()
	c.takeLatencies()
	s.wait(what, s.window)
	latencies := c.takeLatencies()
	end := s.sample()
	if len(latencies) == 0 {
		s.Fatalf("%s: no move was made", what)
	}
	return measurement{end.since(start), end, float64(len(latencies)), quantile(latencies, 0.5), quantile(latencies, 0.99)}
}

// perMove returns millionths of a total for each move: microseconds, for a CPU time.
func (m measurement) perMove(total float64) float64 { return 1e6 * total / m.moves }

func quantile(durations []time.Duration, q float64) float64 {
	slices.Sort(durations)
	return durations[int(q*float64(len(durations)-1))].Seconds() * 1000
}

// peakResidentMiB returns the most memory that the first node has had, as Linux tells it.
func (s *site) peakResidentMiB() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.nodes[0].PID()))
	s.check(err)
	var kibibytes float64
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &kibibytes)
	s.check(err)
	return kibibytes / 1024
}
