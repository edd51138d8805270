package redistest

import (
	"context"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/nimhall/nimhall/internal/testkit/proctest"
)

// Cluster is three masters that share the slots evenly.
type Cluster struct {
	URL     string
	Masters []*Server
}

// StartCluster returns a cluster whose masters all know each other. As docs/operations.md advises, and unlike Redis's
// default, each goes on serving its slots when another is lost.
func StartCluster(t proctest.Owner, options Options) *Cluster {
	t.Helper()
	const masters, slots = 3, 16384
	c := new(Cluster)
	var firstBus string
	for i := range masters {
		_, bus, _ := net.SplitHostPort(FreeAddr(t))
		options.config = []string{"cluster-enabled yes", "cluster-port " + bus, "cluster-require-full-coverage no"}
		master := Start(t, options)
		master.Do("cluster", "addslotsrange", i*slots/masters, (i+1)*slots/masters-1)
		master.Do("cluster", "set-config-epoch", i+1)
		if c.Masters = append(c.Masters, master); i == 0 {
			firstBus = bus
		} else {
			host, port, _ := net.SplitHostPort(c.Masters[0].Addr)
			master.Do("cluster", "meet", host, port, firstBus)
		}
	}
	for _, master := range c.Masters {
		master.Await("join the cluster", func(ctx context.Context) bool {
			info := master.Admin.ClusterInfo(ctx).Val()
			return strings.Contains(info, "cluster_state:ok") && strings.Contains(info, "cluster_slots_ok:16384")
		})
	}
	c.URL = options.url("+cluster", c.Masters[0].Addr, url.Values{})
	return c
}

// Failover is a master and its replica, watched by one sentinel.
type Failover struct {
	URL                       string
	Master, Replica, Sentinel *Server
}

// StartFailover returns once the sentinel could promote the replica.
func StartFailover(t proctest.Owner, options Options) *Failover {
	t.Helper()
	f := &Failover{Master: Start(t, options)}
	master := strings.Replace(f.Master.Addr, ":", " ", 1)
	options.config = []string{"replicaof " + master}
	f.Replica = Start(t, options)
	f.Replica.Await("copy the master", func(ctx context.Context) bool {
		return strings.Contains(f.Replica.Admin.Info(ctx, "replication").Val(), "master_link_status:up")
	})

	options.sentinel, options.Durable = true, false
	options.config = []string{
		"sentinel monitor nim " + master + " 1", "sentinel down-after-milliseconds nim 1000",
		"sentinel failover-timeout nim 3000",
	}
	if options.Password != "" {
		options.config = append(options.config, "sentinel auth-pass nim "+strconv.Quote(options.Password))
	}
	f.Sentinel = Start(t, options)
	f.Sentinel.Await("find the replica", func(ctx context.Context) bool {
		replicas, _ := f.Sentinel.Admin.Do(ctx, "sentinel", "replicas", "nim").Slice()
		if len(replicas) == 0 {
			return false
		}
		replica, _ := replicas[0].(map[any]any)
		return replica["master-link-status"] == "ok"
	})
	f.URL = options.url("+sentinel", f.Sentinel.Addr, url.Values{"master_name": {"nim"}})
	return f
}
