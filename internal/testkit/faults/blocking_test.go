package faults

import (
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

func TestALongErasureDoesNotHoldUpAFlag(t *testing.T) {
	t.Parallel()
	const matches, clock, margin = 1000, 2 * time.Second, 8 * time.Second
	redis := newRedis(t)
	node, link := serveLinked(t, redis)
	veteran, idler := node.Guest("Veteran"), node.Guest("Idler")
	for range matches {
		veteran.Insists(Resign(veteran.Insists(PlayBot("beginner", Nim(3, 5), nil)).MatchID))
	}
	var flagging string
	for flagging == "" || redistest.ShardOf(flagging) != redistest.ShardOf(veteran.ID) {
		flagging = idler.Insists(PlayBot("beginner", Nim(3, 5), Clock(clock))).MatchID
	}
	due := time.Now().Add(clock)
	idler.Close() // with no follower, only the match's stored job can end it

	link.Delay(5 * time.Millisecond)
	veteran.Must(http.MethodDelete, "/account", nil, nil)
	Eventually(t, func() error { return Unless(Over(idler.Match(flagging)), "the flag has not fallen") })

	// A flag that comes before the end of the erasure did not wait for it, however slow the machine is.
	if late := time.Since(due); late > margin && len(traces(redis, veteran)) == 0 {
		t.Errorf("the flag fell only when the erasure was over, %v late", late.Round(time.Second))
	}
}

// One call to a silent store takes 2 s to fail, so these requests cannot all be answered in time one after another.
func TestLobbyRequestsDoNotQueueDuringAnOutage(t *testing.T) {
	t.Parallel()
	const visitors = 50
	node, link := serveLinked(t, newRedis(t))
	var tabs []*Tab
	for range visitors {
		tabs = append(tabs, node.Visitor().Open())
	}
	_, release := link.Hold(func(redistest.Command) bool { return true })
	node.AwaitReadiness(http.StatusServiceUnavailable)

	var refused atomic.Int32
	var asking sync.WaitGroup
	for _, tab := range tabs {
		asking.Go(func() {
			if _, err := tab.Send(protocol.Request{Type: protocol.RequestLobby})(); protocol.CodeOf(err) == protocol.Unavailable {
				refused.Add(1)
			}
		})
	}
	asking.Wait()
	if refused.Load() < visitors {
		t.Fatalf("only %d of %d requests were refused within %v", refused.Load(), visitors, Patience)
	}

	release()
	tabs[0].Insists(protocol.Request{Type: protocol.RequestLobby})
	tabs[0].Hears("the seeks", Has(`"type":"seeks"`))
}
