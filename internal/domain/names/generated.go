package names

import (
	"math/rand/v2"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

const (
	// harmlessDigits spell none of the numbers that are jokes or slogans, such as 69, 88, 420 and 666.
	harmlessDigits = "23457"
	// maxDigits keeps a number too short to be a telephone's.
	maxDigits = 5
	// plainAttempts is how many names are tried before they get a number.
	plainAttempts = 4
	maxAttempts   = 200
)

// Generate makes names up in a language until there is one that the host has not denied, and that take does not refuse as taken.
func (p *Policy) Generate(tag language.Tag, rng *rand.Rand, take func(name string) error) (string, error) {
	for attempt := range maxAttempts {
		name := generate(tag, rng, attempt)
		if p.filter.denies(name) {
			continue
		}
		if err := take(name); protocol.CodeOf(err) != protocol.NameTaken {
			return name, err
		}
	}
	return "", protocol.Refuse(protocol.NameTaken, words.New("name.none-left"))
}

// generate returns two words from the catalogue's lists, and after a few attempts a number too.
func generate(tag language.Tag, rng *rand.Rand, attempt int) string {
	adjectives, animals := vocabulary(tag)
	name := compose(tag, adjectives[rng.IntN(len(adjectives))], animals[rng.IntN(len(animals))])
	if attempt < plainAttempts {
		return name
	}
	number := make([]byte, min(maxDigits, 2+attempt-plainAttempts))
	for i := range number {
		number[i] = harmlessDigits[rng.IntN(len(harmlessDigits))]
	}
	return name + " " + string(number)
}

func vocabulary(tag language.Tag) (adjectives, animals []string) {
	split := func(list words.Message) []string {
		return strings.FieldsFunc(list.In(tag), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
	}
	return split(words.New("name.adjectives")), split(words.New("name.animals"))
}

func compose(tag language.Tag, adjective, animal string) string {
	return words.New("name.invented", "adjective", words.Verbatim(adjective), "animal", words.Verbatim(animal)).In(tag)
}

// generated has every name without a number, in all the site's languages, by its login.
var generated = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	for _, name := range words.Languages() {
		tag := words.Choose(name)
		adjectives, animals := vocabulary(tag)
		for _, adjective := range adjectives {
			for _, animal := range animals {
				name := compose(tag, adjective, animal)
				all[Login(name)] = name
			}
		}
	}
	return all
})

// asGenerated returns a name as generate writes it, if that could have made it.
func asGenerated(name string) (string, bool) {
	login := Login(name)
	rest := strings.TrimRight(login, harmlessDigits)
	number := login[len(rest):]
	written, found := generated()[strings.TrimSpace(rest)]
	return strings.TrimSpace(written + " " + number), found && len(number) <= maxDigits
}
