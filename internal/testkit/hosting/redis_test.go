package hosting

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

func TestMakingRedisSafeLosesNothing(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	node := serveOn(t, redis.URL())
	node.AwaitLog("setting=appendonly", "CONFIG SET appendonly yes", "would start empty")
	ada, bo := node.Guest("Ada"), node.Guest("Bo")
	before := play(ada, bo)
	shell(t, t.TempDir(), procedure(t, "Making Redis safe"), "NIMHALL_REDIS="+redis.URL())
	after := play(ada, bo)

	redis.Restart()
	second := serveOn(t, redis.URL())
	for _, id := range []string{before, after} {
		check.Equal(t, Over(second.Visitor().Match(id)), true)
	}
	check.Equal(t, second.Logged("can lose"), 0)
}

func TestANodeWhoseStoreIsEmptiedSaysSoAndWaitsForTheSite(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	node := serveOn(t, redis.URL())
	ada := node.Guest("Ada")
	id := play(ada, node.Guest("Bo"))
	redis.Do("save")
	// This is the restart that the manual warns of.
	redis.Restart("--appendonly", "yes")

	node.AwaitLog("level=ERROR", "THE STORE HAS BEEN EMPTIED")
	node.AwaitReadiness(http.StatusServiceUnavailable)
	Eventually(t, func() error { return Unless(node.Metric("nimhall_sockets") == 0, "sockets are open") })
	check.Equal(t, protocol.CodeOf(ada.Call(http.MethodGet, "/session", nil, nil)), protocol.Unavailable)
	check.Equal(t, protocol.CodeOf(node.Visitor().Call(http.MethodPost, "/guests", protocol.NameRequest{}, nil)), protocol.Unavailable)
	check.Equal(t, redis.Do("dbsize"), any(int64(0)))
	check.Equal(t, node.Logged("the store is back"), 0)

	redis.Restart()
	node.AwaitReadiness(http.StatusOK)
	check.Equal(t, Over(ada.Match(id)), true)
}

func TestAFullRedisCanBeReadAndFreed(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	node := serveOn(t, redis.URL())
	ada, bo := node.Account("Ada"), node.Guest("Bo")
	id := play(ada, bo)
	Eventually(t, func() error {
		return Unless(len(bo.Listed("/players/"+bo.ID+"/matches")) == 1, "the match is in no history")
	})
	check.Equal(t, node.Metric("nimhall_store_fullness_ratio"), 0)
	redis.Do("config", "set", "maxmemory", "8mb")
	if fullness := node.Metric("nimhall_store_fullness_ratio"); fullness < 0.05 || fullness > 1 {
		t.Errorf("the fullness is %v", fullness)
	}

	redis.Do("config", "set", "maxmemory", 1)
	node.AwaitLog("the store is full", "--retention")
	node.AwaitReadiness(http.StatusServiceUnavailable)
	for _, path := range []string{"/matches/" + id, "/matches/" + id + "/review", "/matches/" + id + "/record", "/players/" + bo.ID + "/matches"} {
		bo.Must(http.MethodGet, path, nil, nil)
	}
	check.Equal(t, bo.Profile(ada.ID).Name, "Ada")
	check.Equal(t, bo.Try(PlayBot("perfect", Nim(3), nil)), protocol.Unavailable)

	shell(t, t.TempDir(), "nimhall player close Ada", "NIMHALL_REDIS="+redis.URL())
	Eventually(t, func() error { return Unless(bo.Match(id).Players[0].Name != "Ada", "the name is still in the match") })
	check.Equal(t, Launch(t, program, "--redis", redis.URL(), "--retention", "1ms").AwaitURL(), true)
	Eventually(t, func() error {
		return Unless(redis.Do("exists", redistest.MatchKey(id)) == any(int64(0)), "the match is still stored")
	})
	redis.Do("config", "set", "maxmemory", 0)
	node.AwaitReadiness(http.StatusOK)
	play(bo, node.Guest("Cy"))
}

func asUser(url string) string { return strings.Replace(url, "://", "://nimhall:secret@", 1) }

func TestTheManualsUserCanRunASite(t *testing.T) {
	t.Parallel()
	alone, cluster := newRedis(t), redistest.StartCluster(t, redistest.Options{})
	for _, server := range append(cluster.Masters, alone) {
		shell(t, t.TempDir(), procedure(t, "A user of its own"), "NIMHALL_REDIS="+server.URL(), "PASSWORD=secret")
	}
	// The rights that the manual calls optional.
	alone.Do("acl", "setuser", "nimhall", "-info", "-config")
	for _, url := range []string{alone.URL(), cluster.URL} {
		one, other := serveOn(t, asUser(url)), serveOn(t, asUser(url))
		ada := one.Account("Ada")
		play(ada, other.Guest("Bo"))
		ada.Must(http.MethodDelete, "/session", nil, nil)
		check.Equal(t, one.Logged("level=ERROR")+other.Logged("level=ERROR"), 0)
	}
}

