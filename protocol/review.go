package protocol

// Line is a start and the moves played from it. It is the JSON body of POST /api/v1/reviews.
type Line struct {
	Game  Game     `json:"game"`
	Moves []string `json:"moves"`
}

// Review judges every move of a game, finished or not.
type Review struct {
	Game  Game           `json:"game"`
	Moves []ReviewedMove `json:"moves"`
	// Accuracy is each seat's winning / (winning + blunder), null for a seat that never had a win.
	Accuracy [2]*float64 `json:"accuracy"`
	// TurningPoint is the ply of the last blunder.
	TurningPoint *int `json:"turning_point"`
	// Summary tells the story of the game in one sentence. It calls the seats "the first player" and "the second player".
	Summary string `json:"summary"`
	// Final is the position after the last move.
	Final Analysis `json:"final"`
}

// ReviewedMove is one move, with what there was to know in the position before it.
type ReviewedMove struct {
	Ply     int     `json:"ply"`
	Move    string  `json:"move"`
	Before  Outcome `json:"before"`
	After   Outcome `json:"after"`
	Verdict Verdict `json:"verdict"`
	// WinningMoves are those that the player had.
	WinningMoves []string `json:"winning_moves"`
	Truncated    bool     `json:"truncated"`
	Explanation  string   `json:"explanation"`
	// Position is the one in which the move was made, and Reason is the reason for its outcome.
	Position Game   `json:"position"`
	Reason   Reason `json:"reason"`
	// ChangesTest says that another test decides the outcome after the move than before it.
	ChangesTest bool `json:"changes_test,omitempty"`
}

// Verdict judges a move by the outcomes before and after it.
type Verdict string

// The verdicts.
const (
	Winning Verdict = "winning" // from N to P
	Blunder Verdict = "blunder" // from N to N
	Doomed  Verdict = "doomed"  // from P: no move could win, so it is no mistake
)
