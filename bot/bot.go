// Package bot chooses moves, at five levels from a beginner to perfect play.
//
// It knows no variant: what is legal and what wins comes from package rules. Its thinking is bounded by a count of
// work and its randomness is passed in, so the same seed gives the same move on any machine.
package bot

import (
	"iter"
	"math/rand/v2"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// A strategy chooses a move in a position that is not over.
type strategy func(rules.Position, *rand.Rand) rules.Move

type level struct {
	id              string
	name, character words.Message
	choose          strategy
}

func (l level) describe(tag language.Tag) protocol.Bot {
	return protocol.Bot{Level: l.id, Name: l.name.In(tag), Character: l.character.In(tag)}
}

// ladder has the weakest level first.
var ladder = []level{
	{
		"beginner", words.New("bot.beginner.name"), words.New("bot.beginner.character"),
		amateur{sight: 1}.choose,
	},
	{
		"casual", words.New("bot.casual.name"), words.New("bot.casual.character"),
		amateur{sight: 4, care: 1}.choose,
	},
	{
		"club", words.New("bot.club.name"), words.New("bot.club.character"),
		amateur{sight: 7, pairs: true, care: 4, lapses: 0.5}.choose,
	},
	{
		"expert", words.New("bot.expert.name"), words.New("bot.expert.character"),
		amateur{sight: 14, pairs: true, care: 10, lapses: 0.22}.choose,
	},
	{
		"perfect", words.New("bot.perfect.name"), words.New("bot.perfect.character"),
		perfect,
	},
}

// Levels lists the bots, weakest first. The last is the level "perfect".
func Levels() []protocol.Bot { return LevelsIn(words.English) }

// LevelsIn is [Levels] in a language.
func LevelsIn(tag language.Tag) []protocol.Bot {
	bots := make([]protocol.Bot, len(ladder))
	for i, l := range ladder {
		bots[i] = l.describe(tag)
	}
	return bots
}

// Find returns the bot of a level. The empty level is "perfect".
func Find(level string) (protocol.Bot, error) {
	l, err := find(level)
	if err != nil {
		return protocol.Bot{}, err
	}
	return l.describe(words.English), nil
}

// Choose returns the move that the bot of a level plays, in canonical form.
// It fails only for an unknown level or a game that is over.
func Choose(level string, p rules.Position, rng *rand.Rand) (rules.Move, error) {
	l, err := find(level)
	if err != nil {
		return rules.Move{}, err
	}
	if p.Over() {
		return rules.Move{}, refuse.BadRequest(words.New("bot.game-over"))
	}
	return l.choose(p, rng), nil
}

func find(name string) (level, error) {
	if name == "" {
		return ladder[len(ladder)-1], nil
	}
	names := make([]string, len(ladder))
	for i, l := range ladder {
		if l.id == name {
			return l, nil
		}
		names[i] = l.id
	}
	return level{}, refuse.BadRequest(words.New("bot.unknown-level", "level", typed.Quote(name, 40),
		"levels", words.List(names)))
}

// first collects up to n moves from a sequence that may be endless in practice.
func first(n int, moves iter.Seq[rules.Move]) []rules.Move {
	var some []rules.Move
	for move := range moves {
		if some = append(some, move); len(some) == n {
			break
		}
	}
	return some
}

func pick(moves []rules.Move, rng *rand.Rand) rules.Move { return moves[rng.IntN(len(moves))] }

// after plays a move that p itself offered.
func after(p rules.Position, move rules.Move) rules.Position {
	next, _, err := p.Play(move)
	if err != nil {
		panic("bot: rules refused its own move " + move.String() + ": " + err.Error())
	}
	return next
}

// turns returns about how many moves a position could last. It is a float because a huge one overflows an int64.
func turns(p rules.Position) (total float64) {
	for _, length := range p.Lengths() {
		total += float64(length)
	}
	return total
}
