package matchlog

import "github.com/nimhall/nimhall/protocol"

// Game is a game as stored: in a match as CBOR, and in the lobby's records as JSON.
type Game struct {
	Variant string   `cbor:"1,keyasint"           json:"variant"`
	Misere  bool     `cbor:"2,keyasint,omitempty" json:"misere,omitempty"`
	K       *int64   `cbor:"3,keyasint,omitempty" json:"k,omitempty"`
	Set     []int64  `cbor:"4,keyasint,omitempty" json:"set,omitempty"`
	Code    string   `cbor:"6,keyasint,omitempty" json:"code,omitempty"`
	Codes   []string `cbor:"7,keyasint,omitempty" json:"codes,omitempty"`
	Heaps   []int64  `cbor:"5,keyasint,omitempty" json:"heaps,omitempty"`
}

// GameOf returns the stored form of a game. The conversion stops compiling when the protocol's type gains a field, which
// is the moment to decide how that is stored.
func GameOf(game protocol.Game) Game { return Game(game) }

// Game undoes [GameOf].
func (g Game) Game() protocol.Game { return protocol.Game(g) }

// OptionalGameOf is [GameOf] for a game that may be nil.
func OptionalGameOf(game *protocol.Game) *Game { return (*Game)(game) }

// Optional undoes [OptionalGameOf].
func (g *Game) Optional() *protocol.Game { return (*protocol.Game)(g) }

// Clock is a time control as stored.
type Clock struct {
	InitialMS   int64 `cbor:"1,keyasint"           json:"initial_ms"`
	IncrementMS int64 `cbor:"2,keyasint,omitempty" json:"increment_ms"`
}

// ClockOf returns the stored form of a time control, which is nil for none.
func ClockOf(clock *protocol.Clock) *Clock { return (*Clock)(clock) }

// Clock undoes [ClockOf].
func (c *Clock) Clock() *protocol.Clock { return (*protocol.Clock)(c) }
