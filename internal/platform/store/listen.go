package store

import (
	"context"
	"time"

	"github.com/nimhall/nimhall/internal/platform/task"
)

const listenRetry = time.Second

// Listen keeps a handler subscribed to a topic until ctx ends. The handler's first message is a Resync, for whatever
// was published before the subscription began.
func Listen(ctx context.Context, store Store, shard Shard, topic string, handler func(Message)) {
	for again := true; again; again = task.Sleep(ctx, listenRetry) {
		if cancel, err := store.Subscribe(ctx, shard, topic, handler); err == nil {
			handler(Message{Resync: true})
			<-ctx.Done()
			cancel()
			return
		}
	}
}
