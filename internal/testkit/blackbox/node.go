package blackbox

import (
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

// Unlimited is the flag that lifts a node's limits.
const Unlimited = "--rate-limits=false"

// Node is a process of the program. A test that fails shows the end of its log.
type Node struct {
	*proctest.Server
	// Addr is where it listens, in every run.
	Addr string

	t           testing.TB
	metricsAddr string
}

// Serve returns a node that is ready.
func Serve(t testing.TB, program string, flags ...string) *Node {
	t.Helper()
	n := Launch(t, program, flags...)
	n.AwaitReady()
	return n
}

// Launch starts a node, and does not wait for it. The node trusts the test as its proxy, so a [Caller] can have any address.
func Launch(t testing.TB, program string, flags ...string) *Node {
	t.Helper()
	n := &Node{t: t, Addr: redistest.FreeAddr(t), metricsAddr: redistest.FreeAddr(t)}
	own := []string{"--addr", n.Addr, "--metrics-addr", n.metricsAddr, "--trusted-proxies", "127.0.0.1"}
	n.Server = proctest.Launch(t, program, append(own, flags...)...)
	t.Cleanup(func() {
		if log := n.Log(); t.Failed() {
			t.Logf("the log of %s ends:\n%s", n.Addr, log[max(0, len(log)-2000):])
		}
	})
	return n
}

// AwaitReady waits until a launched node serves.
func (n *Node) AwaitReady() {
	n.t.Helper()
	if !n.AwaitURL() {
		n.t.Fatal("the node did not start")
	}
	n.AwaitReadiness(http.StatusOK)
}

// Restart runs a stopped node again, and waits until it serves.
func (n *Node) Restart() {
	n.t.Helper()
	if !n.Start() {
		n.t.Fatal("the node did not start again")
	}
	n.AwaitReadiness(http.StatusOK)
}

// AwaitReadiness waits until /readyz has the status, and returns its body.
func (n *Node) AwaitReadiness(want int) (body string) {
	n.t.Helper()
	Eventually(n.t, func() error {
		var status int
		status, body = n.Probe("/readyz")
		return Unless(status == want, "/readyz is %d, want %d: %s", status, want, body)
	})
	return body
}

// AwaitLog waits until one line of the log has all the parts.
func (n *Node) AwaitLog(parts ...string) {
	n.t.Helper()
	Eventually(n.t, func() error { return Unless(n.Logged(parts...) > 0, "no line of the log has %q", parts) })
}

// Logged counts the lines of the log that have all the parts.
func (n *Node) Logged(parts ...string) (lines int) {
	for line := range strings.Lines(n.Log()) {
		if hasAll(line, parts) {
			lines++
		}
	}
	return lines
}

func hasAll(text string, parts []string) bool {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return false
		}
	}
	return true
}

// Probe gets a path such as /healthz. If the node does not answer, the status is 0 and the body says why.
func (n *Node) Probe(path string) (status int, body string) { return fetch(n.Addr, path) }

// Metric returns the sum of a series over its labels, or 0 if the node does not have it.
func (n *Node) Metric(name string) (sum float64) {
	n.t.Helper()
	for line := range strings.Lines(n.Diagnostics("/metrics")) {
		if strings.HasPrefix(line, name+" ") || strings.HasPrefix(line, name+"{") {
			value, err := strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndex(line, " "):]), 64)
			if err != nil {
				n.t.Fatal(err)
			}
			sum += value
		}
	}
	return sum
}

// Diagnostics gets a path from the node's private address.
func (n *Node) Diagnostics(path string) string {
	n.t.Helper()
	status, body := fetch(n.metricsAddr, path)
	if status != http.StatusOK {
		n.t.Fatalf("GET %s gave %d: %s", path, status, body)
	}
	return body
}

// web keeps no connections, since nodes are killed under it.
var web = &http.Client{Timeout: Patience, Transport: &http.Transport{DisableKeepAlives: true}}

func fetch(addr, path string) (status int, body string) {
	response, err := web.Get("http://" + addr + path)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, err.Error()
	}
	return response.StatusCode, string(content)
}
