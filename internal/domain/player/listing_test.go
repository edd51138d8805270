package player_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/glicko"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

// resignSet has the loser resign both matches of a rated set, after as many moves as are given for each.
func resignSet(site *Site, winner, loser *Player, moves [2]int) {
	before := winner.Profile().Rating.Sets
	winner.Do(Queue("rated-nim"))
	loser.Do(Queue("rated-nim"))
	for i, count := range moves {
		m := loser.Sees(func(m protocol.Match) bool { return m.Set != nil && m.Set.Number == i+1 && m.Result == nil })
		for ply := range count {
			mover := map[string]*Player{winner.ID: winner, loser.ID: loser}[m.Players[ply].ID]
			mover.Do(Move(m.ID, ply, []string{"a-1", "b-1"}[ply]))
		}
		loser.Do(On(m.ID, protocol.RequestResign))
	}
	site.Eventually("the set is rated", func() bool { return winner.Profile().Rating.Sets > before })
	loser.Unread()
}

func TestOnlyDifferentOpponentsWhoMovedCount(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		check.Equal(t, *ada.Profile().Missing, protocol.Missing{Sets: 12, Opponents: 5})
		resignSet(site, ada, bo, [2]int{0, 0})
		resignSet(site, ada, bo, [2]int{1, 0})
		check.Equal(t, *ada.Profile().Missing, protocol.Missing{Sets: 10, Opponents: 5})
		for range 10 {
			resignSet(site, ada, bo, [2]int{2, 0})
		}
		check.Equal(t, *ada.Profile().Missing, protocol.Missing{Opponents: 4})
		for range 4 {
			check.Equal(t, len(leaders(bo)), 0)
			resignSet(site, ada, site.Nodes[1].Guest(), [2]int{1, 1})
		}
		check.Equal(t, *ada.Profile().Missing, protocol.Missing{})
		check.Equal(t, leaders(bo), []string{ada.Name})
	})
}

func TestADozenWinsAreListedThoughProvisional(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		for range 12 {
			check.Equal(t, len(leaders(ada)), 0)
			_, err := site.Nodes[0].Players.Rate(t.Context(), ada.ID, player.SetOutcome{
				MatchID: uuid.NewString(), OpponentID: uuid.NewString(), Ended: time.Now(), Result: glicko.Result{Opponent: glicko.Initial, Score: 1},
			})
			check.OK(t, err)
		}
		check.Equal(t, ada.Profile().Rating.Provisional, true)
		check.Equal(t, leaders(ada), []string{ada.Name})
	})
}

func TestWhoWasListedBeforeOpponentsWereCountedStays(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		playSets(t, site.Nodes[0], ada.ID, 12, wins, time.Now())
		check.OK(t, store.Update(t.Context(), site.Store, store.ShardOf(ada.ID), func(tx *store.Tx) error {
			var results map[string]any
			_, err := tx.Load("results/"+ada.ID, &results)
			delete(results, "opponents")
			tx.Save("results/"+ada.ID, results)
			return err
		}))
		setPrivate(ada, true)
		setPrivate(ada, false)
		playSets(t, site.Nodes[0], ada.ID, 1, wins, time.Now())
		check.Equal(t, *ada.Profile().Missing, protocol.Missing{})
		check.Equal(t, leaders(ada), []string{ada.Name})
	})
}
