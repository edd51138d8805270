package match_test

import (
	"sync"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

// takeback is about the first move.
func takeback(matchID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestTakeback, MatchID: matchID, Ply: new(0)}
}

func TestFollowersSeeATakebackAskedAndGranted(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(3, 5), nil)
		ada.Do(Move(id, 0, "a-3"))
		ada.Do(takeback(id))
		asked := bo.Sees(func(m protocol.Match) bool { return m.TakebackRequest != nil })
		check.Equal(t, []any{*asked.TakebackRequest, *asked.TakebacksLeft}, []any{0, [2]int{9, 10}})
		bo.Do(On(id, protocol.RequestDecline))
		ada.Sees(func(m protocol.Match) bool { return m.TakebackDeclined != nil && m.TakebackRequest == nil })

		ada.Do(takeback(id))
		site.Nodes[1].Link.Stutter()
		bo.Do(takeback(id))
		for _, p := range []*Player{ada, bo} {
			undone := p.Sees(func(m protocol.Match) bool { return m.Takebacks == 1 })
			check.Equal(t, []any{undone.Moves, undone.Heaps}, []any{[]string{}, []int64{3, 5}})
		}
		again := Move(id, 0, "b-2")
		ada.Refused(protocol.StalePly, again)
		again.Takebacks = 1
		ada.Do(again)
		ada.Do(On(id, protocol.RequestResign))
		finished := bo.Match(id)
		check.Equal(t, []any{finished.Moves, finished.Takebacks, finished.TakebacksLeft == nil}, []any{[]string{"b-2"}, 1, true})
	})
}

func TestAgreeingAsTheAskerWithdrawsOrMovesHasOneOutcome(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		for round := range 20 {
			id := Start(ada, bo, Nim(9), nil)
			ada.Do(Move(id, 0, "a-1"))
			bo.Do(Move(id, 1, "a-1"))
			ada.Do(takeback(id))
			second := []protocol.Request{On(id, protocol.RequestDecline), Move(id, 2, "a-1")}[round%2]
			var agreeing, changing protocol.Code
			var both sync.WaitGroup
			both.Go(func() { agreeing = bo.Try(takeback(id)) })
			both.Go(func() { changing = ada.Try(second) })
			both.Wait()

			stored := ada.Match(id)
			got := []any{agreeing, changing, len(stored.Moves)}
			if stored.Takebacks == 1 {
				check.Equal(t, got, []any{protocol.Code(""), []protocol.Code{"", protocol.StalePly}[round%2], 0})
			} else {
				check.Equal(t, got, []any{protocol.StalePly, protocol.Code(""), 2 + round%2})
			}
		}
	})
}

func TestThereAreNoTakebacksAgainstABotOrInARatedSet(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		ada.Refused(protocol.Forbidden, takeback(ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim()}).MatchID))
		ada.Do(Queue("rated-nim"))
		bo.Do(Queue("rated-nim"))
		rated := bo.Sees(Any)
		bo.Refused(protocol.Forbidden, takeback(rated.ID))
		check.Equal(t, rated.TakebacksLeft, nil)
	})
}
