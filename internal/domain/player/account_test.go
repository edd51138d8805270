package player_test

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

const password = "correct hörse"

func register(p *Player, name string, want protocol.Code) {
	p.Calls(http.MethodPost, "/accounts", protocol.Credentials{Name: name, Password: password}, want)
}

func rename(p *Player, name string, want protocol.Code) {
	p.Calls(http.MethodPatch, "/session", protocol.NameRequest{Name: name}, want)
}

func signIn(t *testing.T, n *Node, name, password string) (*Player, protocol.Code) {
	c := n.Client("")
	if _, err := c.SignIn(t.Context(), name, password); err != nil {
		return nil, protocol.CodeOf(err)
	}
	return n.Open(c.Token), ""
}

// signedOut waits until the server has closed the socket and refused another.
func signedOut(t *testing.T, p *Player) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	var err error
	for err == nil {
		_, err = p.Next(ctx)
	}
	check.Equal(t, protocol.CodeOf(err), protocol.Unauthorized)
}

func stored(site *Site) string {
	var all strings.Builder
	for _, item := range site.Items() {
		fmt.Fprintln(&all, item.Key, string(item.Value), item.Index, item.Member)
	}
	return all.String()
}

func TestAGuestWhoAddsAPasswordKeepsEverything(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(), nil)
		bo.Do(On(id, protocol.RequestResign))
		register(site.Nodes[0].Open(""), "Ada", protocol.Unauthorized)
		register(ada, "Ada", "")
		register(ada, "Ada II", protocol.Forbidden)

		for name, password := range map[string]string{"Ada": "wrong password", "Nobody": password, bo.Name: password} {
			_, code := signIn(t, site.Nodes[1], name, password)
			check.Equal(t, code, protocol.Unauthorized)
		}
		phone, _ := signIn(t, site.Nodes[1], " aDA ", "correct ho\u0308rse")
		check.Equal(t, phone.Player, protocol.Player{ID: ada.ID, Name: "Ada", Account: true})
		site.Eventually("the match is in the history", func() bool { return len(phone.History()) == 1 })
		for _, secret := range []string{password, ada.Token[len(ada.ID)+1:], phone.Token[len(ada.ID)+1:]} {
			check.Equal(t, strings.Contains(stored(site), secret), false)
		}
		check.Contains(t, stored(site), "$argon2id$v=19$m=19456,t=2,p=1$")

		tab := site.Nodes[0].Open(phone.Token)
		phone.Calls(http.MethodDelete, "/session", nil, "")
		signedOut(t, phone)
		signedOut(t, tab)
		ada.Calls(http.MethodGet, "/session", nil, "")
	})
}

func TestNobodyPassesForAnAccountOrABot(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		zoe, other := site.Pair()
		register(zoe, "Zoë Groß", "")
		bots := Get[protocol.BotList](zoe, "/bots").Bots
		for _, name := range []string{
			"zoë groß", "Zoe\u0308 Groß", " ZOË  GROSS ", "Ｚｏë\u00a0Groß", "Zo\u200dë Groß\ufe0f",
			strings.ToUpper(bots[len(bots)-1].Name), "Former player",
		} {
			rename(other, name, protocol.NameTaken)
			other.Calls(http.MethodPost, "/guests", protocol.NameRequest{Name: name}, protocol.NameTaken)
		}
		register(other, "ZOË GROSS", protocol.NameTaken)
		register(other, bots[0].Name, protocol.NameTaken)
		check.Equal(t, Get[protocol.Session](other, "/session").Player, other.Player)

		rename(zoe, "ZOË GROSS", "")
		rename(zoe, "Zoe", "")
		register(other, "Zoë Groß", "")
		rename(zoe, "zoë groß", protocol.NameTaken)
		again, _ := signIn(t, site.Nodes[0], "zoe", password)
		check.Equal(t, again.ID, zoe.ID)
	})
}

