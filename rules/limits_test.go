package rules_test

import (
	"fmt"
	"math/big"
	"runtime"
	"slices"
	"testing"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

var widestSet = []int64{1, 2, 3, 5, 8, 13, 21, 34, 55, 60, 70, 80, 89, 90, 99, 100}

// extremes returns positions at the limits of an analysis: random heaps, all heaps tied, and one heap above a tie.
func extremes(v protocol.Variant, ks []int64) []protocol.Game {
	n, largest := 10_000, int64(maxHeap)
	if v.MinHeaps == v.MaxHeaps {
		n = v.MaxHeaps
	}
	if _, err := rules.NewPosition(withHeaps(v.Example, slices.Repeat([]int64{largest}, n)...)); err != nil {
		largest = 10_000
	}
	var games []protocol.Game
	rng := seeded()
	for _, options := range optionsOf(v, ks, [][]int64{widestSet}) {
		games = append(games,
			withHeaps(options, randomHeaps(rng, n, largest)...),
			withHeaps(options, slices.Repeat([]int64{largest}, max(v.MinHeaps, n-1))...),
			withHeaps(options, append(slices.Repeat([]int64{largest / 2}, n-1), largest)...))
	}
	// A wild game is refused at such sizes, and so is one without a period beyond its table.
	return slices.DeleteFunc(games, func(g protocol.Game) bool {
		_, err := rules.NewPosition(g)
		return protocol.CodeOf(err) == protocol.TooLarge && rules.Costly(g)
	})
}

func TestAnalysisAtTheLimits(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v protocol.Variant) {
		for _, g := range extremes(v, []int64{1000}) {
			checkAnalysis(t, position(t, g))
		}
	})
}

// The pairs are computed here by a square root of big integers, which shares nothing with the fixed-point product.
func TestWythoffIsExact(t *testing.T) {
	wythoff, rng := protocol.Game{Variant: "wythoff"}, seeded()
	differences := randomHeaps(rng, 500, maxHeap/3)
	// A Fibonacci number times the golden ratio comes nearest to a whole number.
	for a, b := int64(1), int64(2); a < maxHeap/3; a, b = b, a+b {
		differences = append(differences, a)
	}
	for _, d := range differences {
		root := new(big.Int).Mul(big.NewInt(d), big.NewInt(5*d))
		small := (d + root.Sqrt(root).Int64()) / 2
		if position(t, withHeaps(wythoff, small, small+d)).Outcome() != protocol.P {
			t.Fatalf("(%d, %d) is not P", small, small+d)
		}
		for move, heaps := range map[string][]int64{
			"a-1": {small + 1, small + d}, "b-1": {small, small + d + 1}, "a-1,b-1": {small + 1, small + d + 1},
		} {
			if got := sorted(position(t, withHeaps(wythoff, heaps...)).WinningMoves()); !slices.Contains(got, move) {
				t.Fatalf("%v has the winning moves %v, without %s", heaps, got, move)
			}
		}
	}
	if position(t, withHeaps(wythoff, 433494437, 701408733)).Outcome() != protocol.N {
		t.Error("the pair that floating point takes for P is not N")
	}
}

func TestFibonacciIsExact(t *testing.T) {
	fibonacci := protocol.Game{Variant: "fibonacci"}
	for a, b := int64(5), int64(8); a < maxHeap; a, b = b, a+b {
		for heap, want := range map[int64]protocol.Outcome{a - 1: protocol.N, a: protocol.P, a + 1: protocol.N} {
			if got := position(t, withHeaps(fibonacci, heap)).Outcome(); got != want {
				t.Errorf("a start of %d is %s, want %s", heap, got, want)
			}
		}
	}
}

func TestKaylesPeriodAgreesWithTheMex(t *testing.T) {
	values := []int64{0}
	for size := 1; size <= 400; size++ {
		var reached [32]bool
		for rest := max(0, size-2); rest < size; rest++ {
			for left := range rest + 1 {
				reached[values[left]^values[rest-left]] = true
			}
		}
		values = append(values, int64(slices.Index(reached[:], false)))
		a := position(t, protocol.Game{Variant: "kayles", Heaps: []int64{int64(size)}}).AnalyzeBriefly()
		if *a.Grundy != values[size] || len(a.WinningMoves) == 0 {
			t.Fatalf("a row of %d has the value %d and wins by %v, want %d", size, *a.Grundy, a.WinningMoves, values[size])
		}
	}
}

func TestSubtractionKeepsNoTables(t *testing.T) {
	const sets, tableSize = 400, 10_000
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := live()
	for i := range int64(sets) {
		position(t, protocol.Game{Variant: "subtraction", Set: []int64{1 + i%50, 51 + i/50}, Heaps: []int64{tableSize}})
	}
	if grown := live() - before; grown > sets*tableSize/10 {
		t.Errorf("%d sets left %d bytes behind", sets, grown)
	}
}

// BenchmarkAnalyzeWithoutAPeriod has the most heaps of all sizes, in games whose tables go all the way.
func BenchmarkAnalyzeWithoutAPeriod(b *testing.B) {
	g := game(b, `"variant":"sum","codes":["0.6","grundy","0.007","4.7777777777777777"]`)
	g = withHeaps(g, randomHeaps(seeded(), 10_000, 10_000)...)
	for b.Loop() {
		position(b, g).Analyze()
	}
}

func BenchmarkAnalyzeAtTheLimits(b *testing.B) {
	for _, v := range rules.Variants() {
		for i, g := range extremes(v, []int64{1, 2, 13, 1000}) {
			b.Run(fmt.Sprintf("%s/%d", v.ID, i), func(b *testing.B) {
				for b.Loop() {
					position(b, g).Analyze()
				}
			})
		}
	}
}

// BenchmarkMove is the rules' share of a move on the server.
func BenchmarkMove(b *testing.B) {
	p := position(b, protocol.Game{Heaps: []int64{3, 5, 7}})
	b.ReportAllocs()
	for b.Loop() {
		play(b, p, parse(b, "c-3")).Playable()
	}
}

// BenchmarkReplayAtTheLimits plays the most moves in the most heaps, which an analysis may be asked to do first.
func BenchmarkReplayAtTheLimits(b *testing.B) {
	moves := make([]string, rules.MaxMoves)
	for heap := range moves {
		moves[heap] = rules.HeapName(heap) + "-1"
	}
	for _, options := range []protocol.Game{{Variant: "nim"}, {Variant: "greedy"}, {Variant: "subtraction", Set: widestSet}} {
		start := position(b, withHeaps(options, slices.Repeat([]int64{10_000}, 10_000)...))
		b.Run(options.Variant, func(b *testing.B) {
			for b.Loop() {
				if _, err := start.Replay(moves); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkDescribe(b *testing.B) {
	for _, v := range rules.Variants() {
		b.Run(v.ID, func(b *testing.B) {
			for b.Loop() {
				rules.Describe(v.Example)
			}
		})
	}
}

func BenchmarkPlayableWithABlockedHeap(b *testing.B) {
	p := position(b, game(b, `"variant":"greedy","heaps":[3,5,7]`))
	for b.Loop() {
		p.Playable()
	}
}
