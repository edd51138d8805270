package progress_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func blundersOf(p *Player) protocol.Blunders { return Get[protocol.Blunders](p, "/progress/blunders") }

func awaitCounted(site *Site, id string, players ...*Player) {
	for _, p := range players {
		site.Eventually("the match is counted", func() bool { return slices.ContainsFunc(p.History(), Is(id)) })
	}
}

// play has two players play a match to its end, and returns its id.
func play(site *Site, first, second *Player, game *protocol.Game, moves ...string) string {
	id, players := Start(first, second, game, nil), []*Player{first, second}
	for ply, move := range moves {
		players[ply%2].Do(Move(id, ply, move))
	}
	awaitCounted(site, id, players...)
	return id
}

// blunder plays a match in which only the first player makes one.
func blunder(site *Site, first, second *Player) string {
	return play(site, first, second, Nim(1, 2), "b-2", "a-1")
}

func TestOwnBlundersComeBackUntilSolved(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		check.Equal(t, blundersOf(ada), protocol.Blunders{})
		older := blunder(site, ada, bo)
		newer := play(site, bo, ada, Nim(5), "a-1", "a-1", "a-3")

		first := blundersOf(ada)
		check.Equal(t, first, protocol.Blunders{Count: 2, Next: &protocol.BlunderPuzzle{
			ID: first.Next.ID, Game: *Nim(4), MatchID: newer, Ply: 1, Move: "a-1",
		}})
		check.Equal(t, blundersOf(site.Nodes[1].Open(ada.Token)), first)
		check.Equal(t, blundersOf(bo).Next.Game, *Nim(5))

		try(ada, "blunders/"+first.Next.ID, missed)
		try(ada, "blunders/"+first.Next.ID, solved) // with the answer on the screen
		second := blundersOf(ada)
		check.Equal(t, second.Count == 2 && second.Next.MatchID == older, true)
		for range 2 {
			try(ada, "blunders/"+second.Next.ID, solved)
		}
		again := blundersOf(ada)
		check.Equal(t, again.Count == 1 && again.Next.MatchID == newer, true)
		try(ada, "blunders/"+again.Next.ID, solved)
		check.Equal(t, blundersOf(ada), protocol.Blunders{})
		check.Equal(t, blundersOf(bo).Count, 1)
	})
}

func TestOneMatchGivesItsLastFewBlunders(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		play(site, ada, bo, Nim(20), slices.Repeat([]string{"a-1"}, 20)...)
		blunders := blundersOf(ada)
		check.Equal(t, blunders.Count, 5)
		check.Equal(t, blunders.Next.Game, *Nim(2))
	})
}

// throwAway plays a match until a player has blundered, and has them resign. It returns that player.
func throwAway(t *testing.T, m protocol.Match, ada, bo *Player) *Player {
	t.Helper()
	position, err := rules.NewStart(m.Game)
	check.OK(t, err)
	for ply := 0; !position.Over(); ply++ {
		mover := map[string]*Player{ada.ID: ada, bo.ID: bo}[m.Players[ply%2].ID]
		before := position
		for move := range before.Moves() {
			if position, _, _ = before.Play(move); position.Outcome() == protocol.N {
				mover.Do(Move(m.ID, ply, move.String()))
				break
			}
		}
		if before.Outcome() == protocol.N {
			mover.Do(On(m.ID, protocol.RequestResign))
			return mover
		}
	}
	t.Fatal("nobody could blunder")
	return nil
}

func TestTheFirstMatchOfASetGivesNothingAwayUntilTheSetIsOver(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		ada.Do(Queue("rated-nim"))
		bo.Do(Queue("rated-nim"))
		first := ada.Sees(Any)
		loser := throwAway(t, first, ada, bo)
		awaitCounted(site, first.ID, loser)
		check.Equal(t, blundersOf(loser), protocol.Blunders{})
		second := ada.Sees(Is(first.Set.MatchIDs[1]))
		time.Sleep(time.Second)
		check.Equal(t, blundersOf(loser), protocol.Blunders{})
		ada.Do(On(second.ID, protocol.RequestResign))
		check.Equal(t, blundersOf(loser).Next.MatchID, first.ID)
	})
}

func TestARoomGivesNothingAwayDuringADuelOrDiscovery(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		leader := site.Nodes[0].Guest()
		room, err := leader.CreateRoom(t.Context(), protocol.RoomRequest{})
		check.OK(t, err)
		for _, p := range []*Player{ada, bo} {
			_, err = p.EnterRoom(t.Context(), room.ID, "")
			check.OK(t, err)
		}
		discover := func(on bool) {
			leader.Calls(http.MethodPatch, "/rooms/"+room.ID, protocol.RoomChange{Discovery: &on}, "")
		}
		_, err = leader.StartContest(t.Context(), room.ID, protocol.ContestRequest{Format: protocol.RoundRobin, Starts: [][]int64{{3}}})
		check.OK(t, err)

		first := ada.Sees(Any)
		loser := throwAway(t, first, ada, bo)
		awaitCounted(site, first.ID, loser)
		check.Equal(t, blundersOf(loser), protocol.Blunders{})
		discover(true)
		ada.Do(On(ada.Sees(func(m protocol.Match) bool { return m.ID != first.ID }).ID, protocol.RequestResign))
		time.Sleep(5 * time.Second)
		check.Equal(t, blundersOf(loser), protocol.Blunders{})
		discover(false)
		check.Equal(t, blundersOf(loser).Next.MatchID, first.ID)
		discover(true)
		check.Equal(t, blundersOf(loser), protocol.Blunders{})

		leader.Calls(http.MethodDelete, "/rooms/"+room.ID, nil, "")
		site.Eventually("the blunder has gone with the room", func() bool { return stored(site, first.ID) == nil })
	})
}

func TestRetentionTakesABlunderWithItsMatch(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := blunder(site, ada, bo)
		check.Equal(t, blundersOf(ada).Count, 1)
		site.Eventually("the match is forgotten", func() bool { return stored(site, id) == nil })
		check.Equal(t, blundersOf(ada), protocol.Blunders{})
		check.Equal(t, stored(site, bo.ID), nil)
	}, func(config *node.Config) { config.Retention = time.Second })
}
