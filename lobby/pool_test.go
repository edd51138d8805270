package lobby_test

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

const rated, casual = "rated-nim", "casual-nim"

func running(m protocol.Match) bool { return m.Result == nil }

func resign(id string) protocol.Request  { return On(id, protocol.RequestResign) }
func rematch(id string) protocol.Request { return On(id, protocol.RequestRematch) }

func paired(pool string, ada, bo *Player) protocol.Match {
	ada.Do(Queue(pool))
	bo.Do(Queue(pool))
	return bo.Sees(Is(ada.Sees(running).ID))
}

// finishSet has each match resigned by its loser, and returns once the set is rated.
func finishSet(first protocol.Match, losers ...*Player) {
	losers[0].Do(resign(first.ID))
	second := losers[1].Sees(Is(first.Set.MatchIDs[1]))
	losers[1].Do(resign(second.ID))
	losers[1].Sees(func(m protocol.Match) bool { return m.ID == second.ID && m.Set.Changes != nil })
}

func holderOfTheWin(t *testing.T, m protocol.Match) string {
	start, err := rules.NewStart(m.Game)
	check.OK(t, err)
	if start.Outcome() == protocol.N {
		return m.Players[0].ID
	}
	return m.Players[1].ID
}

func TestTwoStrangersPlayARatedSetAndARematch(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		seek := ada.Seek(Nim(), nil)
		ada.Do(Queue(casual))
		ada.Do(Queue(rated))
		first := paired(rated, ada, bo)
		check.Equal(t, first.Rated && first.Set.Number == 1 && first.Players[0].Rating.Value == 1500, true)
		bo.Refused(protocol.SeekGone, Accept(seek))
		check.Equal(t, site.Nodes[1].Open(ada.Token).Hello.PoolIDs, []string{})

		bo.Do(resign(first.ID))
		for _, request := range []protocol.Request{Queue(casual), Queue(rated), rematch(first.ID)} {
			ada.Refused(protocol.MatchRunning, request)
		}
		second := bo.Sees(Is(first.Set.MatchIDs[1]))
		ada.Refused(protocol.MatchRunning, rematch(first.ID))
		check.Equal(t, second.Players[0].ID, first.Players[1].ID)
		check.Equal(t, holderOfTheWin(t, first) != holderOfTheWin(t, second), true)
		check.Equal(t, slices.Equal(first.Game.Heaps, second.Game.Heaps), false)
		check.Equal(t, ada.Profile().Rating.Sets, 0)

		tab := site.Nodes[0].Open(bo.Token)
		resigned := together(map[*Player]protocol.Request{bo: resign(second.ID), tab: resign(second.ID)})
		check.Equal(t, resigned[""] > 0, true)
		end := ada.Sees(func(m protocol.Match) bool { return m.Set.Changes != nil })
		check.Equal(t, end.Set.Changes[*end.Result.Winner], protocol.RatingChange{Before: 1500, After: 1662})
		check.Equal(t, ada.Profile().Rating, &protocol.Rating{Value: 1662, Deviation: 290, Sets: 1, Provisional: true})
		check.Equal(t, bo.Profile().Graph[0].Value, 1338)
		check.Equal(t, len(bo.History()), 2)

		both := together(map[*Player]protocol.Request{ada: rematch(second.ID), bo: rematch(first.ID)})
		check.Equal(t, both, map[protocol.Code]int{"": 2})
		third := ada.Sees(func(m protocol.Match) bool { return !slices.Contains(first.Set.MatchIDs[:], m.ID) })
		seat := slices.IndexFunc(third.Players[:], func(p protocol.Player) bool { return p.ID == ada.ID })
		check.Equal(t, []int{third.Set.Number, third.Series[seat], third.Series[1-seat], third.Players[seat].Rating.Value}, []int{1, 2, 0, 1662})
		check.Equal(t, site.Nodes[0].Open(bo.Token).Hello.MatchIDs, []string{third.ID})
	})
}

func TestASplitSetIsADrawAndOnlySetsAreRated(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		asked := time.Now()
		first := paired(rated, ada, bo)
		check.Equal(t, time.Since(asked) <= time.Second, true)
		finishSet(first, ada, bo)
		check.Equal(t, time.Since(asked) < 10*time.Second, true)
		ada.Unread()
		ada.Do(resign(paired(casual, ada, bo).ID))
		ada.Do(resign(ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim()}).MatchID))
		synctest.Wait()
		profile := ada.Profile()
		check.Equal(t, []int{profile.Rating.Value, profile.Rating.Sets}, []int{1500, 1})
		check.Equal(t, []int{profile.Variants[0].Wins, profile.Variants[0].Losses}, []int{1, 3})
	})
}

func TestLeavingARatedSetLosesIt(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		first := paired(rated, ada, bo)
		bo.Close()
		for _, id := range first.Set.MatchIDs {
			if id != first.ID {
				ada.Sees(Is(id))
			}
			played, err := ada.Play(t.Context(), id, func(protocol.Match) string { return "a-1" })
			check.OK(t, err)
			check.Equal(t, Ending(played), "abandoned "+ada.Name)
		}
		synctest.Wait()
		check.Equal(t, bo.Profile().Rating.Value, 1338)
	})
}

