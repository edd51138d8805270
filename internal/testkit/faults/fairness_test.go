package faults

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/protocol"
)

func TestALightCallerGoesBeforeABacklogOfReviews(t *testing.T) {
	t.Parallel()
	const backlog = 16
	node := serveLimited(t)
	heavy, light := node.From(1), node.From(2)
	var served atomic.Int32
	var asking sync.WaitGroup
	defer asking.Wait()
	for range backlog {
		asking.Go(func() {
			if heavy.Call(http.MethodPost, "/reviews", longestLine(), nil) == nil {
				served.Add(1)
			}
		})
	}
	Eventually(t, func() error { return Unless(served.Load() > 0, "no review was served") })

	before := served.Load()
	light.Must(http.MethodPost, "/analysis", Nim(3, 5, 7), nil)
	if ahead := served.Load() - before; ahead > backlog/2 {
		t.Errorf("a small analysis waited for %d of another address's %d reviews", ahead, backlog)
	}
}

func TestABacklogOfBotMovesTakesItsTurn(t *testing.T) {
	t.Parallel()
	const guests, matchesEach = 4, 50
	// After this move the bot is lost, which is when it thinks hardest.
	kayles, winningMove := &protocol.Game{Variant: "kayles", Heaps: []int64{30, 29}}, "a-1@0"
	node := serveLimited(t)
	light := node.From(2).SignUp("Light").Open()
	lightMatch := light.Do(PlayBot("perfect", Nim(3, 5), nil)).MatchID
	var heavies []*Tab
	for range guests {
		heavy := node.From(1).SignUp("Heavy").Open()
		for range matchesEach {
			heavy.Do(PlayBot("perfect", kayles, nil))
		}
		heavies = append(heavies, heavy)
	}
	replies := func() (count int) {
		for _, heavy := range heavies {
			count += len(slices.DeleteFunc(heavy.Known(), func(m protocol.Match) bool { return len(m.Moves) < 2 }))
		}
		return count
	}

	for _, heavy := range heavies {
		for _, match := range heavy.Known() {
			heavy.Send(Move(match.ID, 0, winningMove))
		}
	}
	Eventually(t, func() error { return Unless(replies() > 0, "the bot has not replied") })
	before := replies()
	light.Do(Move(lightMatch, 0, "a-1"))
	light.Sees(lightMatch, After(2))
	if ahead := replies() - before; ahead > guests*matchesEach/2 {
		t.Errorf("one reply of the bot waited for %d to another address", ahead)
	}

	mostAtOnce := 0
	for range 30 {
		mostAtOnce = max(mostAtOnce, thinking(node))
		time.Sleep(20 * time.Millisecond)
	}
	if mostAtOnce > Cores {
		t.Errorf("the bot thought about %d moves at once on %d cores, and every move of a person waits among them", mostAtOnce, Cores)
	}
}

// thinking counts the node's goroutines that are choosing a bot's move.
func thinking(node *Node) (count int) {
	for stack := range strings.SplitSeq(node.Diagnostics("/debug/pprof/goroutine?debug=2"), "\n\n") {
		if strings.Contains(stack, "nimhall/bot.") {
			count++
		}
	}
	return count
}
