package room_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestARoundRobinFromDealtStartsIsPlayedAndRanked(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo", "Cy")
		c.plays(c.pupils[0].Player, perfect)
		c.plays(c.pupils[1].Player, perfect)
		c.plays(c.pupils[2].Player, resigning)
		c.start(protocol.ContestRequest{Format: protocol.RoundRobin, Game: Nim()})
		// Two perfect players split their duel only if each has had the winning side.
		check.Equal(t, c.finalTable(), "1 Ada 3 3-1, 1 Bo 3 3-1, 3 Cy 0 0-4")

		ada := c.contest().Standings[0]
		check.Equal(t, *ada.Accuracy, 1.0)
		check.Equal(t, ada.Against, map[string]int{c.pupils[1].entrant.ID: 1, c.pupils[2].entrant.ID: 2})
		duels := c.duels()
		check.Equal(t, len(duels), 6)
		for _, duel := range duels {
			if duel.Entrants[1] == nil {
				check.Equal(t, *duel.Points, [2]int{0, 0})
				continue
			}
			first, second := c.leader.Match(duel.MatchIDs[0]), c.leader.Match(duel.MatchIDs[1])
			check.Equal(t, first.Players, [2]protocol.Player{second.Players[1], second.Players[0]})
			check.Equal(t, []any{first.RoomID, first.Rated}, []any{c.ID, false})
		}
	})
}

func TestAContestIsPlayedOnAWildMixedBoard(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo")
		c.allPlay(perfect)
		mixed := &protocol.Game{Variant: "sum", Misere: true, Codes: []string{"grundy", "kayles"}}
		for _, starts := range [][][]int64{nil, {{2, 9}}} {
			c.start(protocol.ContestRequest{Format: protocol.RoundRobin, Game: mixed, Starts: starts})
			check.Equal(t, c.finalTable(), "1 Ada 1 1-1, 1 Bo 1 1-1")
			check.Equal(t, *c.contest().Standings[0].Accuracy, 1.0)
		}
		check.Equal(t, c.contest().Chart, []protocol.StartResults{{Heaps: []int64{2, 9}, Matches: 2, Outcome: protocol.P}})
	})
}

func TestASwissHasNoRepeatsAndTakesLatecomers(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo", "Cy", "Di")
		c.allPlay(perfect)
		request := swiss(3)
		request.BreakMS = new(int64(5000))
		c.start(request)
		late := c.admit("Ed")
		c.follow(late.Player)
		late.isTold(protocol.NextRound)
		late.isTold(protocol.NextBye)
		c.plays(late.Player, perfect)
		c.finalTable()

		met := map[[2]string]bool{}
		for _, duel := range c.duels() {
			pair := [2]string{*duel.Entrants[0]}
			if duel.Entrants[1] != nil {
				pair[1] = *duel.Entrants[1]
			}
			slices.Sort(pair[:])
			check.Equal(t, met[pair], false)
			met[pair] = true
		}
		check.Equal(t, len(met), 2+3+3)
		check.Contains(t, c.table(), "Ed 3 1-1") // a bye is two points and no win
	})
}

func TestASwissWithNoPairingLeftEndsAndSaysWhy(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo", "Cy", "Di")
		c.start(swiss(3))
		for _, p := range c.pupils[2:] {
			p.Calls(http.MethodDelete, c.path("entrants", p.entrant.ID), nil, "")
		}
		c.allPlay(perfect)
		c.finalTable()
		check.Equal(t, c.contest().Ending, protocol.EndedUnpairable)
	})
}

func TestAnArenaOfThreeChangesWhoWaitsAndUsesTheStartsInTurn(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo", "Cy", "Gone")
		c.pupils[3].Close()
		c.allPlay(perfect)
		synctest.Wait()
		c.start(protocol.ContestRequest{
			Game: &protocol.Game{Variant: "bounded", K: new(int64(2))}, Starts: [][]int64{{3}, {4}},
			DurationMS: new(int64(22_000)), BreakMS: new(int64(4000)),
		})
		c.finalTable()
		standings, duels := c.contest().Standings, c.duels()
		for _, row := range standings[:3] {
			check.Equal(t, row.Points >= 1 && row.Points == row.Losses, true)
		}
		check.Equal(t, []any{standings[3].Name, standings[3].Losses}, []any{"Gone", 0})
		for i, duel := range duels {
			check.Equal(t, c.leader.Match(duel.MatchIDs[1]).Game.Heaps, []int64{int64(3 + i%2)})
		}
		ofThree, ofFour := 2*((len(duels)+1)/2), 2*(len(duels)/2)
		check.Equal(t, c.contest().Chart, []protocol.StartResults{
			{Heaps: []int64{3}, Matches: ofThree, Outcome: protocol.P},
			{Heaps: []int64{4}, Matches: ofFour, FirstMoverWon: ofFour, Outcome: protocol.N},
		})
	})
}

