package store

import (
	"context"
	"net"
	"sync"

	"github.com/redis/go-redis/v9"
)

// masterWatch notices when the Sentinels name another master. go-redis then moves its ordinary connections, but leaves
// those of pub/sub on the old master, which may go on answering for seconds and hear nothing.
type masterWatch struct {
	mu   sync.Mutex
	addr string
	// current ends when a connection is made to another address.
	current context.Context
	end     context.CancelFunc
}

func newMasterWatch() *masterWatch {
	w := new(masterWatch)
	w.current, w.end = context.WithCancel(context.Background())
	return w
}

// onChange calls notify when the present master is replaced, unless stop is called first.
func (w *masterWatch) onChange(notify func()) (stop func() bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return context.AfterFunc(w.current, notify)
}

func (w *masterWatch) DialHook(dial redis.DialHook) redis.DialHook {
	return func(ctx context.Context, network, addr string) (net.Conn, error) {
		conn, err := dial(ctx, network, addr)
		if err != nil {
			return nil, err
		}
		w.mu.Lock()
		defer w.mu.Unlock()
		if master := conn.RemoteAddr().String(); master != w.addr {
			w.end()
			w.addr = master
			w.current, w.end = context.WithCancel(context.Background())
		}
		return conn, nil
	}
}

func (*masterWatch) ProcessHook(next redis.ProcessHook) redis.ProcessHook { return next }

func (*masterWatch) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return next
}
