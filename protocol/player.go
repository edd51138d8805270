package protocol

import "time"

// Player is a person or a bot, as everyone may see them.
type Player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Bot is set for the built-in bots. A program that signs in is a player like any other.
	Bot bool `json:"bot"`
	// Level is the level of a built-in bot.
	Level string `json:"level,omitempty"`
	// Program is set for a player who has declared that a program makes their moves.
	Program bool `json:"program,omitempty"`
	// Account is set for a player with a password, whose name no other account has. The others are guests.
	Account bool `json:"account"`
	// Private is set for a player whose profile only they can read. A match does not say it of its players.
	Private bool `json:"private,omitempty"`
	// Rating is given on a profile and the leaderboard, and in a rated match as of the start of its set.
	Rating *Rating `json:"rating,omitempty"`
}

// Rating is a Glicko-2 rating, rounded.
type Rating struct {
	Value     int `json:"value"`
	Deviation int `json:"deviation"`
	// Sets is how many rated sets it rests on.
	Sets int `json:"sets"`
	// Provisional is set while the deviation is 110 or more.
	Provisional bool `json:"provisional"`
}

// Profile is the reply to GET /api/v1/players/{id}. If it is private, others get no rating, empty lists, and
// Online as false.
type Profile struct {
	Player
	Online bool `json:"online"`
	// Missing is what the player still needs for the leaderboard.
	Missing *Missing `json:"missing,omitempty"`
	// Graph has the rating after each of the latest 200 sets, oldest first.
	Graph []RatingPoint `json:"graph"`
	// Variants has the results in each variant played, the most played first.
	Variants []VariantResults `json:"variants"`
	// Games has the same results, with those of each preset apart from the rest of its variant's.
	Games []VariantResults `json:"games"`
}

// Missing is what a player still needs to be ranked. With both at 0, they are.
type Missing struct {
	// Sets is how many more rated sets will certainly do.
	Sets int `json:"sets"`
	// Opponents is how many more different ones they must meet, in sets in which both move.
	Opponents int `json:"opponents"`
}

// RatingPoint is a rating at the end of a set.
type RatingPoint struct {
	At    time.Time `json:"at"`
	Value int       `json:"value"`
}

// VariantResults sums up one player's finished matches of one variant, those against bots included.
type VariantResults struct {
	Variant string `json:"variant"`
	// Preset is the id of one, in a profile's games.
	Preset string `json:"preset,omitempty"`
	Wins   int    `json:"wins"`
	Losses int    `json:"losses"`
	// Accuracy is the share of winning positions in which the player found a winning move, null if there was none.
	Accuracy *float64 `json:"accuracy"`
}

// Leaderboard is the reply to GET /api/v1/leaderboard: the highest ratings of public players who miss nothing.
type Leaderboard struct {
	Players []Player `json:"players"`
}
