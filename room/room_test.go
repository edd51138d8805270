package room_test

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func (c *class) names() (names []string) {
	for _, e := range *Get[protocol.Room](c.leader, c.path()).Entrants {
		names = append(names, e.Name)
	}
	slices.Sort(names)
	return names
}

func (c *class) tryToEnter(p *Player, name string) protocol.Code {
	_, err := p.EnterRoom(c.T.Context(), c.Code, name)
	return protocol.CodeOf(err)
}

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c, stranger := newClass(site, "Ada"), site.Nodes[1].Guest()
		wide := strings.Map(func(r rune) rune { return r - '0' + '０' }, c.Code)
		for _, typed := range []string{strings.ToLower(c.Code), " " + c.Code[:3] + " – " + c.Code[3:], c.Code[:2] + "-" + c.Code[2:], wide} {
			found, err := stranger.Room(t.Context(), typed)
			check.OK(t, err)
			check.Equal(t, []any{found.ID, found.Entrants == nil, found.Leading}, []any{c.ID, true, false})
		}
		for _, wrong := range []string{c.Code[:5], c.Code + "3", "AEIOUY", "{*}"} {
			_, err := stranger.Room(t.Context(), wrong)
			check.Contains(t, fmt.Sprint(err), "No room has this code")
		}
	})
}

func TestARoomsLanguageIsOneOfTheSites(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada")
		set := func(language string, code protocol.Code) string {
			c.leader.Calls(http.MethodPatch, c.path(), protocol.RoomChange{Language: &language}, code)
			return Get[protocol.Room](c.pupils[0].Player, c.path()).Language
		}
		check.Equal(t, set(" es-mx", ""), "es")
		check.Equal(t, set("de", protocol.BadRequest), "es")
		check.Equal(t, set("Español", protocol.BadRequest), "es")
		check.Equal(t, set("", ""), "")
	})
}

func TestTheDoor(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c, stranger := newClass(site, "Lucía", "Bo", "Cy"), site.Nodes[0].Guest()
		lucia, bo, cy := c.pupils[0], c.pupils[1], c.pupils[2]
		for _, same := range []string{"LUCÍA", " luci\u0301a "} {
			check.Equal(t, c.tryToEnter(stranger, same), protocol.NameTaken)
		}
		c.follow(bo.Player)
		c.leader.Calls(http.MethodDelete, c.path("entrants", bo.entrant.ID), nil, "")
		Expect[*protocol.RoomGone](bo.Player, nil)
		check.Equal(t, c.tryToEnter(bo.Player, "Bob"), protocol.Forbidden)
		cy.Calls(http.MethodDelete, c.path("entrants", cy.entrant.ID), nil, "")
		check.Equal(t, c.tryToEnter(cy.Player, "Other"), "")

		c.change(protocol.RoomChange{Open: new(false)})
		check.Equal(t, c.tryToEnter(stranger, "Di"), protocol.Forbidden)
		again, err := lucia.EnterRoom(t.Context(), c.ID, "Someone else")
		check.OK(t, err)
		check.Equal(t, again, lucia.entrant)
		check.Equal(t, c.tryToEnter(c.leader, "Teacher"), "")

		c.leader.Calls(http.MethodPatch, c.path("entrants", cy.entrant.ID), protocol.NameRequest{Name: "teacher"}, protocol.NameTaken)
		c.leader.Calls(http.MethodPatch, c.path("entrants", cy.entrant.ID), protocol.NameRequest{Name: "CY"}, "")
		check.Equal(t, c.tryToEnter(stranger, "Di"), protocol.Forbidden)
		check.Equal(t, c.names(), []string{"CY", "Lucía", "Teacher"})
		check.Equal(t, len(Get[protocol.RoomList](stranger, "/rooms").Rooms)+len(Get[protocol.RoomList](bo.Player, "/rooms").Rooms), 0)
		check.Equal(t, Get[protocol.RoomList](lucia.Player, "/rooms").Rooms[0].EntrantID, lucia.entrant.ID)

		c.change(protocol.RoomChange{Open: new(true)})
		check.Equal(t, c.tryToEnter(stranger, "cy"), protocol.NameTaken)
	})
}

func TestANewNameReachesRunningAndFinishedMatches(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Rude", "Bo")
		rude, bo := c.pupils[0], c.pupils[1]
		c.start(roundRobin)
		first := bo.next()
		bo.Do(resigning(first))
		second := bo.Sees(func(m protocol.Match) bool { return m.ID != first.ID })
		c.leader.Calls(http.MethodPatch, c.path("entrants", rude.entrant.ID), protocol.NameRequest{Name: "Ada"}, "")
		bo.Sees(func(m protocol.Match) bool {
			return m.ID == second.ID && (m.Players[0].Name == "Ada" || m.Players[1].Name == "Ada")
		})
		bo.Do(resigning(second))
		c.finalTable()
		check.Equal(t, c.traces("Rude"), nil)
	})
}

