package octal

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func oneHeap(code *Code, size int64, misere bool) (*Solver, Board) {
	b := Board{Sizes: []int64{size}}
	return NewSolver([]*Code{code}, b, misere), b
}

// mexValues works the values out from the rule's text.
func mexValues(rule string, largest int64) (values []int64) {
	for size := range largest + 1 {
		reached := make([]bool, 2*size+2)
		for _, left := range remainders(rule, size) {
			reached[values[left.larger]^values[left.smaller]] = true
		}
		values = append(values, int64(slices.Index(reached, false)))
	}
	return values
}

// Heaps are taken well past the table that proves the period, and 0.777 past the values that fit in a word.
func TestLongHeapsAgreeWithTheMex(t *testing.T) {
	t.Parallel()
	for rule, largest := range map[string]int64{
		"0.137": 420, "0.77": 300, "0.4": 300, "4.12": 300, "0.3033": 200, "0.777": 660, "grundy": 200, "lasker": 130, "row": 70,
	} {
		code, values := codeOf(t, rule), mexValues(rule, largest)
		if got := Values(code, largest); !slices.Equal(got, values) {
			t.Fatalf("%s has the values %v, want %v", rule, got, values)
		}
		find := seriesOf(code, largest).finder()
		for size := largest - 12; size <= largest; size++ {
			want := map[int64][]Cut{}
			for cut := range code.Cuts(size) {
				value := values[cut.Left] ^ values[cut.Right]
				want[value] = append(want[value], cut)
			}
			for wanted := range 2 * slices.Max(values) {
				got := slices.SortedFunc(find(size, wanted), func(a, b Cut) int { return int((a.Amount-b.Amount)*1000 + a.Left - b.Left) })
				if !slices.Equal(got, want[wanted]) {
					t.Fatalf("%s: a heap of %d has the cuts %v to %d, want %v", rule, size, got, wanted, want[wanted])
				}
			}
		}
	}
}

func TestAPeriodNeedsItsProof(t *testing.T) {
	// These begin with so many zeros that a proof from heap 0 would find them all zero.
	for rule, want := range map[string]Period{"0.4": {34, 54}, "0.137": {34, 52}, "0.0": {1, 0}, "4.0": {2, 1}} {
		if got := PeriodOf(codeOf(t, rule)); got == nil || *got != want {
			t.Errorf("%s has the period %v, want %v", rule, got, want)
		}
	}
	kayles := tabulated(Kayles, MaxTabled).values
	const needed = 2*71 + 2*12 + 2
	if provePeriod(Kayles, kayles[:needed-1]) != nil || provePeriod(Kayles, kayles[:needed]) == nil {
		t.Errorf("the period of Kayles is not proved by exactly %d values", needed)
	}
	if got := PeriodOf(codeOf(t, "0.6")); got != nil {
		t.Errorf("Officers has the period %v", got)
	}
}

func TestHugeHeapsAreAnswered(t *testing.T) {
	for _, rule := range []string{"0.137", "0.77", "nim", "row", "lasker"} {
		for size := int64(1e15); size < 1e15+40; size++ {
			code := codeOf(t, rule)
			s, b := oneHeap(code, size, code.Endless() && size%2 == 0)
			if err := s.Check(); err != nil {
				t.Fatal(err)
			}
			found := 0
			for _, cut := range s.WinningCuts(b) {
				if cut.Amount+cut.Left+cut.Right != size || !code.Allows(cut) || !s.Losing(Board{Sizes: []int64{cut.Left, cut.Right}}) {
					t.Fatalf("%s: %v does not win a heap of %d", rule, cut, size)
				}
				if found++; found == 50 {
					break
				}
			}
			if s.Losing(b) != (found == 0) {
				t.Errorf("%s: a heap of %d has %d winning cuts", rule, size, found)
			}
		}
	}
}

func mixed(tb testing.TB, rules string, sizes ...int64) (*Solver, Board) {
	var codes []*Code
	b := Board{Sizes: sizes}
	for rule := range strings.FieldsSeq(rules) {
		codes = append(codes, codeOf(tb, rule))
	}
	for heap := range sizes {
		b.Kinds = append(b.Kinds, uint8(heap%len(codes)))
	}
	return NewSolver(codes, b, true), b
}

