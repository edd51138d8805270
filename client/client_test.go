package client_test

import (
	"errors"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

func TestANewConnectionFollowsWhatTheOldOneDid(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		followed, dropped := Start(ada, bo, Nim(3, 5), nil), Start(ada, bo, Nim(3, 5), nil)
		invite := ada.Invite(Nim(), nil)
		ada.Do(On(dropped, protocol.RequestUnwatch))
		ada.Do(protocol.Request{Type: protocol.RequestLobby})
		ada.Unread()

		site.Nodes[0].Kill()
		missed := bo.Do(Accept(invite)).MatchID
		time.Sleep(time.Minute)
		site.Nodes[0].Start()
		time.Sleep(3 * time.Second)
		synctest.Wait()
		Expect[*protocol.Hello](ada, nil)
		ada.Sees(Is(followed))
		ada.Sees(Is(missed))
		Expect[*protocol.Seeks](ada, nil)
		check.Equal(t, len(ada.Unread()), 0)
	})
}

func TestPlayGoesOnThroughBrokenConnections(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		game := &protocol.Game{Variant: "bounded", K: new(int64(1)), Heaps: []int64{21}}
		id := ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: game, First: protocol.FirstMe}).MatchID
		match, err := ada.Play(t.Context(), id, func(protocol.Match) string {
			site.Nodes[0].Disconnect()
			return "a-1"
		})
		check.OK(t, err)
		check.Equal(t, Ending(match), "no_moves "+ada.Name)
		check.Equal(t, len(match.Moves), 21)
	})
}

func TestPlayWaitsOutTheLimitOnMoves(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		id := ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(1), First: protocol.FirstMe}).MatchID
		match, err := ada.Play(t.Context(), id, func(protocol.Match) string {
			for ada.Try(Move(id, 0, "a-9")) != protocol.RateLimited {
				continue // no time passes, so the limit comes, and holds for the move below
			}
			return "a-1"
		})
		check.OK(t, err)
		check.Equal(t, Ending(match), "no_moves "+ada.Name)
	}, WithLimits)
}

func TestPlayGoesOnAfterATakebackThatAnotherTabAgreedTo(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(4), nil)
		ada.Do(Move(id, 0, "a-1"))
		finished := make(chan protocol.Match)
		go func() {
			match, _ := bo.Play(t.Context(), id, func(protocol.Match) string { return "a-1" })
			finished <- match
		}()
		Expect(ada, func(moved *protocol.Moved) bool { return moved.Ply == 1 })
		takeback := protocol.Request{Type: protocol.RequestTakeback, MatchID: id, Ply: new(0)}
		ada.Do(takeback)
		site.Nodes[0].Open(bo.Token).Do(takeback)
		check.OK(t, ada.Answer(t.Context(), ada.Match(id), "a-3"))
		check.Equal(t, (<-finished).Moves, []string{"a-3", "a-1"})
	})
}

func TestARequestThatCouldCountTwiceIsNotRepeated(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		site.Nodes[0].Link.CutAfter(1)
		ada.Refused(protocol.Unavailable, protocol.Request{Type: protocol.RequestSeek, Game: Nim(), Private: true})
		check.Equal(t, len(site.Nodes[1].Open(ada.Token).Hello.SeekIDs), 1)

		ada.Close()
		_, err := ada.Request(t.Context(), protocol.Request{Type: protocol.RequestPing})
		check.Equal(t, errors.Is(err, net.ErrClosed), true)
	})
}
