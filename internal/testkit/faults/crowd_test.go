package faults

import (
	"sync/atomic"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

func TestACrowdOfJoinersSharesItsReads(t *testing.T) {
	t.Parallel()
	// Redis is so far away that even on a busy machine many joiners arrive during one read.
	const joiners, distance, maxReads = 1000, 20 * time.Millisecond, 250
	node, link := serveLinked(t, newRedis(t))
	ada, bo := node.Guest("Ada"), node.Guest("Bo")
	id := Start(ada, bo, Invite(Nim(3, 5), Clock(time.Hour)))
	crowd := node.Visitor().OpenCrowd(joiners)

	var reads, readsBeforeMove atomic.Int32
	link.Delay(distance)
	link.Inspect(func(c redistest.Command) {
		switch {
		case !c.Mentions(redistest.MatchKey(id)):
		case !c.IsCommit():
			reads.Add(1)
		case c.Mentions("b-4"):
			readsBeforeMove.Store(reads.Load())
		}
	})
	for _, joiner := range crowd {
		joiner.Send(Watch(id))
	}
	ada.Do(Move(id, 0, "b-4"))
	for _, joiner := range crowd {
		check.Equal(t, joiner.Sees(id, After(1)).Moves, []string{"b-4"})
	}
	if reads.Load() > maxReads {
		t.Errorf("%d joiners caused %d reads of the match, %d of them before the move was stored", joiners, reads.Load(), readsBeforeMove.Load())
	}
}

func TestTimeInsideTheServerIsChargedToNobody(t *testing.T) {
	t.Parallel()
	// This is short of the time after which a node gives a call up.
	const held = 1500 * time.Millisecond
	redis := newRedis(t)
	node := serveOn(t, redis.URL()) // keeps the heartbeat going, so that there is no outage
	slow, link := serveLinked(t, redis)
	ada, bo := slow.Guest("Ada"), node.Guest("Bo")
	id := Start(ada, bo, Invite(Nim(3, 5), Clock(time.Hour)))
	ada.Do(Move(id, 0, "a-1"))
	bo.Do(Move(id, 1, "a-1"))
	ada.Sees(id, After(2))

	stopwatch := bo.Stopwatch(id)
	holding, release := link.Hold(func(c redistest.Command) bool { return c.IsCommit() && c.Mentions(redistest.MatchKey(id)) })
	ada.Send(Move(id, 2, "b-1"))
	awaitHold(t, holding)
	time.Sleep(held)
	release()
	bo.Sees(id, After(3))

	Eventually(t, func() error {
		uncharged := stopwatch.Uncharged(bo.Caller)
		return Unless(uncharged > held*2/3, "the move's commit took %v, and the clocks ran for all but %v of that", held, uncharged)
	})
}
