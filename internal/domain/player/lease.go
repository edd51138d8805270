package player

import (
	"context"
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

const (
	leaseJob      = "node"
	leaseInterval = 2 * time.Second
	// leaseTerm is how long after its last renewal a node's sockets still count as open.
	leaseTerm = 3 * leaseInterval
	// leaseMemory is how long a silent node is remembered. It exceeds the longest absence that a match allows.
	leaseMemory = time.Hour
)

// lease is a node's stored proof of life.
type lease struct {
	Node    string         `json:"node"`
	Renewed siteclock.Time `json:"renewed"`
}

func leaseKey(node string) string { return "node/" + node }

// Whereabouts says whether a player has a socket open, on any node.
type Whereabouts struct {
	Connected bool
	// Seen is when the player last had one. For a connected player it lags by a few seconds.
	Seen siteclock.Time
	now  siteclock.Time
}

// Locate returns a player's whereabouts. One who no longer exists has never been seen.
func (d *Directory) Locate(ctx context.Context, id string) (Whereabouts, error) {
	player, err := d.load(ctx, id)
	if err != nil && !errors.Is(err, errNoPlayer) {
		return Whereabouts{}, err
	}
	return d.locate(ctx, player)
}

func (d *Directory) locate(ctx context.Context, player record) (Whereabouts, error) {
	reading, err := d.cfg.Clock.Read(ctx)
	if err != nil {
		return Whereabouts{}, err
	}
	found := Whereabouts{Seen: player.Seen, now: reading.Now}
	leases, err := d.leases(ctx, player.Nodes)
	for _, lease := range leases {
		found.Seen = max(found.Seen, lease.Renewed)
		found.Connected = found.Connected || reading.Now.Sub(lease.Renewed) < leaseTerm
	}
	return found, err
}

func (d *Directory) leases(ctx context.Context, nodes []string) ([]lease, error) {
	keys := make([]string, len(nodes))
	for i, node := range nodes {
		keys[i] = leaseKey(node)
	}
	return store.LoadAll[lease](ctx, d.cfg.Store, store.Site, keys)
}

// renewLease also files the job that will forget it, whenever the lease is new to the store.
func (d *Directory) renewLease(ctx context.Context) error {
	reading, err := d.cfg.Clock.Read(ctx)
	if err != nil {
		return err
	}
	return store.Update(ctx, d.cfg.Store, store.Site, func(tx *store.Tx) error {
		found, err := tx.Load(leaseKey(d.node), new(lease))
		if !found {
			jobs.Job{Kind: leaseJob, ID: d.node}.Move(&tx.Write, reading.Now.Add(leaseMemory))
		}
		tx.Save(leaseKey(d.node), lease{Node: d.node, Renewed: reading.Now})
		return err
	})
}

func (d *Directory) forgetLease(ctx context.Context, job jobs.Job) error {
	return store.Update(ctx, d.cfg.Store, store.Site, func(tx *store.Tx) error {
		var stored lease
		_, err := tx.Load(leaseKey(job.ID), &stored)
		if next := stored.Renewed.Add(leaseMemory); next > job.At {
			job.Move(&tx.Write, next)
		} else {
			job.Move(&tx.Write, jobs.Never)
			tx.Delete(leaseKey(job.ID))
		}
		return err
	})
}
