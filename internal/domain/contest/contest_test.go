package contest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func field(n int) (entries []Entry) {
	for i := range n {
		entries = append(entries, Entry{ID: strconv.Itoa(i)})
	}
	return entries
}

// record adds a duel in which the first of the pair won so many points.
func record(entries []Entry, p Pair, points int) {
	for i := range entries {
		switch e := &entries[i]; e.ID {
		case p[0]:
			e.Results = append(e.Results, Result{Opponent: p[1], Points: points, Against: DuelPoints - points})
		case p[1]:
			e.Results = append(e.Results, Result{Opponent: p[0], Points: DuelPoints - points, Against: points})
		}
	}
}

func hasMet(e Entry, id string) bool {
	return slices.ContainsFunc(e.Results, func(r Result) bool { return r.Opponent == id })
}

// seated returns the ids in the pairs, sorted.
func seated(pairs []Pair) (ids []string) {
	for _, p := range pairs {
		ids = append(ids, p[:]...)
	}
	slices.Sort(ids)
	return slices.DeleteFunc(ids, func(id string) bool { return id == Bye })
}

func idsOf(entries []Entry) (ids []string) {
	for _, e := range entries {
		ids = append(ids, e.ID)
	}
	slices.Sort(ids)
	return ids
}

func TestInARoundRobinEveryoneMeetsOnce(t *testing.T) {
	for n := 2; n <= 64; n++ {
		ids, met := idsOf(field(n)), map[Pair]bool{}
		for round := 1; round <= FullRounds(n); round++ {
			pairs := RoundRobin(ids, round)
			check.Equal(t, seated(pairs), ids)
			for _, p := range pairs {
				met[Pair{min(p[0], p[1]), max(p[0], p[1])}] = true
			}
		}
		check.Equal(t, len(met), n*(n-1)/2+n%2*n) // with a bye each in an odd field
	}
}

// canBePaired tries everything.
func canBePaired(entries []Entry) bool {
	if len(entries)%2 == 1 {
		for i, e := range entries {
			if !hasMet(e, Bye) && canBePaired(slices.Concat(entries[:i], entries[i+1:])) {
				return true
			}
		}
		return false
	}
	for i := 1; i < len(entries); i++ {
		if !hasMet(entries[0], entries[i].ID) && canBePaired(slices.Concat(entries[1:i], entries[i+1:])) {
			return true
		}
	}
	return len(entries) == 0
}

func TestASwissIsPairedWheneverItCanBeAsPeopleComeAndGo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entries := field(rapid.IntRange(2, 10).Draw(t, "field"))
		for round := range 12 {
			if rapid.IntRange(0, 4).Draw(t, "latecomer") == 4 && len(entries) < 11 {
				entries = append(entries, Entry{ID: fmt.Sprint("late ", round)})
			}
			if leaver := rapid.IntRange(0, 4*len(entries)).Draw(t, "leaver") - 3*len(entries) - 1; leaver >= 0 {
				entries = slices.Delete(entries, leaver, leaver+1)
			}
			pairs, paired := Swiss(entries)
			if want := len(entries) >= 2 && canBePaired(entries); paired != want {
				t.Fatalf("paired is %v for %+v", paired, entries)
			} else if !paired {
				return
			}
			if !slices.Equal(seated(pairs), idsOf(entries)) {
				t.Fatalf("%v does not seat each of %v once", pairs, idsOf(entries))
			}
			requireSwissRules(t, entries, pairs)
			for _, p := range pairs {
				points := DuelPoints
				if p[1] != Bye {
					points = rapid.IntRange(0, DuelPoints).Draw(t, "points")
				}
				record(entries, p, points)
			}
		}
	})
}

func requireSwissRules(t *rapid.T, entries []Entry, pairs []Pair) {
	for _, p := range pairs {
		first := entries[slices.IndexFunc(entries, func(e Entry) bool { return e.ID == p[0] })]
		if hasMet(first, p[1]) {
			t.Fatalf("%v is a repeat", p)
		}
		for i, lower := range entries {
			if p[1] == Bye && lower.Points() < first.Points() && !hasMet(lower, Bye) && canBePaired(slices.Concat(entries[:i], entries[i+1:])) {
				t.Fatalf("%s has the bye, and %s is lower", first.ID, lower.ID)
			}
		}
	}
}

func TestTheMatchingIsFoundInEverySparseGraphThatHasOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		entries := field(2 + 2*rng.IntN(6))
		for a := range entries {
			for b := range a {
				if rng.IntN(10) < 7 {
					record(entries, Pair{entries[a].ID, entries[b].ID}, 1)
				}
			}
		}
		pairs, paired := pairAll(entries)
		check.Equal(t, paired, canBePaired(entries))
		for _, p := range pairs {
			first, _ := strconv.Atoi(p[0])
			check.Equal(t, hasMet(entries[first], p[1]) || !slices.Equal(seated(pairs), idsOf(entries)), false)
		}
	}
}

