package octal

import (
	"errors"
	"iter"
	"strings"
	"sync"
)

// A Board is heaps that may differ in their rules.
type Board struct {
	Sizes []int64
	// Kinds has, for each heap, the place of its code in the solver's list. It is nil if that is 0 for all.
	Kinds []uint8
}

func (b Board) kind(heap int) uint8 {
	if b.Kinds == nil {
		return 0
	}
	return b.Kinds[heap]
}

// A Solver answers for one start, and for every board with no larger heap of any code and no more pieces. Making one
// builds no table. Apart from [Solver.Check], its methods are only for a start that passes that check.
type Solver struct {
	codes  []*Code
	misere bool
	extent extent
	// series and tameness have one for each code. They are small for a match, so the solver keeps them. It leaves the
	// outcome table to the cache, whose bound would mean little if every running match held on to one.
	series   func() []series
	tameness func() []*tameness
	key      func() string
}

// NewSolver returns the solver of a start.
func NewSolver(codes []*Code, start Board, misere bool) *Solver {
	s := &Solver{codes: codes, misere: misere, extent: extentOf(len(codes), start)}
	s.series, s.tameness = forEachCode(s, seriesOf), forEachCode(s, tamenessOf)
	s.key = sync.OnceValue(func() string {
		keys := make([]string, len(codes))
		for kind, code := range codes {
			keys[kind] = code.key
		}
		return strings.Join(keys, " ")
	})
	return s
}

func forEachCode[T any](s *Solver, find func(code *Code, largest int64) T) func() []T {
	return sync.OnceValue(func() []T {
		all := make([]T, len(s.codes))
		for kind, code := range s.codes {
			all[kind] = find(code, s.extent[kind])
		}
		return all
	})
}

// The reasons why a start cannot be solved.
var (
	ErrNoPeriod = errors.New("a heap is past the table of values, which proves no period")
	ErrUntamed  = errors.New("a heap is past those that are known to be tame")
	ErrTooWild  = errors.New("the table of outcomes would be too large")
)

// Check says why the start cannot be solved exactly, if it cannot. It never fills a table of outcomes.
func (s *Solver) Check() error {
	if s.misere && s.extent.surelyFits() {
		return nil
	}
	if s.misere && s.wild() {
		if _, fits := reduce(s.codes, s.extent); !fits {
			return ErrTooWild
		}
	}
	for kind, code := range s.codes {
		switch {
		case s.extent[kind] <= MaxTabled || formulas[code] != nil:
		case s.misere:
			return ErrUntamed
		case code.unequal || PeriodOf(code) == nil:
			return ErrNoPeriod
		}
	}
	return nil
}

// SurelyFits reports, without any table, that the start passes [Solver.Check] in misère play.
func (s *Solver) SurelyFits() bool { return s.extent.surelyFits() }

// wild reports whether the start has a heap that is not known to be tame.
func (s *Solver) wild() bool {
	for kind, t := range s.tameness() {
		if s.extent[kind] >= t.wild {
			return true
		}
	}
	return false
}

// table returns a table of outcomes that covers the start.
func (s *Solver) table() *outcomeTable {
	if table := outcomeTables.find(s.key(), s.extent); table != nil {
		return table()
	}
	e := s.extent.shared()
	r, fits := reduce(s.codes, e)
	if !fits {
		panic("octal: asked to solve a start that fails its check: " + s.key())
	}
	return outcomeTables.add(s.key(), e, r.bytes(), func() *outcomeTable { return fill(r) })()
}

// Value returns the Grundy value of a heap.
func (s *Solver) Value(b Board, heap int) int64 { return s.series()[b.kind(heap)].at(b.Sizes[heap]) }

// NimSum returns the Grundy value of a board.
func (s *Solver) NimSum(b Board) (sum int64) {
	series := s.series()
	for heap, size := range b.Sizes {
		sum ^= series[b.kind(heap)].at(size)
	}
	return sum
}

// A Temper is how a heap behaves in misère play.
type Temper int

// The tempers. A heap counts as wild from the first wild heap of its code on.
const (
	Fickle Temper = iota
	Firm
	Wild
)

// Temper returns the temper of a heap.
func (s *Solver) Temper(b Board, heap int) Temper {
	return s.tameness()[b.kind(heap)].temper(b.Sizes[heap])
}

// Tempers counts the heaps of each temper.
func (s *Solver) Tempers(b Board) (heaps [Wild + 1]int) {
	tameness := s.tameness()
	for heap, size := range b.Sizes {
		heaps[tameness[b.kind(heap)].temper(size)]++
	}
	return heaps
}

// NimHeap returns the size of the Nim heap that a heap of a wild board equals in every misère sum, if one is known.
func (s *Solver) NimHeap(b Board, heap int) (size int, known bool) {
	t := s.table()
	size = t.atoms.nimHeap(t.forms[b.kind(heap)][b.Sizes[heap]])
	return size, size != notNim
}

// Losing reports whether a board is P.
func (s *Solver) Losing(b Board) bool {
	if !s.misere {
		return s.NimSum(b) == 0
	}
	tempers := s.Tempers(b)
	if tempers[Wild] == 0 {
		return s.NimSum(b) == count(tempers[Firm] == 0)
	}
	t := s.table()
	return t.losing(t.sumWithout(b, -1), form{}, form{})
}

// WinningCuts yields each move that leaves a P-position, with its heap.
func (s *Solver) WinningCuts(b Board) iter.Seq2[int, Cut] {
	return s.WinningCutsIn(b, func(int) bool { return true })
}

// WinningCutsIn is [Solver.WinningCuts] for some of the heaps. It spends no time on the others.
func (s *Solver) WinningCutsIn(b Board, chosen func(heap int) bool) iter.Seq2[int, Cut] {
	return func(yield func(int, Cut) bool) {
		winners := s.winnersOf(b)
		for heap := range b.Sizes {
			if !chosen(heap) {
				continue
			}
			for cut := range winners(heap) {
				if !yield(heap, cut) {
					return
				}
			}
		}
	}
}

// PeriodOf returns the least period of a code that [MaxTabled] values prove, or nil.
func PeriodOf(code *Code) *Period {
	if period := tabulated(code, shortTable).period; period != nil {
		return period
	}
	return tabulated(code, MaxTabled).period
}

// FirstWild returns the smallest wild heap of a code, if there is one up to [MaxTabled].
func FirstWild(code *Code) (size int64, found bool) {
	size = tamenessOf(code, MaxTabled).wild
	return size, size != never
}

// Values returns the Grundy values of the heaps from 0 up to a size within [MaxTabled].
func Values(code *Code, largest int64) []int64 {
	series, values := seriesOf(code, largest), make([]int64, largest+1)
	for size := range values {
		values[size] = series.at(int64(size))
	}
	return values
}
