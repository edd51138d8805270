package review

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// This file recognises games in plain text, by the names that the rules give them.

var (
	possessive = regexp.MustCompile(`'s\b`)
	word       = regexp.MustCompile(`\pL+|\d+`)
	numeral    = regexp.MustCompile(`(?:\d*\.)?\d+`)
	// lastPiece finds "the last counter loses" and its kin in a keyword.
	lastPiece = regexp.MustCompile(
		`last(?:to|takes?|taken|mover?|moves|player|one|counter|stone|(?:match)?stick|match|pin|coin|piece|object|token)*(loses|wins)`)
)

const misereWord = "misere"

// wordsOf returns the words of a plain text in lower case, without possessives.
func wordsOf(text string) []string {
	return word.FindAllString(possessive.ReplaceAllString(strings.ToLower(text), ""), -1)
}

// nameKey is the same for names that differ only in spelling and in the words that any game's name may have.
func nameKey(name []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(name), func(w string) bool {
		return slices.Contains([]string{"the", "of", "and", "nim", "game", "play", "rules", "variant", "normal", "standard", misereWord}, w)
	}), "")
}

var variants = sync.OnceValue(rules.Variants)

// isPlain is true of Nim itself, whose name people use for all its variants.
func isPlain(variantID string) bool { return variantID == variants()[0].ID }

// A name is one that the site shows for a game.
type name struct {
	key string
	// phrase is how it stands in free text, with a space at each end. It is empty if that is an ordinary word too.
	phrase string
	game   protocol.Game
}

func phraseOf(words []string) string { return " " + strings.Join(words, " ") + " " }

// everydayIDs are the variants whose names turn up in talk of plain Nim: "three-row Nim", "a zero-sum game".
var everydayIDs = []string{"row", "sum"}

// knownNames has the variants before the presets, whose names may be the same.
var knownNames = sync.OnceValue(func() (names []name) {
	add := func(text string, game protocol.Game, distinct bool) {
		words := wordsOf(typed.Plain(text))
		n := name{key: nameKey(words), game: game}
		if distinct || len(words) > 1 {
			n.phrase = phraseOf(words)
		}
		if !strings.ContainsFunc(text, unicode.IsDigit) {
			n.game.Heaps = nil
		}
		names = append(names, n)
	}
	for _, v := range variants() {
		for _, text := range []string{v.Name, v.ID + " nim", v.ID + " game", v.ID + " rules", v.ID + " variant"} {
			add(text, protocol.Game{Variant: v.ID}, true)
			if slices.Contains(everydayIDs, v.ID) {
				names[len(names)-1].phrase = ""
			}
		}
	}
	for _, preset := range rules.Presets() {
		add(preset.Name, preset.Game, preset.Game.Misere)
	}
	return names
})

// gameNamed reads a text that is nothing but the name of a game, such as "Misère Bounded Nim, up to 3" or "Marienbad". The
// game has heaps only for a name such as "21", which can mean much else unless the record has those heaps too.
func gameNamed(text string) (game protocol.Game, found bool) {
	all := wordsOf(text)
	key := nameKey(all)
	if at := slices.IndexFunc(knownNames(), func(n name) bool { return n.key == key }); at >= 0 {
		game, found = knownNames()[at].game, len(all) > 0
	} else {
		game, found = gameWithOptions(text, key)
	}
	game.Misere = game.Misere || slices.Contains(all, misereWord)
	return game, found
}

// gameWithOptions tries the numbers in a name as the option of the variant that it begins with, and asks the rules what that
// game is called.
func gameWithOptions(text, key string) (protocol.Game, bool) {
	numbers := strings.Join(numeral.FindAllString(text, -1), " ")
	for _, v := range variants() {
		game := protocol.Game{Variant: v.ID}
		if len(v.Options) == 0 || !strings.HasPrefix(key, keyword(v.ID)) ||
			gameoption.Named(v.Options[0].Name).Read(&game, numbers) != nil {
			continue
		}
		if nameKey(wordsOf(typed.Plain(rules.Describe(game).Name))) == key {
			return game, true
		}
	}
	return protocol.Game{}, false
}

func fitsHeaps(named protocol.Game, heaps []int64) bool {
	return named.Heaps == nil || slices.Equal(named.Heaps, heaps)
}

// gameMentioned finds the longest name in free text of a game other than plain Nim, or else a part between its commas that
// is nothing but such a name.
func gameMentioned(text string, heaps []int64) (protocol.Game, bool) {
	counts := func(game protocol.Game) bool {
		return (!isPlain(game.Variant) || game.Misere) && fitsHeaps(game, heaps)
	}
	var longest name
	whole := phraseOf(wordsOf(text))
	for _, n := range knownNames() {
		if len(n.phrase) > len(longest.phrase) && strings.Contains(whole, n.phrase) && counts(n.game) {
			longest = n
		}
	}
	if longest.phrase != "" {
		return longest.game, true
	}
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",:;()", r) }) {
		if game, found := gameNamed(part); found && counts(game) {
			return game, true
		}
	}
	return protocol.Game{}, false
}

// conventionIn reports whether a text says how the game ends, and if that is misère play.
func conventionIn(text string) (misere, said bool) {
	key := keyword(text)
	if found := lastPiece.FindStringSubmatch(key); found != nil {
		return found[1] == "loses", true
	}
	misere = strings.Contains(key, misereWord)
	return misere, misere || strings.Contains(key, "normalplay")
}
