// Package coach makes what people learn from: puzzles, lessons and maps of the losing positions.
package coach

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

const (
	// MaxDifficulty is that of the hardest puzzles.
	MaxDifficulty = 10
	// dealtDifficulty is the difficulty whose puzzles are as large as the start of a match.
	dealtDifficulty = 5
	// draws bounds the work for options that leave few puzzles, or none with a wrong move.
	draws = 200
)

// Puzzle returns a winning position in which, if the options allow, some moves lose. As the difficulty rises from 1
// (or 0, for none given), heaps grow in number and size and winning moves get rarer.
// The options' heaps are ignored, and a missing option is filled in.
func Puzzle(tag language.Tag, options protocol.Game, difficulty int, rng *rand.Rand) (protocol.Puzzle, error) {
	if difficulty = cmp.Or(difficulty, 1); difficulty < 1 || difficulty > MaxDifficulty {
		why := words.New("puzzle.bad-difficulty", "most", MaxDifficulty, "difficulty", difficulty)
		return protocol.Puzzle{}, refuse.BadRequest(why)
	}
	form := formOf(options.Variant)
	options = complete(options, form, difficulty, rng)
	dealt, err := rules.Deal(options, rng)
	if err != nil {
		return protocol.Puzzle{}, err
	}
	position, found := scale(dealt.Game(), form, difficulty).hardest(options, difficulty, rng)
	if !found {
		if position = winningNear(dealt, rng); position.Over() {
			return protocol.Puzzle{}, refuse.BadRequest(words.New("puzzle.none"))
		}
	}
	game := position.Game()
	return protocol.Puzzle{
		Game: game, Rules: rules.DescribeIn(tag, game), Difficulty: difficulty, MaxDifficulty: MaxDifficulty,
	}, nil
}

// Daily returns the puzzle of a UTC day, which depends on nothing else. The variants take turns, and the difficulty
// rises from Monday to Sunday.
func Daily(tag language.Tag, day time.Time) protocol.Puzzle {
	const mondayDifficulty = 3
	day = day.UTC().Truncate(24 * time.Hour)
	number := uint64(day.Unix() / (24 * 60 * 60))
	rng := rand.New(rand.NewPCG(number, number))

	forms := rules.Variants()
	form := forms[number%uint64(len(forms))]
	options := protocol.Game{Variant: form.ID, Misere: form.Misere && rng.IntN(3) == 0}
	puzzle, err := Puzzle(tag, options, mondayDifficulty+int(day.Weekday()+6)%7, rng)
	if err != nil {
		panic("coach: rules refused the options of its own example: " + err.Error())
	}
	puzzle.Date = day.Format(time.DateOnly)
	return puzzle
}

// ParseDate reads the date of a daily puzzle.
func ParseDate(text string) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return day, refuse.BadRequest(words.New("puzzle.bad-date", "given", typed.Quote(text, 40)))
	}
	return day, nil
}

// formOf returns the default variant's form for an id that is empty, or that the rules are going to refuse.
func formOf(id string) protocol.Variant {
	forms := rules.Variants()
	return forms[max(0, slices.IndexFunc(forms, func(v protocol.Variant) bool { return v.ID == id }))]
}

// WithOption gives a game its variant's option from a text, unless that is empty or the variant takes none.
func WithOption(game protocol.Game, text string) (protocol.Game, error) {
	options := formOf(game.Variant).Options
	if text == "" || len(options) == 0 {
		return game, nil
	}
	err := gameoption.Named(options[0].Name).Read(&game, text)
	return game, err
}

// OptionOf writes a game's option as [WithOption] reads it.
func OptionOf(game protocol.Game) (text string) {
	for _, option := range gameoption.All {
		text += option.Text(game) // a game has one at most
	}
	return text
}

// complete fills in missing options from the variant's example. A k that may be left out is a limit that changes
// during play, so it is drawn, to give a position from the middle of a game.
func complete(options protocol.Game, form protocol.Variant, difficulty int, rng *rand.Rand) protocol.Game {
	gameoption.Fill(&options, form.Example)
	if options.K == nil && form.K != nil {
		options.K = new(2 + int64(difficulty+rng.IntN(difficulty+1)))
	}
	return options
}

// A shape is the number of heaps in a puzzle, and the size of the largest.
type shape struct {
	heaps   int
	largest int64
}

// scale derives a shape from a dealt start, because the rules know what size suits each variant and its options.
func scale(dealt protocol.Game, form protocol.Variant, difficulty int) shape {
	const offset, smallest = 2, 3
	heaps, largest := max(2, len(dealt.Heaps)+(difficulty-dealtDifficulty)/3), slices.Max(dealt.Heaps)
	s := shape{
		heaps:   min(max(heaps, form.MinHeaps), form.MaxHeaps),
		largest: max(smallest, largest*int64(difficulty+offset)/(dealtDifficulty+offset)),
	}
	if dealt.Codes != nil {
		s.heaps = len(dealt.Codes)
		if dealt.Misere { // larger draws would each need a table of their own
			s.largest = min(s.largest, largest)
		}
	}
	return s
}

// hardest draws so many puzzles of the shape, and keeps the one in which a guess is least likely to win.
func (s shape) hardest(game protocol.Game, among int, rng *rand.Rand) (best rules.Position, found bool) {
	lowest := 1.0
	game.Heaps = make([]int64, s.heaps)
	for draw := 0; draw < draws && among > 0; draw++ {
		for i := range game.Heaps {
			game.Heaps[i] = s.largest - rng.Int64N(s.largest-s.largest/4)
		}
		// A puzzle is also a start, so that it can be played out against a bot. Too large a draw is dropped.
		p, err := rules.NewStart(game)
		if err != nil || p.Over() || p.Outcome() == protocol.P {
			continue
		}
		luck := float64(len(p.AnalyzeBriefly().WinningMoves)) / float64(p.CountMoves())
		if luck < 1 {
			among--
		}
		if luck < lowest {
			best, lowest, found = p, luck, true
		}
	}
	return best, found
}

// winningNear returns a dealt start if it is winning, and otherwise what any move from it leaves.
func winningNear(dealt rules.Position, rng *rand.Rand) rules.Position {
	if dealt.Outcome() == protocol.N {
		return dealt
	}
	move, _ := dealt.RandomMove(rng)
	next, _, _ := dealt.Play(move) // a dealt start is playable, and the move is its own
	return next
}