func TestAMissingRightIsNamedAtStart(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	for rights, missing := range map[string]string{
		"~nimhall:* +@all":                    "PUBLISH, SUBSCRIBE",
		"~nimhall:* &nimhall:* +@all -append": "use APPEND on",
		"~nimhall:* &* +@all -@scripting":     "EVAL, EVALSHA",
		"~other:* &* +@all":                   "MGET",
	} {
		command := []any{"acl", "setuser", "nimhall", "reset", "on", ">secret"}
		for right := range strings.FieldsSeq(rights) {
			command = append(command, right)
		}
		redis.Do(command...)
		node := Launch(t, program, "--redis", asUser(redis.URL()))
		check.Equal(t, node.AwaitURL(), false)
		check.Contains(t, node.Log(), missing)
		check.Equal(t, strings.Contains(node.Log(), "secret"), false)
		check.Equal(t, redis.Do("dbsize"), any(int64(0)))
	}
}

// keepPlaying makes moves in the longest game until a few after done, and fails if one is ever lost or not heard.
func keepPlaying(id string, ada, bo *Tab, meanwhile func(), done func() bool) {
	for ply, left := 0, 6; left > 0; ply++ {
		mover, other := []*Tab{ada, bo}[ply%2], []*Tab{bo, ada}[ply%2]
		mover.Insists(Move(id, ply, Crawl(ply)))
		other.Sees(id, After(ply+1))
		switch {
		case ply == 3:
			meanwhile()
		case ply > 3 && done():
			left--
		default:
			time.Sleep(30 * time.Millisecond) // so that the game lasts
		}
	}
}

func TestAPlannedFailoverLosesNoMoveAndLeavesNoListenerBehind(t *testing.T) {
	t.Parallel()
	failover := redistest.StartFailover(t, redistest.Options{})
	one, other := serveOn(t, failover.URL), serveOn(t, failover.URL)
	// In time the sentinel would make the old master a replica, and drop its clients. The nodes must not wait for that.
	failover.Master.Do("acl", "setuser", "default", "-replicaof", "-slaveof", "-client|kill")
	listeners := func(server *redistest.Server) int {
		return strings.Count(fmt.Sprint(server.Do("pubsub", "channels", "nimhall:*")), ":node/")
	}
	ada, bo := one.Guest("Ada"), other.Guest("Bo")
	keepPlaying(Start(ada, bo, Invite(LongestGame(), nil)), ada, bo, func() {
		shell(t, t.TempDir(), procedure(t, "A planned failover"),
			"MASTER="+failover.Master.URL(), "SENTINEL="+failover.Sentinel.URL(), "MASTER_NAME=nim")
	}, func() bool { return listeners(failover.Replica) == 2 })
	check.Contains(t, fmt.Sprint(failover.Replica.Do("role")), "master")
}

func TestAClusterIsReshardedDuringPlay(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t, redistest.Options{})
	one, other := serveOn(t, cluster.URL), serveOn(t, cluster.URL)
	check.Equal(t, one.Logged("cluster-require-full-coverage"), 0)
	ada, bo := one.Guest("Ada"), other.Guest("Bo")
	id := Start(ada, bo, Invite(LongestGame(), nil))
	// Slots go in order, so the match's must be among the first of its master.
	from, to := cluster.Masters[0], cluster.Masters[1]
	const slots = 1200
	slotOf := func(id string) int64 { return from.Do("cluster", "keyslot", redistest.MatchKey(id)).(int64) }
	for slotOf(id) >= slots {
		ada.Do(Resign(id))
		id = Start(ada, bo, Invite(LongestGame(), nil))
	}
	slot := slotOf(id)
	var moved atomic.Bool
	keepPlaying(id, ada, bo, func() {
		commands := procedure(t, "Cluster")
		resharded := make(chan struct{})
		t.Cleanup(func() { <-resharded })
		go func() {
			defer close(resharded)
			defer moved.Store(true)
			shell(t, t.TempDir(), commands, "ANY_MASTER="+from.Addr, fmt.Sprint("SLOTS=", slot+1),
				fmt.Sprint("FROM_ID=", from.Do("cluster", "myid")), fmt.Sprint("TO_ID=", to.Do("cluster", "myid")))
		}()
	}, moved.Load)
	check.Equal(t, from.Do("cluster", "countkeysinslot", slot), any(int64(0)))
	check.Equal(t, to.Do("cluster", "countkeysinslot", slot) != any(int64(0)), true)

	to.Do("config", "set", "cluster-require-full-coverage", "yes")
	serveOn(t, cluster.URL).AwaitLog("one lost master", "cluster-require-full-coverage")
}

func TestATLSClusterNeedsOnlyItsHostInTheCertificate(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t, redistest.Options{TLS: redistest.NewCertificate(t, "localhost")})
	node := serveOn(t, cluster.URL)
	play(node.Guest("Ada"), node.Guest("Bo"))

	stranger := Launch(t, program, "--redis", strings.Replace(cluster.URL, "localhost", "127.0.0.1", 1))
	check.Equal(t, stranger.AwaitURL(), false)
	check.Contains(t, stranger.Log(), "certificate")
}
