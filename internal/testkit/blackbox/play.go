package blackbox

import (
	"fmt"
	"slices"

	"github.com/nimhall/nimhall/protocol"
)

// Any passes every match.
func Any(protocol.Match) bool { return true }

// Over passes a match that has ended.
func Over(match protocol.Match) bool { return match.Result != nil }

// After returns a test for a match that has at least so many moves.
func After(moves int) func(protocol.Match) bool {
	return func(match protocol.Match) bool { return len(match.Moves) >= moves }
}

// Start has the guest accept a new seek or invite of the host, and returns the match's id once both follow it.
func Start(host, guest *Tab, offer protocol.Request) string {
	host.t.Helper()
	id := guest.Do(Accept(host.Do(offer).SeekID)).MatchID
	host.Sees(id, Any)
	guest.Sees(id, Any)
	return id
}

// Pair has two players meet in a pool in which nobody else waits, and returns their match.
func Pair(one, other *Tab, poolID string) protocol.Match {
	one.t.Helper()
	one.Do(Queue(poolID))
	other.Do(Queue(poolID))
	return other.Sees(one.Seated(poolID).ID, Any)
}

// LoseSet resigns what is left of the set that a match is in, and returns its second match once that has the ratings.
func (tab *Tab) LoseSet(match protocol.Match) protocol.Match {
	tab.t.Helper()
	first, second := match.Set.MatchIDs[0], match.Set.MatchIDs[1]
	if tab.Match(first).Result == nil {
		tab.Do(Resign(first))
	}
	Eventually(tab.t, func() error {
		_, err := tab.Send(Watch(second))()
		return err
	})
	tab.Do(Resign(second))
	return tab.Sees(second, func(m protocol.Match) bool { return m.Set.Changes != nil })
}

// SeatIn returns the player's seat in a match, or -1.
func (tab *Tab) SeatIn(match protocol.Match) int {
	return slices.IndexFunc(match.Players[:], func(player protocol.Player) bool { return player.ID == tab.ID })
}

// LongestGame returns the game of Nim that [Crawl] makes last for 1,200 moves.
func LongestGame() *protocol.Game { return Nim(slices.Repeat([]int64{100}, 12)...) }

// Crawl returns the move that takes one counter from each heap of the longest game in turn.
func Crawl(ply int) string { return fmt.Sprintf("%c-1", 'a'+ply%12) }

// PlayOut plays a match of Nim to its end, up to three counters at a time, and returns it. The tabs are those of its
// people, and the first must follow it.
func PlayOut(id string, tabs ...*Tab) protocol.Match {
	tabs[0].t.Helper()
	for ply := 0; ; ply++ {
		match := tabs[0].Sees(id, func(m protocol.Match) bool {
			return Over(m) || len(m.Moves) >= ply && !m.Players[len(m.Moves)%2].Bot
		})
		if Over(match) {
			return match
		}
		ply = len(match.Moves)
		mover := tabs[slices.IndexFunc(tabs, func(tab *Tab) bool { return tab.SeatIn(match) == ply%2 })]
		heap := slices.IndexFunc(match.Heaps, func(size int64) bool { return size > 0 })
		mover.Do(Move(id, ply, fmt.Sprintf("%c-%d", 'a'+heap, min(3, match.Heaps[heap]))))
	}
}
