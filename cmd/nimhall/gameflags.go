package main

import (
	"fmt"
	"strings"

	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

// gameFlags are a game's options. A command that has them ends its help with variantsHelp.
type gameFlags struct {
	Variant string  `default:"nim" placeholder:"ID" help:"The variant, one of those listed above (default: ${default})."`
	Misere  bool    `help:"Whoever cannot move wins, so the last counter loses."`
	K       *string `placeholder:"N" help:"The variant's k, such as the most counters in one move."`
	Set     *string `placeholder:"1,3,4" help:"The amounts that may be taken, in a variant that has a set."`
	Code    *string `placeholder:"0.137" help:"The code of an octal game."`
	Codes   *string `placeholder:"nim,kayles,0.137" help:"The rule of each heap of a sum: an octal code, nim, row, kayles, grundy or lasker."`
}

func variantsHelp() string {
	var help strings.Builder
	help.WriteString("Variants:\n\n")
	for _, v := range rules.Variants() {
		fmt.Fprintf(&help, "  %-16s%s\n", v.ID, v.Summary)
	}
	return help.String()
}

func (f gameFlags) options() (game protocol.Game, err error) {
	game = protocol.Game{Variant: strings.ToLower(f.Variant), Misere: f.Misere}
	for i, text := range []*string{f.K, f.Set, f.Code, f.Codes} {
		if option := gameoption.All[i]; text != nil {
			if err := option.Read(&game, *text); err != nil {
				return game, fmt.Errorf("--%s: %w", option.Name, err)
			}
		}
	}
	return game, nil
}

// matchFlags are the game of new matches.
type matchFlags struct {
	gameFlags
	Heaps *string `placeholder:"3,5,7" help:"The heaps to start from (default: they are dealt)."`
}

func (f matchFlags) areDefaults() bool { return f == matchFlags{gameFlags: gameFlags{Variant: "nim"}} }

func (f matchFlags) game() (protocol.Game, error) {
	game, err := f.options()
	if err != nil {
		return game, err
	}
	if f.Heaps != nil {
		heaps, err := review.ParseNumbers(*f.Heaps)
		if err != nil {
			return game, fmt.Errorf("--heaps: %w", err)
		}
		game.Heaps = append([]int64{}, heaps...) // never nil, which would have them dealt
	}
	return rules.CheckMatch(game)
}
