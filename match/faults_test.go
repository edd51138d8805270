package match_test

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestAMoveThatWasNotStoredIsShownToNobody(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo, id := started(site, nil)
		neighbor := site.Nodes[0].Open("")
		neighbor.Do(On(id, protocol.RequestWatch))
		neighbor.Unread()
		site.Nodes[0].Link.Cut()
		var resending sync.WaitGroup
		resending.Go(func() { ada.Try(Move(id, 2, "b-7")) })
		time.Sleep(5 * time.Second)
		check.Equal(t, neighbor.Unread(), []protocol.Event{&protocol.Status{Available: false}})
		check.Equal(t, len(bo.Match(id).Moves), 2)

		site.Nodes[0].Link.Mend()
		resending.Wait()
		check.Equal(t, Expect[*protocol.Status](neighbor, nil).Available, true)
		check.Equal(t, Expect[*protocol.Moved](neighbor, nil).Move, "b-7")
		check.Equal(t, bo.Match(id).Moves, []string{"a-1", "a-1", "b-7"})
	})
}

func TestAMoveWhoseAnswerWasLostCountsOnce(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo, id := started(site, nil)
		site.Nodes[0].Link.CutAfter(1)
		time.AfterFunc(2*time.Second, site.Nodes[0].Link.Mend)
		ada.Do(Move(id, 2, "b-7"))
		site.Nodes[1].Link.Stutter()
		bo.Do(Move(id, 3, "b-1"))
		site.Nodes[0].Link.Stutter()
		ada.Do(On(id, protocol.RequestResign))
		check.Equal(t, bo.Sees(Over(id)).Moves, []string{"a-1", "a-1", "b-7", "b-1"})
		for ply := range 4 {
			check.Equal(t, Expect[*protocol.Moved](ada, nil).Ply, ply)
		}
	})
}

func TestALostMessageIsMadeUpFor(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo, id := started(site, nil)
		synctest.Wait()
		site.Nodes[1].Link.Deafen()
		ada.Do(Move(id, 2, "b-7"))
		moved := time.Now()
		Expect(bo, func(m *protocol.Moved) bool { return m.Ply == 2 })
		check.Equal(t, time.Since(moved) <= 10*time.Second, true)
	})
}

func TestTheBotRepliesThoughItsNodeDied(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		id := ada.Do(protocol.Request{
			Type: protocol.RequestPlayBot, Game: Nim(1, 5), First: protocol.FirstMe, Clock: Clock(time.Second, 0),
		}).MatchID
		site.Nodes[0].Link.CutAfter(1)
		go func() { _ = ada.Move(t.Context(), id, 0, "a-1") }()
		synctest.Wait()
		site.Nodes[0].Kill()
		visitor := site.Nodes[1].Open("")
		check.Equal(t, visitor.Match(id).Moves, []string{"a-1"})
		time.Sleep(3100 * time.Millisecond)
		check.Equal(t, visitor.Match(id).Moves, []string{"a-1", "b-5"})
	})
}

func TestAReconnectedClientCatchesUp(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo, id := started(site, nil)
		site.Nodes[1].Kill()
		ada.Do(Move(id, 2, "b-7"))
		site.Nodes[1].Start()
		check.Equal(t, Expect[*protocol.Hello](bo, nil).MatchIDs, []string{id})
		check.Equal(t, bo.Sees(Is(id)).Heaps, []int64{18, 13})
	})
}

func TestFollowersGoBackWithAFailoverThatLosesAMove(t *testing.T) {
	t.Parallel()
	redis := redistest.StartFailover(t, redistest.Options{})
	site := OnRedis(t, redis.URL)
	ada, bo, id := started(site, nil)
	redis.Master.Await("replicate", func(context.Context) bool {
		keys := redis.Replica.Do("keys", "*k:match/"+id).([]any)
		return len(keys) == 1 && redis.Replica.Do("get", keys[0]) == redis.Master.Do("get", keys[0])
	})

	// A replica with the wrong password cannot connect again, so it misses the next move.
	redis.Replica.Do("config", "set", "masterauth", "wrong")
	redis.Master.Do("client", "kill", "type", "replica")
	ada.Do(Move(id, 2, "b-7"))
	Expect(bo, func(m *protocol.Moved) bool { return m.Ply == 2 })
	redis.Master.Kill()

	for _, player := range []*Player{ada, bo} {
		check.Equal(t, player.Sees(Is(id)).Moves, []string{"a-1", "a-1"})
	}
	ada.Do(Move(id, 2, "b-2"))
	check.Equal(t, Expect(bo, func(m *protocol.Moved) bool { return m.Ply == 2 }).Move, "b-2")
}

func TestStartingAMatchAgainChangesNothing(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, _, id := started(site, nil)
		before := ada.Match(id)
		for _, node := range site.Nodes {
			check.OK(t, node.Referee.Start(t.Context(), machine.Setup{ID: id, Game: *Nim(1)}, machine.Notes{}))
		}
		check.Equal(t, ada.Match(id), before)
	})
}
