package match

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/usage"
)

// retryDelay is the pause before something that did not succeed is tried again.
const retryDelay = time.Second

// errOvertaken says that the replica changed between a decision and its turn to commit.
var errOvertaken = errors.New("the match has changed on this node")

// command executes a command that needs the match to exist.
func (r *replica) command(ctx context.Context, decide machine.Command) error {
	return r.execute(ctx, func(s *machine.State, at siteclock.Reading) ([]machine.Event, error) {
		if s == nil {
			return nil, ErrNoMatch
		}
		return decide(s, at)
	})
}

// record stores bookkeeping, if the match still needs it.
func (r *replica) record(ctx context.Context, event func(*machine.State, siteclock.Reading) machine.Event) error {
	return r.command(ctx, func(s *machine.State, at siteclock.Reading) ([]machine.Event, error) {
		if needed := event(s, at); needed != nil {
			return []machine.Event{needed}, nil
		}
		return nil, nil
	})
}

// execute is the one path by which a match changes, for people, bots and deadlines alike. Deciding takes no lock, so a
// command that is refused delays nobody.
func (r *replica) execute(ctx context.Context, decide machine.Command) error {
	for fresh := false; ; {
		at, err := r.referee.cfg.Clock.Read(ctx, r.shard)
		if err != nil {
			return err
		}
		base := r.current.Load()
		events, refusal := decide(base.State, at)
		if len(events) > 0 {
			switch err := r.commit(ctx, base, events, at); {
			case err == nil:
				return refusal
			case errors.Is(err, errOvertaken):
				continue
			case !errors.Is(err, store.ErrConflict):
				return err
			}
		} else if fresh { // an answer that stores nothing must not come from an old copy
			return refusal
		}
		if err := r.refresh(ctx); err != nil {
			return err
		}
		fresh = true
	}
}

// commit stores events, moves the match's job and publishes, all at once. Only then are the followers told.
func (r *replica) commit(ctx context.Context, base *version, events []machine.Event, at siteclock.Reading) error {
	next, write, err := r.prepare(base, events, at.Now)
	if err != nil {
		return err
	}
	r.turn <- struct{}{}
	defer func() { <-r.turn }()
	if r.current.Load() != base {
		return errOvertaken
	}
	next.revision, err = r.referee.cfg.Store.Commit(ctx, r.shard, write)
	switch {
	case err == nil:
		r.adopt(base, next, true)
	case errors.Is(err, store.ErrUnavailable):
		r.retryUntilStored()
	}
	return err
}

func (r *replica) prepare(base *version, events []machine.Event, now siteclock.Time) (*version, *store.Write, error) {
	state, err := base.State.Apply(events...)
	if err == nil && state.NeedsRescheduling(now) {
		scheduled := machine.Scheduled{Due: state.Deadline()}
		events = append(events, scheduled)
		state, err = state.Apply(scheduled)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the match cannot take its own events: %s", err.Error()) // a fault, and no refusal
	}
	log, change, err := base.Record(events, state)
	write := new(store.Write)
	write.If(r.key, base.revision)
	change.AddTo(write, r.key)
	matchlog.Reindex(write, r.id, base.State, state)
	if base.State != nil && !base.State.Settled && state.Settled && !state.Aborted() {
		usage.Count(write, usage.Matches, state.End.EndedAt)
	}
	if base.State != nil && r.referee.nodeID.MustPublish(base.State.Home) {
		write.Publish(r.key, relay{r.referee.nodeID, base.revision, change}.encode())
	}
	return &version{Log: log}, write, err
}

// retryUntilStored follows a commit that failed with one that changes nothing, each second until the store takes it.
// That finds out whether the first was stored after all. And each one that is refused keeps the clocks of the shard
// stopped, whether or not the player tries again.
func (r *replica) retryUntilStored() {
	if r.state() == nil || r.retrying.Swap(true) {
		return
	}
	r.referee.inBackground(r.id, func(ctx context.Context, r *replica) (err error) {
		defer r.retrying.Store(false)
		for err = store.ErrUnavailable; errors.Is(err, store.ErrUnavailable) && task.Sleep(ctx, retryDelay); {
			err = r.record(ctx, func(s *machine.State, _ siteclock.Reading) machine.Event {
				return machine.Scheduled{Due: s.Due}
			})
		}
		r.followUp(ctx)
		return err
	})
}

// discard deletes the match if it is settled. The players' lists go first, so that a crash leaves the rest to be done
// again. If the match has changed meanwhile, that too is left for the next attempt.
func (r *replica) discard(ctx context.Context) error {
	base := r.current.Load()
	if base.State == nil || !base.State.Settled {
		return nil
	}
	for _, id := range base.State.People() {
		if err := r.referee.cfg.Players.Forget(ctx, id, r.id, base.State.End.EndedAt); err != nil {
			return err
		}
	}
	var write store.Write
	write.If(r.key, base.revision)
	matchlog.Reindex(&write, r.id, base.State, nil)
	if err := r.delete(ctx, &write); !errors.Is(err, store.ErrConflict) {
		return err
	}
	return r.refresh(ctx)
}

// deleteDamaged cannot tell the match's entries in the indexes. Those who read them pass over a match that is missing.
func (r *replica) deleteDamaged(ctx context.Context) error { return r.delete(ctx, new(store.Write)) }

func (r *replica) delete(ctx context.Context, write *store.Write) error {
	write.Delete(r.key)
	write.Publish(r.key, nil)
	if _, err := r.referee.cfg.Store.Commit(ctx, r.shard, write); err != nil {
		return err
	}
	return r.refresh(ctx)
}
