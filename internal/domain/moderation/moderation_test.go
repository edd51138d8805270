package moderation_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/domain/moderation"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

const (
	post, put, patch, remove = http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete
	day                      = 24 * time.Hour
)

func named(p *Player, name string) *Player {
	p.Calls(patch, "/session", protocol.NameRequest{Name: name}, "")
	p.Name = name
	return p
}

func register(p *Player) *Player {
	p.Calls(post, "/accounts", protocol.Credentials{Name: p.Name, Password: "a long one"}, "")
	return p
}

// moderator is on the first node.
func moderator(site *Site) *Player {
	p := register(named(site.Nodes[0].Guest(), "Mona"))
	check.OK(site.T, site.Nodes[1].Moderation.SetModerator(site.T.Context(), p.Player, true))
	return p
}

func report(by, about *Player, reason protocol.ReportReason, code protocol.Code) {
	by.Calls(post, "/players/"+about.ID+"/reports", protocol.ReportRequest{Reason: reason}, code)
}

func reports(mona *Player) []protocol.Report {
	return Get[protocol.ReportList](mona, "/moderation/reports").Reports
}

func search(mona *Player, text string) protocol.Findings {
	return Get[protocol.Findings](mona, "/moderation/search?q="+url.QueryEscape(text))
}

func logged(mona *Player) (lines []string) {
	for _, a := range slices.Backward(Get[protocol.ActionList](mona, "/moderation/log").Actions) {
		lines = append(lines, strings.Join([]string{a.Moderator, string(a.Kind), a.Name, a.Text}, "/"))
	}
	return lines
}

// isStored looks in keys, indexes and values.
func isStored(site *Site, text string) bool {
	for _, item := range site.Items() {
		if strings.Contains(strings.ToLower(item.Key+item.Index+item.Member+string(item.Value)), strings.ToLower(text)) {
			return true
		}
	}
	return false
}

func TestAPlayerIsFoundHoweverTheyAreNamed(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		mona, rude, twin := moderator(site), named(site.Nodes[1].Guest(), "Rüde Name"), named(site.Nodes[1].Guest(), "rüd\u0435 name")
		_, err := site.Nodes[1].Players.SetPrivate(t.Context(), rude.ID, true)
		check.OK(t, err)
		twin.Close()
		site.Eventually("the twin has left", func() bool { return !search(mona, twin.ID).Players[0].Online })
		room, err := mona.CreateRoom(t.Context(), protocol.RoomRequest{})
		check.OK(t, err)
		_, err = rude.EnterRoom(t.Context(), room.ID, "Lucía")
		check.OK(t, err)
		both := []string{rude.ID, twin.ID}
		for text, want := range map[string][]string{
			"Rüde Name": both, "  RU\u0308DE  n": both, "mona": {mona.ID}, "Guest": nil, "": nil, "\x00*[": nil,
			strings.ToUpper(twin.ID): {twin.ID}, Origin + "/p/" + rude.ID + "/?x": {rude.ID},
			Origin + "/m/" + Start(rude, mona, Nim(3), nil): {rude.ID, mona.ID},
		} {
			var got []string
			for _, found := range search(mona, text).Players {
				got = append(got, found.ID)
			}
			check.Equal(t, got, want)
		}
		for _, text := range []string{room.ID, strings.ToLower(room.Code[:3] + " " + room.Code[3:]), Origin + "/r/" + room.Code + "/projector"} {
			members := search(mona, text).Room.Members
			check.Equal(t, []any{len(members), members[0].Leading, members[1].EntrantName, members[1].Subject.Name}, []any{2, true, "Lucía", rude.Name})
		}

		mona.Calls(patch, "/moderation/rooms/"+room.ID+"/players/"+rude.ID, protocol.NameRequest{Name: "Lucy"}, "")
		check.Equal(t, (*Get[protocol.Room](rude, "/rooms/"+room.ID).Entrants)[0].Name, "Lucy")
		theirs, err := rude.CreateRoom(t.Context(), protocol.RoomRequest{Name: "Den"})
		check.OK(t, err)
		mona.Calls(remove, "/moderation/rooms/"+theirs.ID, nil, "")
		rude.Calls(http.MethodGet, "/rooms/"+theirs.ID, nil, protocol.NotFound)
		check.Equal(t, logged(mona), []string{"/promote/Mona/", "Mona/rename_entrant/Lucía/Lucy", "Mona/end_room/Den/"})
	})
}

