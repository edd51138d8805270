package lobby_test

import (
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

func challenge(opponentID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestSeek, Game: Nim(3, 5), First: protocol.FirstMe, OpponentID: opponentID}
}

func decline(seekID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestDecline, SeekID: seekID}
}

// opponentsOf returns the names of the recent ones and of the blocked ones.
func opponentsOf(t *testing.T, p *Player) (names [2][]string) {
	list, err := p.Opponents(t.Context())
	check.OK(t, err)
	for _, recent := range list.Recent {
		names[0] = append(names[0], recent.Name)
	}
	for _, blocked := range list.Blocked {
		names[1] = append(names[1], blocked.Name)
	}
	return names
}

func TestAChallengeIsForItsOpponentAlone(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		cy := site.Nodes[0].Guest()
		ada.Refused(protocol.BadRequest, challenge(ada.ID))
		for _, nobody := range []string{"bot-perfect", uuid.NewString(), "a/b"} {
			ada.Refused(protocol.NotFound, challenge(nobody))
		}
		ada.Do(followAgenda)
		bo.Do(followAgenda)

		id := ada.Do(challenge(bo.ID)).SeekID
		got := awaitAgenda(bo, func(a *protocol.Agenda) bool { return len(a.Challenges) == 1 }).Challenges[0]
		check.Equal(t, []any{got.ID, got.Private, got.Player, *got.Opponent}, []any{id, true, ada.Player, bo.Player})
		check.Equal(t, site.Nodes[0].Open(bo.Token).Hello.ChallengeIDs, []string{id})
		check.Equal(t, site.Nodes[1].Open(ada.Token).Hello.SeekIDs, []string{id})
		cy.Do(enterLobby)
		check.Equal(t, len(Expect[*protocol.Seeks](cy, nil).Seeks), 0)
		for _, other := range []*Player{ada, cy} {
			other.Refused(protocol.Forbidden, Accept(id))
			other.Refused(protocol.Forbidden, decline(id))
		}
		ada.Calls(http.MethodPatch, "/session", protocol.NameRequest{Name: "Ada"}, "")
		awaitAgenda(bo, func(a *protocol.Agenda) bool { return a.Challenges[0].Player.Name == "Ada" })

		bo.Do(decline(id))
		bo.Do(decline(id))
		awaitAgenda(bo, isEmpty)
		check.Equal(t, awaitAgenda(ada, func(a *protocol.Agenda) bool { return len(a.Lapses) == 1 }).Lapses[0].Cause, protocol.LapseDeclined)
		bo.Refused(protocol.SeekGone, Accept(id))

		ada.Do(cancel(ada.Do(challenge(bo.ID)).SeekID))
		check.Equal(t, size(agendaOf(site, ada))+size(agendaOf(site, bo)), 0)

		id = ada.Do(challenge(bo.ID)).SeekID
		started := ada.Sees(Is(bo.Do(Accept(id)).MatchID))
		check.Equal(t, []string{started.Players[0].ID, started.Players[1].ID}, []string{ada.ID, bo.ID})
		bo.Refused(protocol.SeekGone, decline(id))
		check.Equal(t, site.Nodes[0].Open(bo.Token).Hello.ChallengeIDs, []string{})
	})
}

func TestABlockEndsAndRefusesAllThatTheOtherOffers(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		past := Start(ada, bo, Nim(), nil)
		ada.Do(resign(past))
		bo.Do(rematch(past))
		bo.Do(challenge(ada.ID))
		time.Sleep(time.Second)
		check.Equal(t, opponentsOf(t, ada), [2][]string{{bo.Name}, nil})

		ada.Calls(http.MethodPut, "/blocks/"+ada.ID, nil, protocol.BadRequest)
		check.OK(t, ada.Block(t.Context(), bo.ID))
		check.OK(t, ada.Block(t.Context(), bo.ID))
		bo.Sees(func(m protocol.Match) bool { return m.RematchDeclined })
		check.Equal(t, size(agendaOf(site, ada)), 0)
		check.Equal(t, opponentsOf(t, ada), [2][]string{nil, {bo.Name}})
		for _, request := range []protocol.Request{challenge(ada.ID), rematch(past), Accept(ada.Seek(Nim(), nil))} {
			bo.Refused(protocol.Forbidden, request)
		}
		ada.Do(resign(paired(casual, ada, bo).ID))

		check.OK(t, ada.Unblock(t.Context(), bo.ID))
		ada.Do(Accept(bo.Do(challenge(ada.ID)).SeekID))
	})
}

