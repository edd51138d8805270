package player_test

import (
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func setPrivate(p *Player, private bool) {
	p.Calls(http.MethodPatch, "/session", protocol.PlayerRequest{Private: &private}, "")
}

func leaders(p *Player) (names []string) {
	for _, leader := range Get[protocol.Leaderboard](p, "/leaderboard").Players {
		names = append(names, leader.Name)
	}
	return names
}

func challenge(opponent *Player) protocol.Request {
	return protocol.Request{Type: protocol.RequestSeek, Game: Nim(), OpponentID: opponent.ID}
}

func presenceIn(p *Player, matchID string) protocol.Presence {
	p.Do(On(matchID, protocol.RequestPresence))
	return *Expect[*protocol.Presence](p, nil)
}

func wins(int) float64 { return 1 }

func TestAnOutsiderReadsNothingOfAPrivatePlayer(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		child, friend := site.Pair()
		outsider := site.Nodes[1].Guest()
		playSets(t, site.Nodes[0], child.ID, 12, wins, time.Now())
		finished := Start(child, friend, Nim(1), nil)
		child.Do(Move(finished, 0, "a-1"))
		running := friend.Do(Accept(child.Seek(Nim(), nil))).MatchID
		site.Eventually("it is settled", func() bool { return len(friend.History()) == 1 && len(child.History()) == 1 })

		profile := "/players/" + child.ID
		lists := []string{
			"/api/v1" + profile + "/matches", "/api/v1" + profile + "/records", "/api/v1/players/" + friend.ID + "/matches",
			"/api/v1/players/" + friend.ID + "/records", "/api/v1/matches", "/api/v1/leaderboard", "/p/" + child.ID, "/m/" + finished, "/m/" + running,
		}
		naming := func() (count int) {
			for _, path := range lists {
				reply := httptest.NewRecorder()
				site.Nodes[1].Server.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
				if strings.Contains(reply.Body.String(), child.Name) {
					count++
				}
			}
			return count
		}
		site.Eventually("every list names the player", func() bool { return naming() == len(lists) })
		check.Equal(t, presenceIn(outsider, running).Connected, [2]bool{true, true})

		setPrivate(child, true)
		site.Eventually("none does", func() bool { return naming() == 0 })
		check.Equal(t, *Expect[*protocol.Presence](outsider, nil), protocol.Presence{MatchID: running, Connected: [2]bool{false, true}, Hidden: [2]bool{true, false}})
		check.Equal(t, Get[protocol.Profile](friend, profile), protocol.Profile{
			Player: protocol.Player{ID: child.ID, Name: child.Name, Private: true},
			Graph:  []protocol.RatingPoint{}, Variants: []protocol.VariantResults{}, Games: []protocol.VariantResults{},
		})
		outsider.Calls(http.MethodGet, profile+"/matches", nil, protocol.Forbidden)
		outsider.Calls(http.MethodGet, profile+"/records", nil, protocol.Forbidden)
		outsider.Refused(protocol.Forbidden, challenge(child))
		check.Equal(t, Get[protocol.Opponents](friend, "/opponents").Recent[0].Online, false)

		friend.Do(challenge(child))
		check.Equal(t, presenceIn(friend, running).Connected, [2]bool{true, true})
		check.Equal(t, []int{len(child.Profile().Graph), len(child.History()), len(friend.History())}, []int{12, 1, 1})
		setPrivate(child, false)
		site.Eventually("all is back", func() bool { return naming() == len(lists) })
	})
}

func TestOldMatchesGiveNothingAwayOfAPrivatePlayer(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		child, friend := site.Pair()
		setPrivate(child, true)
		var ids []string
		for range 21 {
			ids = append(ids, Start(child, friend, Nim(1), nil))
			child.Do(Move(ids[len(ids)-1], 0, "a-1"))
			time.Sleep(10 * time.Millisecond)
		}
		page := Get[protocol.MatchList](site.Nodes[0].Open(""), "/players/"+friend.ID+"/matches")
		cursor, err := base64.RawURLEncoding.DecodeString(*page.Next)
		check.OK(t, err)
		check.Equal(t, len(page.Matches) > 0 || strings.Contains(string(cursor), ids[1]), false)

		check.Equal(t, presenceIn(friend, ids[20]).Connected, [2]bool{true, true})
		time.Sleep(5 * time.Minute)
		check.Equal(t, Expect[*protocol.Presence](friend, nil).Hidden, [2]bool{true, false})
	})
}

func TestAHostCanMakePrivateTheDefault(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		playSets(t, site.Nodes[0], ada.ID, 12, wins, time.Now())
		playSets(t, site.Nodes[0], bo.ID, 12, wins, time.Now())
		check.Equal(t, ada.Private, true)
		check.Equal(t, len(leaders(bo)), 0)
		setPrivate(ada, false)
		check.Equal(t, leaders(bo), []string{ada.Name})
		bo.Calls(http.MethodGet, "/players/"+ada.ID+"/matches", nil, "")
		ada.Calls(http.MethodGet, "/players/"+bo.ID+"/matches", nil, protocol.Forbidden)
	}, func(config *node.Config) { config.PrivateProfiles = true })
}

func TestWithNoPublicLobbyStrangersDoNotMeet(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		playSets(t, site.Nodes[0], ada.ID, 12, wins, time.Now())
		ada.Refused(protocol.Forbidden, protocol.Request{Type: protocol.RequestSeek, Game: Nim()})
		ada.Refused(protocol.Forbidden, Queue("rated-nim"))
		ada.Refused(protocol.Forbidden, challenge(bo))
		check.Equal(t, len(Get[protocol.PoolList](bo, "/pools").Pools)+len(leaders(bo)), 0)
		check.Equal(t, Get[protocol.Site](bo, "/site").PublicLobby, false)

		ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim()})
		bo.Calls(http.MethodPost, "/rooms/"+openRoom(t, ada).Code+"/entrants", protocol.NameRequest{Name: "Bo"}, "")
		ada.Do(Move(Start(ada, bo, Nim(1), nil), 0, "a-1"))
		site.Eventually("friends can challenge each other", func() bool { return ada.Try(challenge(bo)) == "" })
	}, func(config *node.Config) { config.NoPublicLobby = true })
}
