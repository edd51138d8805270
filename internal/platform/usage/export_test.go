package usage

import (
	"context"

	"github.com/nimhall/nimhall/internal/platform/store"
)

func (l Ledger) Sum(ctx context.Context, shard store.Shard) error { return l.sum(ctx, shard) }
