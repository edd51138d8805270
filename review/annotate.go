// Package review judges every move of a game, and reads and writes games as text records.
package review

import (
	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// Annotate gives each move of a game, finished or not, its verdict and the reason for it.
// The start must be within the limits of [rules.NewStart].
func Annotate(line protocol.Line) (protocol.Review, error) { return AnnotateIn(words.English, line) }

// AnnotateIn is [Annotate] in a language. Its error is in English, until [protocol.Error.In] translates it.
func AnnotateIn(tag language.Tag, line protocol.Line) (protocol.Review, error) {
	p, err := rules.NewStart(line.Game)
	if err != nil {
		return protocol.Review{}, err
	}
	// A bad move is refused before any work goes into the moves ahead of it.
	if _, err := p.Replay(line.Moves); err != nil {
		return protocol.Review{}, err
	}
	review := protocol.Review{Game: p.Game(), Moves: make([]protocol.ReviewedMove, len(line.Moves))}
	for ply, text := range line.Moves {
		next, move, err := play(p, text)
		if err != nil {
			return protocol.Review{}, err
		}
		review.Moves[ply] = judge(tag, ply, p, move, next)
		p = next
	}
	review.Final = p.AnalyzeBrieflyIn(tag)
	review.Accuracy, review.TurningPoint = tally(review.Moves)
	review.Summary = summarize(review).In(tag)
	return review, nil
}

func play(p rules.Position, text string) (rules.Position, rules.Move, error) {
	move, err := rules.ParseMove(text)
	if err != nil {
		return rules.Position{}, rules.Move{}, err
	}
	return p.Play(move)
}

func judge(tag language.Tag, ply int, before rules.Position, move rules.Move, after rules.Position) protocol.ReviewedMove {
	analysis := before.AnalyzeBrieflyIn(tag)
	judged := protocol.ReviewedMove{
		Ply:          ply,
		Move:         move.String(),
		Before:       analysis.Outcome,
		After:        after.Outcome(),
		WinningMoves: analysis.WinningMoves,
		Truncated:    analysis.Truncated,
		Position:     analysis.Game,
		Reason:       analysis.Reason,
	}
	judged.Verdict = verdictOf(judged.Before, judged.After)
	judged.Explanation = explain(judged, cause{before}, cause{after}).In(tag)
	return judged
}

// A cause is the sentence that says why a position has its outcome.
type cause struct{ position rules.Position }

func (c cause) In(tag language.Tag) string { return c.position.CauseIn(tag) }

func explain(move protocol.ReviewedMove, before, after cause) words.Text {
	switch move.Verdict {
	case protocol.Doomed:
		return words.Sentences(words.New("review.was-losing"), before, words.New("review.no-way-to-win"))
	case protocol.Winning:
		return words.Sentences(words.New("review.was-winning"), before,
			words.New("review.opponent-losing", "move", move.Move), after)
	default:
		return words.Sentences(words.New("review.was-winning"), before,
			words.New("review.opponent-winning", "move", move.Move), after, wayToWin(move.WinningMoves))
	}
}

// wayToWin names a few of the moves.
func wayToWin(moves []string) words.Message {
	const most = 3
	if len(moves) > most {
		return words.New("review.many-ways-to-win", "moves", words.List(moves[:most]))
	}
	return words.New("review.way-to-win", "moves", words.Or(moves))
}

func tally(moves []protocol.ReviewedMove) (accuracy [2]*float64, turningPoint *int) {
	verdicts := make([]protocol.Verdict, len(moves))
	for ply, move := range moves {
		if verdicts[ply] = move.Verdict; move.Verdict == protocol.Blunder {
			turningPoint = &ply
		}
	}
	for seat := range accuracy {
		accuracy[seat] = Tally{}.Add(verdicts, seat).Accuracy()
	}
	return accuracy, turningPoint
}
