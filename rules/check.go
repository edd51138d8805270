package rules

import (
	"cmp"
	"slices"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// MaxMoves is the length of the longest game from any start, and the most moves that are replayed.
const MaxMoves = maxStartHeaps * maxStartHeap

const (
	maxStartHeaps = 12
	maxStartHeap  = 100

	maxHeaps = 10_000
	maxHeap  = 1<<53 - 1 // past this, a JSON number is no longer exact in JavaScript

	maxK = 1_000
)

// NewPosition checks a game for analysis: up to 10,000 heaps, in most variants of up to 2^53 − 1. It may be finished.
// One that cannot be solved exactly is refused.
func NewPosition(game protocol.Game) (Position, error) {
	return solvable(newPosition(game, (*variant).checkAnalysisSize))
}

// NewStart checks a game against the narrower limits on the start of a match or a review. It may be finished.
func NewStart(game protocol.Game) (Position, error) {
	return solvable(NewReplay(game))
}

// NewReplay is [NewStart] for a game whose moves are only to be checked and played. It never works out a table, and so
// does not know if the game can be solved: unless NewStart accepts the game too, ask for no outcome before it is over.
func NewReplay(game protocol.Game) (Position, error) {
	return newPosition(game, (*variant).checkStartSize)
}

func solvable(p Position, err error) (Position, error) {
	if err != nil {
		return Position{}, err
	}
	if t, ok := p.setup.ruleset.(tabler); ok {
		if err := t.checkSolvable(); err != nil {
			return Position{}, err
		}
	}
	return p, nil
}

// Costly reports whether checking, dealing or solving a start of the game can take more than a few milliseconds: it may
// need a table, or its rules are the caller's own and may leave few starts to find. Playing its moves never does.
func Costly(game protocol.Game) bool {
	game.Heaps = nil
	v, game, err := checkOptions(game)
	if err != nil {
		return false
	}
	t, ok := v.setUp(game).(tabler)
	return ok && t.mayBeWild() || game.Code != "" || game.Codes != nil
}

// CheckMatch checks the game of a new match, and returns it with its variant named and its set in rising order.
// Its heaps may be nil: [Deal] has a start for all options that pass.
func CheckMatch(game protocol.Game) (protocol.Game, error) {
	if game.Heaps == nil {
		d, err := newDealer(game, nil)
		return d.options, err
	}
	start, err := NewStart(game)
	if err != nil {
		return protocol.Game{}, err
	}
	if start.Over() {
		return protocol.Game{}, refuse.BadRequest(words.New("game.no-move"))
	}
	return start.Game(), nil
}

func newPosition(game protocol.Game, checkSize func(*variant, []int64) error) (Position, error) {
	v, game, err := checkOptions(game)
	if err != nil {
		return Position{}, err
	}
	if err := cmp.Or(v.checkHeaps(game.Heaps), checkCodesFit(game), checkSize(v, game.Heaps)); err != nil {
		return Position{}, err
	}
	return newSetup(v, game).position(), nil
}

// checkOptions checks all but the heaps, and returns a canonical copy of the game.
func checkOptions(game protocol.Game) (*variant, protocol.Game, error) {
	v, err := findVariant(game.Variant)
	if err != nil {
		return nil, protocol.Game{}, err
	}
	game = v.own(game)
	game.Set = slices.Compact(slices.Sorted(slices.Values(game.Set)))
	for _, kind := range optionKinds {
		if err := v.checkOption(kind, game); err != nil {
			return nil, protocol.Game{}, err
		}
	}
	return v, game, nil
}

// checkHeaps applies the rules of the variant, as opposed to the limits on size.
func (v *variant) checkHeaps(heaps []int64) error {
	least := v.minHeaps
	if least == v.maxHeaps && len(heaps) != least {
		return refuse.BadRequest(words.New("game.exact-heaps", "variant", v.name, "wanted", least, "count", len(heaps)))
	}
	if len(heaps) < least {
		return refuse.BadRequest(words.New("game.too-few-heaps", "variant", v.name, "least", least, "count", len(heaps)))
	}
	for i, size := range heaps {
		if size < 0 {
			return refuse.BadRequest(words.New("game.negative-heap", "heap", HeapName(i), "size", size))
		}
	}
	return nil
}

func (v *variant) checkAnalysisSize(heaps []int64) error {
	return checkSize(false, heaps, maxHeaps, cmp.Or(v.heapLimit, maxHeap))
}

func (v *variant) checkStartSize(heaps []int64) error {
	if err := checkSize(true, heaps, v.maxHeaps, cmp.Or(v.pieceLimit, maxStartHeap)); err != nil {
		return err
	}
	if total := sum(heaps); v.pieceLimit > 0 && total > v.pieceLimit {
		return refuse.TooLarge(words.New("game.too-many-pieces", "variant", v.name, "most", v.pieceLimit, "count", total))
	}
	return nil
}

// checkSize calls the heaps a start or a position, as isStart says.
func checkSize(isStart bool, heaps []int64, mostHeaps int, largest int64) error {
	if len(heaps) > mostHeaps {
		return refuse.TooLarge(words.New("game.too-many-heaps", "start", isStart, "most", mostHeaps, "count", len(heaps)))
	}
	for i, size := range heaps {
		if size > largest {
			return refuse.TooLarge(words.New("game.heap-too-large", "start", isStart, "most", largest, "heap", HeapName(i),
				"size", size))
		}
	}
	return nil
}

// sum is for the heaps of a start. Those of an analysis could overflow it.
func sum(heaps []int64) (total int64) {
	for _, size := range heaps {
		total += size
	}
	return total
}
