package octal

import (
	"cmp"
	"flag"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"testing"
)

var long = flag.Bool("long", false, "compare with the search on larger boards, which takes minutes")

// either returns a size for the usual run, or for the long one.
func either(usual, whenLong int64) int64 {
	if *long {
		return whenLong
	}
	return usual
}

func codeOf(tb testing.TB, text string) *Code {
	tb.Helper()
	parsed, _ := Parse(text)
	code := cmp.Or(map[string]*Code{"nim": Nim, "row": Row, "lasker": Lasker, "grundy": Grundy}[text], parsed)
	if code == nil {
		tb.Fatalf("%q is no code", text)
	}
	return code
}

// A remainder is what a move leaves of a heap, the larger part first.
type remainder struct{ larger, smaller int64 }

// remainders reads a rule from its text, and shares nothing with [Code].
func remainders(rule string, size int64) (all []remainder) {
	digits := map[string]string{"nim": "0.3", "row": "0.7", "lasker": "4.3", "grundy": "4.0"}[rule]
	if digits == "" {
		digits = rule + strings.Repeat("0", int(size))
	} else {
		digits += strings.Repeat(digits[2:], int(size))
	}
	digits = strings.Replace(digits, ".", "", 1)
	for taken := range size + 1 {
		for smaller := int64(0); 2*smaller <= size-taken; smaller++ {
			larger := size - taken - smaller
			parts := min(larger, 1) + min(smaller, 1)
			if (digits[taken]-'0')>>parts&1 == 1 && (rule != "grundy" || larger != smaller) {
				all = append(all, remainder{larger, smaller})
			}
		}
	}
	return all
}

// A search solves boards from the rules alone. A board is a sorted string, with a byte for each heap.
type search struct {
	rules  []string
	misere bool
	known  map[string]bool
	moves  map[byte][]remainder
}

const sizesPerKind = 64

func (s *search) remainders(heap byte) []remainder {
	if _, found := s.moves[heap]; !found {
		s.moves[heap] = remainders(s.rules[heap/sizesPerKind], int64(heap%sizesPerKind))
	}
	return s.moves[heap]
}

func after(board string, heap int, left remainder) string {
	next, kind := slices.Delete([]byte(board), heap, heap+1), board[heap]/sizesPerKind*sizesPerKind
	for _, part := range []int64{left.larger, left.smaller} {
		if part > 0 {
			next = append(next, kind+byte(part))
		}
	}
	slices.Sort(next)
	return string(next)
}

// winners returns the set of the winning moves, and whether the board is P.
func (s *search) winners(board string) (winners map[[3]int64]bool, losing bool) {
	winners, over := map[[3]int64]bool{}, true
	for heap := range len(board) {
		for _, left := range s.remainders(board[heap]) {
			losing, solved := s.known[after(board, heap, left)]
			if !solved {
				_, losing = s.winners(after(board, heap, left))
			}
			if over = false; losing {
				winners[[3]int64{int64(heap), left.larger, left.smaller}] = true
			}
		}
	}
	s.known[board] = len(winners) == 0 && (!over || !s.misere)
	return winners, s.known[board]
}

// boards yields every board of up to so many pieces.
func boards(kinds int, pieces int64) iter.Seq[string] {
	var extend func(board []byte, room int64, yield func(string) bool) bool
	extend = func(board []byte, room int64, yield func(string) bool) bool {
		if !yield(string(board)) {
			return false
		}
		for kind := range kinds {
			for size := int64(1); size <= room; size++ {
				heap := byte(kind*sizesPerKind) + byte(size)
				if (len(board) == 0 || heap >= board[len(board)-1]) && !extend(append(board, heap), room-size, yield) {
					return false
				}
			}
		}
		return true
	}
	return func(yield func(string) bool) { extend(nil, pieces, yield) }
}

// agree compares the solver with the search on every board of some rules, in both conventions. It returns their number.
func agree(t *testing.T, pieces int64, rules ...string) (compared int) {
	t.Helper()
	codes := make([]*Code, len(rules))
	for kind, rule := range rules {
		codes[kind] = codeOf(t, rule)
	}
	for _, misere := range []bool{false, true} {
		s := &search{rules: rules, misere: misere, known: map[string]bool{}, moves: map[byte][]remainder{}}
		// One solver serves all boards, as it does all the positions of a match.
		solver := NewSolver(codes, Board{}, misere)
		for i := range solver.extent {
			solver.extent[i] = pieces
		}
		for board := range boards(len(rules), pieces) {
			var b Board
			for _, heap := range []byte(board) {
				b.Sizes, b.Kinds = append(b.Sizes, int64(heap%sizesPerKind)), append(b.Kinds, heap/sizesPerKind)
			}
			want, losing := s.winners(board)
			got := map[[3]int64]bool{}
			for heap, cut := range solver.WinningCuts(b) {
				got[[3]int64{int64(heap), max(cut.Left, cut.Right), min(cut.Left, cut.Right)}] = true
			}
			if compared++; solver.Losing(b) != losing || !maps.Equal(got, want) {
				t.Fatalf("%v, misère %t, %v: P is %t with the winners %v, want %t and %v", rules, misere, b, solver.Losing(b), got, losing, want)
			}
		}
	}
	return compared
}

func threeDigitCodes() (codes []string) {
	for n := range 1024 {
		codes = append(codes, fmt.Sprintf("%d.%03o", n/512*4, n%512))
	}
	return codes
}

func TestAllThreeDigitCodesAgreeWithSearch(t *testing.T) {
	t.Parallel()
	compared := 0
	for _, code := range threeDigitCodes() {
		compared += agree(t, either(7, 17), code)
	}
	t.Log(compared, "boards")
}

func TestNamedGamesAgreeWithSearch(t *testing.T) {
	t.Parallel()
	compared := 0
	for _, rule := range []string{
		"nim", "row", "lasker", "grundy", "0.77", "0.07", "0.137", "0.6", "0.007", "0.3033", "0.312", "4.7", "4.7777777777777777",
	} {
		compared += agree(t, either(16, 32), rule)
	}
	t.Log(compared, "boards")
}

func TestSumsAgreeWithSearch(t *testing.T) {
	t.Parallel()
	compared := agree(t, either(14, 22), "grundy", "0.6")
	for _, rules := range [][]string{{"nim", "0.77", "0.137"}, {"row", "lasker", "0.77"}, {"0.6", "4.7", "0.312"}} {
		compared += agree(t, either(10, 17), rules...)
	}
	t.Log(compared+agree(t, either(8, 14), "lasker", "0.77", "0.6", "0.75"), "boards")
}