func TestChallengesBlocksAndOpponentsAreBounded(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		var others []*Player
		for range 17 {
			others = append(others, site.Nodes[1].Guest())
		}
		for i := range 50 {
			others[i/3].Do(challenge(ada.ID))
		}
		others[16].Refused(protocol.RateLimited, challenge(ada.ID))
		check.OK(t, ada.Block(t.Context(), others[16].ID))
		others[0].Refused(protocol.RateLimited, challenge(ada.ID))

		for _, other := range others[:11] {
			ada.Do(resign(Start(ada, other, Nim(), nil)))
			time.Sleep(time.Second)
		}
		recent := opponentsOf(t, ada)[0]
		check.Equal(t, []string{recent[0], recent[len(recent)-1]}, []string{others[10].Name, others[1].Name})

		for blocks := 2; blocks <= 201; blocks++ {
			stranger, err := site.Nodes[0].Players.NewGuest(t.Context(), protocol.PlayerRequest{}, words.English)
			check.OK(t, err)
			err = site.Nodes[0].Lobby.Block(t.Context(), ada.ID, stranger.Player.ID)
			check.Equal(t, protocol.CodeOf(err) == protocol.RateLimited, blocks == 201)
		}
	}, WithLimits)
}

func TestAnErasedPlayerLeavesNoChallengeOfferOrBlock(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		past := Start(ada, bo, Nim(), nil)
		bo.Do(resign(past))
		bo.Do(rematch(past))
		ada.Do(challenge(bo.ID))
		bo.Do(challenge(ada.ID))
		for range 35 {
			other := site.Nodes[1].Guest()
			check.OK(t, other.Block(t.Context(), ada.ID))
			check.OK(t, ada.Block(t.Context(), other.ID))
		}
		ada.Calls(http.MethodDelete, "/account", nil, "")
		time.Sleep(15 * time.Second)
		check.Equal(t, size(agendaOf(site, bo)), 0)
		check.Equal(t, opponentsOf(t, bo), [2][]string{})
		for _, item := range site.Items() {
			text := item.Key + item.Index
			if item.Shard == store.Lobby {
				text += item.Member + string(item.Value)
			}
			if strings.Contains(text, ada.ID) {
				t.Errorf("%+v is left", item)
			}
		}
	})
}

func TestARoomLeadsNoStrangerToAPupil(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		pupil, classmate := site.Pair()
		teacher, friend := site.Pair()
		room, err := teacher.CreateRoom(t.Context(), protocol.RoomRequest{})
		check.OK(t, err)
		for _, p := range []*Player{pupil, classmate} {
			_, err := p.EnterRoom(t.Context(), room.ID, "")
			check.OK(t, err)
		}
		_, err = teacher.StartContest(t.Context(), room.ID, protocol.ContestRequest{Format: "round_robin"})
		check.OK(t, err)
		classmate.Do(resign(classmate.Sees(running).ID))
		time.Sleep(time.Second)
		check.Equal(t, opponentsOf(t, classmate), [2][]string{})
		check.Equal(t, len(agendaOf(site, pupil).Results), 0)
		classmate.Refused(protocol.Forbidden, challenge(pupil.ID))
		friend.Refused(protocol.Forbidden, challenge(pupil.ID))

		friend.Do(resign(Start(pupil, friend, Nim(), nil)))
		time.Sleep(time.Second)
		friend.Do(challenge(pupil.ID))
	})
}

func TestChallengesThatCrossMakeOneMatch(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		expectOneMatch := func(ada, bo *Player, seekIDs [2]string) {
			t.Helper()
			started := bo.Sees(Is(ada.Sees(Any).ID))
			check.Equal(t, started.Players[0].ID, ada.ID)
			for i, p := range []*Player{ada, bo} {
				a := agendaOf(site, p)
				check.Equal(t, []int{size(a), len(a.Running)}, []int{1, 1})
				refusal, _ := errors.AsType[*protocol.Error](p.Call(t.Context(), http.MethodGet, "/seeks/"+seekIDs[i], nil, nil))
				check.Equal(t, refusal.MatchID, started.ID)
			}
		}

		for range 5 {
			ada, bo := site.Pair()
			mirrored := challenge(ada.ID)
			mirrored.First = protocol.FirstThem
			var ids [2]string
			var together sync.WaitGroup
			together.Go(func() { ids[0] = ada.Do(challenge(bo.ID)).SeekID })
			together.Go(func() { ids[1] = bo.Do(mirrored).SeekID })
			together.Wait()
			expectOneMatch(ada, bo, ids)
		}

		// Each wants the first move, so one has to agree to the other's terms.
		ada, bo := site.Pair()
		ids := [2]string{ada.Do(challenge(bo.ID)).SeekID, bo.Do(challenge(ada.ID)).SeekID}
		check.Equal(t, len(agendaOf(site, ada).Running), 0)
		bo.Do(Accept(ids[0]))
		ada.Refused(protocol.SeekGone, Accept(ids[1]))
		expectOneMatch(ada, bo, ids)
	})
}
