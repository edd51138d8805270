package player

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

const (
	maxNameLength = 30
	blankBraille  = '\u2800' // a symbol to Unicode, and a space to the eye
)

func cleanName(name string) (string, error) { return CleanText(name, maxNameLength) }

// CheckName is for a name that a player takes somewhere else than here. It returns the name clean, and refuses one that no
// player may have.
func (d *Directory) CheckName(wish string) (string, error) {
	name, err := cleanName(wish)
	if err == nil && d.reserved(Login(name)) {
		err = ErrNameTaken(name)
	}
	return name, err
}

// LoginDigest returns text for a key, which is the same for names that [Login] makes equal.
func LoginDigest(name string) string { return digest(Login(name)) }

// CleanText returns a name as it is stored and shown: composed, with single spaces between its words.
func CleanText(name string, maxLength int) (string, error) {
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

// Login returns the form in which names are compared: without regard to case, Unicode form, spacing or characters
// that cannot be seen.
func Login(name string) string {
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
	plain := strings.Map(func(r rune) rune {
		if r == blankBraille {
			return ' '
		}
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, folded)
	return strings.Join(strings.Fields(norm.NFKC.String(plain)), " ")
}

// inventName makes a name of two words from the catalogue's lists.
func inventName(tag language.Tag, rng *rand.Rand) string {
	pick := func(list words.Message) string {
		choices := strings.FieldsFunc(list.In(tag), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
		return choices[rng.IntN(len(choices))]
	}
	adjective, animal := pick(words.New("name.adjectives")), pick(words.New("name.animals"))
	return words.New("name.invented", "adjective", adjective, "animal", animal).In(tag)
}
