package words

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed catalog
var embedded embed.FS

var site = newCatalog(embedded)

// A catalog holds the languages whose files are at catalog/<language>/<area>.json.
type catalog struct {
	// locales are the real languages, English first.
	locales []*locale
	pseudo  *locale
	matcher func() language.Matcher
}

// A locale is the messages of one language. Its files are read, and each message is compiled, on first use.
type locale struct {
	tag      language.Tag
	patterns func() map[string]func() (pattern, error)
	// rightToLeft is known from the letters of the messages.
	rightToLeft func() bool
}

// newCatalog and its locales panic on a folder or a file that cannot be read: those are part of the program.
func newCatalog(files fs.FS) *catalog {
	c := &catalog{pseudo: newLocale(pseudoTag, files, "en", compilePseudo)}
	tags := []language.Tag{English}
	c.locales = append(c.locales, newLocale(English, files, "en", compile))
	folders, err := fs.ReadDir(files, "catalog")
	if err != nil {
		panic(err)
	}
	for _, folder := range folders {
		if folder.IsDir() && folder.Name() != "en" {
			tag := language.MustParse(folder.Name())
			tags, c.locales = append(tags, tag), append(c.locales, newLocale(tag, files, folder.Name(), compile))
		}
	}
	c.matcher = sync.OnceValue(func() language.Matcher { return language.NewMatcher(tags) })
	return c
}

func newLocale(tag language.Tag, files fs.FS, folder string, compile func(string) (pattern, error)) *locale {
	sources := sync.OnceValue(func() map[string]string {
		sources, err := readSources(files, folder)
		if err != nil {
			panic(err)
		}
		return sources
	})
	return &locale{
		tag: tag,
		patterns: sync.OnceValue(func() map[string]func() (pattern, error) {
			patterns := make(map[string]func() (pattern, error), len(sources()))
			for id, source := range sources() {
				patterns[id] = sync.OnceValues(func() (pattern, error) { return compile(source) })
			}
			return patterns
		}),
		rightToLeft: sync.OnceValue(func() bool { return slices.ContainsFunc(slices.Collect(maps.Values(sources())), hasRightToLeft) }),
	}
}

// printer writes the digits 0 to 9 in every language, as they are on the board and in a move.
func (l *locale) printer() *message.Printer {
	withDigits, _ := l.tag.SetTypeForKey("nu", "latn") // the key and the type are valid
	return message.NewPrinter(withDigits)
}

// readSources returns the text of each message of a language, by its id.
func readSources(files fs.FS, folder string) (map[string]string, error) {
	names, err := fs.Glob(files, path.Join("catalog", folder, "*.json"))
	if err != nil {
		return nil, err
	}
	sources := map[string]string{}
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err == nil {
			err = json.Unmarshal(data, &sources)
		}
		if err != nil {
			return nil, fmt.Errorf("words: %s: %w", name, err)
		}
	}
	return sources, nil
}

func (c *catalog) english() *locale { return c.locales[0] }

// format passes over a text that is missing or malformed, and gives the bare id as the last resort.
func (c *catalog) format(m Message, tag language.Tag) string {
	for _, l := range [...]*locale{c.locale(tag), c.english()} {
		if compiled, ok := l.patterns()[m.id]; ok {
			if p, err := compiled(); err == nil {
				return p.format(m, l)
			}
		}
	}
	return m.id
}
