package review

import (
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// summarize tells the story of a game in one sentence. It counts moves from 1, one for each turn of either player.
func summarize(review protocol.Review) words.Message {
	winner := [2]string{"first", "second"}[winnerAfter(len(review.Moves), review.Final.Outcome)]
	over := review.Final.Playable == nil

	if review.TurningPoint == nil {
		switch {
		case len(review.Moves) == 0 && over:
			return words.New("review.summary.won-at-once", "winner", winner)
		case len(review.Moves) == 0:
			return words.New("review.summary.not-begun", "winner", winner)
		case over:
			return words.New("review.summary.flawless", "winner", winner)
		default:
			return words.New("review.summary.flawless-so-far", "winner", winner)
		}
	}

	turn := review.Moves[*review.TurningPoint]
	if n := countBlunders(review.Moves); n > 1 {
		return words.New("review.summary.blunders", "winner", winner, "count", n, "move", turn.Move,
			"number", turn.Ply+1, "over", over)
	}
	return words.New("review.summary.blunder", "winner", winner, "move", turn.Move,
		"number", turn.Ply+1, "over", over)
}

func countBlunders(moves []protocol.ReviewedMove) (n int) {
	for _, move := range moves {
		if move.Verdict == protocol.Blunder {
			n++
		}
	}
	return n
}
