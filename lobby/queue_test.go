package lobby

import (
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

func TestPairingPrefersCloseRatingsAndWidens(t *testing.T) {
	expert, novice, peer, neighbor := waiter{"e", 2100, 0}, waiter{"n", 1500, 0}, waiter{"p", 1510, 0}, waiter{"x", 1590, 0}
	check.Equal(t, pair([]waiter{expert, novice, neighbor, peer}, 0), [][2]waiter{{novice, peer}})
	check.Equal(t, len(pair([]waiter{expert, novice}, 9_900)), 0)
	check.Equal(t, pair([]waiter{expert, novice}, 10_000), [][2]waiter{{expert, novice}})
}

func TestPairingSeatsNobodyTwiceAndLeavesNoPairOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const now = 20_000
		var waiters []waiter
		for i, rating := range rapid.SliceOf(rapid.IntRange(500, 3000)).Draw(t, "ratings") {
			w := waiter{strconv.Itoa(i), rating, siteclock.Time(rapid.IntRange(0, now).Draw(t, "since"))}
			if parsed, err := parseWaiter(w.entry()); err != nil || parsed != w {
				t.Fatalf("%v reads back as %v, %v", w, parsed, err)
			}
			waiters = append(waiters, w)
		}
		seated := map[waiter]int{}
		for _, p := range pair(waiters, now) {
			seated[p[0]]++
			seated[p[1]]++
			if gap(p[0], p[1]) > tolerance(p[0], p[1], now) || seated[p[0]] > 1 || seated[p[1]] > 1 {
				t.Fatalf("bad pair %v", p)
			}
		}
		for _, a := range waiters {
			for _, b := range waiters {
				if a != b && seated[a]+seated[b] == 0 && gap(a, b) <= tolerance(a, b, now) {
					t.Fatalf("%v and %v were left waiting", a, b)
				}
			}
		}
	})
}
