package review

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
)

// decode reads a file in any encoding that a Windows editor saves.
func decode(data []byte) (string, error) {
	text, err := encodingOf(data).NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return "", refuse.BadRequest(words.New("record.not-text"))
	}
	return string(text), nil
}

// encodingOf knows UTF-16 by its byte-order mark, or by the zero byte of a first character in ASCII.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
		return utf.UTF8
	case data[0] == 0xfe && data[1] == 0xff || data[0] == 0:
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case data[0] == 0xff && data[1] == 0xfe || data[1] == 0:
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case utf8.Valid(data) || bytes.HasPrefix(data, []byte("\uFEFF")):
		return utf.UTF8
	default:
		return charmap.Windows1252
	}
}

var escapedRune = regexp.MustCompile(`[\\＼﹨](.)`)

// readName undoes the escapes in a tag's value, and leaves what is short and safe enough to show.
func readName(written string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, escapedRune.ReplaceAllString(written, "$1"))
	return fmt.Sprintf("%.60s", norm.NFC.String(strings.TrimSpace(name)))
}

// keyword reduces a plain name to its letters and digits in lower case, so that "Red-Blue" and "red blue" are one.
func keyword(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// oneSlipApart reports whether two words differ by at most one letter added, dropped, changed or swapped with the next.
func oneSlipApart(first, second string) bool {
	a, b := []rune(first), []rune(second)
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || max(len(a), len(b)) <= 1
}