func TestOneOfManyGetsAName(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		var accounts []*Player
		for i := range 4 {
			accounts = append(accounts, site.Nodes[i%2].Guest())
			register(accounts[i], fmt.Sprint("Account ", i), "")
		}
		for round := range 10 {
			codes := make(chan protocol.Code)
			for _, account := range accounts {
				go func() {
					codes <- protocol.CodeOf(account.Call(t.Context(), http.MethodPatch, "/session", protocol.NameRequest{Name: fmt.Sprint("Ian's prize ", round)}, nil))
				}()
			}
			counts := map[protocol.Code]int{}
			for range accounts {
				counts[<-codes]++
			}
			check.Equal(t, counts, map[protocol.Code]int{"": 1, protocol.NameTaken: 3})
		}
	})
}

func TestANameIsNotLostWithANode(t *testing.T) {
	OnFakeTime(t, func(_ *testing.T, site *Site) {
		ada, bo := site.Pair()
		synctest.Wait()
		site.Nodes[0].Link.CutAfter(2)
		register(ada, "Ada", protocol.Unavailable)
		register(bo, "Ada", "")
		site.Nodes[0].Link.Mend()
		Expect(ada, func(status *protocol.Status) bool { return status.Available })
		register(ada, "Ada", protocol.NameTaken)
	})
}

func TestChangingThePasswordEndsTheOtherSessions(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		change := func(old, next string, want protocol.Code) {
			ada.Calls(http.MethodPut, "/account/password", protocol.PasswordChange{Password: old, NewPassword: next}, want)
		}
		change("", "new password", protocol.Forbidden)
		register(ada, "Ada", "")
		phone, _ := signIn(t, site.Nodes[1], "Ada", password)
		change("wrong", "new password", protocol.Forbidden)
		change(password, "short", protocol.BadRequest)
		change(password, strings.Repeat("x", 201), protocol.TooLarge)
		change(password, "new password", "")
		signedOut(t, phone)
		ada.Calls(http.MethodGet, "/session", nil, "")
		_, old := signIn(t, site.Nodes[1], "Ada", password)
		_, renewed := signIn(t, site.Nodes[1], "Ada", "new password")
		check.Equal(t, []protocol.Code{old, renewed}, []protocol.Code{protocol.Unauthorized, ""})
	})
}

func TestDeletingAnAccountLeavesOnlyItsMoves(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		rude, bo := site.Pair()
		register(rude, "Rudename", "")
		finished := Start(rude, bo, Nim(1), nil)
		rude.Do(Move(finished, 0, "a-1"))
		rude.Do(On(finished, protocol.RequestRematch))
		bo.Do(On(finished, protocol.RequestRematch))
		rude.Do(Queue("rated-nim"))
		bo.Do(Queue("rated-nim"))
		bo.Sees(func(m protocol.Match) bool { return m.Rated })
		invite := rude.Invite(Nim(), nil)

		rude.Calls(http.MethodDelete, "/account", protocol.Confirmation{Password: "wrong"}, protocol.Forbidden)
		rude.Calls(http.MethodDelete, "/account", protocol.Confirmation{Password: password}, "")
		signedOut(t, rude)
		bo.Calls(http.MethodGet, "/players/"+rude.ID, nil, protocol.NotFound)
		time.Sleep(15 * time.Second)

		bo.Refused(protocol.SeekGone, Accept(invite))
		check.Equal(t, Ending(bo.Match(finished)), "no_moves "+"Former player")
		check.Equal(t, []int{len(bo.History()), bo.Profile().Rating.Value}, []int{4, 1662})
		check.Equal(t, regexp.MustCompile(`(?i)rudename|named/|/`+rude.ID).FindString(stored(site)), "")
		register(bo, "Rudename", "")
	})
}

func TestOnlyUnusedGuestsExpire(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		unused, played, registered, present := n.Guest(), n.Guest(), n.Guest(), n.Guest()
		played.Do(On(played.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(5, 5)}).MatchID, protocol.RequestResign))
		register(registered, "Ada", "")
		for _, p := range []*Player{unused, played, registered} {
			p.Close()
		}
		site.Skip(29 * 24 * time.Hour)
		n.Open(present.Token)
		unused.Calls(http.MethodGet, "/session", nil, "")
		site.Skip(2 * 24 * time.Hour)
		unused.Calls(http.MethodGet, "/session", nil, protocol.Unauthorized)
		for _, p := range []*Player{played, registered, present} {
			p.Calls(http.MethodGet, "/session", nil, "")
		}
		check.Equal(t, strings.Contains(stored(site), unused.ID), false)
	})
}
