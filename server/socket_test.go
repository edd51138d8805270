package server_test

import (
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestAVisitorMayLookButNotAct(t *testing.T) {
	t.Parallel()
	n := New(t).Nodes[0]
	visitor := open(t, n)
	check.Equal(t, visitor.hello, &protocol.Hello{MatchIDs: []string{}, SeekIDs: []string{}, PoolIDs: []string{}, ChallengeIDs: []string{}})
	check.Equal(t, visitor.say(`{"type":"lobby","id":1}`).Code, "")
	for _, kind := range []string{"play_bot", "seek", "accept", "cancel", "move", "takeback", "resign", "rematch", "decline", "say", "queue", "unqueue", "room"} {
		check.Equal(t, visitor.say(`{"type":"`+kind+`"}`).Code, protocol.Unauthorized)
	}
	for _, token := range []string{"", "wrong", n.Guest().ID + ".wrong"} {
		_, status := dial(t, n, bearer(token)...)
		check.Equal(t, status, http.StatusUnauthorized)
	}
}

func TestEverySocketOfAPlayerGetsANewMatchOnce(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		tab := site.Nodes[1].Open(ada.Token)
		id := ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(), First: protocol.FirstMe}).MatchID
		time.Sleep(time.Minute)
		for _, socket := range []*Player{ada, tab} {
			socket.Sees(Is(id))
			check.Equal(t, len(socket.Unread()), 0)
		}
	})
}

func TestASocketLetsGoOfOldMatches(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		synctest.Wait()
		nodesOwn := metric(t, n, "nimhall_subscriptions")
		ada := n.Guest()
		for range 20 {
			ada.Do(On(ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(9, 9)}).MatchID, protocol.RequestResign))
		}
		check.Equal(t, metric(t, n, "nimhall_matches_followed"), "5")
		ada.Close()
		synctest.Wait()
		for _, name := range []string{"nimhall_matches_followed", "nimhall_sockets", "nimhall_overdue_deadlines"} {
			check.Equal(t, metric(t, n, name), "0")
		}
		check.Equal(t, metric(t, n, "nimhall_subscriptions"), nodesOwn)
	})
}

func TestPingsFindADeadPeer(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		n.Guest()
		mute := open(t, n)
		mute.SetPingHandler(func(string) error { return nil })
		opened := time.Now()
		check.Equal(t, mute.closeCode(), websocket.CloseAbnormalClosure)
		check.Equal(t, time.Since(opened), 50*time.Second)
		time.Sleep(time.Minute)
		check.Equal(t, metric(t, n, "nimhall_sockets"), "1")
	})
}

func TestTheMeasuredRoundTripIsRefunded(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		slow := open(t, site.Nodes[0], bearer(ada.Token)...)
		pong := slow.PingHandler()
		slow.SetPingHandler(func(nonce string) error {
			time.Sleep(400 * time.Millisecond)
			return pong(nonce)
		})
		id := Start(ada, bo, Nim(3, 5), Clock(5*time.Second, 0))
		slow.next()
		time.Sleep(4800 * time.Millisecond)
		check.Equal(t, slow.say(`{"type":"move","id":1,"match_id":"`+id+`","ply":0,"move":"a-1","lag":5000}`).Code, "")
		check.Equal(t, bo.Match(id).LeftMS[0], 200)
		check.Equal(t, metric(t, site.Nodes[0], "nimhall_move_seconds_count"), "1")
	})
}

func TestASocketThatDoesNotReadIsDroppedAndDelaysNobody(t *testing.T) {
	t.Parallel()
	site := New(t)
	n := site.Nodes[0]
	ada, bo := n.Guest(), n.Guest()
	id := Start(ada, bo, Nim(100, 100), nil)
	for range 100 {
		ada.Seek(Nim(), nil)
	}
	deaf := open(t, n)
	check.Equal(t, deaf.say(`{"type":"watch","id":1,"match_id":"`+id+`"}`).Code, "")
	for ply := 0; metric(t, n, "nimhall_slow_sockets_total") == "0"; ply++ {
		for range 20 { // each brings the whole listing
			_ = deaf.WriteMessage(websocket.TextMessage, []byte(`{"type":"lobby"}`)) // fails once it is dropped
		}
		[]*Player{ada, bo}[ply%2].Do(Move(id, ply, string(rune('a'+ply%2))+"-1"))
	}
	site.Eventually("the socket is gone", func() bool { return metric(t, n, "nimhall_sockets") == "2" })
}

