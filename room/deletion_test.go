package room_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

const day = 24 * time.Hour

func TestADeletedRoomLeavesNothing(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site)
		for i := range 36 { // more than a page
			c.plays(c.admit(fmt.Sprint("Secret ", i)).Player, resigning)
		}
		c.start(swiss(2))
		c.finalTable()
		c.leader.Calls(http.MethodDelete, c.path(), nil, "")
		c.leader.Calls(http.MethodGet, "/rooms/"+c.Code, nil, protocol.NotFound)
		time.Sleep(time.Minute)
		check.Equal(t, c.traces("Secret", "Year 7", c.ID, c.Code), nil)
		check.Equal(t, len(c.pupils[0].History()), 0)
	})
}

// A room is deleted at each moment of a duel's first moments, in which every step takes a while.
func TestDeletingARoomInMidContestEndsItsMatchesAndLeavesNoName(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		for wait := time.Duration(0); wait < 3*time.Second; wait += 250 * time.Millisecond {
			c := newClass(site, "Secret A", "Secret B")
			ada := c.pupils[0]
			c.follow(ada.Player)
			c.start(protocol.ContestRequest{BreakMS: new(int64(1000))})
			ada.Do(resigning(ada.next()))
			time.Sleep(wait)
			c.leader.Calls(http.MethodDelete, c.path(), nil, "")
			Expect[*protocol.RoomGone](ada.Player, nil)
			time.Sleep(10 * time.Second)
			check.Equal(t, c.traces("Secret"), nil)
			check.Equal(t, site.Nodes[0].Open(ada.Token).Hello.MatchIDs, []string{})
			ada.Do(Queue("casual-nim"))
			ada.Do(protocol.Request{Type: protocol.RequestUnqueue, PoolID: "casual-nim"})
		}
	})
}

func (c *class) closeAccount(p *Player, name string) {
	c.T.Helper()
	credentials := protocol.Credentials{Name: name, Password: "a long one"}
	p.Calls(http.MethodPost, "/accounts", credentials, "")
	p.Calls(http.MethodDelete, "/account", credentials, "")
	time.Sleep(10 * time.Second)
}

func TestADeletedAccountsNameLeavesItsRooms(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Secret", "Bo")
		c.allPlay(perfect)
		c.start(roundRobin)
		c.finalTable()
		// Those matches were played on another device than the one that holds the account.
		var link protocol.Link
		check.OK(t, c.leader.Call(t.Context(), http.MethodPost, c.path("links"), protocol.LinkRequest{EntrantID: c.pupils[0].entrant.ID}, &link))
		tablet := site.Nodes[0].Guest()
		tablet.Calls(http.MethodPost, c.path("handovers"), protocol.Handover{Token: link.Token}, "")
		c.start(roundRobin)
		tablet.Sees(Any)

		c.closeAccount(tablet, "Account")
		check.Equal(t, c.traces("Secret"), nil)
		check.Contains(t, c.finalTable(), "1 Bo 2 2-0, 2 Former player 0 0-2")

		c.closeAccount(c.leader, "Teacher")
		check.Equal(t, c.traces("Year 7", c.Code), nil)
	})
}

func TestARoomAndItsMembersLastAYearFromItsLastUse(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada")
		c.leader.Close()
		c.pupils[0].Close()
		time.Sleep(time.Second)
		site.Skip(300 * day)
		ada := site.Nodes[0].Open(c.pupils[0].Token)
		c.follow(ada)
		ada.Close()
		site.Skip(360 * day)
		c.leader = site.Nodes[0].Open(c.leader.Token)
		check.Equal(t, c.names(), []string{"Ada"})
		site.Skip(7 * day)
		time.Sleep(10 * time.Second)
		check.Equal(t, c.traces(c.ID), nil)
	})
}
