package match_test

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

// started returns a match in which both have moved, so that it can no longer be aborted.
func started(site *Site, clock *protocol.Clock) (ada, bo *Player, id string) {
	ada, bo = site.Pair()
	id = Start(ada, bo, Nim(20, 20), clock)
	ada.Do(Move(id, 0, "a-1"))
	bo.Do(Move(id, 1, "a-1"))
	return ada, bo, id
}

func TestClocksRunFromTheStartAndGainTheIncrement(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(3, 5), Clock(time.Minute, 2*time.Second))
		time.Sleep(5 * time.Second)
		check.Equal(t, bo.Match(id).LeftMS, &[2]int64{55_000, 60_000})
		ada.Do(Move(id, 0, "a-1"))
		check.Equal(t, Expect[*protocol.Moved](bo, nil).LeftMS, &[2]int64{57_000, 60_000})
		time.Sleep(7 * time.Second)
		bo.Do(On(id, protocol.RequestResign))
		time.Sleep(time.Second)
		check.Equal(t, ada.Match(id).LeftMS, &[2]int64{57_000, 53_000})
	})
}

func TestAFlagFallsWithNobodyConnectedAndTheNodeDead(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo, id := started(site, Clock(10*time.Second, 0))
		ada.Close()
		site.Nodes[1].Kill()
		visitor := site.Nodes[0].Open("")
		time.Sleep(9900 * time.Millisecond)
		check.Equal(t, Ending(visitor.Match(id)), "running")
		time.Sleep(2200 * time.Millisecond)
		check.Equal(t, Ending(visitor.Match(id)), "timeout "+bo.Name)
		check.Equal(t, visitor.Match(id).LeftMS, &[2]int64{0, 10_000})
	})
}

func TestALateMoveLosesOnTime(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo, id := started(site, Clock(10*time.Second, 0))
		time.Sleep(10_100 * time.Millisecond)
		ada.Refused(protocol.MatchOver, Move(id, 2, "a-1"))
		check.Equal(t, Ending(bo.Sees(Over(id))), "timeout "+bo.Name)
	})
}

func TestOneWhoNeverMovedAborts(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		flagged := Start(ada, bo, Nim(3, 5), Clock(time.Second, 0))
		ada.Do(Move(flagged, 0, "a-1"))
		check.Equal(t, Ending(ada.Sees(Over(flagged))), "aborted")
		resigned := Start(ada, bo, Nim(3, 5), nil)
		ada.Do(On(resigned, protocol.RequestResign))
		check.Equal(t, Ending(bo.Sees(Over(resigned))), "resign "+bo.Name)

		site.Skip(24 * time.Hour)
		check.Equal(t, Expect[*protocol.Gone](ada, nil).MatchID, flagged)
		ada.Calls(http.MethodGet, "/matches/"+flagged, nil, protocol.NotFound)
		check.Equal(t, len(ada.History()), 1)
	})
}

func TestATimedMatchIsAbandonedWithoutASocket(t *testing.T) {
	for initial, patience := range map[time.Duration]time.Duration{3 * time.Minute: time.Minute, 6 * time.Minute: 90 * time.Second} {
		t.Run(initial.String(), func(t *testing.T) {
			OnFakeTime(t, func(t *testing.T, site *Site) {
				ada, bo, id := started(site, Clock(initial, 0))
				time.Sleep(patience + 5*time.Second) // thinking, and there
				ada.Close()
				left := time.Now()
				check.Equal(t, Ending(bo.Sees(Over(id))), "abandoned "+bo.Name)
				check.Equal(t, time.Since(left).Round(time.Second), patience)
			})
		})
	}
}

func TestAnUntimedMatchIsAbandonedAfterAWeek(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo, id := started(site, nil)
		site.Skip(6 * 24 * time.Hour)
		ada.Do(Move(id, 2, "a-1"))
		site.Skip(7*24*time.Hour - time.Minute)
		check.Equal(t, Ending(bo.Match(id)), "running")
		site.Skip(time.Minute)
		check.Equal(t, Ending(bo.Sees(Over(id))), "abandoned "+ada.Name)
	})
}

func TestAnOutageIsChargedToNobody(t *testing.T) {
	for name, outage := range map[string]struct{ begin, end func(*Node) }{
		"of the nodes": {(*Node).Kill, (*Node).Start},
		"of the store": {func(n *Node) { n.Link.Cut() }, func(n *Node) { n.Link.Mend() }},
	} {
		t.Run(name, func(t *testing.T) {
			OnFakeTime(t, func(t *testing.T, site *Site) {
				ada, bo, id := started(site, Clock(10*time.Second, 0))
				time.Sleep(4 * time.Second)
				outage.begin(site.Nodes[0])
				outage.begin(site.Nodes[1])
				time.Sleep(2 * time.Minute)
				outage.end(site.Nodes[0])
				outage.end(site.Nodes[1])
				ada.Do(Move(id, 2, "a-1"))
				if left := ada.Match(id).LeftMS[0]; left < 5900 || left > 6500 {
					t.Errorf("%d ms are left of 6000", left)
				}
				check.Equal(t, Ending(bo.Sees(Over(id))), "timeout "+ada.Name) // and clocks run again
			})
		})
	}
}