func TestARenameAndAClosingShowOnEveryNode(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		mona, rude, bo := moderator(site), register(named(site.Nodes[1].Guest(), "Stinker")), site.Nodes[1].Guest()
		finished := Start(rude, bo, Nim(3), nil)
		rude.Do(Move(finished, 0, "a-3"))
		running := Start(rude, bo, Nim(3, 4), nil)
		room, err := bo.CreateRoom(t.Context(), protocol.RoomRequest{})
		check.OK(t, err)
		_, err = rude.EnterRoom(t.Context(), room.ID, "stinker")
		check.OK(t, err)
		rude.Seek(Nim(), nil)
		bo.Do(protocol.Request{Type: protocol.RequestLobby})
		report(bo, rude, protocol.ReportOffensive, "")

		path := "/moderation/players/" + rude.ID
		mona.Calls(patch, path, protocol.NameRequest{Name: "Mona"}, protocol.NameTaken)
		check.Equal(t, len(reports(mona)), 1)
		mona.Calls(patch, path, protocol.NameRequest{Name: "Rose"}, "")
		check.Equal(t, bo.Match(running).Players[0].Name, "Rose")
		bo.Sees(func(m protocol.Match) bool { return m.ID == running && m.Players[0].Name == "Rose" })
		Expect(bo, func(e *protocol.Seeks) bool { return len(e.Seeks) == 1 && e.Seeks[0].Player.Name == "Rose" })
		check.Equal(t, (*Get[protocol.Room](bo, "/rooms/"+room.ID).Entrants)[0].Name, "Rose")
		site.Eventually("the finished match has the name", func() bool { return bo.Match(finished).Players[0].Name == "Rose" })
		check.Equal(t, len(reports(mona)), 0)
		rude.Calls(patch, "/session", protocol.NameRequest{Name: "STINKER"}, protocol.NameTaken)

		mona.Calls(remove, "/moderation/players/"+mona.ID, nil, protocol.Forbidden)
		bo.Unread()
		mona.Calls(remove, path, nil, "")
		check.Equal(t, Ending(bo.Match(running)), "resign "+bo.Name)
		check.Equal(t, bo.Match(running).Players[0].Name, "Former player")
		Expect(bo, func(e *protocol.Seeks) bool { return len(e.Seeks) == 0 })
		for _, name := range []string{"rose", "R\u043ese", "R0se", "Stinker", "STINK\u0415R"} {
			bo.Calls(post, "/guests", protocol.NameRequest{Name: name}, protocol.NameTaken)
			bo.Calls(post, "/accounts", protocol.Credentials{Name: name, Password: "a long one"}, protocol.NameTaken)
			bo.Calls(post, "/rooms/"+room.ID+"/entrants", protocol.NameRequest{Name: name}, protocol.NameTaken)
		}
		site.Eventually("the old name is stored nowhere", func() bool { return !isStored(site, "stinker") })
		check.Equal(t, logged(mona), []string{"/promote/Mona/", "Mona/rename//", "Mona/close/Rose/"})
	})
}

func TestAModeratorsRenameObeysTheSitesRule(t *testing.T) {
	OnFakeTime(t, func(_ *testing.T, site *Site) {
		mona, rude := moderator(site), named(site.Nodes[1].Guest(), "Lucy")
		for name, code := range map[string]protocol.Code{"Admin": protocol.BadRequest, "M\u043ena": protocol.NameTaken, "Rose": "", "": ""} {
			mona.Calls(patch, "/moderation/players/"+rude.ID, protocol.NameRequest{Name: name}, code)
		}
	}, func(config *node.Config) { config.Names.Rule = protocol.NameRuleFiltered })
}

