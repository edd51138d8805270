package redistest

import (
	"context"
	"net"
	"slices"
)

// MasterOf returns the master that serves a key.
func (c *Cluster) MasterOf(key string) *Server {
	for _, master := range c.Masters {
		if master.Admin.Exists(context.Background(), key).Err() == nil { // the others redirect
			return master
		}
	}
	c.Masters[0].t.Fatalf("no master serves %s", key)
	return nil
}

// BeginMigration starts to move a key's slot to another master, as redis-cli does in a resharding. The slot stays
// between the two until finish moves its keys and hands it over.
func (c *Cluster) BeginMigration(key string) (finish func()) {
	source := c.MasterOf(key)
	source.t.Helper()
	target := c.Masters[(slices.Index(c.Masters, source)+1)%len(c.Masters)]
	slot, targetID := source.Do("cluster", "keyslot", key), target.Do("cluster", "myid")
	target.Do("cluster", "setslot", slot, "importing", source.Do("cluster", "myid"))
	source.Do("cluster", "setslot", slot, "migrating", targetID)
	return func() {
		source.t.Helper()
		const maxKeys, timeoutMS = 10_000, 30_000
		host, port, _ := net.SplitHostPort(target.Addr)
		keys := source.Do("cluster", "getkeysinslot", slot, maxKeys).([]any)
		source.Do(append([]any{"migrate", host, port, "", 0, timeoutMS, "keys"}, keys...)...)
		target.Do("cluster", "setslot", slot, "node", targetID)
		source.Do("cluster", "setslot", slot, "node", targetID)
	}
}