func TestARoomCanMakeUpTheNames(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		made, err := ada.CreateRoom(t.Context(), protocol.RoomRequest{Names: protocol.NamesGenerated})
		check.OK(t, err)
		entrant, err := ada.EnterRoom(t.Context(), made.Code, "Rude word")
		check.OK(t, err)
		check.Equal(t, entrant.Name != "" && entrant.Name != "Rude word", true)
	})
}

func TestACrowdAtTheDoorGetsEachNameAndSeatOnce(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		c := newClass(site)
		codes := make([]protocol.Code, 520)
		var crowd sync.WaitGroup
		for first := range 20 {
			pupil := site.Nodes[first%2].Client("")
			crowd.Go(func() {
				for i := first; i < len(codes); i += 20 {
					if _, err := pupil.NewGuest(t.Context(), ""); err != nil {
						t.Error(err)
					}
					_, err := pupil.EnterRoom(t.Context(), c.Code, fmt.Sprint("Pupil ", max(i, 9)))
					codes[i] = protocol.CodeOf(err)
				}
			})
		}
		crowd.Wait()
		counts := map[protocol.Code]int{}
		for _, code := range codes {
			counts[code]++
		}
		check.Equal(t, counts, map[protocol.Code]int{"": 500, protocol.NameTaken: 9, protocol.Forbidden: 11})
		check.Equal(t, len(slices.Compact(c.names())), 500)
		c.leader.Calls(http.MethodPost, c.path("contests"), roundRobin, protocol.TooLarge)
	})
}

func TestOnlyTheLeaderLeadsAndOnlyMembersLook(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c, stranger := newClass(site, "Ada", "Bo"), site.Nodes[0].Guest()
		c.start(roundRobin)
		ada, bosID := c.pupils[0], c.pupils[1].entrant.ID
		for _, route := range []string{
			"PATCH ", "DELETE ", "PATCH /entrants/" + bosID, "DELETE /entrants/" + bosID, "POST /links", "POST /contests",
			"PATCH /contests/1", "PATCH /contests/1/duels/1", "GET /results.csv", "GET /records",
		} {
			method, path, _ := strings.Cut(route, " ")
			for _, p := range []*Player{ada.Player, stranger} {
				p.Calls(method, c.path()+path, struct{}{}, protocol.Forbidden)
			}
		}
		for _, path := range []string{c.path("contests", "1"), c.path("contests", "1", "duels")} {
			stranger.Calls(http.MethodGet, path, nil, protocol.Forbidden)
			ada.Calls(http.MethodGet, path, nil, "")
		}
		stranger.Refused(protocol.Forbidden, protocol.Request{Type: protocol.RequestRoom, RoomID: c.ID})

		match := ada.next()
		time.Sleep(3 * time.Second)
		check.Equal(t, len(Get[protocol.MatchList](stranger, "/matches").Matches), 0)
		ada.Do(resigning(match))
		site.Eventually("it is in her own history", func() bool { return len(ada.History()) == 1 })
		check.Equal(t, len(Get[protocol.MatchList](stranger, "/players/"+ada.ID+"/matches").Matches), 0)
		check.Equal(t, c.download(stranger, "/players/"+ada.ID+"/records"), "")
		check.Equal(t, len(Get[protocol.Profile](stranger, "/players/"+ada.ID).Variants), 0)
	})
}

func TestALinkMovesAnEntrantOrSharesTheLeadOnce(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo")
		c.allPlay(perfect)
		c.start(protocol.ContestRequest{BreakMS: new(int64(10_000))})
		time.Sleep(12 * time.Second)
		link := func(entrantID string) protocol.Handover {
			var made protocol.Link
			check.OK(t, c.leader.Call(t.Context(), http.MethodPost, c.path("links"), protocol.LinkRequest{EntrantID: entrantID}, &made))
			return protocol.Handover{Token: made.Token}
		}
		tablet, other := site.Nodes[1].Guest(), site.Nodes[0].Guest()
		move := link(c.pupils[0].entrant.ID)
		_, secret, _ := strings.Cut(move.Token, ".")
		check.Equal(t, c.traces(secret), nil)
		c.pupils[1].Calls(http.MethodPost, c.path("handovers"), move, protocol.Forbidden)
		tablet.Calls(http.MethodPost, c.path("handovers"), move, "")
		tablet.Calls(http.MethodPost, c.path("handovers"), move, "") // as after a lost reply
		other.Calls(http.MethodPost, c.path("handovers"), move, protocol.Forbidden)
		c.pupils[0].Calls(http.MethodGet, c.path("contests", "1"), nil, protocol.Forbidden)
		c.plays(tablet, resigning)
		time.Sleep(22 * time.Second)
		check.Equal(t, c.table(), "1 Bo 3 3-1, 2 Ada 1 1-3")
		c.set(protocol.ContestOver)

		expired := link("")
		site.Skip(time.Hour)
		other.Calls(http.MethodPost, c.path("handovers"), expired, protocol.Forbidden)
		other.Calls(http.MethodPost, c.path("handovers"), link(""), "")
		for _, leader := range []*Player{other, c.leader} {
			check.Equal(t, Get[protocol.RoomList](leader, "/rooms").Rooms[0].Leading, true)
		}
	})
}

