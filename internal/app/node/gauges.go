package node

import (
	"context"
	"math"

	"github.com/nimhall/nimhall/internal/platform/store"
)

func (n *Node) addGauges(db store.Store) {
	count := func(name, help string, read func() int) {
		n.Metrics.Gauge(name, help, func() float64 { return float64(read()) })
	}
	count("nimhall_matches_followed", "Matches that a socket of this node follows.", n.Referee.Followed)
	count("nimhall_shards_stopped", "Shards whose clocks stand still because the store refuses them.", n.Clock.StoppedShards)
	count("nimhall_work_waiting", "Pieces of costly work that wait for their turn.", n.work.Waiting)
	count("nimhall_store_available", "1 while this node can renew the heartbeat, and else 0.", func() int {
		if n.Clock.Err() != nil {
			return 0
		}
		return 1
	})
	n.Metrics.Gauge("nimhall_overdue_deadlines", "Stored jobs of the whole site that are over 5 s late.", func() float64 {
		overdue, err := n.jobs.Overdue(context.Background())
		if err != nil {
			return math.NaN()
		}
		return float64(overdue)
	})
	if bounded, ok := db.(store.Bounded); ok {
		n.Metrics.Gauge("nimhall_store_fullness_ratio", "The share of its maxmemory that the fullest Redis master uses.", func() float64 {
			fullness, err := bounded.Fullness(context.Background())
			if err != nil {
				return math.NaN()
			}
			return fullness
		})
	}
}