func TestFinishedMatchesGoOnlyWithARetention(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, _, id := started(site, nil)
		ada.Do(On(id, protocol.RequestResign))
		time.Sleep(70 * time.Second)
		check.Equal(t, len(ada.History()), 1)
		time.Sleep(time.Minute)
		check.Equal(t, len(ada.History()), 0)
		for _, item := range site.Items() {
			if strings.Contains(item.Key+item.Member, id) {
				t.Errorf("%+v is left", item)
			}
		}
	}, func(config *node.Config) { config.Retention = 90 * time.Second })
}

func TestASlowCommitIsChargedToNeitherPlayer(t *testing.T) {
	for _, delay := range []time.Duration{100 * time.Millisecond, 1500 * time.Millisecond} {
		t.Run(delay.String(), func(t *testing.T) {
			OnFakeTime(t, func(t *testing.T, site *Site) {
				ada, bo, id := started(site, Clock(10*time.Second, 0))
				site.Nodes[0].Link.Delay(store.ShardOf(id), delay)
				ada.Do(Move(id, 2, "a-1"))
				check.Equal(t, Expect(bo, func(m *protocol.Moved) bool { return m.Ply == 2 }).LeftMS, &[2]int64{10_000, 10_000})
				time.Sleep(9950 * time.Millisecond)
				bo.Do(Move(id, 3, "a-1"))
				check.Equal(t, bo.Match(id).LeftMS[1], 50)
			})
		})
	}
}

func TestRefusedCommandsOfACrowdDelayNoMove(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		const roundTrip = 10 * time.Millisecond
		ada, _, id := started(site, nil)
		var strangers []*Player
		for range 50 {
			strangers = append(strangers, site.Nodes[0].Guest())
		}
		site.Nodes[0].Link.Delay(store.ShardOf(id), roundTrip)
		var crowd sync.WaitGroup
		defer crowd.Wait()
		for _, stranger := range strangers {
			crowd.Go(func() { stranger.Try(On(id, protocol.RequestResign)) })
		}
		synctest.Wait()
		sent := time.Now()
		ada.Do(Move(id, 2, "a-1"))
		check.Equal(t, time.Since(sent), roundTrip)
	})
}

func TestClocksStandWhileTheStoreRefusesAMatchThoughNobodyTriesAgain(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo, id := started(site, Clock(10*time.Second, 0))
		time.Sleep(9 * time.Second)
		site.Nodes[0].Link.Refuse(store.ShardOf(id)) // the other node could store a flag
		once, giveUp := context.WithTimeout(t.Context(), time.Millisecond)
		defer giveUp()
		check.Equal(t, ada.Move(once, id, 2, "a-1") != nil, true)
		bo.Sees(func(m protocol.Match) bool { return m.Stopped })
		time.Sleep(2 * time.Minute)
		check.Equal(t, bo.Match(id).LeftMS[0], 1000)

		site.Nodes[0].Link.Mend()
		bo.Unread()
		bo.Sees(func(m protocol.Match) bool { return !m.Stopped })
		check.Equal(t, Ending(bo.Sees(Over(id))), "timeout "+bo.Name)
	})
}

func TestAMoveThatIsHeardLateIsKnownToBeLateOnEveryNode(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo, id := started(site, Clock(12*time.Second, 0))
		synctest.Wait()
		site.Nodes[1].Link.Deafen()
		ada.Do(Move(id, 2, "a-1"))
		Expect(bo, func(m *protocol.Moved) bool { return m.Ply == 2 }) // by the audit, 10 s later
		time.Sleep(11 * time.Second)
		bo.Do(Move(id, 3, "a-1"))
		check.Equal(t, ada.Match(id).LeftMS[1], 1000)
	})
}

func TestANodeThatOnlyReadsOfAMoveLateGivesNoTime(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Nodes[0].Guest(), site.Nodes[0].Guest()
		id := Start(ada, bo, Nim(20), Clock(time.Minute, 0))
		elsewhere := site.Nodes[1].Open(bo.Token)
		elsewhere.Match(id)
		site.Nodes[1].Link.Delay(store.ShardOf(id), 10*time.Second)
		var reading sync.WaitGroup
		defer reading.Wait()
		for range 4 { // these keep the other node's replica in memory
			reading.Go(func() { _, _ = site.Nodes[1].Referee.Find(t.Context(), id) })
			time.Sleep(5 * time.Second)
		}
		site.Nodes[1].Link.Mend()
		ada.Do(Move(id, 0, "a-1"))
		time.Sleep(4 * time.Second)
		elsewhere.Do(Move(id, 1, "a-1"))
		check.Equal(t, ada.Match(id).LeftMS[1], 56_000)
	})
}

func TestAMoveBehindASlowRequestOfItsOwnSocketIsTimedAsItArrives(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo, id := started(site, Clock(10*time.Second, 0))
		other := id
		for store.ShardOf(other) == store.ShardOf(id) {
			other = uuid.NewString()
		}
		site.Nodes[0].Link.Delay(store.ShardOf(other), 3*time.Second)
		var watching sync.WaitGroup
		defer watching.Wait()
		watching.Go(func() { ada.Try(On(other, protocol.RequestWatch)) })
		time.Sleep(time.Second)
		ada.Do(Move(id, 2, "a-1"))
		check.Equal(t, Expect(bo, func(m *protocol.Moved) bool { return m.Ply == 2 }).LeftMS, &[2]int64{9000, 10_000})
	})
}
