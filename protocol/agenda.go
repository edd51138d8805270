package protocol

// Agenda is all that a player has going. It comes after an agenda request and whenever any of it changes, and replaces
// the one before. It may also come when nothing has changed. A move is no change: follow a match to know whose turn it is.
type Agenda struct {
	Player Player `json:"player"`
	// PoolIDs are the pools in which the player is waiting.
	PoolIDs []string `json:"pool_ids"`
	// Seeks are the player's own public seeks, invites and challenges.
	Seeks []Seek `json:"seeks"`
	// Challenges are those that others have made to the player.
	Challenges []Seek `json:"challenges"`
	// Lapses are the latest seeks and places that have ended with no match, and not by the player's own doing.
	Lapses []Lapse `json:"lapses"`
	// Rematches are the latest 20 finished matches with an open offer of a rematch, from either seat.
	Rematches []Match `json:"rematches"`
	// Running are the player's running matches.
	Running []RunningMatch `json:"running"`
	// InSet says that the player is in a rated set, in the pause between its matches too.
	InSet bool `json:"in_set,omitempty"`
	// Results are the latest 10 matches that have ended without an act of the player's, until each is dismissed.
	Results []Match `json:"results"`
}

// Type returns "agenda".
func (*Agenda) Type() string { return "agenda" }

// RunningMatch is one of a player's matches that has no result yet.
type RunningMatch struct {
	ID string `json:"id"`
	// Deadline is present in an untimed match outside a room.
	Deadline *MoveDeadline `json:"deadline,omitempty"`
}

// MoveDeadline says how long a match waits for a move before it counts as abandoned.
type MoveDeadline struct {
	// LeftMS is the time for the move at Ply, as of sending. Each later move has LimitMS.
	Ply     int   `json:"ply"`
	LeftMS  int64 `json:"left_ms"`
	LimitMS int64 `json:"limit_ms"`
}

// Lapse is a seek or a place that its owner has lost. It is listed until it is dismissed, and for an hour if the cause
// is "away", or else for a day.
type Lapse struct {
	// ID is the seek_id to dismiss it by.
	ID    string     `json:"id"`
	Cause LapseCause `json:"cause"`
	// PoolID is present for a place, and Seek for anything else.
	PoolID string `json:"pool_id,omitempty"`
	Seek   *Seek  `json:"seek,omitempty"`
}

// LapseCause is why a seek or a place has ended.
type LapseCause string

// The causes.
const (
	LapseAway     LapseCause = "away"
	LapseExpired  LapseCause = "expired"
	LapseDeclined LapseCause = "declined"
)

// Opponents is the reply to GET /api/v1/opponents.
type Opponents struct {
	// Recent are the last 10 people that the caller has played outside rooms, the latest first, less the blocked ones.
	Recent []Opponent `json:"recent"`
	// Blocked are those who cannot challenge the caller, offer them a rematch or accept their seeks.
	Blocked []Player `json:"blocked"`
}

// Opponent is someone whom the caller has played.
type Opponent struct {
	Player
	Online bool `json:"online"`
}