func TestWhatAClientSentBeforeItLeftIsStillDone(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(3, 5), nil)
		socket := open(t, site.Nodes[0], bearer(ada.Token)...)
		site.Nodes[0].Link.Delay(store.ShardOf(id), 100*time.Millisecond)
		for _, request := range []string{`"move","id":1,"ply":0,"move":"a-1"`, `"resign","id":2`} {
			check.OK(t, socket.WriteMessage(websocket.TextMessage, []byte(`{"match_id":"`+id+`","type":`+request+`}`)))
		}
		check.OK(t, socket.WriteMessage(websocket.CloseMessage, nil))
		check.Equal(t, bo.Sees(Over(id)).Result.Reason, protocol.Resigned)
	})
}

func TestDrainClosesWithACodeThatSaysToReconnect(t *testing.T) {
	t.Parallel()
	n := New(t).Nodes[0]
	socket := open(t, n, bearer(n.Guest().Token)...)
	drained := make(chan struct{})
	go func() {
		n.Server.Drain(t.Context())
		close(drained)
	}()
	check.Equal(t, socket.closeCode(), websocket.CloseServiceRestart)
	<-drained
}

func TestWhileTheStoreIsAway(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t, redistest.Options{Durable: true})
	site := OnRedis(t, redis.URL())
	n := site.Nodes[0]
	ada, bo := site.Pair()
	id := Start(ada, bo, Nim(3, 5), nil)
	socket := open(t, n, bearer(ada.Token)...)
	move := `{"type":"move","id":1,"match_id":"` + id + `","ply":0,"move":"a-1"}`
	status := func(path string) int { return ask(t, n, http.MethodGet, path, "").status }

	redis.Kill()
	check.Equal(t, socket.say(move).Code, protocol.Unavailable)
	check.Equal(t, Expect[*protocol.Status](ada, nil).Available, false)
	check.Equal(t, []int{status("/healthz"), status("/readyz"), status("/api/v1/matches/" + id)}, []int{200, 503, 503})
	check.Equal(t, []int{status("/m/" + id), status("/api/v1/variants")}, []int{200, 200})
	check.Equal(t, ask(t, n, http.MethodGet, "/api/v1/lessons", "", "Cookie", "nimhall="+ada.Token).status, 200)
	check.Equal(t, metric(t, n, "nimhall_store_errors_total") != "0", true)

	redis.Restart()
	check.Equal(t, Expect[*protocol.Status](ada, nil).Available, true)
	check.Equal(t, status("/readyz"), 200)
	check.Equal(t, socket.say(move).Code, "")
	check.Equal(t, Expect[*protocol.Moved](bo, nil).Move, "a-1")
}

func TestMovesArePublishedOnlyWhenAnotherNodeFollows(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		home := site.Nodes[0]
		ada, bo := home.Guest(), home.Guest()
		id := Start(ada, bo, Nim(3, 5), nil)
		synctest.Wait()
		heard := metric(t, home, "nimhall_store_messages_total")
		ada.Do(Move(id, 0, "a-1"))
		check.Equal(t, metric(t, home, "nimhall_store_messages_total"), heard)

		spectator := site.Nodes[1].Open("")
		home.Link.Deafen() // so it learns of the spectator only by the revision
		spectator.Do(On(id, protocol.RequestWatch))
		bo.Do(Move(id, 1, "a-1"))
		moved := time.Now()
		check.Equal(t, Expect[*protocol.Moved](spectator, nil).Ply, 1)
		check.Equal(t, time.Since(moved), 0)
	})
}
