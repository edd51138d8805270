package names

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A List is a set of words and phrases to look for in names. The zero List is empty.
type List struct {
	// whole has the entries that count only as whole words, with their spaces taken out.
	whole map[string]bool
	// parts count inside a word too.
	parts []string
	// names has every line as a login, for those that are more than letters.
	names map[string]bool
}

// ParseList reads one entry a line. An entry between stars, as in "*word*", also counts inside a longer word. A line that
// starts with "#" is a comment.
func ParseList(text string) (List, error) {
	list := List{whole: map[string]bool{}, names: map[string]bool{}}
	for i, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return List{}, fmt.Errorf("line %d is not UTF-8 text", i+1)
		}
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		entry := strings.Join(plainReading(line), "")
		switch starred := line[0] == '*' && line[len(line)-1] == '*'; {
		case starred && entry != "" && !strings.ContainsFunc(line, unicode.IsDigit):
			list.parts = append(list.parts, entry)
		case line[0] == '*' || line[len(line)-1] == '*':
			return List{}, fmt.Errorf("line %d: stars go on both sides of letters, as in *word*, and not as in %q", i+1, line)
		case entry != "" && !strings.ContainsFunc(line, unicode.IsDigit):
			list.whole[entry] = true
		}
		list.names[Login(line)] = true
	}
	return list, nil
}

// hasName reports whether a line is the whole name.
func (l List) hasName(name string) bool { return l.names[Login(name)] }

var numberOrSign = regexp.MustCompile(`\pN+|\p{So}`)

// hasSignOf reports whether a line is one of the numbers or emoji in a name.
func (l List) hasSignOf(name string) bool {
	return slices.ContainsFunc(numberOrSign.FindAllString(name, -1), l.hasName)
}

func (l List) hasPartOf(word string) bool {
	return slices.ContainsFunc(l.parts, func(part string) bool { return strings.Contains(word, part) })
}

// isIn reports whether a reading has an entry: in one word, or spread over several whole ones. padding is what may be
// joined to an entry without making another word of it.
func (l List) isIn(r reading, padding List) bool {
	if slices.ContainsFunc(r, l.hasPartOf) {
		return true
	}
	for from, to := range r.runs {
		joined := strings.Join(r[from:to], "")
		nameAndInitial := to-from == 2 && len(r[from]) >= 3 && len(r[from+1]) == 1 // such as "Ana L."
		if slices.Contains(l.parts, joined) || l.whole[joined] && !nameAndInitial || to-from == 1 && l.makesUp(joined, padding) {
			return true
		}
	}
	return false
}

// makesUp reports whether a word is nothing but entries, at least one, and padding.
func (l List) makesUp(word string, padding List) bool {
	// These say of each length whether that much of the word is padding only, and whether it is made up.
	padded, made := make([]bool, len(word)+1), make([]bool, len(word)+1)
	padded[0] = true
	for from := range len(word) {
		for to := from + 1; to <= len(word) && (padded[from] || made[from]); to++ {
			pads := padding.whole[word[from:to]]
			padded[to] = padded[to] || padded[from] && pads
			made[to] = made[to] || made[from] && pads || l.whole[word[from:to]]
		}
	}
	return made[len(word)]
}

// strike returns a reading with the words that the list has replaced by a sign that no entry matches.
func (l List) strike(r reading) reading {
	struck := slices.Clone(r)
	for from, to := range r.runs {
		if l.whole[strings.Join(r[from:to], "")] || to-from == 1 && l.hasPartOf(r[from]) {
			copy(struck[from:to], slices.Repeat([]string{"-"}, to-from))
		}
	}
	return struck
}
