package player

import (
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/nimhall/nimhall/protocol"
)

const (
	maxNameLength = 30
	blankBraille  = '\u2800' // a symbol to Unicode, and a space to the eye
)

// cleanName returns a name as it is stored and shown: composed, with single spaces between its words.
func cleanName(name string) (string, error) {
	name = strings.TrimSpace(norm.NFC.String(name))
	for _, r := range name {
		if forbiddenInName(r) {
			return "", protocol.Errorf(protocol.BadRequest,
				"A name cannot contain control or direction characters, and this one has %U.", r)
		}
	}
	name = strings.Join(strings.Fields(name), " ")
	if length := utf8.RuneCountInString(name); length > maxNameLength {
		return "", protocol.Errorf(protocol.TooLarge,
			"A name has at most %d characters, and this one has %d.", maxNameLength, length)
	}
	if !strings.ContainsFunc(name, visible) {
		return "", protocol.Errorf(protocol.BadRequest, "A name needs at least one visible character.")
	}
	return name, nil
}

// forbiddenInName spares the format characters that Persian, Indic scripts and emoji are spelled with.
func forbiddenInName(r rune) bool {
	emojiTag := r >= 0xE0020 && r <= 0xE007F
	if unicode.Is(unicode.Join_Control, r) || emojiTag {
		return false
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

func visible(r rune) bool {
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != blankBraille
}

// Login returns the form in which names are compared: without regard to case, Unicode form, spacing or characters
// that cannot be seen.
func Login(name string) string {
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
	plain := strings.Map(func(r rune) rune {
		if r == blankBraille {
			return ' '
		}
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, folded)
	return strings.Join(strings.Fields(norm.NFKC.String(plain)), " ")
}

var (
	adjectives = strings.Fields(`Agile Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Dapper Eager
		Gentle Golden Happy Jolly Keen Kind Lively Lucky Mellow Merry Nimble Patient Plucky Quick Quiet Silver Steady
		Sunny Swift`)
	animals = strings.Fields(`Badger Beaver Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibex
		Koala Lemur Lynx Marten Moose Newt Otter Owl Panda Penguin Puffin Raven Robin Seal Stoat Tiger Walrus Wren`)
)

func inventName(rng *rand.Rand) string {
	return adjectives[rng.IntN(len(adjectives))] + " " + animals[rng.IntN(len(animals))]
}
