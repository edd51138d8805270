// Package gameoption declares the options of a game, which are its fields apart from the variant, the convention and the
// heaps. Whatever copies, compares, reads or writes options goes through [All], and so needs no change for a new one.
package gameoption

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
)

// An Option is one field of a [protocol.Game].
type Option struct {
	// Name is its name in JSON, in an address and as a flag, and Tag in a record.
	Name, Tag string
	Kind      protocol.OptionKind
	// Text writes it as Read reads it. It is empty for a game that lacks the option.
	Text func(protocol.Game) string
	// Read sets it from what a person has typed.
	Read func(game *protocol.Game, text string) error
	// Copy sets it to that of another game, with which it then shares no memory.
	Copy func(to *protocol.Game, from protocol.Game)
}

// All lists the options, in the order of a record's tags.
var All = []*Option{K, Set, Code, Codes}

// The options.
var (
	K = &Option{
		Name: "k", Tag: "K", Kind: protocol.OptionNumber,
		Text: func(game protocol.Game) string {
			if game.K == nil {
				return ""
			}
			return strconv.FormatInt(*game.K, 10)
		},
		Read: func(game *protocol.Game, text string) error {
			k, err := typed.Number(strings.TrimSpace(typed.Plain(text)))
			game.K = &k
			return err
		},
		Copy: func(to *protocol.Game, from protocol.Game) {
			if to.K = nil; from.K != nil {
				to.K = new(*from.K)
			}
		},
	}
	Set = &Option{
		Name: "set", Tag: "Set", Kind: protocol.OptionNumbers,
		Text: func(game protocol.Game) string {
			if len(game.Set) == 0 {
				return ""
			}
			return strings.Trim(fmt.Sprint(slices.Sorted(slices.Values(game.Set))), "[]")
		},
		Read: func(game *protocol.Game, text string) (err error) {
			game.Set, err = typed.Amounts(text)
			return err
		},
		Copy: func(to *protocol.Game, from protocol.Game) { to.Set = slices.Clone(from.Set) },
	}
	Code = &Option{
		Name: "code", Tag: "Code", Kind: protocol.OptionCode,
		Text: func(game protocol.Game) string { return game.Code },
		Read: func(game *protocol.Game, text string) error {
			game.Code = typed.Code(text)
			return nil
		},
		Copy: func(to *protocol.Game, from protocol.Game) { to.Code = from.Code },
	}
	Codes = &Option{
		Name: "codes", Tag: "Codes", Kind: protocol.OptionCodes,
		Text: func(game protocol.Game) string { return strings.Join(game.Codes, " ") },
		Read: func(game *protocol.Game, text string) error {
			game.Codes = typed.Codes(text)
			return nil
		},
		Copy: func(to *protocol.Game, from protocol.Game) { to.Codes = slices.Clone(from.Codes) },
	}
)

// Named returns the option that has a name, or nil.
func Named(name string) *Option {
	for _, option := range All {
		if option.Name == name {
			return option
		}
	}
	return nil
}

// In reports whether a game has the option.
func (o *Option) In(game protocol.Game) bool { return o.Text(game) != "" }

// Clone returns a game that shares no memory with the original.
func Clone(game protocol.Game) protocol.Game {
	for _, option := range All {
		option.Copy(&game, game)
	}
	game.Heaps = slices.Clone(game.Heaps)
	return game
}

// Equal reports whether two games have the same options.
func Equal(a, b protocol.Game) bool {
	return !slices.ContainsFunc(All, func(o *Option) bool { return o.Text(a) != o.Text(b) })
}

// Fill gives a game the options of another that it lacks itself. It reports whether the two then agree on all of those.
func Fill(game *protocol.Game, from protocol.Game) (agree bool) {
	agree = true
	for _, option := range All {
		if !option.In(*game) {
			option.Copy(game, from)
		}
		agree = agree && (!option.In(from) || option.Text(*game) == option.Text(from))
	}
	return agree
}