func TestWhatCannotBeSolvedIsRefused(t *testing.T) {
	for _, c := range []struct {
		rule   string
		size   int64
		misere bool
		want   error
	}{
		{"0.6", MaxTabled, false, nil},
		{"0.6", MaxTabled + 1, false, ErrNoPeriod},
		{"grundy", MaxTabled + 1, false, ErrNoPeriod},
		{"0.333", MaxTabled, true, nil},
		{"0.333", MaxTabled + 1, true, ErrUntamed},
		{"0.137", MaxWildPieces, true, nil},
		{"0.137", 1e15, true, ErrTooWild},
		{"4.7777777777777777", alwaysFits, true, nil},
		{"4.7777777777777777", alwaysFits + 1, true, ErrTooWild},
	} {
		s, _ := oneHeap(codeOf(t, c.rule), c.size, c.misere)
		if err := s.Check(); !errors.Is(err, c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
	if s, _ := mixed(t, "4.7 4.77 0.777 0.76", 15, 15, 15, 15); !errors.Is(s.Check(), ErrTooWild) {
		t.Error("four wild games fit in a table")
	}
}

func TestHeapsReduce(t *testing.T) {
	for rule, want := range map[string]struct{ wild, entries int64 }{
		"0.77": {5, 59_064}, "0.137": {9, 2_913}, "0.6": {7, 9_803}, "grundy": {13, 650}, "4.7": {5, 155_421},
	} {
		code := codeOf(t, rule)
		r, _ := reduce([]*Code{code}, extent{alwaysFits, alwaysFits})
		if wild, _ := FirstWild(code); wild != want.wild || int64(r.counts.total()) > want.entries {
			t.Errorf("%s is wild from %d and has %d entries, want %+v", rule, wild, r.counts.total(), want)
		}
	}
}

// A heap that is said to act as a Nim heap must do so beside anything.
func TestAHeapActsAsItsNimHeap(t *testing.T) {
	rng, checked := rand.New(rand.NewPCG(1, 6)), 0
	for _, rule := range []string{"0.77", "0.137", "0.6", "grundy", "0.07"} {
		s, _ := mixed(t, rule+" nim", 16, 8, 16)
		for range 200 {
			b := Board{Sizes: []int64{rng.Int64N(17), rng.Int64N(17), rng.Int64N(8)}, Kinds: []uint8{0, 0, 1}}
			if size, known := s.NimHeap(b, 0); known {
				replaced := Board{Sizes: []int64{int64(size), b.Sizes[1], b.Sizes[2]}, Kinds: []uint8{1, 0, 1}}
				if checked++; s.Losing(b) != s.Losing(replaced) {
					t.Fatalf("%s: the first of %v does not act as a Nim heap of %d", rule, b.Sizes, size)
				}
			}
		}
	}
	if checked < 200 {
		t.Errorf("only %d heaps were Nim heaps", checked)
	}
}

func TestATableIsBuiltOnceForAllWhoAsk(t *testing.T) {
	c, release := newCache[int](1<<20), make(chan struct{})
	var builds atomic.Int32
	var crowd sync.WaitGroup
	for i := range int64(20) {
		table := c.add("wild", []int64{60 - i}, 100, func() int { builds.Add(1); <-release; return 7 })
		crowd.Go(func() { table() })
	}
	if got := c.add("other", nil, 100, func() int { return 8 })(); got != 8 {
		t.Errorf("another table, built meanwhile, is %d", got)
	}
	close(release)
	if crowd.Wait(); builds.Load() != 1 || c.find("wild", []int64{61}) != nil {
		t.Errorf("the table was built %d times, or serves a larger board", builds.Load())
	}
}

func TestTheCacheKeepsWhatWasUsedLast(t *testing.T) {
	const kept, bytes = 10, 1000
	c := newCache[int](kept * (bytes + entryBytes))
	for i := range 100 {
		c.add(fmt.Sprint(i), nil, bytes, func() int { return i })
		c.find("0", nil)
	}
	if len(c.byKey) != kept || c.recent.Len() != kept || c.find("0", nil) == nil || c.find("99", nil) == nil {
		t.Errorf("the cache has %d keys and %d entries", len(c.byKey), c.recent.Len())
	}
}

func forgetTables() {
	outcomeTables, valueTables, tamenessFor = newCache[*outcomeTable](32<<20), newCache[*valueTable](16<<20), newCache[*tameness](8<<20)
}

var wildBoards = []struct {
	rules string
	sizes []int64
}{
	{"0.77", []int64{60}},
	{"0.137", []int64{60}},
	{"grundy", []int64{60}},
	{"4.7777777777777777", []int64{60}},
	{"0.7777777777777777", []int64{60}},
	{"0.77", []int64{11, 13, 17, 19}},
	{"0.77 0.137 grundy", []int64{20, 20, 20}},
	{"0.137", []int64{100}},
}

func BenchmarkMisere(b *testing.B) {
	for _, cold := range []bool{true, false} {
		for _, board := range wildBoards {
			b.Run(fmt.Sprintf("cold=%t/%s/%v", cold, board.rules, board.sizes), func(b *testing.B) {
				solve := func() {
					s, start := mixed(b, board.rules, board.sizes...)
					if err := s.Check(); err != nil {
						b.Fatal(err)
					}
					for range s.WinningCuts(start) {
						continue
					}
				}
				for solve(); b.Loop(); solve() {
					if cold {
						forgetTables()
					}
				}
			})
		}
	}
}

func BenchmarkColdValues(b *testing.B) {
	for _, rule := range []string{"0.137", "0.156", "0.6", "4.7777777777777777"} {
		b.Run(rule, func(b *testing.B) {
			for b.Loop() {
				forgetTables()
				PeriodOf(codeOf(b, rule))
			}
		})
	}
}

// BenchmarkLargestTables draws a code or a sum for each run, and solves the largest board of it that is not refused.
// It reports the slowest, and logs which that was.
func BenchmarkLargestTables(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 6))
	var slowest, slowestCheck time.Duration
	var which string
	for b.Loop() {
		rules := make([]string, 1+rng.IntN(2)*rng.IntN(4))
		for i := range rules {
			digits := []string{"01234567", "4567", "7776", "00007"}[rng.IntN(4)]
			rules[i] = []string{"0.", "4."}[rng.IntN(2)]
			for range 1 + rng.IntN(MaxDigits) {
				rules[i] += string(digits[rng.IntN(len(digits))])
			}
		}
		for size := MaxWildPieces / int64(len(rules)); ; size-- {
			forgetTables()
			began := time.Now()
			s, start := mixed(b, strings.Join(rules, " "), slices.Repeat([]int64{size}, len(rules))...)
			err := s.Check()
			if slowestCheck = max(slowestCheck, time.Since(began)); err != nil {
				continue
			}
			if s.Losing(start); time.Since(began) > slowest {
				slowest, which = time.Since(began), fmt.Sprint(rules, start.Sizes)
			}
			break
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
	b.ReportMetric(slowestCheck.Seconds()*1000, "ms/slowest-check")
	b.Log(which)
}
