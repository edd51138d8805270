package typed

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
)

var (
	// A dash parts two numbers only if it touches both or neither: in "3 -5" it is a sign.
	numberSeparator = regexp.MustCompile(`(?i),?\s+(?:and|or|&)\s+|\s*[,;]\s*|\s+-\s+|\s+|\b-\b`)
	// dashed finds numbers that are joined by dashes.
	dashed    = regexp.MustCompile(`\d+(?:(?:-|\s+-\s+)\d+)+`)
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+,?$`)
)

// Numbers reads heaps as people type them: "3 5 7", "3, 5 and 7", "3–5–7" or "(3,5,7)".
// It refuses what could mean something else, such as "3 -5", "1,000" or "2.5".
func Numbers(text string) ([]int64, error) {
	text = strings.TrimRight(strings.Trim(Plain(text), " \n\"'()[]{}"), ",;")
	if text == "" {
		return nil, refuse.BadRequest(words.New("numbers.none"))
	}
	if fields := strings.Fields(text); len(fields) > 1 {
		for _, word := range fields {
			if thousands.MatchString(word) {
				return nil, refuse.BadRequest(words.New("numbers.ambiguous", "text", Quote(word, 40)))
			}
		}
	}
	var numbers []int64
	for _, word := range numberSeparator.Split(text, -1) {
		n, err := Number(word)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// Amounts is [Numbers] for the set of a subtraction game, where "1-3" could also mean 1, 2 and 3. It refuses that.
func Amounts(text string) ([]int64, error) {
	amounts, err := Numbers(text)
	if err != nil {
		return nil, err
	}
	for _, run := range dashed.FindAllString(Plain(text), -1) {
		if ends, _ := Numbers(run); len(ends) == 2 && ends[1]-ends[0] > 1 {
			return nil, refuse.BadRequest(words.New("numbers.range", "text", Quote(run, 40),
				"ends", fmt.Sprint(ends[0], ",", ends[1]), "all", spellRange(ends[0], ends[1])))
		}
	}
	return amounts, nil
}

func spellRange(first, last int64) string {
	const most = 10
	var all []string
	for n := first; n < last && len(all) < most; n++ {
		all = append(all, strconv.FormatInt(n, 10))
	}
	if last-first > most {
		all = append(all[:2], "…")
	}
	return strings.Join(append(all, strconv.FormatInt(last, 10)), ",")
}

// Number reads one whole number in plain text.
func Number(word string) (int64, error) {
	switch {
	case word == "":
		return 0, refuse.BadRequest(words.New("numbers.missing"))
	case strings.Trim(word, "0123456789") != "":
		return 0, refuse.BadRequest(words.New("numbers.not-whole", "text", Quote(word, 40)))
	case len(word) == 3 && word[0] == '0':
		return 0, refuse.BadRequest(words.New("numbers.thousands", "text", strconv.Quote(word)))
	}
	n, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		return 0, refuse.TooLarge(words.New("numbers.too-large", "digits", fmt.Sprintf("%.40s", word)))
	}
	return n, nil
}
