package lobby_test

import (
	"errors"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

var enterLobby = protocol.Request{Type: protocol.RequestLobby}

func cancel(seekID string) protocol.Request {
	return protocol.Request{Type: protocol.RequestCancel, SeekID: seekID}
}

// lists waits for a listing of exactly these seeks.
func lists(p *Player, ids ...string) *protocol.Seeks {
	return Expect(p, func(event *protocol.Seeks) bool {
		return slices.EqualFunc(event.Seeks, ids, func(seek protocol.Seek, id string) bool { return seek.ID == id })
	})
}

// together sends each player's request at once, and counts the codes.
func together(requests map[*Player]protocol.Request) map[protocol.Code]int {
	codes := make(chan protocol.Code)
	for player, request := range requests {
		go func() { codes <- player.Try(request) }()
	}
	counts := map[protocol.Code]int{}
	for range requests {
		counts[<-codes]++
	}
	return counts
}

func TestAPublicSeekIsListedUntilItIsTaken(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		visitor := site.Nodes[1].Open("")
		visitor.Do(enterLobby)
		lists(visitor)
		invite := ada.Invite(Nim(), nil)
		taken, other, bos := ada.Seek(Nim(), nil), ada.Seek(Nim(1, 2), nil), bo.Seek(Nim(), nil)
		lists(visitor, bos, other, taken)
		ada.Calls(http.MethodPatch, "/session", protocol.NameRequest{Name: "Ada"}, "")
		Expect(visitor, func(event *protocol.Seeks) bool { return len(event.Seeks) == 3 && event.Seeks[2].Player.Name == "Ada" })

		visitor.Refused(protocol.Unauthorized, Accept(taken))
		ada.Refused(protocol.Forbidden, Accept(taken))
		bo.Refused(protocol.Forbidden, cancel(taken))
		started := ada.Sees(Is(bo.Do(Accept(taken)).MatchID))
		check.Equal(t, []string{started.Players[0].Name, started.Players[1].Name}, []string{"Ada", bo.Name})
		check.Equal(t, started.Dealt && len(started.Game.Heaps) > 0, true)

		lists(visitor)
		bo.Refused(protocol.SeekGone, Accept(other))
		check.Equal(t, site.Nodes[0].Open(ada.Token).Hello.SeekIDs, []string{invite})
		ada.Do(cancel(invite))
		ada.Refused(protocol.SeekGone, cancel(invite))
		ada.Calls(http.MethodGet, "/seeks/"+invite, nil, protocol.NotFound)
	})
}

func TestTheListingHasTheNewestHundred(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		ada.Do(enterLobby)
		var ids []string
		for range 101 {
			ids = slices.Insert(ids, 0, ada.Seek(Nim(), nil))
			time.Sleep(time.Millisecond)
		}
		changed := time.Now()
		lists(ada, ids[:100]...)
		check.Equal(t, time.Since(changed) < time.Second, true)
	})
}

func TestSeeksKeepTheirOrderWhenNodesDisagreeOnTheTime(t *testing.T) {
	OnFakeTime(t, func(_ *testing.T, site *Site) {
		ada, bo := site.Pair()
		ada.Do(enterLobby)
		site.Nodes[1].Link.Backdate(50 * time.Millisecond)
		time.Sleep(5 * time.Second) // the node's clock follows with a heartbeat
		older := ada.Seek(Nim(), nil)
		time.Sleep(time.Millisecond)
		site.Nodes[1].Link.Mend()
		lists(ada, bo.Seek(Nim(), nil), older)
	})
}

func TestOneOfManyIsSeated(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		invite := ada.Invite(Nim(), nil)
		oneInvite, manySeeks := map[*Player]protocol.Request{}, map[*Player]protocol.Request{}
		for i := range 6 {
			oneInvite[site.Nodes[i%2].Guest()] = Accept(invite)
		}
		check.Equal(t, together(oneInvite), map[protocol.Code]int{"": 1, protocol.SeekGone: 5})
		for guest := range oneInvite {
			manySeeks[guest] = Accept(ada.Seek(Nim(), nil))
		}
		check.Equal(t, together(manySeeks), map[protocol.Code]int{"": 1, protocol.SeekGone: 5})
		check.Equal(t, len(site.Nodes[1].Open(ada.Token).Hello.MatchIDs), 2)
	})
}

func TestASeekLastsWhileItsOwnerHasASocket(t *testing.T) {
	for name, leave := range map[string]func(*Site, *Player){
		"closed": func(_ *Site, tab *Player) { tab.Close() },
		"died":   func(site *Site, _ *Player) { site.Nodes[1].Kill() },
	} {
		t.Run(name, func(t *testing.T) {
			OnFakeTime(t, func(t *testing.T, site *Site) {
				ada, visitor := site.Nodes[0].Guest(), site.Nodes[0].Open("")
				tab := site.Nodes[1].Open(ada.Token)
				id := ada.Seek(Nim(), nil)
				ada.Do(Queue("casual-nim"))
				ada.Close()
				time.Sleep(30 * time.Second)
				visitor.Do(enterLobby)
				check.Equal(t, lists(visitor, id).Waiting["casual-nim"], 1)

				leave(site, tab)
				left := time.Now()
				Expect(visitor, func(event *protocol.Seeks) bool { return len(event.Seeks)+event.Waiting["casual-nim"] == 0 })
				if after := time.Since(left); after < 5*time.Second || after > 15*time.Second {
					t.Errorf("the seek went after %v", after)
				}
			})
		})
	}
}

