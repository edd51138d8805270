package protocol

// Bot is one level of the built-in opponent.
type Bot struct {
	Level string `json:"level"`
	Name  string `json:"name"`
	// Character says in one line how it plays.
	Character string `json:"character"`
}

// BotList is the reply to GET /api/v1/bots, weakest first.
type BotList struct {
	Bots []Bot `json:"bots"`
}

// BotMove is the reply to POST /api/v1/bots/{level}/move, whose body is a Game.
type BotMove struct {
	Move string `json:"move"`
}

// Puzzle is a winning position. Any winning move solves it.
type Puzzle struct {
	Game  Game  `json:"game"`
	Rules Rules `json:"rules"`
	// Difficulty runs from 1 to MaxDifficulty.
	Difficulty    int `json:"difficulty"`
	MaxDifficulty int `json:"max_difficulty"`
	// Date is the day of a daily puzzle, as 2006-01-02.
	Date string `json:"date,omitempty"`
}

// Lesson teaches one idea in a few steps on the board.
type Lesson struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Steps   []Step `json:"steps"`
}

// Step is one position of a lesson and what the learner does there.
type Step struct {
	Task Task `json:"task"`
	Game Game `json:"game"`
	// Text introduces the position and sets the task.
	Text string `json:"text"`
	// Hint is about the step's start, and is offered after a wrong try. The analysis of any position has hints too.
	Hint string `json:"hint,omitempty"`
	// Done is shown once the task is done.
	Done string `json:"done,omitempty"`
	// ShowReason puts the position's picture on the board from the start.
	ShowReason bool `json:"show_reason,omitempty"`
	// HideReason keeps pictures and reasons away altogether, since they use words that have not been taught yet.
	HideReason bool `json:"hide_reason,omitempty"`
}

// Task is what a step asks of the learner, who is always the player to move.
type Task string

// The tasks.
const (
	TaskRead  Task = "read"  // look at the position
	TaskJudge Task = "judge" // say whether it is winning or losing
	TaskMove  Task = "move"  // find any winning move
	TaskWin   Task = "win"   // play it out and beat the perfect bot
)

// LessonList is the reply to GET /api/v1/lessons, in teaching order.
type LessonList struct {
	Lessons []Lesson `json:"lessons"`
}
