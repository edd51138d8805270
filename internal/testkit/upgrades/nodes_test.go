package upgrades

import (
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

func TestANewNodeWaitsForAnOlderOne(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	store := "--redis=" + redis.URL()
	old := serveReleased(t, store)
	site := newSite(t, old)

	node := launchCurrent(t, store)
	check.Equal(t, node.AwaitURL(), true)
	time.Sleep(4 * time.Second) // longer than it waits after a last heartbeat
	health, _ := node.Probe("/healthz")
	readiness, why := node.Probe("/readyz")
	check.Equal(t, []int{health, readiness}, []int{http.StatusOK, http.StatusServiceUnavailable})
	check.Contains(t, why, "older node")
	check.Equal(t, redis.Record(formatKey), "1")

	site.beginPause()
	check.Equal(t, old.Stop(syscall.SIGTERM), 0)
	stopped := time.Now()
	var pause time.Duration
	Eventually(t, func() error {
		asked := time.Now()
		if readiness, why = node.Probe("/readyz"); readiness != http.StatusOK {
			pause = asked.Sub(stopped)
		}
		return Unless(readiness == http.StatusOK, "the node is not ready: %s", why)
	})
	if uncharged := site.stopwatch.Uncharged(node.Visitor()); uncharged < pause-time.Second {
		t.Errorf("nobody could play for %v, and the clocks ran for all but %v of that", pause, uncharged)
	}
	site.requireWhole(node)
}

func TestTwoNewNodesCanStartAtOnce(t *testing.T) {
	t.Parallel()
	store := inRedis(t)
	site := leaveSite(t, store, 200)

	one, other := launchCurrent(t, store), launchCurrent(t, store)
	one.AwaitReady()
	other.AwaitReady()
	check.Equal(t, one.Logged(migrationEnds)+other.Logged(migrationEnds) > 0, true)
	site.requireWhole(one, other)
}

func TestAFrozenOlderNodeChangesNothingOnWaking(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	store := "--redis=" + redis.URL()
	old := serveReleased(t, store)
	site := newSite(t, old)
	site.beginPause()
	old.Signal(syscall.SIGSTOP)
	node := serveCurrent(t, store)
	check.Equal(t, node.Stop(syscall.SIGTERM), 0) // so that any change is the older node's
	before := withoutLeases(redis.Contents())

	answers := []func() (protocol.OK, error){
		site.timed.people[1].Send(Move(site.timed.ID, 1, "a-1")),
		site.untimed.people[0].Send(Resign(site.untimed.ID)),
		site.rematchOffered.people[1].Send(Rematch(site.rematchOffered.ID)),
		site.account.Send(Accept(site.openInvite)),
		site.host.Send(PlayBot("perfect", Nim(), nil)),
	}
	old.Signal(syscall.SIGCONT)
	for _, answer := range answers {
		if _, err := answer(); err == nil {
			t.Error("the older node has done what a socket asked")
		}
	}
	for _, err := range []error{
		old.Visitor().Call(http.MethodPost, "/guests", nil, nil),
		site.seeker.Call(http.MethodPatch, "/session", protocol.NameRequest{Name: "Renamed"}, nil),
		site.queuer.Call(http.MethodDelete, "/session", nil, nil),
	} {
		if err == nil {
			t.Error("the older node has done what a caller asked")
		}
	}
	old.AwaitReadiness(http.StatusServiceUnavailable)
	time.Sleep(3 * time.Second) // for each of its loops to come round
	old.Stop(syscall.SIGTERM)

	after := withoutLeases(redis.Contents())
	for _, key := range slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after))) {
		if before[key] != after[key] {
			t.Fatalf("the older node has changed %s from %q to %q", key, before[key], after[key])
		}
	}
	node.Restart()
	site.requireWhole(node)
}

// withoutLeases leaves out the nodes' proofs of life, since one can be frozen halfway through renewing its own.
func withoutLeases(contents map[string]string) map[string]string {
	maps.DeleteFunc(contents, func(key, _ string) bool { return strings.Contains(key, ":k:node/") })
	return contents
}

func TestANodeStopsWhenTheFormatIsNewer(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	node := serveCurrent(t, "--redis="+redis.URL())
	node.Guest("Ada")

	redis.SetRecord(formatKey, "3")
	Eventually(t, func() error { return Unless(node.Exited(), "the node goes on") })
	check.Equal(t, node.Stop(os.Kill) > 0, true)
	check.Contains(t, node.Log(), "newer nimhall")
	check.Equal(t, redis.Record(formatKey), "3")
}
