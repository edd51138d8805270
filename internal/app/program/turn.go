package program

import (
	"encoding/json"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// maxLegal is how many legal moves a program is told of.
const maxLegal = 10_000

// Turn is a position in which a program is to move.
type Turn struct {
	// Line is how the match came to the position.
	protocol.Line
	Position rules.Position
	// LeftMS is what the program is told of its time.
	LeftMS *int64
}

// encode returns the line that the program reads.
func (t Turn) encode() []byte {
	var legal []string
	for move := range t.Position.Moves() {
		if legal = append(legal, move.String()); len(legal) == maxLegal {
			break
		}
	}
	line, _ := json.Marshal(struct { // which has nothing that could fail
		Game     protocol.Game      `json:"game"`
		Moves    []string           `json:"moves"`
		Heaps    []int64            `json:"heaps"`
		Legal    []string           `json:"legal"`
		Playable *protocol.Playable `json:"playable"`
		LeftMS   *int64             `json:"left_ms"`
	}{t.Game, append([]string{}, t.Moves...), t.Position.Heaps(), legal, t.Position.Playable(), t.LeftMS})
	return append(line, '\n')
}

// judge returns the move in a program's answer, in canonical form.
func (t Turn) judge(answer string) (rules.Move, *FaultError) {
	move, err := rules.ParseMove(answer)
	if err != nil {
		return move, faultf(IllegalMove, `It printed %s, which is not a move such as "a-2". Notes belong on standard error.`, quote(answer))
	}
	if _, move, err = t.Position.Play(move); err != nil {
		return move, faultf(IllegalMove, "It played %s. %v", quote(answer), err)
	}
	return move, nil
}