func TestAnEntrantIsAlwaysToldWhatIsNext(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada")
		ada := c.pupils[0]
		c.follow(ada.Player)
		ada.isTold(protocol.NextContest)
		c.start(protocol.ContestRequest{BreakMS: new(int64(10_000))})
		ada.isTold(protocol.NextOpponent)

		c.admit("Bo")
		first := ada.next()
		check.Equal(t, *ada.isTold(protocol.NextPlay).Next, protocol.Next{Step: protocol.NextPlay, Opponent: "Bo", Match: 1, MatchID: first.ID})
		c.set(protocol.ContestPaused)
		ada.Do(resigning(first))
		next := Expect(ada.Player, func(s *protocol.RoomSummary) bool { return s.Next.Match == 2 }).Next
		check.Equal(t, next.Step == protocol.NextBreak && next.InMS > 9000 && next.InMS <= 10_000, true)

		ada.Do(resigning(ada.Sees(func(m protocol.Match) bool { return m.ID != first.ID }))) // a pause lets a duel finish
		left := *ada.isTold(protocol.NextResume).Contest.LeftMS
		site.Skip(20 * time.Minute)
		check.Equal(t, []any{len(c.duels()), *c.contest().LeftMS}, []any{1, left})
		c.set(protocol.ContestRunning)
		site.Eventually("they meet again", func() bool { return len(c.duels()) == 2 })
	})
}

func TestALatecomerToARoundRobinWaits(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo")
		c.start(roundRobin)
		late := c.admit("Cy")
		c.follow(late.Player)
		late.isTold(protocol.NextLate)
		late.Do(Queue("casual-nim"))
		c.allPlay(perfect)
		check.Equal(t, c.finalTable(), "1 Ada 1 1-1, 1 Bo 1 1-1")
	})
}

func TestNobodyHoldsUpTheRoom(t *testing.T) {
	for name, test := range map[string]struct {
		clock *protocol.Clock
		// before and after are what Bo does before the contest, and once it has begun.
		before, after func(*class, *pupil)
		within        time.Duration
		table         string
	}{
		"away when it is due": {
			before: func(_ *class, bo *pupil) { bo.Close(); time.Sleep(21 * time.Second) },
			within: time.Second, table: "1 Ada 2 2-0, 2 Bo 0 0-2f",
		},
		"both away": {
			before: func(c *class, bo *pupil) { bo.Close(); c.pupils[0].Close(); time.Sleep(21 * time.Second) },
			within: time.Second, table: "1 Ada 0 0-0f, 1 Bo 0 0-0f",
		},
		"in a pool's match": {
			before: func(c *class, bo *pupil) {
				bo.Do(Queue("casual-nim"))
				c.Nodes[0].Guest().Do(Queue("casual-nim"))
				bo.next()
			},
			within: time.Second, table: "1 Ada 2 2-0, 2 Bo 0 0-2f",
		},
		"no socket for a minute": {
			after:  func(_ *class, bo *pupil) { bo.Close() },
			within: 65 * time.Second, table: "1 Ada 2 2-0, 2 Bo 0 0-2f",
		},
		"leaves the room": {
			after:  func(c *class, bo *pupil) { bo.Calls(http.MethodDelete, c.path("entrants", bo.entrant.ID), nil, "") },
			within: time.Second, table: "1 Ada 2 2-0, 2 Bo 0 0-2f",
		},
		"never moves":        {within: 6*time.Minute + 5*time.Second, table: "1 Ada 2 2-0, 2 Bo 0 0-2"},
		"never moves, timed": {clock: Clock(10*time.Second, 0), within: 25 * time.Second, table: "1 Ada 2 2-0, 2 Bo 0 0-2"},
	} {
		t.Run(name, func(t *testing.T) {
			OnFakeTime(t, func(t *testing.T, site *Site) {
				c := newClass(site, "Ada", "Bo")
				c.plays(c.pupils[0].Player, perfect)
				if test.before != nil {
					test.before(c, c.pupils[1])
				}
				c.start(protocol.ContestRequest{Format: protocol.RoundRobin, Clock: test.clock})
				if test.after != nil {
					c.pupils[1].next()
					test.after(c, c.pupils[1])
				}
				time.Sleep(test.within)
				check.Equal(t, []any{c.contest().State, c.table()}, []any{protocol.ContestOver, test.table})
			})
		})
	}
}

