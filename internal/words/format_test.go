package words

import (
	"encoding/json"
	"math"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"
)

// catalogOf makes a catalogue from the messages of each language.
func catalogOf(t *testing.T, languages map[string]map[string]string) *catalog {
	files := fstest.MapFS{}
	for name, messages := range languages {
		data, err := json.Marshal(messages)
		if err != nil {
			t.Fatal(err)
		}
		files["catalog/"+name+"/test.json"] = &fstest.MapFile{Data: data}
	}
	return newCatalog(files)
}

func TestFormat(t *testing.T) {
	const heaps = "It has {x, plural, =0 {no heap} one {# heap} other {# heaps}}."
	type colour string
	for _, c := range []struct {
		source string
		x      any
		want   string
	}{
		{heaps, 0, "It has no heap."},
		{heaps, int64(1), "It has 1 heap."},
		{heaps, uint8(1), "It has 1 heap."},
		{heaps, 10_000_001, "It has 10000001 heaps."},
		{heaps, int64(1<<53 - 1), "It has 9007199254740991 heaps."},
		{heaps, int64(math.MinInt64), "It has -9223372036854775808 heaps."},
		{"{x} or {x, number}", int64(1<<53 - 1), "9007199254740991 or 9,007,199,254,740,991"},
		{"{x, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", 22, "22nd"},
		{"{x, plural, other {{x, select, 2 {a pair} other {#}}}}", 3, "3"},
		{"{x, select, true {odd} other {even}}", true, "odd"},
		{"{x, select, true {odd} other {even}}", false, "even"},
		{"{x, select, red {Red} other {Blue}}", colour("red"), "Red"},
		{"Moore's '{'{x}'}' isn''t #1", 1, "Moore's {1} isn't #1"},
		{"{x, select, other {<{x}>}}", "{x} # it's '{' ''", "<{x} # it's '{' ''>"},
		{"{x}", Or([]int{}), ""},
		{"{x}", Or([]int{1}), "1"},
		{"{x}", Or([]int64{1, 3, 4, 9}), "1, 3, 4 or 9"},
		{"{x}", And([]string{"a", "b"}), "a and b"},
		{"{x}", List([]string{"a", "b", "c"}), "a, b, c"},
		{"{x}", Sentences(List([]string{"One."}), List([]string{"Two."})), "One. Two."},
	} {
		messages := catalogOf(t, map[string]map[string]string{"en": {"m": c.source}})
		if got := messages.format(New("m", "x", c.x), English); got != c.want {
			t.Errorf("%q with %v is %q, not %q", c.source, c.x, got, c.want)
		}
	}
}

func TestArabicHasSixPluralForms(t *testing.T) {
	messages := catalogOf(t, map[string]map[string]string{
		"ar": {"m": "{n, plural, zero {zero} one {one} two {two} few {few} many {many} other {other}}"},
	})
	for want, numbers := range map[string][]int64{
		"zero": {0}, "one": {1}, "two": {2}, "few": {3, 10, 103, 1<<53 - 89}, "many": {11, 99, 111, 1<<53 - 1},
		"other": {100, 101, 102, 10_000_000, 10_000_001},
	} {
		for _, n := range numbers {
			if got := messages.format(New("m", "n", n), language.Arabic); got != want {
				t.Errorf("%d takes the form %s, not %s", n, got, want)
			}
		}
	}
}

func TestArgumentsKeepTheirOrderAndTheirDigitsInEitherDirection(t *testing.T) {
	messages := catalogOf(t, map[string]map[string]string{"en": {"m": "{n, number} {x}"}, "ar": {"m": "{n, number} {x}", "yes": "نعم"}})
	for _, c := range []struct {
		tag  language.Tag
		x    any
		want string
	}{
		{English, "3 ⊕ 5", "1,200 3 ⊕ 5"},
		{English, "نور", "1,200 \u2068نور\u2069"},
		{language.Arabic, "3 ⊕ 5", "1,200 \u20683 ⊕ 5\u2069"},
		{language.Arabic, Verbatim("نور"), "1,200 نور"},
	} {
		if got := messages.format(New("m", "n", 1200, "x", c.x), c.tag); got != c.want {
			t.Errorf("%v gives %q, not %q", c.tag, got, c.want)
		}
	}
}

func TestCompileRefusesWhatItCannotFormat(t *testing.T) {
	for _, source := range []string{
		"{x", "{x, date}", "{x, number, percent}", "{x, plural, one {a}}", "{x, plural, offset:1 other {#}}",
		"{x, plural, some {a} other {b}}", "{x, select, other {{y, time}}}",
	} {
		if _, err := compile(source); err == nil {
			t.Errorf("%q compiles", source)
		}
	}
}

func TestPseudoLanguageAccentsAllButTheArguments(t *testing.T) {
	messages := catalogOf(t, map[string]map[string]string{"en": {"m": "{who} Takes {n, plural, other {# pins}}."}})
	if got := messages.format(New("m", "who", "Ada", "n", 2), pseudoTag); got != "⟦Ada Ţáķéš 2 þíñš.⟧" {
		t.Error(got)
	}
}

func TestWhatALanguageLacksIsInEnglish(t *testing.T) {
	messages := catalogOf(t, map[string]map[string]string{
		"en": {"whole": "whole", "broken": "broken", "missing": "missing"},
		"es": {"whole": "entero", "broken": "{roto"},
	})
	for id, want := range map[string]string{"whole": "entero", "broken": "broken", "missing": "missing", "none": "none"} {
		if got := messages.format(New(id), language.MustParse("es-MX")); got != want {
			t.Errorf("%s is %q, not %q", id, got, want)
		}
	}
}

func TestChoose(t *testing.T) {
	messages := catalogOf(t, map[string]map[string]string{"ar": {}, "en": {}, "es": {}})
	for header, want := range map[string]language.Tag{
		"": English, "*": English, "de": English, "en-GB": English, ";;q=": English, "en-XB": English,
		"es-MX": language.Spanish, "de, ar-EG;q=0.8, en;q=0.5": language.Arabic, "en;q=0.1, es": language.Spanish,
		"en-XA": pseudoTag, "en-xa,en;q=0.9": pseudoTag, "en, en-XA": English,
	} {
		if got := messages.choose(header); got != want {
			t.Errorf("%q chooses %v, not %v", header, got, want)
		}
	}
}