func TestARenameReachesALongHistory(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		mona, rude := moderator(site), named(site.Nodes[1].Guest(), "Stinker")
		var ids []string
		for i := range 70 {
			ids = append(ids, rude.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(9), First: protocol.FirstMe}).MatchID)
			rude.Do(On(ids[i], protocol.RequestResign))
		}
		var renamed protocol.Player
		check.OK(t, mona.Call(t.Context(), patch, "/moderation/players/"+rude.ID, nil, &renamed))
		time.Sleep(5 * time.Second)
		for _, id := range ids {
			check.Equal(t, mona.Match(id).Players[0].Name, renamed.Name)
		}
		check.Equal(t, [2]bool{renamed.Name == rude.Name, isStored(site, "relabel")}, [2]bool{})
	})
}

func TestReportsAreCountedOnceLimitedAndErased(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		mona, rude := moderator(site), named(site.Nodes[0].Guest(), "Stinker")
		ada, bo := site.Pair()
		report(ada, rude, protocol.ReportOffensive, "")
		report(ada, rude, protocol.ReportPersonal, "")
		check.Equal(t, reports(mona)[0].Count, 1)
		mona.Calls(remove, "/moderation/reports/"+rude.ID, nil, "")
		report(ada, rude, protocol.ReportOffensive, "")
		check.Equal(t, len(reports(mona)), 0)

		report(bo, rude, protocol.ReportOffensive, "")
		report(ada, named(rude, "Call me"), protocol.ReportPersonal, "")
		report(ada, ada, protocol.ReportPersonal, protocol.BadRequest)
		report(ada, bo, protocol.ReportPersonal, protocol.RateLimited)
		report(rude, bo, "dull", protocol.BadRequest)
		report(rude, bo, protocol.ReportAdvertising, "")
		first := reports(mona)[0]
		check.Equal(t, []any{len(reports(mona)), first.Count, first.Names}, []any{2, 2, []string{"Stinker", "Call me"}})

		rude.Calls(remove, "/account", nil, "")
		site.Eventually("they are erased", func() bool { return !isStored(site, rude.ID) })
		check.Equal(t, [3]bool{isStored(site, "stinker"), isStored(site, "call me"), isStored(site, "report")}, [3]bool{})
	}, WithLimits)
}

func TestANameInARoomIsReportedByMembersAndMendedThere(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		mona, rude, bo := moderator(site), named(site.Nodes[0].Guest(), "Rose"), site.Nodes[1].Guest()
		room, err := bo.CreateRoom(t.Context(), protocol.RoomRequest{})
		check.OK(t, err)
		entrant, err := rude.EnterRoom(t.Context(), room.ID, "Stinker")
		check.OK(t, err)
		path, request := "/rooms/"+room.ID+"/entrants/"+entrant.ID+"/reports", protocol.ReportRequest{Reason: protocol.ReportOffensive}
		mona.Calls(post, path, request, protocol.Forbidden)
		bo.Calls(post, "/rooms/"+room.ID+"/entrants/"+rude.ID+"/reports", request, protocol.NotFound)
		bo.Calls(post, path, request, "")
		mona.Calls(patch, "/moderation/players/"+rude.ID, protocol.NameRequest{Name: "Lily"}, "")
		open := reports(mona)[0]
		check.Equal(t, []string{open.Subject.ID, open.RoomID, open.EntrantName}, []string{rude.ID, room.ID, "Stinker"})
		mona.Calls(patch, "/moderation/rooms/"+room.ID+"/players/"+rude.ID, nil, "")
		check.Equal(t, len(reports(mona)), 0)

		bo.Calls(post, path, request, "")
		check.Equal(t, len(reports(mona)), 1)
		mona.Calls(remove, "/moderation/rooms/"+room.ID, nil, "")
		check.Equal(t, len(reports(mona)), 0)
	})
}