// The node of both players dies after its nth commit, for every n of a set's life.
func TestASetCountsOnceWhereverANodeDies(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		doomed, survivor := site.Nodes[0], site.Nodes[1]
		for commits := 1; ; commits++ {
			ada, bo := survivor.Guest(), survivor.Guest()
			tab, adasTab := doomed.Open(bo.Token), doomed.Open(ada.Token)
			ada.Do(Queue(rated))
			bo.Do(Queue(rated))
			survivor.Link.Cut() // so that the other node does all the work while it lives
			doomed.Link.CutAfter(commits)
			finished := make(chan struct{})
			go func() {
				defer close(finished)
				for deadline := time.Now().Add(8 * time.Second); !doomed.Link.IsCut() && time.Now().Before(deadline); {
					soon, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
					if event, _ := tab.Next(soon); event != nil {
						if snapshot, ok := event.(*protocol.Snapshot); ok {
							_, _ = tab.Request(soon, resign(snapshot.Match.ID)) // the node may die of it
						}
					}
					cancel()
				}
			}()
			<-finished
			died := doomed.Link.IsCut()
			doomed.Kill()
			tab.Close()
			adasTab.Close()
			survivor.Link.Mend()
			time.Sleep(time.Second)

			site.Eventually("the set is rated", func() bool {
				again := survivor.Open(bo.Token)
				defer again.Close()
				for _, id := range again.Hello.MatchIDs {
					again.Try(resign(id))
				}
				time.Sleep(time.Second)
				return ada.Profile().Rating.Sets > 0 && bo.Profile().Rating.Sets > 0
			})
			time.Sleep(3 * time.Second)
			for player, want := range map[*Player]int{ada: 1662, bo: 1338} {
				profile := player.Profile()
				results := profile.Variants[0].Wins + profile.Variants[0].Losses
				check.Equal(t, []int{profile.Rating.Value, len(profile.Graph), len(player.History()), results}, []int{want, 1, 2, 2})
				for _, id := range survivor.Open(player.Token).Hello.MatchIDs {
					t.Fatalf("after %d commits, %+v is running too", commits, player.Match(id))
				}
				player.Close()
			}
			if doomed.Start(); !died {
				check.Equal(t, commits > 15, true)
				return
			}
		}
	})
}

func TestNobodyIsPairedTwice(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		var crowd []*Player
		var queueing sync.WaitGroup
		for i := range 12 {
			crowd = append(crowd, site.Nodes[i%2].Guest())
		}
		for _, player := range crowd {
			for _, node := range site.Nodes {
				tab := node.Open(player.Token)
				queueing.Go(func() {
					tab.Try(Queue(casual))
					tab.Try(Queue(rated))
				})
			}
		}
		queueing.Wait()
		for _, player := range crowd {
			m := player.Sees(Any)
			check.Equal(t, m.Players[0].ID != m.Players[1].ID, true)
		}
		for _, pool := range Get[protocol.PoolList](crowd[0], "/pools").Pools {
			check.Equal(t, pool.Waiting, 0)
		}
		for _, player := range crowd {
			check.Equal(t, len(site.Nodes[0].Open(player.Token).Hello.MatchIDs), 1)
		}
	})
}

func TestTheBotDoesNotCostAPlace(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		ada.Refused(protocol.NotFound, Queue("blitz"))
		bo.Do(Queue(rated))
		for range 2 {
			bo.Do(protocol.Request{Type: protocol.RequestUnqueue, PoolID: rated})
		}
		ada.Do(Queue(rated))
		id := ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim()}).MatchID
		ada.Do(resign(id))
		ada.Do(rematch(id))
		time.Sleep(20 * time.Second)
		check.Equal(t, site.Nodes[1].Open(ada.Token).Hello.PoolIDs, []string{rated})
		bo.Do(Queue(rated))
		check.Equal(t, bo.Sees(Any).Pool, rated)
	})
}

func TestOnlyPublicMatchesAreLive(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		live := func() (ids []string) {
			time.Sleep(time.Second)
			for _, m := range Get[protocol.MatchList](ada, "/matches").Matches {
				ids = append(ids, m.ID)
			}
			return ids
		}
		pooled := paired(casual, ada, bo).ID
		time.Sleep(time.Second)
		Start(ada, bo, Nim(), nil)
		sought := bo.Do(Accept(ada.Seek(Nim(), nil))).MatchID
		check.Equal(t, live(), []string{sought, pooled})
		ada.Do(resign(pooled))
		check.Equal(t, live(), []string{sought})
	})
}

func TestADamagedRecordInTheLobbyHoldsUpNobody(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		faults := site.ExpectFaults()
		ada, bo := site.Pair()
		unlucky := site.Nodes[0].Guest()
		unlucky.Do(Queue(casual))
		unlucky.Seek(Nim(), nil)
		var damage store.Write
		for _, item := range site.Items() {
			if item.Shard == store.Lobby && item.Key != "" {
				damage.Put(item.Key, []byte("damaged"))
			}
		}
		_, err := site.Store.Commit(t.Context(), store.Lobby, &damage)
		check.OK(t, err)

		seek := bo.Seek(Nim(), nil)
		ada.Do(enterLobby)
		lists(ada, seek)
		ada.Do(Queue(casual))
		time.Sleep(time.Second)
		paired(casual, ada, bo)
		unlucky.Do(Queue(rated))
		check.Equal(t, faults.Load() > 0, true)
	})
}

func TestADamagedPlayerKeepsNoOpponentOutOfThePools(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		faults := site.ExpectFaults()
		ada, bo := site.Pair()
		first := paired(rated, ada, bo)
		var damage store.Write
		damage.Put("results/"+bo.ID, []byte("damaged"))
		_, err := site.Store.Commit(t.Context(), store.ShardOf(bo.ID), &damage)
		check.OK(t, err)
		finishSet(first, bo, bo)
		ada.Do(Queue(rated))
		check.Equal(t, []int{ada.Profile().Rating.Value, len(ada.History())}, []int{1662, 2})
		check.Equal(t, faults.Load() > 0, true)
	})
}
