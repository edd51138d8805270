package lease

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// A lease outlives its node by some seconds. Before a clock is started for a player on another node, that node is
// therefore asked whether it is there. Both the call and the answer are messages on the receiver's own topic:
// "call SENDER NONCE" and "answer SENDER NONCE".

const (
	rollCallPatience = 2 * time.Second
	// rollCallRepeat makes up for a message that is lost.
	rollCallRepeat = 250 * time.Millisecond
)

var errNoAnswer = errors.New("the node did not answer")

// peer is this node's dealings with another. The registry's lock guards all but rollCalls.
type peer struct {
	rollCalls task.Shared
	asked     time.Time
	nonce     string
	answered  task.Signal
	// missed is the time of the lease under which the node failed to answer. It is not asked again until it renews.
	missed siteclock.Time
}

// Answers reports whether another node shows that it is alive, after this call has begun.
func (r *Registry) Answers(ctx context.Context, l Lease) (bool, error) {
	if l.Silent >= term || r.missedRollCall(l) {
		return false, nil
	}
	r.mu.Lock()
	if r.peers[l.NodeID] == nil {
		r.peers[l.NodeID] = new(peer)
	}
	p := r.peers[l.NodeID]
	p.asked = time.Now()
	r.mu.Unlock()

	err := p.rollCalls.Do(func() error {
		if r.missedRollCall(l) { // the one before this
			return errNoAnswer
		}
		return r.call(context.WithoutCancel(ctx), l, p)
	})
	if errors.Is(err, errNoAnswer) {
		return false, nil
	}
	return err == nil, err
}

func (r *Registry) call(ctx context.Context, l Lease, p *peer) error {
	nonce, answered := rand.Text(), task.NewSignal()
	r.mu.Lock()
	p.nonce, p.answered = nonce, answered
	r.mu.Unlock()
	for range rollCallPatience / rollCallRepeat {
		if err := r.send(ctx, l.NodeID, "call", nonce); err != nil {
			return err
		}
		select {
		case <-answered:
			return nil
		case <-time.After(rollCallRepeat):
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	p.missed = l.renewed
	return errNoAnswer
}

func (r *Registry) send(ctx context.Context, nodeID, kind, nonce string) error {
	var write store.Write
	write.Publish(keyOf(nodeID), []byte(kind+" "+r.cfg.NodeID+" "+nonce))
	_, err := r.cfg.Store.Commit(ctx, store.Site, &write)
	return err
}

func (r *Registry) hear(message store.Message) {
	parts := strings.Fields(string(message.Payload))
	if len(parts) != 3 {
		return
	}
	kind, sender, nonce := parts[0], parts[1], parts[2]
	if kind == "call" {
		r.cfg.Tasks.Go(func(ctx context.Context) { _ = r.send(ctx, sender, "answer", nonce) }) // the caller repeats
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if p := r.peers[sender]; p != nil && p.nonce == nonce {
		p.answered.Raise()
	}
}

func (r *Registry) missedRollCall(l Lease) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.peers[l.NodeID]
	return p != nil && p.missed == l.renewed
}

func (r *Registry) forgetPeers() {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.peers, func(_ string, p *peer) bool { return time.Since(p.asked) > time.Minute })
}
