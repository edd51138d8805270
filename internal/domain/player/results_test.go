package player_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/glicko"
	"github.com/nimhall/nimhall/internal/domain/player"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

// playSets gives a player wins and losses against an established opponent, the last of them at the given time.
func playSets(t *testing.T, n *Node, id string, sets int, score func(int) float64, last time.Time) {
	for i := range sets {
		_, err := n.Players.Rate(t.Context(), id, player.SetOutcome{
			MatchID: uuid.NewString(), OpponentID: uuid.NewString(), Ended: last.Add(time.Duration(i-sets) * time.Minute),
			Result: glicko.Result{Opponent: glicko.Rating{Value: 1500, Deviation: 60}, Score: score(i)},
		})
		check.OK(t, err)
	}
}

func TestTheLeaderboardHasEstablishedRatings(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		even, strong, lucky, rusty := n.Guest(), n.Guest(), n.Guest(), n.Guest()
		draws := func(int) float64 { return 0.5 }
		playSets(t, n, even.ID, 20, draws, time.Now())
		playSets(t, n, strong.ID, 20, func(i int) float64 { return 0.5 + float64(i%2)/2 }, time.Now())
		playSets(t, n, lucky.ID, 2, func(int) float64 { return 1 }, time.Now())
		playSets(t, n, rusty.ID, 20, draws, time.Now().AddDate(-2, 0, 0))
		leaders := func() (names []string) {
			for _, leader := range Get[protocol.Leaderboard](even, "/leaderboard").Players {
				names = append(names, leader.Name)
			}
			return names
		}
		check.Equal(t, leaders(), []string{strong.Name, even.Name})
		check.Equal(t, rusty.Profile().Rating.Deviation > even.Profile().Rating.Deviation+50, true)
		check.Equal(t, len(strong.Profile().Graph), 20)

		strong.Calls(http.MethodDelete, "/account", nil, "")
		check.Equal(t, leaders(), []string{even.Name})
		time.Sleep(2 * time.Second)
		check.Equal(t, strings.Contains(stored(site), strong.ID), false)
	})
}

func TestHistoryIsPagedAndSummed(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		var want, got []string
		for i := range 21 {
			id := Start(ada, bo, Nim(2), nil)
			if want = slices.Insert(want, 0, id); i%3 == 0 {
				ada.Do(Move(id, 0, "a-1"))
				bo.Do(Move(id, 1, "a-1"))
			} else {
				ada.Do(Move(id, 0, "a-2"))
			}
			site.Eventually("it is settled", func() bool { return len(ada.History()) > 0 && ada.History()[0].ID == id })
		}
		path := "/players/" + ada.ID + "/matches?cursor="
		for cursor := new(""); cursor != nil; {
			page := Get[protocol.MatchList](bo, path+*cursor)
			for _, m := range page.Matches {
				got = append(got, m.ID)
			}
			cursor = page.Next
		}
		check.Equal(t, got, want)
		bo.Calls(http.MethodGet, path+"nonsense", nil, protocol.BadRequest)
		check.Equal(t, ada.Profile().Variants, []protocol.VariantResults{{Variant: "nim", Wins: 14, Losses: 7, Accuracy: new(14.0 / 21)}})

		download := httptest.NewRecorder()
		site.Nodes[0].Server.ServeHTTP(download, httptest.NewRequest(http.MethodGet, "/api/v1/players/"+ada.ID+"/records", nil))
		check.Equal(t, strings.Count(download.Body.String(), `[Heaps "2"]`), 21)
	})
}

// A node that is slow to settle a match may come to it at any stage of its player's erasure.
func TestNothingIsAddedToAPlayerWhoIsBeingErased(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n, ada := site.Nodes[0], site.Nodes[0].Guest()
		ada.Calls(http.MethodDelete, "/account", nil, "")
		for range 2 { // closed, and then gone
			id := uuid.NewString()
			_, rated := n.Players.Rate(t.Context(), ada.ID, player.SetOutcome{MatchID: id, Result: glicko.Result{Opponent: glicko.Initial}})
			for _, err := range []error{
				rated, n.Players.Enter(t.Context(), ada.ID, id), n.Players.Abort(t.Context(), ada.ID, id, time.Now()),
				n.Players.Finish(t.Context(), ada.ID, player.Outcome{MatchID: id}),
			} {
				check.Equal(t, errors.Is(err, player.ErrNoPlayer), true)
			}
			time.Sleep(2 * time.Second)
			check.Equal(t, strings.Contains(stored(site), ada.ID), false)
		}
	})
}

func TestAProfileListsAPresetApartFromItsVariant(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		for _, heap := range []int64{21, 21, 20} {
			id := Start(ada, bo, &protocol.Game{Variant: "bounded", Misere: true, K: new(int64(3)), Heaps: []int64{heap}}, nil)
			bo.Do(On(id, protocol.RequestResign))
		}
		site.Eventually("all are counted", func() bool { return len(ada.History()) == 3 })
		profile := ada.Profile()
		check.Equal(t, profile.Variants, []protocol.VariantResults{{Variant: "bounded", Wins: 3}})
		check.Equal(t, profile.Games, []protocol.VariantResults{{Variant: "bounded", Preset: "twenty-one", Wins: 2}, {Variant: "bounded", Wins: 1}})
	})
}
