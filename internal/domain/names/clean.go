// Package names decides which names are allowed, which count as the same, and makes names up. It is pure: who has which
// name is for the player directory and the rooms to know.
package names

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

const blankBraille = '\u2800' // a symbol to Unicode, and a space to the eye

// Clean returns a name as it is stored and shown: composed, with single spaces between its words.
func Clean(name string, maxLength int) (string, error) {
	name = strings.TrimSpace(norm.NFC.String(name))
	for _, r := range name {
		if forbiddenInName(r) {
			return "", protocol.Refuse(protocol.BadRequest, words.New("name.control-character", "character", fmt.Sprintf("%U", r)))
		}
	}
	name = strings.Join(strings.Fields(name), " ")
	if length := utf8.RuneCountInString(name); length > maxLength {
		return "", protocol.Refuse(protocol.TooLarge, words.New("name.too-long", "most", maxLength, "length", length))
	}
	if !strings.ContainsFunc(name, visible) {
		return "", protocol.Refuse(protocol.BadRequest, words.New("name.invisible"))
	}
	return name, nil
}

// forbiddenInName spares the format characters that Persian, Indic scripts and emoji are spelled with.
func forbiddenInName(r rune) bool {
	emojiTag := r >= 0xE0020 && r <= 0xE007F
	if unicode.Is(unicode.Join_Control, r) || emojiTag {
		return false
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

func visible(r rune) bool {
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != blankBraille
}
