package faults

import (
	"net/http"
	"os"
	"syscall"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/protocol"
)

func TestNobodyIsPairedWhoHasNotComeBack(t *testing.T) {
	t.Parallel()
	for name, storeFlag := range map[string]func(*testing.T) string{
		"embedded": func(t *testing.T) string { return "--data=" + t.TempDir() },
		"Redis":    func(t *testing.T) string { return "--redis=" + newRedis(t).URL() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			node := Serve(t, program, storeFlag(t))
			seeker, inviter, queuer := node.Guest("Seeker"), node.Guest("Inviter"), node.Guest("Queuer")
			seek := seeker.Do(Seek(Nim(3, 5), Clock(time.Hour))).SeekID
			invite := inviter.Do(Invite(Nim(3, 5), Clock(time.Hour))).SeekID
			queuer.Do(Queue(Rated))
			node.Stop(os.Kill)
			time.Sleep(8 * time.Second)
			node.Restart()

			ada, bo, cy := node.Guest("Ada"), node.Guest("Bo"), node.Guest("Cy")
			for kind, id := range map[string]string{"seek": seek, "invite": invite} {
				if code := ada.Try(Accept(id)); code != protocol.OwnerAway {
					t.Errorf("accepting the timed %s of a player who is gone gave %q, want owner_away", kind, code)
				}
			}
			bo.Do(Queue(Rated))
			waitUpTo(2*time.Second, func() bool { return len(bo.Known()) > 0 })
			cy.Do(Queue(Rated))
			if queuer.SeatIn(bo.Seated(Rated)) >= 0 {
				t.Fatal("a rated set has started against a player who is gone")
			}

			inviter = inviter.On(node)
			inviter.Sees(ada.Do(Accept(invite)).MatchID, Any)
		})
	}
}

func TestAStalledNodesPlayersAreToldWhatTheyLost(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	healthy, stalling := serveOn(t, redis.URL()).Visitor(), serveOn(t, redis.URL())
	ada := stalling.Guest("Ada")
	seek := ada.Do(Seek(Nim(3, 5), Clock(time.Hour))).SeekID
	invite := ada.Do(Invite(Nim(3, 5), nil)).SeekID
	ada.Do(Queue(Casual))
	// A node may lose its messages on waking. It then tells the sockets that know of an offer, as this one does from its hello.
	secondTab := ada.On(stalling)

	stalling.Signal(syscall.SIGSTOP)
	Eventually(t, func() error {
		seekGone := protocol.CodeOf(healthy.Call(http.MethodGet, "/seeks/"+seek, nil, nil)) == protocol.NotFound
		return Unless(seekGone && healthy.Waiting(Casual) == 0, "the seek or the place outlasts the stall")
	})
	stalling.Signal(syscall.SIGCONT)

	for _, tab := range []*Tab{ada, secondTab} {
		tab.Hears("the news that only her invite is left", offersOnly(invite))
	}
}

func TestAPlayerIsToldWhatAMatchWithdraws(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	node, other := serveOn(t, redis.URL()), serveOn(t, redis.URL())
	ada, bo := node.Guest("Ada"), node.Guest("Bo")
	secondTab := ada.On(other)
	invite := ada.Do(Invite(Nim(3, 5), nil)).SeekID
	ada.Do(Seek(Nim(4, 6), nil))
	ada.Do(Queue(Casual))

	Start(ada, bo, Seek(Nim(3, 5), Clock(time.Hour)))
	for _, tab := range []*Tab{ada, secondTab} {
		tab.Hears("the news that only her invite is left", offersOnly(invite))
	}
}

// offersOnly returns a test for the event that leaves a player one seek and no place.
func offersOnly(seekID string) func(string) bool {
	return Has(`"type":"offers"`, `"seek_ids":["`+seekID+`"]`, `"pool_ids":[]`)
}
