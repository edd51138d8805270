package faults

import (
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

// Each refusal lasts longer than the player to move has left.
func TestClocksStandWhileAClusterRefusesTheirCommits(t *testing.T) {
	t.Parallel()
	const clock = 10 * time.Second
	for name, refuse := range map[string]func(cluster *redistest.Cluster, key string) (end func()){
		"a migrating slot": (*redistest.Cluster).BeginMigration,
		"a master out of memory": func(cluster *redistest.Cluster, key string) func() {
			master := cluster.MasterOf(key)
			master.Do("config", "set", "maxmemory", 1)
			return func() { master.Do("config", "set", "maxmemory", 0) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cluster := redistest.StartCluster(t, redistest.Options{})
			// A move is published to the other node, so its commit names a channel, which a migrating slot refuses.
			node, other := serveOn(t, cluster.URL), serveOn(t, cluster.URL)
			ada, bo := node.Guest("Ada"), other.Guest("Bo")
			id := startAwayFromTheHeartbeat(cluster, ada, bo, Clock(clock))
			ada.Do(Move(id, 0, "a-1"))
			bo.Do(Move(id, 1, "a-1"))

			storeErrors := node.Metric("nimhall_store_errors_total")
			end := refuse(cluster, redistest.MatchKey(id))
			check.Equal(t, ada.Try(Move(id, 2, "b-1")), protocol.Unavailable)
			time.Sleep(clock + 2*time.Second)
			stoppedShards := node.Metric("nimhall_shards_stopped")
			end()

			ada.Insists(Move(id, 2, "b-1"))
			for _, follower := range []*Tab{ada, bo} {
				follower.Hears("the clocks to stop", Has(`"type":"match"`, id, `"stopped":true`))
				follower.Hears("the clocks to run again", func(event string) bool {
					return Has(`"type":"match"`, id, `"result":null`)(event) && !Has(`"stopped":true`)(event)
				})
			}
			node.AwaitLog("the store refuses commits")
			check.Equal(t, stoppedShards > 0, true)
			check.Equal(t, node.Metric("nimhall_store_errors_total") > storeErrors, true)
			Eventually(t, func() error { return Unless(node.Metric("nimhall_shards_stopped") == 0, "a shard is still stopped") })
		})
	}
}

// startAwayFromTheHeartbeat returns a match on a master whose trouble is no outage of the whole site.
func startAwayFromTheHeartbeat(cluster *redistest.Cluster, host, guest *Tab, clock *protocol.Clock) string {
	heartbeat := cluster.MasterOf(redistest.RecordKey(redistest.SiteShard, "heartbeat"))
	for {
		id := Start(host, guest, Invite(Nim(3, 5), clock))
		if cluster.MasterOf(redistest.MatchKey(id)) != heartbeat {
			return id
		}
		host.Do(Resign(id))
	}
}
