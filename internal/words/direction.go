package words

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// isolated sets a string apart wherever two directions of writing may meet. Otherwise a name would reorder the words
// around it, and a sentence from right to left would turn a formula or a move round.
func isolated(value any, inRightToLeft bool) any {
	if text, is := value.(string); is && text != "" && (inRightToLeft || hasRightToLeft(text)) {
		return "\u2068" + text + "\u2069"
	}
	return value
}

func hasRightToLeft(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		if r < utf8.RuneSelf {
			return false
		}
		properties, _ := bidi.LookupRune(r)
		return properties.Class() == bidi.R || properties.Class() == bidi.AL
	})
}
