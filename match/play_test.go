package match_test

import (
	"net/http"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

func TestAMoveIsCheckedInTheDocumentedOrder(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		stranger := site.Nodes[0].Guest()
		id := Start(ada, bo, Nim(3, 5, 7), nil)
		for _, step := range []struct {
			who     *Player
			request protocol.Request
			want    protocol.Code
		}{
			{ada, Move("0e0c7a0e-5d0c-4d0c-8d0c-0d0c0d0c0d0c", 9, "?"), protocol.NotFound},
			{ada, Move("{0}*", 0, "a-1"), protocol.NotFound},
			{stranger, Move(id, 9, "?"), protocol.Forbidden},
			{bo, Move(id, 1, "?"), protocol.StalePly},
			{ada, Move(id, -1, "a-1"), protocol.StalePly},
			{bo, Move(id, 0, "?"), protocol.NotYourTurn},
			{ada, Move(id, 0, ""), protocol.IllegalMove},
			{ada, Move(id, 0, "a-4"), protocol.IllegalMove},
			{ada, Move(id, 0, " A - 3"), ""},
			{ada, Move(id, 0, "a-3"), ""},
			{ada, Move(id, 0, "a-2"), protocol.StalePly},
			{bo, Move(id, 0, "a-3"), protocol.StalePly},
			{bo, Move(id, 1, "c-2"), ""},
			{ada, Move(id, 2, "b-5"), ""},
			{bo, Move(id, 3, "c-5"), ""},
			{bo, Move(id, 1, "C-2"), ""},
			{ada, Move(id, 9, "?"), protocol.MatchOver},
			{ada, On(id, protocol.RequestResign), protocol.MatchOver},
		} {
			step.who.Refused(step.want, step.request)
		}
		stored := stranger.Match(id)
		check.Equal(t, stored.Moves, []string{"a-3", "c-2", "b-5", "c-5"})
		check.Equal(t, Ending(stored), "no_moves "+bo.Name)
		for ply, move := range stored.Moves {
			check.Equal(t, Expect[*protocol.Moved](ada, nil).Move, move)
			check.Equal(t, Expect[*protocol.Moved](bo, nil).Ply, ply)
		}
		check.Equal(t, len(ada.Unread()), 0)
	})
}

func TestTwoTabsOnTwoNodesPlayOnceAtAPly(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(50, 50, 50), nil)
		tabs := [2][2]*Player{{ada, site.Nodes[1].Open(ada.Token)}, {bo, site.Nodes[0].Open(bo.Token)}}
		var acknowledged []string
		for ply := range 20 {
			moves, codes := [2]string{"a-1", "b-1"}, [2]protocol.Code{}
			var clicks sync.WaitGroup
			for i, tab := range tabs[ply%2] {
				clicks.Go(func() { codes[i] = tab.Try(Move(id, ply, moves[i])) })
			}
			clicks.Wait()
			winner := slices.Index(codes[:], "")
			check.Equal(t, codes[1-winner], protocol.StalePly)
			acknowledged = append(acknowledged, moves[winner])
		}
		check.Equal(t, ada.Match(id).Moves, acknowledged)
	})
}

func TestASpectatorWhoJoinsInMidPlayGetsNoGapAndNoRepeat(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		const plies = 60
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(plies), nil)
		var spectators []*Player
		var joining sync.WaitGroup
		for ply := range plies {
			if ply%5 == 0 {
				spectator := site.Nodes[ply%2].Open("")
				spectators = append(spectators, spectator)
				joining.Go(func() { spectator.Try(On(id, protocol.RequestWatch)) })
			}
			[]*Player{ada, bo}[ply%2].Do(Move(id, ply, "a-1"))
		}
		joining.Wait()
		for _, spectator := range spectators {
			for ply := len(spectator.Sees(Is(id)).Moves); ply < plies; ply++ {
				check.Equal(t, Expect[*protocol.Moved](spectator, nil).Ply, ply)
			}
			check.Equal(t, len(spectator.Unread()), 0)
		}
	})
}

