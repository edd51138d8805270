package machine

import (
	"time"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// Setup is all that is decided before a match starts.
type Setup struct {
	ID   string
	Game protocol.Game // with its heaps
	// Dealt has the options from which the game was dealt, if it was.
	Dealt   *protocol.Game
	Players [2]Player
	Clock   *protocol.Clock
	Origin  Origin
	Policy  Policy
}

// Origin is whoever started the match and has to hear of its end. The zero Origin is nobody.
type Origin struct{ Kind, ID string }

// Policy is how the origin wants the match treated.
type Policy struct {
	// Public lists the match among the live ones.
	Public bool
	// Abortable ends the match with no winner if a player runs out of time, or leaves, before their first move.
	Abortable bool
	// Takebacks lets the players agree to undo moves.
	Takebacks bool
	// Private keeps the match out of its players' totals, and out of their histories as others read those.
	Private bool
	// Patience is how long the player to move may have no socket, timed or not. Zero leaves that to the time control.
	Patience time.Duration
}

// Player is whoever has a seat, as they were at the start.
type Player struct {
	ID string
	// Name is empty for a bot and for an erased player, whose names are messages in the catalogue.
	Name    string
	Account bool
	Program bool
	// Level is set for a built-in bot.
	Level  string
	Rating *protocol.Rating
	// Erased is set once the player has been closed.
	Erased bool
}

// Bot reports whether the seat is played by the server.
func (p Player) Bot() bool { return p.Level != "" }

// People returns the ids of the players who are not built-in bots.
func (s *Setup) People() []string {
	var ids []string
	for _, player := range s.Players {
		if !player.Bot() {
			ids = append(ids, player.ID)
		}
	}
	return ids
}

var errNotSeated = protocol.Refuse(protocol.Forbidden, words.New("match.not-seated"))

// SeatOf refuses someone who does not play in the match.
func (s *Setup) SeatOf(playerID string) (int, error) {
	for seat := range s.Players {
		if s.Players[seat].ID == playerID {
			return seat, nil
		}
	}
	return 0, errNotSeated
}

// Notes are what followers are shown about the matches around this one. Whoever arranges matches writes them; the
// machine only keeps them.
type Notes struct {
	Pool   string
	RoomID string
	// Set is present in a rated match.
	Set *protocol.Set
	// Series is each seat's wins in the matches that led to this one.
	Series  [2]int
	Rematch Rematch
	// NextID is the rematch, or the second match of the set, once it has started.
	NextID string
}

// Rematch is where the players have come to in arranging one.
type Rematch struct {
	// Open says that Seat has offered a rematch, and is waiting for the answer.
	Open bool
	Seat int
	// Declined says that the other seat turned the latest offer down.
	Declined bool
	// Offers counts all that have been made.
	Offers int
}
