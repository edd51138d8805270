package rules

import (
	"strconv"
	"strings"
)

func number[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// formula writes the terms with a sign between them, as in "3 ⊕ 5". It is the same in every language.
func formula(terms []int64, sign string) string {
	texts := make([]string, len(terms))
	for i, n := range terms {
		texts[i] = number(n)
	}
	return strings.Join(texts, sign)
}

// quote makes a stranger's text safe and short enough to repeat in a message.
func quote(text string) string {
	const most = 100
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strconv.Quote(text)
}
