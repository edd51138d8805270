package match

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// auditInterval bounds how long a follower can stay behind if a message is lost without the store noticing.
const auditInterval = 10 * time.Second

// Run compares each followed match that has been quiet for a while with the store, until ctx ends.
func (r *Referee) Run(ctx context.Context) {
	task.Every(ctx, auditInterval/2, nil, func() {
		var byShard [store.Shards][]*replica
		for _, rep := range r.followed() {
			if rep.quietRounds.Add(1)%2 == 0 {
				byShard[rep.shard] = append(byShard[rep.shard], rep)
			}
		}
		for shard := range store.Shards {
			r.audit(ctx, shard, byShard[shard])
		}
	})
}

func (r *Referee) audit(ctx context.Context, shard store.Shard, replicas []*replica) {
	keys, before := make([]string, len(replicas)), make([]*version, len(replicas))
	for i, rep := range replicas {
		keys[i], before[i] = rep.key, rep.current.Load()
	}
	records, err := r.cfg.Store.Get(ctx, shard, keys...)
	if err != nil {
		return
	}
	for i, rep := range replicas {
		// A replica that has changed meanwhile is hearing the news.
		unchanged := rep.current.Load() == before[i]
		if unchanged && records[i].Revision != before[i].revision || rep.isAway(rep.state()) {
			r.inBackground(rep.id, func(ctx context.Context, rep *replica) error { return rep.catchUp(ctx) })
		}
	}
}

// correctClocks tells followers when the clocks that they show have stopped or run on unseen.
func (r *Referee) correctClocks(change siteclock.Change) {
	for _, rep := range r.followed() {
		if slices.Contains(change.Shards, rep.shard) {
			r.inBackground(rep.id, func(_ context.Context, rep *replica) error {
				rep.resendIf((*machine.State).Running)
				return nil
			})
		}
		if change.Back {
			r.inBackground(rep.id, resync)
		}
	}
}

// resync catches up after messages may have been lost, for as long as it takes.
func resync(ctx context.Context, r *replica) error {
	for r.audience.listening.Load() {
		err := r.catchUp(ctx)
		if err == nil {
			r.resendIf(func(s *machine.State) bool { return s.Running() && s.Clock != nil })
		}
		if !errors.Is(err, store.ErrUnavailable) || !task.Sleep(ctx, retryDelay) {
			return err
		}
	}
	return nil
}

func (r *replica) resendIf(needed func(*machine.State) bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now := r.moment(); needed(now.State) {
		r.audience.tell(now.Snapshot)
	}
}
