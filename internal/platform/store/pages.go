package store

import (
	"context"
	"iter"
)

// Pages yields the members in a forward span, span.Limit at a time. It ends after yielding an error.
func Pages(ctx context.Context, store Store, shard Shard, index string, span Span) iter.Seq2[[]string, error] {
	return func(yield func([]string, error) bool) {
		for {
			page, err := store.Range(ctx, shard, index, span)
			if err == nil && len(page) == 0 {
				return
			}
			if !yield(page, err) || err != nil || len(page) < span.Limit {
				return
			}
			span.From = page[len(page)-1] + "\x00"
		}
	}
}