func TestANoticeReachesEverySocketAndEnds(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		mona, visitor := moderator(site), site.Nodes[1].Open("")
		hears := func(p *Player, text string) { check.Equal(t, Expect[*protocol.Notice](p, nil).Text, text) }
		mona.Calls(put, "/moderation/notice", protocol.NoticeRequest{Text: " \n"}, protocol.BadRequest)
		mona.Calls(put, "/moderation/notice", protocol.NoticeRequest{Text: "a", DurationMS: 1 << 52}, protocol.BadRequest)
		mona.Calls(put, "/moderation/notice", protocol.NoticeRequest{Text: strings.Repeat("é", 201)}, protocol.TooLarge)
		mona.Calls(put, "/moderation/notice", protocol.NoticeRequest{Text: " Back at\n<b>six</b> "}, "")
		for _, p := range []*Player{mona, visitor, site.Nodes[1].Guest()} {
			hears(p, "Back at <b>six</b>")
		}
		mona.Calls(remove, "/moderation/notice", nil, "")
		hears(visitor, "")
	})
}

func TestAllThatModerationStoresExpires(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		mona, rude, bo := moderator(site), named(site.Nodes[0].Guest(), "Stinker"), site.Nodes[1].Guest()
		site.Nodes[1].Link.Deafen()
		mona.Calls(put, "/moderation/notice", protocol.NoticeRequest{Text: "Back at six."}, "")
		Expect(bo, func(n *protocol.Notice) bool { return n.Text != "" })
		mona.Calls(remove, "/moderation/players/"+rude.ID, nil, "")
		report(bo, mona, protocol.ReportOffensive, "")
		site.Skip(31 * day)
		Expect(bo, func(n *protocol.Notice) bool { return n.Text == "" })
		check.Equal(t, len(reports(mona)), 0)
		bo.Calls(patch, "/session", protocol.NameRequest{Name: "Stinker"}, protocol.NameTaken)
		site.Skip(60 * day)
		for _, text := range []string{"stinker", "action", "report", "notice", "barred"} {
			check.Equal(t, isStored(site, text), false)
		}
		named(bo, "Stinker")
	})
}

func TestTheLogIsBoundedAndHasNoPassword(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		mona, service := moderator(site), site.Nodes[1].Moderation
		for i := range 1001 {
			time.Sleep(time.Millisecond)
			check.OK(t, service.PostNotice(t.Context(), moderation.Host, protocol.NoticeRequest{Text: fmt.Sprint(i)}))
		}
		time.Sleep(time.Millisecond)
		password, err := service.ResetPassword(t.Context(), register(site.Nodes[0].Guest()).Player)
		check.OK(t, err)
		var all []protocol.Action
		for cursor := new(""); cursor != nil; {
			page := Get[protocol.ActionList](mona, "/moderation/log?cursor="+*cursor)
			all, cursor = append(all, page.Actions...), page.Next
		}
		check.Equal(t, []any{len(all), all[0].Kind, all[len(all)-1].Text}, []any{1000, protocol.ActionResetPassword, "2"})
		check.Equal(t, isStored(site, password), false)
	})
}

func TestUseIsCountedOnceThoughCommitsAreResent(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		ada, bo := site.Pair()
		n.Link.Stutter()
		n.Open(bo.Token)
		var session protocol.Session
		check.OK(t, n.Client("").Call(t.Context(), post, "/guests", nil, &session))
		n.Link.Stutter()
		n.Open(session.Token)

		_, err := ada.CreateRoom(t.Context(), protocol.RoomRequest{})
		check.OK(t, err)
		lesson := Get[protocol.LessonList](ada, "/lessons").Lessons[0]
		for step := range lesson.Steps {
			for range 2 {
				n.Link.Stutter()
				ada.Calls(put, "/progress/lessons/"+lesson.ID, json.RawMessage(fmt.Sprintf(`{"step":%d}`, step+1)), "")
			}
		}
		id := Start(ada, bo, Nim(3), nil)
		n.Link.Stutter()
		ada.Do(Move(id, 0, "a-3"))

		time.Sleep(5 * time.Second)
		bo.Calls(remove, "/account", nil, "")
		site.Eventually("Bo is erased from the match", func() bool { return ada.Match(id).Players[1].Name != bo.Name })
		use, err := n.Moderation.Use(t.Context(), 1)
		check.OK(t, err)
		check.Equal(t, use.Days[0], protocol.DayOfUse{Date: time.Now().UTC().Format(time.DateOnly), Players: 3, Matches: 1, Rooms: 1, Lessons: 1})
	})
}
