// Package typed reads text as people type it, in a record or on a command line.
package typed

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Plain undoes what keyboards and word processors do to a text: accents, wide forms, invisible characters, other scripts'
// digits, and the many kinds of quote, dash, space and line end. It stops short of NFKC, which would read 1² as 12.
func Plain(text string) string {
	return strings.Map(plainRune, norm.NFD.String(width.Fold.String(strings.ReplaceAll(text, "\r\n", "\n"))))
}

func plainRune(r rune) rune {
	const endOfFile = '\x1a' // DOS tools append it
	switch {
	case ' ' <= r && r <= '~':
		return r
	case strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", r):
		return '\n'
	case unicode.IsSpace(r):
		return ' '
	case r == endOfFile || unicode.In(r, unicode.Mn, unicode.Cf):
		return -1
	case unicode.Is(unicode.Dash, r):
		return '-'
	case strings.ContainsRune("‘’‚‛′", r):
		return '\''
	case r == '″' || unicode.Is(unicode.Quotation_Mark, r):
		return '"'
	case r == '、' || r == '،':
		return ','
	case r == '؛':
		return ';'
	case unicode.IsDigit(r):
		return '0' + digitValue(r)
	default:
		return r
	}
}

// digitValue relies on Unicode's promise that digits come in runs of ten, from zero up.
func digitValue(digit rune) rune {
	first := digit
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (digit - first) % 10
}

// Quote makes a stranger's text safe to repeat in a message, and cuts it to so many characters.
func Quote[T ~string](text T, most int) string { return fmt.Sprintf("%.*q", most, string(text)) }
