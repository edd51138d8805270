package metrics

import (
	"context"
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// Observe returns the store with its failures and subscriptions counted.
func (m *Metrics) Observe(inner store.Store) store.Store { return observed{inner, m} }

type observed struct {
	store.Store
	metrics *Metrics
}

func (o observed) count(err error) error {
	if errors.Is(err, store.ErrUnavailable) && !errors.Is(err, context.Canceled) {
		o.metrics.storeErrors.Inc()
	}
	return err
}

func (o observed) Get(ctx context.Context, shard store.Shard, keys ...string) ([]store.Record, error) {
	records, err := o.Store.Get(ctx, shard, keys...)
	return records, o.count(err)
}

func (o observed) Range(ctx context.Context, shard store.Shard, index string, span store.Span) ([]string, error) {
	members, err := o.Store.Range(ctx, shard, index, span)
	return members, o.count(err)
}

func (o observed) Count(ctx context.Context, shard store.Shard, index string, span store.Span) (int, error) {
	count, err := o.Store.Count(ctx, shard, index, span)
	return count, o.count(err)
}

func (o observed) Commit(ctx context.Context, shard store.Shard, write *store.Write) (store.Revision, error) {
	revision, err := o.Store.Commit(ctx, shard, write)
	return revision, o.count(err)
}

func (o observed) Now(ctx context.Context) (time.Time, error) {
	now, err := o.Store.Now(ctx)
	return now, o.count(err)
}

func (o observed) Subscribe(ctx context.Context, shard store.Shard, topic string, handler func(store.Message)) (func(), error) {
	cancel, err := o.Store.Subscribe(ctx, shard, topic, func(message store.Message) {
		o.metrics.messages.Inc()
		handler(message)
	})
	if err != nil {
		return nil, o.count(err)
	}
	o.metrics.subscriptions.Inc()
	return func() {
		cancel()
		o.metrics.subscriptions.Dec()
	}, nil
}