func TestDiscoveryKeepsTheSecretUntilItIsRevealed(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo")
		ada := c.pupils[0].Player
		c.change(protocol.RoomChange{Discovery: new(true)})
		c.allPlay(perfect)
		c.start(protocol.ContestRequest{Format: protocol.RoundRobin, Game: Nim(), Starts: [][]int64{{1, 2}}})
		c.finalTable()
		id := c.duels()[0].MatchIDs[0]
		sees := func(p *Player, refusal protocol.Code) (accuracy bool, outcome protocol.Outcome) {
			p.Calls(http.MethodGet, "/matches/"+id+"/review", nil, refusal)
			p.Calls(http.MethodGet, "/matches/"+id+"/record?annotated=true", nil, refusal)
			contest := Get[protocol.Contest](p, c.path("contests", "1"))
			return contest.Standings[0].Accuracy != nil, contest.Chart[0].Outcome
		}
		check.Equal(t, fmt.Sprint(sees(ada, protocol.Forbidden)), "false")
		check.Equal(t, fmt.Sprint(sees(c.leader, "")), "true")
		site.Nodes[0].Open("").Calls(http.MethodGet, "/matches/"+id+"/review", nil, protocol.Forbidden)

		c.change(protocol.RoomChange{Discovery: new(false), Spotlight: &id})
		check.Equal(t, fmt.Sprint(sees(ada, "")), "trueN")
		check.Equal(t, Get[protocol.Room](c.leader, c.path()).Spotlight, id)
		elsewhere := newClass(site)
		elsewhere.leader.Calls(http.MethodPatch, elsewhere.path(), protocol.RoomChange{Spotlight: &id}, protocol.BadRequest)
	})
}

func TestTheGradebookKeepsNamesAsText(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "=1+1", `Zoë, "Z"`, "ليلى")
		c.pupils[2].Close()
		time.Sleep(time.Minute)
		c.plays(c.pupils[0].Player, perfect)
		c.plays(c.pupils[1].Player, resigning)
		c.start(roundRobin)
		c.finalTable()

		text, marked := strings.CutPrefix(c.download(c.leader, c.path("results.csv")), "\ufeff")
		rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		check.OK(t, err)
		check.Equal(t, marked, true)
		slices.SortFunc(rows[1:], slices.Compare)
		check.Equal(t, rows, [][]string{
			{"name", "contest", "format", "game", "rank", "points", "wins", "losses", "forfeits", "unfinished", "accuracy", "lessons_done", "lessons"},
			{"'=1+1", "1", "round_robin", "Nim", "1", "4", "4", "0", "0", "0", "1.00", "0", ""},
			{`Zoë, "Z"`, "1", "round_robin", "Nim", "2", "2", "2", "2", "0", "2", "", "0", ""},
			{"ليلى", "1", "round_robin", "Nim", "3", "0", "0", "4", "2", "0", "", "0", ""},
		})
		check.Equal(t, strings.Count(c.download(c.leader, c.path("records")), `[Heaps "1 2"]`), 2)
	})
}

func TestOthersResultsWaitUntilOnesMatchIsOver(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo", "Cy", "Di")
		ada := c.pupils[0]
		c.follow(ada.Player)
		c.start(swiss(1))
		match := ada.next()
		ada.isTold(protocol.NextPlay)
		ada.Unread()
		c.plays(c.pupils[2].Player, perfect)
		c.plays(c.pupils[3].Player, perfect)
		time.Sleep(10 * time.Second)
		check.Equal(t, len(ada.Unread()), 0)
		ada.Do(resigning(match))
		Expect(ada.Player, func(s *protocol.RoomSummary) bool { return s.Contest.Standings[2].Points == 1 })
	})
}

func TestTheLeaderSeesWhoIsAwayAndWhatIsLive(t *testing.T) {
	OnFakeTime(t, func(_ *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo", "Cy")
		c.follow(c.leader)
		c.pupils[2].Close()
		Expect(c.leader, func(s *protocol.RoomSummary) bool {
			return slices.Contains(*s.Room.Entrants, protocol.Entrant{ID: c.pupils[2].entrant.ID, Name: "Cy", Away: true})
		})
		site.Nodes[0].Link.Deafen()
		c.start(arena)
		id := c.pupils[1].next().ID
		Expect(c.leader, func(s *protocol.RoomSummary) bool { return slices.Equal(s.LiveMatchIDs, []string{id}) })
	})
}
