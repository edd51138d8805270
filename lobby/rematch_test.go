package lobby_test

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestARematchIsOfferedDeclinedAndAccepted(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(3, 5, 7), Clock(time.Minute, 0))
		ada.Refused(protocol.MatchRunning, rematch(id))
		bo.Do(resign(id))
		site.Nodes[0].Guest().Refused(protocol.Forbidden, rematch(id))

		ada.Do(rematch(id))
		ada.Do(rematch(id))
		check.Equal(t, *bo.Sees(func(m protocol.Match) bool { return m.RematchOffer != nil }).RematchOffer, 0)
		bo.Do(On(id, protocol.RequestDecline))
		check.Equal(t, ada.Sees(func(m protocol.Match) bool { return m.RematchDeclined }).RematchOffer, nil)

		seek := ada.Seek(Nim(), nil)
		check.Equal(t, bo.Do(rematch(id)).MatchID, "")
		next := bo.Sees(Is(ada.Do(rematch(id)).MatchID))
		check.Equal(t, []string{next.Players[0].ID, next.Players[1].ID}, []string{bo.ID, ada.ID})
		check.Equal(t, next.Game.Heaps, []int64{3, 5, 7})
		check.Equal(t, next.Series, [2]int{0, 1})
		check.Equal(t, next.Clock, Clock(time.Minute, 0))
		check.Equal(t, bo.Do(rematch(id)).MatchID, next.ID)
		check.Equal(t, bo.Match(id).NextID, next.ID)
		bo.Refused(protocol.SeekGone, Accept(seek))
	})
}

func TestTheOfferOfSomeoneWhoLeftStartsNoClock(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(), Clock(time.Minute, 0))
		bo.Do(resign(id))
		ada.Do(rematch(id))
		ada.Close()
		synctest.Wait()
		check.Equal(t, bo.Do(rematch(id)).MatchID, "")
		check.Equal(t, bo.Match(id).RematchOffer, new(1))
	})
}

func TestABotAgreesAtOnceAndADealtGameIsDealtAnew(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		id := ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: &protocol.Game{Variant: "fibonacci"}}).MatchID
		starts := map[int64]bool{}
		for range 12 {
			ada.Try(resign(id))
			id = ada.Do(rematch(id)).MatchID
			game := ada.Sees(Is(id)).Game
			check.Equal(t, game.K == nil || *game.K == game.Heaps[0]-1, true)
			starts[game.Heaps[0]] = true
		}
		check.Equal(t, len(starts) > 1, true)
	})
}

func TestARematchCannotBeOfferedWithoutEnd(t *testing.T) {
	OnFakeTime(t, func(_ *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(), nil)
		bo.Do(resign(id))
		for range 20 {
			ada.Do(rematch(id))
			bo.Do(On(id, protocol.RequestDecline))
		}
		ada.Refused(protocol.RateLimited, rematch(id))
	})
}

func TestAnOfferOfARematchLastsAWeekAndLeavesNothing(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := bo.Do(Accept(ada.Seek(Nim(), Clock(time.Minute, 0)))).MatchID
		bo.Do(resign(id))
		ada.Do(rematch(id))
		site.Skip(7*24*time.Hour - time.Minute)
		check.Equal(t, bo.Match(id).RematchOffer, new(0))
		site.Skip(time.Minute)
		check.Equal(t, bo.Match(id).RematchOffer, nil)
		for _, item := range site.Items() {
			if item.Shard == store.Lobby {
				t.Errorf("%+v is left", item)
			}
		}
	})
}

// The node dies after its nth commit, for every n that agreeing to a rematch takes.
func TestARematchStartsOnceWhereverANodeDies(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		doomed, survivor := site.Nodes[0], site.Nodes[1]
		for commits := 1; ; commits++ {
			ada, bo := survivor.Guest(), survivor.Guest()
			id := paired(casual, ada, bo).ID
			bo.Do(resign(id))
			ada.Do(rematch(id))
			synctest.Wait()
			doomed.Link.CutAfter(commits)
			_, _ = doomed.Lobby.Rematch(t.Context(), bo.ID, id) // the node may die of it
			died := doomed.Link.IsCut()
			doomed.Kill()

			next := ada.Sees(func(m protocol.Match) bool { return m.ID == id && m.NextID != "" }).NextID
			check.Equal(t, bo.Do(rematch(id)).MatchID, next)
			check.Equal(t, survivor.Open(ada.Token).Hello.MatchIDs, []string{next})
			ada.Refused(protocol.MatchRunning, Queue(casual))
			ada.Do(resign(next))
			if doomed.Start(); !died {
				check.Equal(t, commits > 5, true)
				return
			}
		}
	})
}

func TestEitherMatchOfASetStandsForItsRematch(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		first := paired(rated, ada, bo)
		finishSet(first, ada, bo)
		ids := first.Set.MatchIDs
		// So slow a store would let a request go ahead of another, if it were allowed to.
		site.Nodes[0].Link.Delay(store.Lobby, 200*time.Millisecond)
		for _, offered := range ids {
			for _, withdrawn := range ids {
				var offering sync.WaitGroup
				offering.Go(func() { ada.Try(rematch(offered)) })
				synctest.Wait()
				ada.Do(On(withdrawn, protocol.RequestDecline))
				offering.Wait()
				check.Equal(t, bo.Match(ids[1]).RematchOffer, nil)
			}
		}
		ada.Do(rematch(ids[0]))
		check.Equal(t, bo.Match(ids[1]).RematchOffer != nil, true)
	})
}
