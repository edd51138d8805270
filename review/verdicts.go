package review

import (
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// Verdicts returns the verdicts of [Annotate] without their reasons, which are most of its work.
func Verdicts(line protocol.Line) ([]protocol.Verdict, error) {
	p, err := rules.NewStart(line.Game)
	if err != nil {
		return nil, err
	}
	verdicts := make([]protocol.Verdict, len(line.Moves))
	for ply, text := range line.Moves {
		before := p.Outcome()
		if p, _, err = play(p, text); err != nil {
			return nil, err
		}
		verdicts[ply] = verdictOf(before, p.Outcome())
	}
	return verdicts, nil
}

func verdictOf(before, after protocol.Outcome) protocol.Verdict {
	switch {
	case before == protocol.P:
		return protocol.Doomed
	case after == protocol.P:
		return protocol.Winning
	default:
		return protocol.Blunder
	}
}

// Tally counts the moves that a player's accuracy is made from, over any number of games.
type Tally struct {
	// Chances is how often the player moved from a winning position, and Kept how often that kept the win.
	Chances, Kept int
}

// Add returns the tally with one seat's moves of a game.
func (t Tally) Add(verdicts []protocol.Verdict, seat int) Tally {
	for ply := seat; ply < len(verdicts); ply += 2 {
		if verdicts[ply] != protocol.Doomed {
			t.Chances++
		}
		if verdicts[ply] == protocol.Winning {
			t.Kept++
		}
	}
	return t
}

// Accuracy returns the share of the chances that were kept, or nil if there was none.
func (t Tally) Accuracy() *float64 {
	if t.Chances == 0 {
		return nil
	}
	return new(float64(t.Kept) / float64(t.Chances))
}
