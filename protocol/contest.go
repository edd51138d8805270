package protocol

// Format is how a contest pairs its entrants.
type Format string

// The formats. Left out, it is Arena.
const (
	Arena      Format = "arena"
	RoundRobin Format = "round_robin"
	Swiss      Format = "swiss"
)

// ContestState is how far a contest has come.
type ContestState string

// The states. A paused contest starts no new duels.
const (
	ContestRunning ContestState = "running"
	ContestPaused  ContestState = "paused"
	ContestOver    ContestState = "over"
)

// ContestEnding is why a contest is over.
type ContestEnding string

// The endings of a contest.
const (
	EndedAsPlanned  ContestEnding = "completed"
	EndedByLeader   ContestEnding = "leader"
	EndedUnpairable ContestEnding = "no_pairing" // a Swiss had no round left without a repeat
)

// ContestRequest is the body of POST /api/v1/rooms/{id}/contests.
type ContestRequest struct {
	Format Format `json:"format,omitempty"`
	// Game is dealt unless it has heaps, or there are starts. Left out, it is Nim.
	Game  *Game  `json:"game,omitempty"`
	Clock *Clock `json:"clock,omitempty"`
	// BreakMS is the pause after each match, up to 10 minutes. Left out, it is 10 s.
	BreakMS *int64 `json:"break_ms,omitempty"`
	// Rounds is for a Swiss, from 1 to 20. Left out, it is enough to find a winner.
	Rounds *int `json:"rounds,omitempty"`
	// DurationMS is for an arena, from 5 s to 24 h. Left out, it is 10 minutes. A pause does not count.
	DurationMS *int64 `json:"duration_ms,omitempty"`
	// Starts lists up to 100 sets of heaps for the game, which the duels use in turn.
	Starts [][]int64 `json:"starts,omitempty"`
}

// ContestChange is the body of PATCH /api/v1/rooms/{id}/contests/{contest}.
type ContestChange struct {
	State ContestState `json:"state"`
}

// Contest is one activity in a room. It is made of duels: two matches between two entrants, in which each has the winning
// side once. Each match won is a point.
type Contest struct {
	ID string `json:"id"`
	// Number counts the room's contests from 1.
	Number  int           `json:"number"`
	Format  Format        `json:"format"`
	State   ContestState  `json:"state"`
	Ending  ContestEnding `json:"ending,omitempty"`
	Game    Game          `json:"game"`
	Rules   Rules         `json:"rules"`
	Clock   *Clock        `json:"clock"`
	BreakMS int64         `json:"break_ms"`
	// Round is the present one of Rounds. Both are 0 in an arena.
	Round  int `json:"round"`
	Rounds int `json:"rounds"`
	// LeftMS is how much longer an arena starts duels, as of sending. It stands still during a pause.
	LeftMS *int64 `json:"left_ms,omitempty"`
	// Standings has the best first.
	Standings []Placing `json:"standings"`
	// Chart has an entry for each of the request's starts.
	Chart []StartResults `json:"chart,omitempty"`
}

// Placing is one entrant's row in the standings.
type Placing struct {
	EntrantID string `json:"entrant_id"`
	Name      string `json:"name"`
	// Program is as in an entrant.
	Program bool `json:"program,omitempty"`
	// Rank is shared by those who are equal in points and in the tiebreak.
	Rank   int `json:"rank"`
	Points int `json:"points"`
	// Tiebreak is the Sonneborn–Berger score in a round robin and the Buchholz score in a Swiss, where more is better. In an
	// arena it is the losses, where fewer is better.
	Tiebreak float64 `json:"tiebreak"`
	// Wins and Losses count matches, those that were not played too. A bye is neither.
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	// Forfeits counts the duels that the entrant was away for.
	Forfeits int `json:"forfeits"`
	// Accuracy is as in a review, over all the entrant's matches. During discovery it is null for all but the leader.
	Accuracy *float64 `json:"accuracy"`
	// Left says that the entrant is no longer in the room.
	Left bool `json:"left,omitempty"`
	// Against is the row of a round robin's crosstable: the points won from each entrant who has been met, by their id.
	Against map[string]int `json:"against,omitempty"`
}

// StartResults says how the matches from one start went. It counts those that were played to the last move.
type StartResults struct {
	Heaps         []int64 `json:"heaps"`
	Matches       int     `json:"matches"`
	FirstMoverWon int     `json:"first_mover_won"`
	// Outcome is the truth. Nobody gets it during discovery.
	Outcome Outcome `json:"outcome,omitempty"`
}

// Duel is two matches between two entrants, or a bye.
type Duel struct {
	// Number counts a contest's duels from 1.
	Number int `json:"number"`
	Round  int `json:"round"`
	// Entrants has null as its second in a bye. The first moves first in the first match.
	Entrants [2]*string `json:"entrants"`
	// MatchIDs are those that have started.
	MatchIDs []string `json:"match_ids"`
	// Points is null until the duel is over.
	Points *[2]int `json:"points"`
	// Forfeited says which entrants were away.
	Forfeited [2]bool `json:"forfeited"`
	// Corrected says that the leader has set the points.
	Corrected bool `json:"corrected,omitempty"`
}

// DuelList is the reply to GET /api/v1/rooms/{id}/contests/{contest}/duels, oldest first.
type DuelList struct {
	Duels []Duel `json:"duels"`
	// Next is the cursor of the following page, if there is one.
	Next *string `json:"next"`
}

// DuelChange is the body of PATCH /api/v1/rooms/{id}/contests/{contest}/duels/{number}, for a duel that is over.
type DuelChange struct {
	// Points are two numbers from 0 that make at most 2.
	Points []int `json:"points"`
}

// Plan is a lesson that needs no preparation: a few contests, each with a note for the teacher.
type Plan struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	// Discovery says that the lesson begins with that on.
	Discovery bool       `json:"discovery"`
	Parts     []PlanPart `json:"parts"`
}

// PlanPart is one contest of a plan.
type PlanPart struct {
	Title   string         `json:"title"`
	Note    string         `json:"note"`
	Contest ContestRequest `json:"contest"`
}

// PlanList is the reply to GET /api/v1/plans.
type PlanList struct {
	Plans []Plan `json:"plans"`
}
