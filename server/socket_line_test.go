package server_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

// stall is longer than any clock in these tests, with its grace.
const stall = 5 * time.Second

// stallAllBut slows one node's calls to the shards of matches, except for those of some ids. It returns an id in a slow one.
func stallAllBut(n *Node, ids ...string) (slowID string) {
	spared := map[store.Shard]bool{store.Site: true, store.Lobby: true}
	for _, id := range ids {
		spared[store.ShardOf(id)] = true
	}
	for shard := range store.Shards {
		if !spared[shard] {
			n.Link.Delay(shard, stall)
		}
	}
	for slowID == "" || spared[store.ShardOf(slowID)] {
		slowID = uuid.NewString()
	}
	return slowID
}

// pipeline sends requests without waiting, and numbers them from 0.
func (s *rawSocket) pipeline(requests ...protocol.Request) {
	s.t.Helper()
	for i, request := range requests {
		request.ID = new(int64(i))
		check.OK(s.t, s.WriteJSON(request))
	}
}

// codes returns those of the next answers, which must be in order.
func (s *rawSocket) codes(count int) (codes []protocol.Code) {
	s.t.Helper()
	for len(codes) < count {
		switch event := s.next().(type) {
		case *protocol.OK:
			check.Equal(s.t, event.ID, int64(len(codes)))
			codes = append(codes, "")
		case *protocol.Failure:
			check.Equal(s.t, *event.ID, int64(len(codes)))
			codes = append(codes, event.Code)
		}
	}
	return codes
}

func TestNoFlagBeatsMovesThatWaitBehindASlowRequest(t *testing.T) {
	for _, slow := range []protocol.RequestType{protocol.RequestWatch, protocol.RequestResign} {
		t.Run(string(slow), func(t *testing.T) {
			OnFakeTime(t, func(t *testing.T, site *Site) {
				ada, bo := site.Pair()
				var ids []string
				for range 50 {
					ids = append(ids, Start(ada, bo, Nim(20), Clock(2*time.Second, 0)))
				}
				socket := open(t, site.Nodes[0], bearer(ada.Token)...)
				requests := []protocol.Request{On(stallAllBut(site.Nodes[0], ids...), slow)}
				for _, id := range ids {
					requests = append(requests, Move(id, 0, "a-20"))
				}
				time.Sleep(1999 * time.Millisecond)
				socket.pipeline(requests...)
				check.Equal(t, socket.codes(len(requests)), append([]protocol.Code{protocol.NotFound}, make([]protocol.Code, len(ids))...))
				for _, id := range ids {
					check.Equal(t, Ending(bo.Match(id)), "no_moves "+ada.Name)
				}
			})
		})
	}
}

func TestNoFlagBeatsAMoveWhileItsSocketJoinsAnotherMatch(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(20), Clock(2*time.Second, 0))
		elsewhere := site.Nodes[1].Open(ada.Token)
		stallAllBut(site.Nodes[0], id)
		for other := id; store.ShardOf(other) == store.ShardOf(id); {
			other = Start(elsewhere, bo, Nim(3, 5), nil)
		}
		time.Sleep(1999 * time.Millisecond)
		ada.Do(Move(id, 0, "a-20"))
		check.Equal(t, Ending(bo.Match(id)), "no_moves "+ada.Name)
		site.Nodes[0].Link.Mend()
		time.Sleep(stall)
	})
}

func TestAMatchThatStartsDuringASlowRequestIsFollowedAtOnce(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		seekID := ada.Invite(Nim(20), Clock(2*time.Second, 0))
		site.Nodes[0].Link.Delay(store.Lobby, stall)
		go ada.Try(protocol.Request{Type: protocol.RequestCancel, SeekID: uuid.NewString()})
		time.Sleep(time.Millisecond)

		accepted := time.Now()
		id := bo.Do(Accept(seekID)).MatchID
		check.Equal(t, Ending(ada.Sees(Is(id))), "running")
		check.Equal(t, time.Since(accepted), 50*time.Millisecond)
		bo.Do(On(id, protocol.RequestResign))
		ada.Sees(Over(id))
		check.Equal(t, time.Since(accepted), 50*time.Millisecond)
		site.Nodes[0].Link.Mend()
		time.Sleep(stall)
	})
}

func TestARequestAndTheNoticeOfItsMatchAnnounceItOnce(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		for shard := range store.Site {
			site.Nodes[0].Link.Delay(shard, 200*time.Millisecond)
		}
		id := ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(20), First: protocol.FirstMe}).MatchID
		ada.Sees(Is(id))
		time.Sleep(stall)
		check.Equal(t, len(ada.Unread()), 0)
	})
}

func TestASocketThatEndsWhileItJoinsAMatchFollowsNothing(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		ada, bo := site.Pair()
		seekID := ada.Invite(Nim(20), nil)
		stallAllBut(n)
		n.Link.Delay(store.Lobby, 100*time.Millisecond)
		go bo.Try(Accept(seekID))
		ada.Try(protocol.Request{Type: protocol.RequestCancel, SeekID: uuid.NewString()})
		ada.Close()
		time.Sleep(10 * stall)
		check.Equal(t, metric(t, n, "nimhall_matches_followed"), "0")
	})
}

func TestCommandsThatGoAheadKeepTheirOrderInAMatch(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(20), nil)
		socket := open(t, site.Nodes[0], bearer(ada.Token)...)
		slowID := stallAllBut(site.Nodes[0], id, ada.ID, bo.ID)
		site.Nodes[0].Link.Delay(store.ShardOf(id), 10*time.Millisecond)
		socket.pipeline(
			On(slowID, protocol.RequestWatch), On(id, protocol.RequestWatch),
			Move(id, 0, "a-1"), Move(id, 0, "a-2"), On(id, protocol.RequestResign),
			On(id, protocol.RequestRematch), On(id, protocol.RequestDecline),
		)
		time.Sleep(time.Second)
		check.Equal(t, bo.Match(id).Moves, []string{"a-1"})
		check.Equal(t, Ending(bo.Match(id)), "resign "+bo.Name)

		check.Equal(t, socket.codes(7), []protocol.Code{protocol.NotFound, "", "", protocol.StalePly, "", "", ""})
		check.Equal(t, bo.Do(On(id, protocol.RequestRematch)).MatchID, "") // the offer was withdrawn after it was made
	})
}

func TestASocketIsReadNoFurtherWhileItsLineIsFull(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(20), nil)
		socket := open(t, site.Nodes[0], bearer(ada.Token)...)
		requests := []protocol.Request{On(stallAllBut(site.Nodes[0], id), protocol.RequestWatch)}
		for range 10 {
			requests = append(requests, On(strings.Repeat("x", 4000), protocol.RequestUnwatch))
		}
		requests = append(requests, Move(id, 0, "a-1"))
		socket.SetPingHandler(func(string) error { return nil }) // a pong could not be written either
		go socket.pipeline(requests...)
		time.Sleep(stall - time.Second)
		check.Equal(t, len(bo.Match(id).Moves), 0)
		check.Equal(t, socket.codes(len(requests))[len(requests)-1], "")
	})
}
