package player_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func withNames(rule protocol.NameRule) Option {
	return func(config *node.Config) { config.Names.Rule = rule }
}

func unnamedGuest(t *testing.T, n *Node) *Player {
	c := n.Client("")
	_, err := c.NewGuest(t.Context(), "")
	check.OK(t, err)
	return n.Open(c.Token)
}

func openRoom(t *testing.T, leader *Player) (room protocol.Room) {
	check.OK(t, leader.Call(t.Context(), http.MethodPost, "/rooms", protocol.RoomRequest{}, &room))
	return room
}

func TestEveryWayInForANameHasTheSitesRule(t *testing.T) {
	for rule, want := range map[protocol.NameRule]protocol.Code{
		protocol.NameRuleAny: "", protocol.NameRuleFiltered: protocol.BadRequest, protocol.NameRuleGenerated: protocol.BadRequest,
	} {
		t.Run(string(rule), func(t *testing.T) {
			OnFakeTime(t, func(t *testing.T, site *Site) {
				ada, bo := unnamedGuest(t, site.Nodes[0]), unnamedGuest(t, site.Nodes[1])
				check.Equal(t, Get[protocol.Site](ada, "/site").Names, rule)
				ada.Calls(http.MethodPost, "/guests", protocol.PlayerRequest{Name: "sh1t"}, want)
				ada.Calls(http.MethodPost, "/guests", protocol.PlayerRequest{Name: "Admin", Program: true}, want)
				rename(ada, "07700 900123", want)
				register(ada, "You", want)
				offered := Get[protocol.NameList](bo, "/names").Names
				register(bo, offered[0], "")
				rename(bo, offered[1], "")
				rename(bo, "ada@example.org", want)

				ada.Calls(http.MethodPost, "/rooms", protocol.RoomRequest{Name: "sh1t"}, protocol.BadRequest)
				room := openRoom(t, ada)
				ada.Calls(http.MethodPatch, "/rooms/"+room.ID, protocol.RoomChange{Name: new("sh1t")}, protocol.BadRequest)
				entrant, err := bo.EnterRoom(t.Context(), room.ID, "sh1t")
				if rule != protocol.NameRuleGenerated { // under which the wish is ignored
					check.Equal(t, protocol.CodeOf(err), protocol.BadRequest)
					entrant, err = bo.EnterRoom(t.Context(), room.ID, "Dickson")
				}
				check.OK(t, err)
				check.Equal(t, entrant.Name == "Dickson", rule != protocol.NameRuleGenerated)
				ada.Calls(http.MethodPatch, "/rooms/"+room.ID+"/entrants/"+entrant.ID, protocol.NameRequest{Name: "Admin"}, protocol.BadRequest)
			}, withNames(rule))
		})
	}
}

func TestALookAlikeIsTakenAndADottedIIsAnI(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		register(ada, "Marta", "")
		for _, name := range []string{"Mаrta", "МАRТА", "Perfect bоt"} {
			rename(bo, name, protocol.NameTaken)
			bo.Calls(http.MethodPost, "/guests", protocol.NameRequest{Name: name}, protocol.NameTaken)
		}
		register(bo, "Mаrta", protocol.NameTaken)
		_, code := signIn(t, site.Nodes[1], "Mаrta", password)
		check.Equal(t, code, protocol.Unauthorized)

		room := openRoom(t, ada)
		ada.Calls(http.MethodPost, "/rooms/"+room.ID+"/entrants", protocol.NameRequest{Name: "Bill"}, "")
		bo.Calls(http.MethodPost, "/rooms/"+room.ID+"/entrants", protocol.NameRequest{Name: "BiII"}, protocol.NameTaken)

		for name, typed := range map[string]string{"İpek": "ipek", "Işık": "IŞIK"} {
			rename(ada, name, "")
			found, err := site.Nodes[1].Players.Lookup(t.Context(), typed)
			check.OK(t, err)
			check.Equal(t, found.ID, ada.ID)
		}
	})
}

func TestOlderAccountsKeepTheirNamesAndAreProtected(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		older := map[string]*Player{}
		for _, name := range []string{"Marta", "Mаrta", "Işık", "Işik", "Admin"} {
			older[name] = site.Nodes[0].Guest()
		}
		register(older["Marta"], "Marta", "")
		var hash any
		edit := func(p *Player, change func(record map[string]any)) {
			check.OK(t, store.Update(t.Context(), site.Store, store.ShardOf(p.ID), func(tx *store.Tx) error {
				var record map[string]any
				_, err := tx.Load("player/"+p.ID, &record)
				change(record)
				tx.Save("player/"+p.ID, record)
				return err
			}))
		}
		edit(older["Marta"], func(record map[string]any) { hash = record["password"] })
		for name, p := range older {
			edit(p, func(record map[string]any) { record["name"], record["password"] = name, hash })
		}
		for _, item := range site.Items() {
			if item.Key == "name-keys" || strings.HasPrefix(item.Key, "named/") {
				check.OK(t, store.Update(t.Context(), site.Store, item.Shard, func(tx *store.Tx) error { tx.Delete(item.Key); return nil }))
			}
		}
		n := site.Nodes[1]
		n.Kill()
		n.Start()

		for name, p := range older {
			found, err := n.Players.Lookup(t.Context(), strings.ToLower(name))
			check.OK(t, err)
			check.Equal(t, found.ID, p.ID)
			rename(p, name, "")
		}
		again, _ := signIn(t, n, "Mаrta", password)
		check.Equal(t, again.ID, older["Mаrta"].ID)
		rename(again, "Marta", protocol.NameTaken)
		rename(again, "Someone else", "")
		rename(n.Guest(), "Martа", protocol.NameTaken)
	}, withNames(protocol.NameRuleFiltered))
}
