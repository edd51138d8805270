package rules

import (
	"errors"
	"iter"
	"slices"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules/internal/octal"
)

// maxStartPieces bounds a start of the games whose heaps can split.
const maxStartPieces = 60

// takeAndBreak is the ruleset of every game in which a move takes from one heap and may break it in two. Its theory is
// in package octal, and its reasons in breaking_reason.go.
type takeAndBreak struct {
	rule   moveRule
	words  description
	deals  func() dealing
	solver *octal.Solver
	misere bool
	// likeNim is set if a heap acts as the Nim heap of its Grundy value in misère play too.
	likeNim bool
}

// newTakeAndBreak returns the ruleset of a game whose heaps all have one code.
func newTakeAndBreak(game protocol.Game, code *octal.Code, words description, shape dealing) *takeAndBreak {
	t := newMixed(game, []*octal.Code{code}, nil)
	t.words, t.deals = words, func() dealing { return shape }
	return t
}

func newMixed(game protocol.Game, codes []*octal.Code, kinds []uint8) *takeAndBreak {
	start := octal.Board{Sizes: game.Heaps, Kinds: kinds}
	if kinds != nil && len(kinds) != len(game.Heaps) {
		start = octal.Board{} // the game is only to be described
	}
	return &takeAndBreak{
		rule: moveRule{
			limit: unlimited, heaps: 1, codes: codes, kinds: kinds, form: byCuts,
			blocked:     words.New("rules.blocked.no-move"),
			blockedHeap: func(heap string) words.Message { return words.New("move.heap-has-none", "heap", heap) },
		},
		solver: octal.NewSolver(codes, start, game.Misere), misere: game.Misere,
		likeNim: !slices.ContainsFunc(codes, func(code *octal.Code) bool { return !code.Endless() }),
	}
}

func (p Position) board() octal.Board { return octal.Board{Sizes: p.heaps, Kinds: p.kinds} }

func (t *takeAndBreak) describe() description   { return t.words }
func (t *takeAndBreak) moveRule() moveRule      { return t.rule }
func (t *takeAndBreak) dealing() dealing        { return t.deals() }
func (t *takeAndBreak) losing(p Position) bool  { return t.solver.Losing(p.board()) }
func (t *takeAndBreak) grundy(p Position) int64 { return t.solver.NimSum(p.board()) }

func (t *takeAndBreak) winningMoves(p Position) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for heap, cut := range t.solver.WinningCuts(p.board()) {
			if !yield(cutting(heap, cut)) {
				return
			}
		}
	}
}

func (t *takeAndBreak) firstWinIn(p Position, chosen func(heap int) bool) (Move, bool) {
	for heap, cut := range t.solver.WinningCutsIn(p.board(), chosen) {
		return cutting(heap, cut), true
	}
	return Move{}, false
}

func (t *takeAndBreak) mayBeWild() bool { return t.misere && !t.likeNim }

func (t *takeAndBreak) checkSolvable() error {
	switch err := t.solver.Check(); {
	case err == nil:
		return nil
	case errors.Is(err, octal.ErrNoPeriod):
		return refuse.TooLarge(words.New("game.no-period", "most", octal.MaxTabled))
	case errors.Is(err, octal.ErrUntamed):
		return refuse.TooLarge(words.New("game.untamed", "most", octal.MaxTabled))
	}
	return refuse.TooLarge(words.New("game.too-wild", "mixed", len(t.rule.codes) > 1, "most", maxStartPieces))
}

// lastMoveGoal is the goal of a game that can end with pieces left.
func lastMoveGoal(misere bool) words.Message {
	return words.New("rules.goal.last-move", "misere", misere)
}
