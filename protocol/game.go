package protocol

// Game is a position as someone wrote it down, not yet checked against the rules.
type Game struct {
	// Variant is the id of a variant. Left out, it is "nim".
	Variant string `json:"variant"`
	// Misere makes the player who cannot move the winner.
	Misere bool `json:"misere"`
	// K is the number that some variants take, such as the most counters in one move.
	K *int64 `json:"k,omitempty"`
	// Set lists the amounts that may be taken, in the variants that have such a list.
	Set []int64 `json:"set,omitempty"`
	// Heaps may be left out of a new match, which is then dealt.
	Heaps []int64 `json:"heaps,omitempty"`
}

// Rules describes a game in words and says how its board looks. It does not change during a match.
type Rules struct {
	// Name includes the convention and the options: "Misère Bounded Greedy, up to 3".
	Name string `json:"name"`
	// Preset is the name of the ready-made game that this is, if it is one: "10 counters".
	Preset string `json:"preset,omitempty"`
	// Move is the rule in one line: "Take 1 to 3 counters from a largest heap."
	Move string `json:"move"`
	// Goal says how the game is won: "Whoever takes the last counter loses."
	Goal string `json:"goal"`
	// Piece is what the heaps are made of.
	Piece Piece `json:"piece"`
	// Colors has one entry for each heap, in the variants where a heap's color matters.
	Colors []Color `json:"colors,omitempty"`
	// Queen is set when the two heaps can also be seen as a queen's distances from the corner of a board.
	Queen bool `json:"queen,omitempty"`
}

// Piece is the thing that players take.
type Piece string

// The kinds of piece.
const (
	Counter Piece = "counter"
	Pin     Piece = "pin"
)

// Color marks a heap that has rules of its own.
type Color string

// The colors of heaps.
const (
	Blue Color = "blue"
	Red  Color = "red"
)

// Playable describes every legal move of a position without listing them, so that a client needs no rules.
// A move takes from 1 to MaxHeaps heaps, and from heap i an amount of 1 to Max[i].
type Playable struct {
	// Max is the most that may be taken from each heap: 0 for one that cannot be played now.
	Max []int64 `json:"max"`
	// MaxHeaps is how many heaps one move may take from.
	MaxHeaps int `json:"max_heaps"`
	// Amounts, when present, are the only amounts allowed, in rising order.
	Amounts []int64 `json:"amounts,omitempty"`
	// Equal says that a move in several heaps takes the same amount from each.
	Equal bool `json:"equal,omitempty"`
	// Split says that adjacent pieces may be taken from anywhere in a heap, as in "a-2@3".
	Split bool `json:"split,omitempty"`
	// Limit is the current bound on the amount, in the variants that have one.
	Limit int64 `json:"limit,omitempty"`
	// Blocked says why the heaps that are not empty but have a Max of 0 cannot be played.
	Blocked string `json:"blocked,omitempty"`
}

// Variant tells a form which options a variant has.
type Variant struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Summary is the rule in one line.
	Summary string `json:"summary"`
	// Misere says whether misère play is offered.
	Misere bool `json:"misere"`
	// K is absent when the variant takes no k.
	K *Option `json:"k,omitempty"`
	// Set is absent when the variant takes no set.
	Set *Option `json:"set,omitempty"`
	// MinHeaps and MaxHeaps bound the number of heaps at the start of a match.
	MinHeaps int `json:"min_heaps"`
	MaxHeaps int `json:"max_heaps"`
	// Example is a playable start that fills in every required option.
	Example Game `json:"example"`
}

// Option describes the k or the set of a variant. Its numbers run from 1 to Max.
type Option struct {
	Label    string `json:"label"`
	Max      int64  `json:"max"`
	Optional bool   `json:"optional,omitempty"`
}

// Preset is a ready-made game for a new match.
type Preset struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Summary gives the rules in one line.
	Summary string `json:"summary"`
	Game    Game   `json:"game"`
	Rules   Rules  `json:"rules"`
}

// VariantList is the reply to GET /api/v1/variants.
type VariantList struct {
	Variants []Variant `json:"variants"`
	Presets  []Preset  `json:"presets"`
}
