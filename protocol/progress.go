package protocol

// Progress is what a player has learnt and achieved. It is the reply to GET /api/v1/progress.
type Progress struct {
	// Lessons has those that the player has begun, by their ids.
	Lessons map[string]LessonProgress `json:"lessons"`
	// BeatenBots are the levels of the bots that the player has beaten in a match.
	BeatenBots []string `json:"beaten_bots"`
	// Streak is how many puzzles in a row the player has just solved.
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	// Daily has the first attempt at each of the last few daily puzzles that were tried, by their dates.
	Daily map[string]Attempt `json:"daily"`
}

// LessonProgress is how far a player has come in one lesson.
type LessonProgress struct {
	// Passed is how many steps lie behind the player. It goes back to 0 with the last, so a lesson can be done again.
	Passed int  `json:"passed"`
	Done   bool `json:"done"`
}

// Attempt is how a try at a puzzle ended.
type Attempt string

// The attempts.
const (
	AttemptSolved Attempt = "solved" // the first move was a winning one
	AttemptMissed Attempt = "missed" // a move was wrong, or the answer was shown
)

// AttemptReport is the body of the requests that report an attempt. Only the first report on a puzzle counts.
type AttemptReport struct {
	Attempt Attempt `json:"attempt"`
}

// StepReport is the body of PUT /api/v1/progress/lessons/{id}.
type StepReport struct {
	// Step is the one that has been passed, from 1. It counts only if it is the next.
	Step int `json:"step"`
}

// PuzzleRequest is the body of POST /api/v1/progress/puzzles.
type PuzzleRequest struct {
	// Variant is nim by default.
	Variant string `json:"variant,omitempty"`
	Misere  bool   `json:"misere,omitempty"`
	// Option is the variant's k, set, code or codes, as in a record. By default it is that of the variant's example.
	Option string `json:"option,omitempty"`
}

// OpenPuzzle is a puzzle that counts for a player's streak. It stays theirs until they have reported an attempt.
type OpenPuzzle struct {
	ID     string `json:"id"`
	Puzzle Puzzle `json:"puzzle"`
}

// ProgressImport is the body of POST /api/v1/progress/imports: what a client has kept by itself. It adds to a player's
// progress and takes nothing away. Lessons and bots that the site does not have are left out.
type ProgressImport struct {
	// Lessons are the ids of those that are done.
	Lessons    []string `json:"lessons,omitempty"`
	BeatenBots []string `json:"beaten_bots,omitempty"`
	// Streak, and the Difficulty of the next puzzle, count only for a player who has not yet reported on an open puzzle.
	Streak     int `json:"streak,omitempty"`
	Difficulty int `json:"difficulty,omitempty"`
	BestStreak int `json:"best_streak,omitempty"`
	// Daily is the date of a daily puzzle that was solved.
	Daily string `json:"daily,omitempty"`
}

// Blunders is the reply to GET /api/v1/progress/blunders.
type Blunders struct {
	// Count is how many are waiting to be solved.
	Count int `json:"count"`
	// Next is null if there are none.
	Next *BlunderPuzzle `json:"next"`
}

// BlunderPuzzle is a position from one of a player's own matches, in which they let the win go.
type BlunderPuzzle struct {
	// ID changes each time the puzzle is missed.
	ID      string `json:"id"`
	Game    Game   `json:"game"`
	MatchID string `json:"match_id"`
	Ply     int    `json:"ply"`
	// Move is the blunder.
	Move string `json:"move"`
}

// RoomLessons is the reply to GET /api/v1/rooms/{id}/lessons.
type RoomLessons struct {
	// Done has for each entrant, by their id, the ids of the lessons that they have finished since they entered.
	Done map[string][]string `json:"done"`
}
