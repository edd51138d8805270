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
	now := analyse(tag, p)
	for ply, text := range line.Moves {
		p, move, err := play(now.position, text)
		if err != nil {
			return protocol.Review{}, err
		}
		next := analyse(tag, p)
		review.Moves[ply] = judge(tag, ply, now, move, next)
		now = next
	}
	review.Final = now.Analysis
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

// An analysed position reads as the sentences that say why it has its outcome.
type analysed struct {
	protocol.Analysis
	position rules.Position
}

func analyse(tag language.Tag, p rules.Position) analysed {
	return analysed{p.AnalyzeBrieflyIn(tag), p}
}

func (a analysed) In(tag language.Tag) string { return a.position.CauseIn(tag) }

func judge(tag language.Tag, ply int, before analysed, move rules.Move, after analysed) protocol.ReviewedMove {
	judged := protocol.ReviewedMove{
		Ply:          ply,
		Move:         move.String(),
		Before:       before.Outcome,
		After:        after.Outcome,
		Verdict:      verdictOf(before.Outcome, after.Outcome),
		WinningMoves: before.WinningMoves,
		Truncated:    before.Truncated,
		Position:     before.Game,
		Reason:       before.Reason,
		ChangesTest:  after.Reason.Test != "" && after.Reason.Test != before.Reason.Test,
	}
	judged.Explanation = explain(judged, before, after).In(tag)
	return judged
}

func explain(move protocol.ReviewedMove, before, after words.Text) words.Text {
	if move.ChangesTest {
		after = words.Sentences(words.New("review.changes-test"), after)
	}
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
