package words

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"slices"
	"testing"
)

func glob(t *testing.T, files fs.FS, pattern string) []string {
	names, err := fs.Glob(files, pattern)
	if err != nil || len(names) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return names
}

func read(t *testing.T, files fs.FS, name string) []byte {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// argumentsByID compiles every message of a language, and returns the sorted names of its arguments.
func argumentsByID(t *testing.T, folder string) map[string][]string {
	sources, err := readSources(embedded, folder)
	if err != nil {
		t.Fatal(err)
	}
	arguments := map[string][]string{}
	for id, source := range sources {
		p, err := compile(source)
		if err != nil {
			t.Errorf("%s: %s: %v", folder, id, err)
		}
		var names []string
		p.walk(func(part *part) {
			if part.kind != literal {
				names = append(names, part.text)
			}
		})
		slices.Sort(names)
		arguments[id] = slices.Compact(names)
	}
	return arguments
}

func TestEveryLanguageHasTheMessagesAndArgumentsOfEnglish(t *testing.T) {
	if languages := Languages(); languages[0] != "en" || slices.Contains(languages, "en-XA") {
		t.Fatalf("the languages are %v", languages)
	}
	english := argumentsByID(t, "en")
	for _, name := range Languages()[1:] {
		translated := argumentsByID(t, name)
		for id, want := range english {
			if got, ok := translated[id]; !ok {
				t.Errorf("%s lacks %q", name, id)
			} else if !slices.Equal(got, want) {
				t.Errorf("%s: %q has the arguments %v, not %v", name, id, got, want)
			}
			delete(translated, id)
		}
		for id := range translated {
			t.Errorf("%s has %q, which English has not", name, id)
		}
	}
}

func TestNoIDIsGivenTwice(t *testing.T) {
	for _, name := range Languages() {
		fileOf := map[json.Token]string{}
		for _, file := range glob(t, embedded, "catalog/"+name+"/*.json") {
			// Decoding into a map would hide a repeat within one file.
			decoder := json.NewDecoder(bytes.NewReader(read(t, embedded, file)))
			next := func() json.Token {
				token, err := decoder.Token()
				if err != nil {
					t.Fatalf("%s: %v", file, err)
				}
				return token
			}
			for next(); decoder.More(); next() {
				id := next()
				if earlier, ok := fileOf[id]; ok {
					t.Errorf("%q is in %s, and again in %s", id, earlier, file)
				}
				fileOf[id] = file
			}
		}
	}
}
