// Package lease knows which nodes are alive. Each node renews a stored lease, and answers a roll call.
package lease

import (
	"context"
	"sync"
	"time"

	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

const (
	leaseJob      = "node"
	renewInterval = 2 * time.Second
	// term is how long after its last renewal a node still counts as alive.
	term = 3 * renewInterval
	// memory is how long a silent node is remembered. It exceeds the longest absence that a match allows.
	memory = time.Hour
)

// Config is what a Registry works with.
type Config struct {
	// NodeID is new at every start.
	NodeID string
	Store  store.Store
	Clock  *siteclock.Clock
	Jobs   *jobs.Runner
	Tasks  *task.Group
	Faults *fault.Reporter
}

// Registry keeps one node's lease, and reads those of the others.
type Registry struct {
	cfg       Config
	storeBack task.Signal

	mu    sync.Mutex
	peers map[string]*peer
}

// record is a lease as stored, in the Site shard.
type record struct {
	Node    string         `json:"node"`
	Renewed siteclock.Time `json:"renewed"`
	// Wall is the real time of the renewal, in Unix milliseconds.
	Wall int64 `json:"wall"`
}

func keyOf(nodeID string) string { return "node/" + nodeID }

// Lease is what is known of a node.
type Lease struct {
	NodeID string
	// Alive goes by real time, so a node that died in an outage is dead as soon as the site is back.
	Alive bool
	// Silent is how long ago it was last known to be alive. Outages do not count.
	Silent  time.Duration
	renewed siteclock.Time
}

// NewRegistry returns the registry of a node that has no lease until Renew or Run is called.
func NewRegistry(cfg Config) *Registry {
	r := &Registry{cfg: cfg, storeBack: task.NewSignal(), peers: map[string]*peer{}}
	cfg.Jobs.Handle(leaseJob, 1, r.forget)
	cfg.Clock.Watch(func(change siteclock.Change) {
		if change.Back {
			r.storeBack.Raise()
		}
	})
	return r
}

// NodeID returns this node's.
func (r *Registry) NodeID() string { return r.cfg.NodeID }

// Run renews the lease and answers roll calls until ctx ends.
func (r *Registry) Run(ctx context.Context) {
	var listening sync.WaitGroup
	defer listening.Wait()
	listening.Go(func() { store.Listen(ctx, r.cfg.Store, store.Site, keyOf(r.cfg.NodeID), r.hear) })
	task.Every(ctx, renewInterval, r.storeBack, func() {
		r.cfg.Faults.Contain("lease", r.cfg.NodeID, func() error { return r.Renew(ctx) })
		r.forgetPeers()
	})
}

// Renew also files the job that will forget the lease, whenever it is new to the store.
func (r *Registry) Renew(ctx context.Context) error {
	at, err := r.cfg.Clock.Read(ctx, store.Site)
	if err != nil {
		return err
	}
	id := r.cfg.NodeID
	return store.Update(ctx, r.cfg.Store, store.Site, func(tx *store.Tx) error {
		found, err := tx.Load(keyOf(id), new(record))
		if !found {
			jobs.Job{Kind: leaseJob, ID: id}.Move(&tx.Write, at.Now.Add(memory))
		}
		tx.MayLag() // only a crash loses it, and after that nobody needs it
		tx.Save(keyOf(id), record{Node: id, Renewed: at.Now, Wall: at.Wall.UnixMilli()})
		return err
	})
}

// Read returns the leases of those of the nodes that are still remembered.
func (r *Registry) Read(ctx context.Context, nodeIDs []string) ([]Lease, error) {
	keys := make([]string, len(nodeIDs))
	for i, id := range nodeIDs {
		keys[i] = keyOf(id)
	}
	records, err := store.LoadAll[record](ctx, r.cfg.Store, store.Site, keys, func(key string, err error) {
		r.cfg.Faults.Report("lease", key, err)
	})
	at := r.cfg.Clock.Peek(store.Site)
	leases := make([]Lease, len(records))
	for i, stored := range records {
		l := Lease{NodeID: stored.Node, Silent: max(0, at.Now.Sub(stored.Renewed)), renewed: stored.Renewed}
		l.Alive = at.Wall.Sub(time.UnixMilli(stored.Wall)) < term && !r.missedRollCall(l)
		leases[i] = l
	}
	return leases, err
}

func (r *Registry) forget(ctx context.Context, job jobs.Job) error {
	return store.Update(ctx, r.cfg.Store, store.Site, func(tx *store.Tx) error {
		var stored record
		_, err := tx.Load(keyOf(job.ID), &stored)
		if next := stored.Renewed.Add(memory); next > job.At {
			job.Move(&tx.Write, next)
		} else {
			job.Move(&tx.Write, jobs.Never)
			tx.Delete(keyOf(job.ID))
		}
		return err
	})
}