func TestAPauseGivesAnUntimedMatchAllTheTimeItNeeds(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo")
		c.start(roundRobin)
		id := c.pupils[0].next().ID
		c.set(protocol.ContestPaused)
		site.Skip(10 * time.Minute)
		c.set(protocol.ContestRunning)
		site.Skip(170 * time.Second)
		check.Equal(t, Ending(c.leader.Match(id)), "running")
		time.Sleep(10 * time.Second)
		check.Contains(t, Ending(c.leader.Match(id)), "abandoned")
	})
}

func TestWhoeverComesBackIsPairedAgainWithTheirScore(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo")
		c.allPlay(perfect)
		c.start(protocol.ContestRequest{BreakMS: new(int64(5000))})
		time.Sleep(7 * time.Second)
		c.pupils[1].Close()
		time.Sleep(2 * time.Minute)
		check.Equal(t, c.table(), "1 Ada 1 1-1, 1 Bo 1 1-1")
		c.plays(site.Nodes[0].Open(c.pupils[1].Token), perfect)
		time.Sleep(8 * time.Second)
		check.Equal(t, c.table(), "1 Ada 2 2-2, 1 Bo 2 2-2")
	})
}

func TestEndingLetsRunningMatchesCountAndTheNextContestWaitsForThem(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo")
		ada := c.pupils[0]
		c.start(roundRobin)
		first := ada.next()
		c.leader.Calls(http.MethodPost, c.path("contests"), arena, protocol.MatchRunning)
		c.set(protocol.ContestOver)
		c.leader.Calls(http.MethodPatch, c.path("contests", "1"), protocol.ContestChange{State: protocol.ContestRunning}, protocol.MatchOver)

		c.start(roundRobin)
		time.Sleep(10 * time.Second)
		check.Equal(t, site.Nodes[0].Open(ada.Token).Hello.MatchIDs, []string{first.ID})
		ada.Do(resigning(first))
		ada.Sees(func(m protocol.Match) bool { return m.ID != first.ID })
		c.contestID = "1"
		check.Equal(t, []any{c.contest().Ending, c.table()}, []any{protocol.EndedByLeader, "1 Bo 1 1-0, 2 Ada 0 0-1"})
	})
}

func TestACorrectionChangesTheStandingsAndIsMarked(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo")
		c.start(roundRobin)
		path := c.path("contests", c.contestID, "duels", "1")
		c.leader.Calls(http.MethodPatch, path, protocol.DuelChange{Points: []int{2, 0}}, protocol.MatchRunning)
		c.allPlay(perfect)
		c.finalTable()
		for _, points := range [][]int{nil, {2}, {2, 1}, {-1, 2}, {1 << 62, 1 << 62}} {
			c.leader.Calls(http.MethodPatch, path, protocol.DuelChange{Points: points}, protocol.BadRequest)
		}
		check.Equal(t, c.duels()[0].Corrected, false)
		c.leader.Calls(http.MethodPatch, path, protocol.DuelChange{Points: []int{0, 2}}, "")
		check.Equal(t, []any{c.duels()[0].Corrected, c.table()}, []any{true, "1 Bo 2 2-0, 2 Ada 0 0-2"})
	})
}

func TestAContestKeepsItsEntrantsOutOfThePools(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada")
		ada := c.pupils[0]
		ada.Do(Queue("casual-nim"))
		c.start(arena)
		check.Equal(t, site.Nodes[0].Open(ada.Token).Hello.PoolIDs, []string{})
		ada.Refused(protocol.MatchRunning, Queue("casual-nim"))

		// Whoever is left over can play a bot, which is no reason not to pair them.
		ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim()})
		late := c.admit("Bo")
		late.Refused(protocol.MatchRunning, Queue("rated-nim"))
		match := late.next()
		late.Refused(protocol.Forbidden, protocol.Request{Type: protocol.RequestTakeback, MatchID: match.ID, Ply: new(0)})
		c.set(protocol.ContestOver)
		ada.Refused(protocol.MatchRunning, Queue("casual-nim"))
		ada.Do(resigning(match))
		ada.Refused(protocol.Forbidden, On(match.ID, protocol.RequestRematch))
		synctest.Wait()
		ada.Do(Queue("casual-nim"))
	})
}

