package names

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A reading is one way to take a name: as words of small letters without accents, Latin ones where they look Latin.
type reading []string

var (
	// A "1" can stand for either of two letters.
	digitsAsLetters = []*strings.Replacer{
		strings.NewReplacer(),
		strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "8", "b", "9", "g", "@", "a", "$", "s", "!", "i"),
		strings.NewReplacer("0", "o", "1", "l", "3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s", "|", "l"),
	}
	// number is a word with no letter in it. "Room 455" means nothing else.
	number       = regexp.MustCompile(`(^|[^\pL\pN@$])\pN+($|[^\pL\pN@$])`)
	innerCapital = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
)

// readings returns the ways in which a name may be meant: "xXB1gWordXx", "w.o.r.d" and "woooord" all have "word" in one.
func readings(name string) (all []reading) {
	name = number.ReplaceAllString(plain(name), "$1 $2")
	spellings := []string{latin(Login(name)), Login(latin(name)), Login(latin(innerCapital.ReplaceAllString(name, "$1 $2")))}
	for _, spelling := range slices.Compact(spellings) {
		for _, digits := range digitsAsLetters {
			for _, keep := range []int{1, 2} {
				read := wordsOf(shortenRuns(digits.Replace(spelling), keep))
				if !slices.ContainsFunc(all, func(other reading) bool { return slices.Equal(other, read) }) {
					all = append(all, read)
				}
			}
		}
	}
	return all
}

// plainReading takes a text as it is written.
func plainReading(text string) reading { return wordsOf(latin(Login(text))) }

func wordsOf(text string) reading {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
}

// latin drops accents, and replaces each letter that looks like a Latin one by that. The marks of other scripts stay,
// since there they are vowels.
func latin(text string) string {
	isAccent := func(r rune) bool { return r >= 0x300 && r <= 0x36f }
	var out strings.Builder
	for _, r := range norm.NFD.String(text) {
		if r <= unicode.MaxASCII {
			out.WriteRune(r)
			continue
		}
		look := strings.TrimFunc(skeleton(string(r)), isAccent)
		switch {
		case look == "rn":
			look = "m"
		case look == "l" && unicode.IsUpper(r):
			look = "I"
		case strings.ContainsFunc(look, func(r rune) bool { return r > unicode.MaxASCII }):
			look = string(r)
		}
		out.WriteString(look)
	}
	return out.String()
}

// shortenRuns cuts each run of three or more of a character down to keep.
func shortenRuns(text string, keep int) string {
	var out []rune
	for rest := []rune(text); len(rest) > 0; {
		length := 1
		for length < len(rest) && rest[length] == rest[0] {
			length++
		}
		if length < 3 {
			out = append(out, rest[:length]...)
		} else {
			out = append(out, rest[:keep]...)
		}
		rest = rest[length:]
	}
	return string(out)
}

// runs yields where each run of a reading's words starts and ends.
func (r reading) runs(yield func(from, to int) bool) {
	for from := range r {
		for to := from + 1; to <= len(r); to++ {
			if !yield(from, to) {
				return
			}
		}
	}
}