func TestSeeksOfPeopleLongGoneDoNotOutliveARestart(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		gone, back := site.Pair()
		gone.Seek(Nim(), nil)
		kept := back.Seek(Nim(), nil)
		site.Nodes[0].Kill()
		site.Nodes[1].Kill()
		time.Sleep(time.Minute)
		site.Nodes[1].Start()
		time.Sleep(15 * time.Second)
		back.Do(enterLobby)
		listing := Expect[*protocol.Seeks](back, nil).Seeks
		check.Equal(t, len(listing), 1)
		check.Equal(t, listing[0].ID, kept)
	})
}

func TestTheLiveListCountsThePeopleInPublicMatches(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		for range 24 {
			ada, bo := site.Pair()
			bo.Do(Accept(ada.Seek(Nim(), nil)))
		}
		ada, bo := site.Pair()
		time.Sleep(time.Second)
		bo.Do(Accept(ada.Seek(Nim(), nil)))
		time.Sleep(time.Second)
		newest := bo.Do(Accept(ada.Seek(Nim(), nil))).MatchID
		Start(ada, site.Nodes[0].Guest(), Nim(), nil)
		live := Get[protocol.MatchList](ada, "/matches?limit=1")
		check.Equal(t, []any{live.Playing, len(live.Matches), live.Matches[0].ID}, []any{50, 1, newest})
	})
}

func TestAnEqualOfferCanBeReused(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		ids := map[string]bool{}
		for _, game := range []*protocol.Game{Nim(3, 5), {Heaps: []int64{3, 5}, Set: []int64{}}, Nim()} {
			for _, request := range []protocol.Request{{}, {Clock: Clock(time.Minute, 0)}, {OpponentID: bo.ID}, {Private: true}} {
				request.Type, request.Game, request.Reuse = protocol.RequestSeek, game, true
				ids[ada.Do(request).SeekID] = true
			}
		}
		check.Equal(t, len(ids), 2*3+3) // two games in three ways, and an invite each time
	})
}

func TestAnInviteLastsADay(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		timed, untimed := ada.Invite(Nim(), Clock(time.Minute, 0)), ada.Invite(Nim(), nil)
		ada.Close()
		site.Skip(23 * time.Hour)
		check.Equal(t, Get[protocol.Seek](bo, "/seeks/"+timed).Player.Name, ada.Name)
		bo.Refused(protocol.OwnerAway, Accept(timed))
		id := bo.Do(Accept(untimed)).MatchID
		refusal, _ := errors.AsType[*protocol.Error](bo.Call(t.Context(), http.MethodGet, "/seeks/"+untimed, nil, nil))
		check.Equal(t, refusal.MatchID, id)

		site.Skip(time.Hour)
		bo.Refused(protocol.SeekGone, Accept(timed))
		site.Skip(24 * time.Hour)
		for _, item := range site.Items() {
			if item.Shard == store.Lobby {
				t.Errorf("%+v is left", item)
			}
		}
	})
}

func TestAKeyMakesABotsMatchStartOnce(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		request := protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(), Key: "k"}
		id := ada.Do(request).MatchID
		check.Equal(t, site.Nodes[1].Open(ada.Token).Do(request).MatchID, id)
		check.Equal(t, site.Nodes[0].Open(ada.Token).Hello.MatchIDs, []string{id})
		check.Equal(t, bo.Do(request).MatchID != id, true)
	})
}

func TestBadTermsAreRefused(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		for _, request := range []protocol.Request{
			{Game: Nim(0, 0)},
			{Game: &protocol.Game{Variant: "chess"}},
			{Game: &protocol.Game{Variant: "bounded"}},
			{Game: &protocol.Game{Variant: "octal", Code: "0.0"}},
			{Game: Nim(), First: "you"},
			{Game: Nim(), Clock: Clock(0, 0)},
		} {
			for _, request.Type = range []protocol.RequestType{protocol.RequestSeek, protocol.RequestPlayBot} {
				ada.Refused(protocol.BadRequest, request)
			}
		}
		ada.Refused(protocol.BadRequest, protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(), Level: "oracle"})
		hello := site.Nodes[0].Open(ada.Token).Hello
		check.Equal(t, len(hello.MatchIDs)+len(hello.SeekIDs), 0)
	})
}

func TestAPlayerHasOnlySoManySeeks(t *testing.T) {
	OnFakeTime(t, func(_ *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		for range 10 {
			ada.Seek(Nim(), nil)
		}
		ada.Refused(protocol.RateLimited, protocol.Request{Type: protocol.RequestSeek, Game: Nim()})
		ada.Invite(Nim(), nil)
	}, WithLimits)
}

// reader notes when it first sees each number of seeks.
type reader struct {
	mu   sync.Mutex
	seen []time.Time
}

func (r *reader) Deliver(message *feed.Message) {
	r.mu.Lock()
	defer r.mu.Unlock()
	event, _ := message.In(words.English)
	for len(r.seen) < len(event.(*protocol.Seeks).Seeks) {
		r.seen = append(r.seen, time.Now())
	}
}

func TestEachOfACrowdHearsOfEveryChangeWithinASecond(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, crowd := site.Nodes[0].Guest(), make([]reader, 1000)
		for i := range crowd {
			check.OK(t, site.Nodes[1].Lobby.Follow(t.Context(), &crowd[i]))
		}
		var made []time.Time
		for range 40 {
			ada.Seek(Nim(), nil)
			made = append(made, time.Now())
			time.Sleep(70 * time.Millisecond)
		}
		time.Sleep(time.Second)
		for i := range crowd {
			site.Nodes[1].Lobby.Unfollow(&crowd[i])
			check.Equal(t, len(crowd[i].seen), len(made))
			for seek, seen := range crowd[i].seen {
				if late := seen.Sub(made[seek]); late > time.Second {
					t.Fatalf("follower %d heard of seek %d after %v", i, seek, late)
				}
			}
		}
	})
}