func TestALargeSwissMeetsByPoints(t *testing.T) {
	entries, rng := field(500), rand.New(rand.NewPCG(3, 4))
	for range 20 {
		pairs, paired := Swiss(entries)
		check.Equal(t, paired, true)
		unequal := 0
		for _, p := range pairs {
			a, _ := strconv.Atoi(p[0])
			b, _ := strconv.Atoi(p[1])
			if entries[a].Points() != entries[b].Points() {
				unequal++
			}
		}
		check.Equal(t, unequal < len(pairs)/5, true)
		for _, p := range pairs {
			record(entries, p, rng.IntN(3))
		}
	}
}

func TestAnArenaPairsAllButOneWithNoRepeatUnlessOnlyTwoAreFree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entries := field(rapid.IntRange(0, 9).Draw(t, "field"))
		for range 8 {
			var free []Waiter
			for _, e := range entries {
				if rapid.IntRange(0, 3).Draw(t, "here") < 3 {
					free = append(free, Waiter{e, time.Duration(rapid.IntRange(0, 20).Draw(t, "waited")) * time.Second})
				}
			}
			busy := rapid.Bool().Draw(t, "others are busy")
			pairs := Arena(free, busy)
			mayWait := len(free) == 2 && justMet(free[0], free[1]) && busy && min(free[0].Waited, free[1].Waited) < RepeatWait
			if want := len(free) / 2 * 2; mayWait && len(pairs) > 0 || !mayWait && len(slices.Compact(seated(pairs))) != want {
				t.Fatalf("%v were paired of %+v", pairs, free)
			}
			for _, p := range pairs {
				at := func(id string) Waiter { return free[slices.IndexFunc(free, func(w Waiter) bool { return w.ID == id })] }
				if len(free) > 2 && justMet(at(p[0]), at(p[1])) {
					t.Fatalf("%v is a repeat among %+v", p, free)
				}
				record(entries, p, rapid.IntRange(0, DuelPoints).Draw(t, "points"))
			}
		}
	})
}

func TestInAnArenaWhoeverIsLeftOverChanges(t *testing.T) {
	for _, n := range []int{3, 5, 7} {
		entries, waited := field(n), map[string]time.Duration{}
		for range 2 * n {
			var free []Waiter
			for _, e := range entries {
				free, waited[e.ID] = append(free, Waiter{e, waited[e.ID]}), time.Minute
			}
			for _, p := range Arena(free, false) {
				record(entries, p, DuelPoints)
				waited[p[0]], waited[p[1]] = 0, 0
			}
		}
		for _, e := range entries {
			check.Equal(t, len(e.Results), 2*n-2)
		}
	}
}

func TestAnArenaPairsByNearPoints(t *testing.T) {
	var free []Waiter
	for i, points := range []int{10, 0, 9, 1} {
		free = append(free, Waiter{Entry: Entry{ID: strconv.Itoa(i), Results: []Result{{Opponent: "gone", Points: points}}}})
	}
	check.Equal(t, Arena(free, false), []Pair{{"0", "2"}, {"1", "3"}})
}

func TestStandingsBreakTiesByFormatAndShareRanks(t *testing.T) {
	entries := field(4)
	for p, points := range map[Pair]int{{"0", "1"}: 2, {"0", "2"}: 1, {"0", "3"}: 1, {"1", "2"}: 2, {"1", "3"}: 2, {"2", "3"}: 1} {
		record(entries, p, points)
	}
	table := func(format protocol.Format) (rows []string) {
		for _, row := range Standings(format, entries) {
			rows = append(rows, fmt.Sprintf("%d. %s %d (%g)", row.Rank, row.EntrantID, row.Points, row.Tiebreak))
		}
		return rows
	}
	check.Equal(t, table(protocol.RoundRobin), []string{"1. 0 4 (6)", "2. 1 4 (4)", "3. 2 2 (3)", "3. 3 2 (3)"})
	check.Equal(t, table(protocol.Swiss), []string{"1. 0 4 (8)", "1. 1 4 (8)", "3. 2 2 (10)", "3. 3 2 (10)"})
	entries[0].Results = append(entries[0].Results, Result{Opponent: "gone", Against: 2, Forfeit: true})
	check.Equal(t, table(protocol.Arena), []string{"1. 1 4 (2)", "2. 0 4 (4)", "3. 2 2 (4)", "3. 3 2 (4)"})

	withBye := Standings(protocol.Swiss, []Entry{{ID: "0", Results: []Result{{Opponent: Bye, Points: ByePoints(protocol.Swiss)}}}})
	check.Equal(t, withBye, []protocol.Placing{{EntrantID: "0", Rank: 1, Points: 2}})
}

func TestInEveryGameADuelGivesEachTheWinningSideOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for _, variant := range rules.Variants() {
		for i := range 10 {
			options := variant.Example
			options.Heaps, options.Misere = nil, variant.Misere && i%2 == 0
			starts, err := DealStarts(options, rng)
			check.OK(t, err)
			first, err := rules.NewStart(starts[0])
			check.OK(t, err)
			second, err := rules.NewStart(starts[1])
			check.OK(t, err)
			check.Equal(t, first.Outcome(), second.Outcome())
		}
	}
}
