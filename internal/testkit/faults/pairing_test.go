package faults

import (
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

// Accepting a rematch takes several commits. The pool gets its chance before each of the first few.
func TestARematchAndAPoolDoNotBothSeatAPlayer(t *testing.T) {
	t.Parallel()
	for step := range int32(3) {
		t.Run(fmt.Sprint("after ", step, " commits"), func(t *testing.T) {
			t.Parallel()
			redis := newRedis(t)
			node := serveOn(t, redis.URL())
			slow, link := serveLinked(t, redis)
			ada, bo, cy := node.Guest("Ada"), slow.Guest("Bo"), node.Guest("Cy")
			past := Pair(ada, bo, Casual).ID
			ada.Do(Resign(past))
			Eventually(t, func() error {
				return Unless(len(ada.Profile(ada.ID).Variants)+len(ada.Profile(bo.ID).Variants) == 2, "the match is not counted")
			})
			ada.Do(Rematch(past))
			ada.Do(Queue(Casual))

			var commits atomic.Int32
			holding, release := link.Hold(func(c redistest.Command) bool {
				return c.IsCommit() && c.Mentions(past, ada.ID, bo.ID, ":k:match/") && commits.Add(1) > step
			})
			accepted := bo.Send(Rematch(past))
			select {
			case <-holding:
			case <-time.After(5 * time.Second): // it needed fewer commits
			}
			cy.Do(Queue(Casual))
			waitUpTo(1500*time.Millisecond, func() bool { return len(cy.Known()) > 0 })
			release()
			_, _ = accepted() // either of the two may win

			ada.Seated(Casual)
			time.Sleep(4 * time.Second) // a start that was left undone is taken up after 2 s
			if count := len(ada.On(node).Hello.MatchIDs); count != 1 {
				t.Errorf("Ada is in %d of the pool's matches at once", count)
			}
		})
	}
}

func TestARatedRematchDoesNotStartBesideAFriendlyMatch(t *testing.T) {
	t.Parallel()
	node := serveOn(t, newRedis(t).URL())
	ada, bo, friend := node.Guest("Ada"), node.Guest("Bo"), node.Guest("Friend")
	past := ada.LoseSet(Pair(ada, bo, Rated))
	ada.Do(Rematch(past.ID))
	friendly := Start(ada, friend, Invite(Nim(3, 5), Clock(time.Hour)))

	if set := bo.Do(Rematch(past.ID)).MatchID; set != "" {
		t.Fatal("a rated set has started while Ada is in a timed match with a friend")
	}
	check.Equal(t, bo.Match(past.ID).RematchOffer, new(bo.SeatIn(past)))
	check.Equal(t, ada.On(node).Hello.MatchIDs, []string{friendly})
}

func TestATimedMatchEndsBothPlayersOffersOfTimedRematches(t *testing.T) {
	t.Parallel()
	node := serveOn(t, newRedis(t).URL())
	ada, bo, cy := node.Guest("Ada"), node.Guest("Bo"), node.Guest("Cy")
	offerToCy := func(offerer *Tab, clock *protocol.Clock) string {
		id := Start(offerer, cy, Invite(Nim(3, 5), clock))
		cy.Do(Resign(id))
		offerer.Do(Rematch(id))
		cy.Sees(id, func(m protocol.Match) bool { return m.RematchOffer != nil })
		return id
	}
	timed := []string{offerToCy(ada, Clock(time.Hour)), offerToCy(bo, Clock(time.Hour))}
	untimed := offerToCy(ada, nil)

	Start(ada, bo, Invite(Nim(3, 5), Clock(time.Hour)))
	for _, id := range timed {
		Eventually(t, func() error {
			return Unless(cy.Match(id).RematchOffer == nil, "the offer of a timed rematch still stands")
		})
		cy.Sees(id, func(m protocol.Match) bool { return m.RematchOffer == nil })
	}

	// A player may still choose to be in several matches.
	check.Equal(t, cy.Do(Rematch(untimed)).MatchID != "", true)
	Start(cy, ada, Invite(Nim(3, 5), Clock(time.Hour)))
	check.Equal(t, len(ada.On(node).Hello.MatchIDs), 3)
}
