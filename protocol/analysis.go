package protocol

// Outcome is the class of a position under perfect play.
type Outcome string

// The outcomes.
const (
	P Outcome = "P" // the player to move loses
	N Outcome = "N" // the player to move wins
)

// Analysis is the reply to POST /api/v1/analysis. The request is a Game, with an optional "moves" to play first.
type Analysis struct {
	// Game is the position that was analysed.
	Game         Game     `json:"game"`
	Outcome      Outcome  `json:"outcome"`
	WinningMoves []string `json:"winning_moves"`
	// Truncated says that there may be more winning moves than are listed.
	Truncated bool `json:"truncated"`
	// Grundy is the Sprague–Grundy value, where the variant has one.
	Grundy *int64 `json:"grundy"`
	// Period is that of an octal game's Grundy values. It is null if 10,000 values prove none, in misère play, and in
	// other variants.
	Period *Period `json:"period"`
	// Explanation is the reason for the outcome in the terms of mathematics, with this position's own numbers.
	Explanation string `json:"explanation"`
	Reason      Reason `json:"reason"`
	// Hints lead step by step towards HintedMove, which wins, in everyday words. The final position of a review lacks them.
	Hints      []string `json:"hints,omitempty"`
	HintedMove string   `json:"hinted_move,omitempty"`
	// Picture is left out when the game is over or has too many pieces to draw, and from the final position of a review.
	Picture *Picture `json:"picture,omitempty"`
	Rules   Rules    `json:"rules"`
	// Playable is null when the game is over.
	Playable *Playable `json:"playable"`
	// CanStart says that a match can start from this position. The final position of a review lacks it.
	CanStart bool `json:"can_start,omitempty"`
}

// Period says that every heap of From or more has the Grundy value of the heap with Length more. Both are the least.
type Period struct {
	Length int64 `json:"length"`
	From   int64 `json:"from"`
}

// Survey is the reply to GET /api/v1/codes/{code}: what is known of the octal game that has a code.
type Survey struct {
	Code string `json:"code"`
	// Rules are those of normal play.
	Rules Rules `json:"rules"`
	// KnownAs is the game's name in the literature, if it has one.
	KnownAs string `json:"known_as,omitempty"`
	// Values are the Grundy values of the heaps from 0 up, far enough to show the period twice if that is not long.
	Values []int64 `json:"values"`
	// Period is null if the heaps up to Checked prove none.
	Period *Period `json:"period"`
	// FirstWild is the smallest heap that is wild in misère play, or null if none up to Checked is.
	FirstWild *int64 `json:"first_wild"`
	Checked   int64  `json:"checked"`
}

// Reason is the explanation of an outcome in everyday words, and as tables.
type Reason struct {
	// Plain has one idea in each sentence. The last states the outcome.
	Plain []string `json:"plain,omitempty"`
	// Test names what decides the outcome, where a game has several tests. It is only for comparing two positions.
	Test    string   `json:"test,omitempty"`
	Figures []Figure `json:"figures"`
	// Note says, in misère play, whether and where this position departs from normal play.
	Note string `json:"note,omitempty"`
}

// Figure is a small table. Every row has a label and one cell for each column.
type Figure struct {
	Kind    FigureKind `json:"kind"`
	Title   string     `json:"title"`
	Columns []string   `json:"columns"`
	Rows    []Row      `json:"rows"`
	// Caption says what the marked cells mean.
	Caption string `json:"caption,omitempty"`
}

// FigureKind says how a figure is best drawn. Any figure also reads as a plain table.
type FigureKind string

// The kinds of figure.
const (
	// FigureBits has a place value over each column, "1" or "0" in each cell, and the column sums in a total row.
	FigureBits FigureKind = "bits"
	// FigureBars has one column, of numbers that are to be compared by size.
	FigureBars FigureKind = "bars"
	// FigureTable is any other table.
	FigureTable FigureKind = "table"
)

// Row is one line of a figure.
type Row struct {
	Label string `json:"label"`
	Cells []Cell `json:"cells"`
	// Total is set on a row that sums up those above it.
	Total bool `json:"total,omitempty"`
}

// Cell is one entry of a figure. The marked cells are those that decide the outcome.
type Cell struct {
	Text   string `json:"text"`
	Marked bool   `json:"marked,omitempty"`
}

// MapRequest is the body of POST /api/v1/maps: it asks for the outcomes of Game as two of its heaps vary.
type MapRequest struct {
	Game Game `json:"game"`
	// Across and Down are the places of the two heaps, counted from 0.
	Across int `json:"across"`
	Down   int `json:"down"`
	// Size is how many sizes each heap runs through.
	Size int `json:"size"`
	// Left and Top are the first sizes of the heaps across and down.
	Left int64 `json:"left,omitempty"`
	Top  int64 `json:"top,omitempty"`
}

// Map is the reply to POST /api/v1/maps.
type Map struct {
	// Rows[y][x] is the letter P or N, for left + x counters in the heap across and top + y in the heap down.
	Rows []string `json:"rows"`
}