func TestABadContestGetsItsCauseAndChangesNothing(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo", "Cy")
		for cause, request := range map[string]protocol.ContestRequest{
			`not "knockout"`:   {Format: "knockout"},
			"break_ms":         {BreakMS: new(int64(-1))},
			"duration_ms":      {DurationMS: new(int64(4999))},
			"at most 3 rounds": swiss(4),
			"not 0":            swiss(0),
			"not 21":           swiss(21),
			"Start 2:":         {Starts: [][]int64{{3}, {0}}},
			"Start 1:":         {Starts: [][]int64{{}}},
			"not 101":          {Starts: slices.Repeat([][]int64{{3}}, 101)},
			"chess":            {Game: &protocol.Game{Variant: "chess"}},
			"initial_ms":       {Clock: Clock(0, 0)},
		} {
			_, err := c.leader.StartContest(t.Context(), c.ID, request)
			check.Contains(t, fmt.Sprint(err), cause)
		}
		check.Equal(t, Get[protocol.Room](c.leader, c.path()).ContestIDs, nil)

		_, err := newClass(site, "Alone").leader.StartContest(t.Context(), c.ID, roundRobin)
		check.Equal(t, protocol.CodeOf(err), protocol.Forbidden)
		alone := newClass(site, "Alone")
		_, err = alone.leader.StartContest(t.Context(), alone.ID, roundRobin)
		check.Contains(t, fmt.Sprint(err), "at least two")
	})
}

func TestEveryPartOfEveryPlanStartsAndHasBothOutcomes(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site)
		plans := Get[protocol.PlanList](c.leader, "/plans").Plans
		check.Equal(t, len(plans), 3)
		for _, plan := range plans {
			for _, part := range plan.Parts {
				c.start(part.Contest)
				outcomes := map[protocol.Outcome]bool{}
				for _, start := range c.contest().Chart {
					outcomes[start.Outcome] = true
				}
				check.Equal(t, len(outcomes) == 0 || outcomes[protocol.P] && outcomes[protocol.N], true)
				c.set(protocol.ContestOver)
			}
		}
	})
}

// The node that does all the work dies after its nth commit, for every n of a contest's life.
func TestADuelIsPlayedAndScoredOnceWhereverANodeDies(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		doomed, survivor := site.Nodes[0], site.Nodes[1]
		for commits := 1; ; commits++ {
			c := newClass(site, "Ada", "Bo")
			c.pupils[1].Close()
			ada, bo := c.pupils[0].Player, doomed.Open(c.pupils[1].Token)
			c.plays(ada, perfect)
			c.plays(bo, perfect)
			survivor.Link.Cut()
			doomed.Link.CutAfter(commits)
			_, _ = c.leader.StartContest(t.Context(), c.ID, protocol.ContestRequest{ // the node may die of it
				Format: protocol.RoundRobin, Game: Nim(1), BreakMS: new(int64(0)),
			})
			time.Sleep(500 * time.Millisecond)
			died := doomed.Link.IsCut()
			for _, p := range []*Player{ada, bo, c.leader} {
				p.Close()
			}
			doomed.Kill()
			survivor.Link.Mend()
			time.Sleep(time.Second)

			c.leader, c.contestID = survivor.Open(c.leader.Token), "1"
			ada, bo = survivor.Open(ada.Token), survivor.Open(bo.Token)
			c.plays(ada, perfect)
			c.plays(bo, perfect)
			check.Equal(t, c.finalTable(), "1 Ada 1 1-1, 1 Bo 1 1-1")
			site.Eventually("both matches are in the history", func() bool { return len(ada.History()) == 2 })
			check.Equal(t, survivor.Open(bo.Token).Hello.MatchIDs, []string{})
			for _, p := range []*Player{ada, bo, c.leader} {
				p.Close()
			}
			if doomed.Start(); !died {
				check.Equal(t, commits > 20, true)
				return
			}
		}
	})
}