func TestUnwatchStopsTheEvents(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(3, 5), nil)
		bo.Do(On(id, protocol.RequestUnwatch))
		ada.Do(Move(id, 0, "a-1"))
		synctest.Wait()
		check.Equal(t, len(bo.Unread()), 0)
		check.Equal(t, site.Nodes[1].Referee.Followed(), 0)
	})
}

func TestThePerfectBotWinsEveryVariantFromAWinningStart(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		for _, variant := range rules.Variants() {
			start, err := rules.NewStart(variant.Example)
			check.OK(t, err)
			first := map[protocol.Outcome]protocol.First{protocol.N: protocol.FirstThem, protocol.P: protocol.FirstMe}[start.Outcome()]
			id := ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: &variant.Example, First: first}).MatchID
			played, err := ada.Play(t.Context(), id, func(m protocol.Match) string {
				position, err := start.Replay(m.Moves)
				check.OK(t, err)
				for move := range position.Moves() {
					return move.String()
				}
				return ""
			})
			check.OK(t, err)
			seat := *played.Result.Winner
			check.Equal(t, played.Players[seat].Level, "perfect")
			check.Equal(t, Get[protocol.Review](ada, "/matches/"+id+"/review").Accuracy[seat], new(1.0))
		}
	})
}

func TestAReviewWaitsForTheEnd(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(3, 5, 7), nil)
		ada.Do(Move(id, 0, "a-2"))
		ada.Calls(http.MethodGet, "/matches/"+id+"/review", nil, protocol.MatchRunning)
		ada.Calls(http.MethodGet, "/matches/"+id+"/record?annotated=true", nil, protocol.MatchRunning)
		bo.Do(On(id, protocol.RequestResign))
		check.Equal(t, Ending(ada.Sees(Over(id))), "resign "+ada.Name)
		check.Equal(t, Get[protocol.Review](bo, "/matches/"+id+"/review").Moves[0].Verdict, protocol.Blunder)
	})
}

func TestTalkIsPresetAndBounded(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(3, 5), nil)
		say := func(phrase string) protocol.Request {
			return protocol.Request{Type: protocol.RequestSay, MatchID: id, PhraseID: phrase}
		}
		phrases := Get[protocol.Site](ada, "/site").Phrases
		bo.Refused(protocol.BadRequest, say("free text"))
		site.Nodes[0].Guest().Refused(protocol.Forbidden, say(phrases[0].ID))
		bo.Do(say(phrases[0].ID))
		check.Equal(t, ada.Sees(Is(id)).Talk, []protocol.Remark{{Seat: 1, Phrase: phrases[0]}})
		for i := range 10 {
			bo.Do(say(phrases[i%2].ID)) // the first is a repeat
		}
		bo.Refused(protocol.RateLimited, say(phrases[2].ID))
		ada.Do(say(phrases[2].ID))
		check.Equal(t, len(ada.Match(id).Talk), 11)
	})
}

func TestPresenceFollowsTheLastSocketAndADeadNode(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(3, 5), nil)
		expect := func(boIsThere bool, within time.Duration) {
			t.Helper()
			asked := time.Now()
			check.Equal(t, Expect[*protocol.Presence](ada, nil).Connected, [2]bool{true, boIsThere})
			check.Equal(t, time.Since(asked) <= within, true)
		}
		ada.Do(On(id, protocol.RequestPresence))
		expect(true, 0)
		tab := site.Nodes[0].Open(bo.Token)
		bo.Close()
		synctest.Wait()
		check.Equal(t, len(ada.Unread()), 0)
		tab.Close()
		expect(false, 0)
		site.Nodes[1].Open(bo.Token)
		expect(true, 0)
		site.Nodes[1].Kill()
		expect(false, 16*time.Second)
	})
}
