package review

import (
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// noWinner is what a result of a draw claims, which no finished game has.
const noWinner = -1

// winnerAfter returns the seat that wins with best play from the position after so many moves.
func winnerAfter(moves int, outcome protocol.Outcome) int {
	if outcome == protocol.P {
		return 1 - moves%2
	}
	return moves % 2
}

// addResult gives a record its winner. Each result in the text must agree with the moves and with the others: one that does
// not is the sign of another convention than the tags say.
func (h *header) addResult(record *protocol.GameRecord, final rules.Position) error {
	if final.Over() {
		winner := winnerAfter(len(record.Moves), final.Outcome())
		record.Winner, record.Ending = &winner, protocol.NoMoves
	}
	for _, result := range h.results {
		switch claimed, said := h.winnerIn(result); {
		case !said || record.Winner == nil && claimed == noWinner:
		case record.Winner == nil:
			record.Winner = &claimed
		case *record.Winner != claimed && final.Over():
			return atLine(result.line, refuse.BadRequest(words.New("record.result-against-moves",
				"text", typed.Quote(result.text, 40), "first", *record.Winner == 0, "misere", record.Game.Misere)))
		case *record.Winner != claimed:
			return atLine(result.line, refuse.BadRequest(words.New("record.two-results", "text", typed.Quote(result.text, 40))))
		}
	}
	early := []protocol.Ending{protocol.Resigned, protocol.Timeout, protocol.Abandoned}
	if ending := protocol.Ending(strings.ToLower(h.termination)); !final.Over() && record.Winner != nil && slices.Contains(early, ending) {
		record.Ending = ending
	}
	return nil
}

// winnerIn reads "1-0", "second", "First player wins" or a player's name.
func (h *header) winnerIn(result statement) (seat int, said bool) {
	if slices.Contains([]string{"1212", "0505", "draw"}, keyword(strings.ReplaceAll(result.text, "½", "12"))) {
		return noWinner, true
	}
	key := strings.Join(slices.DeleteFunc(wordsOf(result.text), func(w string) bool {
		return slices.Contains([]string{"the", "player", "wins", "won"}, w)
	}), " ")
	names := [2]string{strings.Join(wordsOf(typed.Plain(h.players[0])), " "), strings.Join(wordsOf(typed.Plain(h.players[1])), " ")}
	for _, spellings := range [][2]string{{"1 0", "0 1"}, names, {"first", "second"}, {"white", "black"}} {
		if seat = slices.Index(spellings[:], key); seat >= 0 && key != "" && spellings[0] != spellings[1] {
			return seat, true
		}
	}
	return 0, false
}
