package protocol

import "time"

// Clock is a time control. An untimed match has none.
type Clock struct {
	InitialMS   int64 `json:"initial_ms"`
	IncrementMS int64 `json:"increment_ms"`
}

// Match is a game between two seats. Seat 0 moves first, so seat ply % 2 plays each move.
type Match struct {
	ID string `json:"id"`
	// Game is the start, with its heaps filled in.
	Game Game `json:"game"`
	// Dealt says that the server chose the start.
	Dealt     bool      `json:"dealt"`
	Rules     Rules     `json:"rules"`
	Rated     bool      `json:"rated"`
	Players   [2]Player `json:"players"`
	Clock     *Clock    `json:"clock"`
	StartedAt time.Time `json:"started_at"`
	Moves     []string  `json:"moves"`
	Standing
	// Takebacks is how many there have been. Once it is above 0, a move or a takeback must carry the same number.
	Takebacks int `json:"takebacks"`
	// TakebacksLeft is how often each seat may still ask for one. Only a running match that allows them has it.
	TakebacksLeft *[2]int `json:"takebacks_left,omitempty"`
	// TakebackRequest is the ply of a move whose player has asked to take it back, and waits for the answer.
	TakebackRequest *int `json:"takeback_request,omitempty"`
	// TakebackDeclined is the ply of a request that was turned down, until its player moves again.
	TakebackDeclined *int `json:"takeback_declined,omitempty"`
	// Pool is the pool that paired the players, for this match or the one that it is a rematch of.
	Pool string `json:"pool,omitempty"`
	// RoomID is the room whose contest the match belongs to. The players then have their names as entrants.
	RoomID string `json:"room_id,omitempty"`
	// Set is present in a rated match.
	Set *Set `json:"set,omitempty"`
	// Series is each seat's wins in the matches that led to this one, through sets and rematches.
	Series [2]int `json:"series"`
	// RematchOffer is the seat that has offered a rematch.
	RematchOffer *int `json:"rematch_offer,omitempty"`
	// RematchDeclined says that the other seat turned the latest offer down.
	RematchDeclined bool `json:"rematch_declined,omitempty"`
	// NextID is the rematch, or the second match of the set, once it has started.
	NextID string `json:"next_id,omitempty"`
	// Talk is what the players have said, in order.
	Talk []Remark `json:"talk,omitempty"`
}

// Remark is a phrase that a seat has said.
type Remark struct {
	Seat int `json:"seat"`
	Phrase
}

// MatchList is the reply to GET /api/v1/matches and GET /api/v1/players/{id}/matches, newest first.
type MatchList struct {
	Matches []Match `json:"matches"`
	// Next is the cursor of the following page, if there is one.
	Next *string `json:"next"`
	// Playing is how many people are in running public matches. Only the list of those has it.
	Playing int `json:"playing,omitempty"`
}

// Standing is the part of a match that every move replaces.
type Standing struct {
	Heaps []int64 `json:"heaps"`
	// Playable is null once the match is over.
	Playable *Playable `json:"playable"`
	// LeftMS is each seat's time as of sending, null in an untimed match.
	LeftMS *[2]int64 `json:"left_ms"`
	// HoldMS is how much longer the clocks stand still, while players come back after an outage.
	HoldMS int64 `json:"hold_ms,omitempty"`
	// Stopped says that the store has been refusing this match's moves. The clocks stand still until an event without it.
	Stopped bool    `json:"stopped,omitempty"`
	Result  *Result `json:"result"`
}

// Result says how a match ended.
type Result struct {
	// Winner is a seat, or null for an aborted match.
	Winner *int   `json:"winner"`
	Reason Ending `json:"reason"`
}

// Ending is the reason for a result.
type Ending string

// The endings.
const (
	NoMoves   Ending = "no_moves"
	Resigned  Ending = "resign"
	Timeout   Ending = "timeout"
	Abandoned Ending = "abandoned"
	Aborted   Ending = "aborted"
)

// First says who moves first, as the player who offers the match sees it.
type First string

// The choices of first mover. Left out, it is FirstRandom.
const (
	FirstMe     First = "me"
	FirstThem   First = "them"
	FirstRandom First = "random"
)

// Seek is an offer of a match: public in the lobby, or private behind an invite link.
type Seek struct {
	ID      string `json:"id"`
	Player  Player `json:"player"`
	Game    Game   `json:"game"`
	Rules   Rules  `json:"rules"`
	First   First  `json:"first"`
	Clock   *Clock `json:"clock"`
	Private bool   `json:"private"`
	// Opponent makes a private seek a challenge, which nobody else can accept.
	Opponent *Player `json:"opponent,omitempty"`
}
