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
	// Code is the rule of an octal game: "0." or "4.", and then 1 to 16 octal digits.
	Code string `json:"code,omitempty"`
	// Codes has the rule of each heap of a sum: an octal code, "nim", "row", "kayles", "grundy" or "lasker".
	Codes []string `json:"codes,omitempty"`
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
	// Splits is set if a move can make two heaps of one.
	Splits bool `json:"splits,omitempty"`
	// Parts has one entry for each different code, in a game whose heaps have rules of their own.
	Parts []Part `json:"parts,omitempty"`
}

// Part describes the heaps of a sum that have one code.
type Part struct {
	// Code is as it stands in the game's codes.
	Code string `json:"code"`
	Name string `json:"name"`
	// Move is the rule in a few words.
	Move  string `json:"move"`
	Piece Piece  `json:"piece"`
}

// Piece is the thing that players take.
type Piece string

// The kinds of piece.
const (
	Counter Piece = "counter"
	Pin     Piece = "pin"
	Stick   Piece = "stick"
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
// Where Cuts is present, the other fields may describe only some of the legal moves, and Cuts describes them all.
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
	// Blocked says why the heaps that are not empty but have no move cannot be played.
	Blocked string `json:"blocked,omitempty"`
	// Cuts has one entry for each heap, in the take-and-break games.
	Cuts []Cuts `json:"cuts,omitempty"`
}

// Cuts describes every move in one heap. Its lists hold ranges of amounts, each as its least and its most, in rising order.
type Cuts struct {
	// End has the amounts that may be taken from the right end, as in "a-2". The whole heap is such an amount.
	End [][2]int64 `json:"end,omitempty"`
	// Row says that those may also be taken from the left end, as in "a-2@0".
	Row bool `json:"row,omitempty"`
	// Middle has the amounts that may be taken with some pieces left on each side, as in "a-2@3". Taking 0 only splits.
	Middle [][2]int64 `json:"middle,omitempty"`
	// Unequal says that those two sides must differ in size.
	Unequal bool `json:"unequal,omitempty"`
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
	// Options lists all that the variant takes, k and the set too.
	Options []Option `json:"options,omitempty"`
	// MinHeaps and MaxHeaps bound the number of heaps at the start of a match.
	MinHeaps int `json:"min_heaps"`
	MaxHeaps int `json:"max_heaps"`
	// Example is a playable start that fills in every required option.
	Example Game `json:"example"`
}

// Option describes a field of a Game that only some variants take.
type Option struct {
	// Name is the field's.
	Name  string     `json:"name"`
	Kind  OptionKind `json:"kind"`
	Label string     `json:"label"`
	// Max is the largest number, the most digits after a code's point, or the most different codes.
	Max      int64 `json:"max"`
	Optional bool  `json:"optional,omitempty"`
}

// OptionKind is the type of an option's value.
type OptionKind string

// The kinds of option.
const (
	OptionNumber  OptionKind = "number"  // from 1 up
	OptionNumbers OptionKind = "numbers" // a list of those
	OptionCode    OptionKind = "code"    // an octal code
	OptionCodes   OptionKind = "codes"   // a rule for each heap
)

// Preset is a ready-made game for a new match.
type Preset struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Summary gives the rules in one line.
	Summary string `json:"summary"`
	Game    Game   `json:"game"`
	Rules   Rules  `json:"rules"`
	// Featured is set on the few games that a newcomer is offered first.
	Featured bool `json:"featured,omitempty"`
}

// VariantList is the reply to GET /api/v1/variants.
type VariantList struct {
	Variants []Variant `json:"variants"`
	Presets  []Preset  `json:"presets"`
}
