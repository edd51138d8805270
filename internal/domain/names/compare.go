package names

import (
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold returns a name without regard to case, Unicode form, spacing or characters that cannot be seen. No two accounts
// have ever had the same.
func Fold(name string) string { return plain(cases.Fold().String(norm.NFKC.String(name))) }

func plain(name string) string {
	seen := strings.Map(func(r rune) rune {
		if r == blankBraille {
			return ' '
		}
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, norm.NFKC.String(name))
	return strings.Join(strings.Fields(norm.NFKC.String(seen)), " ")
}

// oneI makes one letter of Turkish's two, since which of them "I" is the capital of depends on the keyboard.
var oneI = strings.NewReplacer("i\u0307", "i", "ı", "i")

// Login returns the form that is the same for every way of typing a name.
func Login(name string) string { return norm.NFKC.String(oneI.Replace(Fold(name))) }

// smallCapitals are what Unicode takes к, т, м, в and н for. In a name they pass for the small Latin letters.
var smallCapitals = strings.NewReplacer("ĸ", "k", "ᴋ", "k", "ᴛ", "t", "ʍ", "rn", "ʙ", "b", "ʜ", "h")

// skeleton is the same for texts that look the same, as Unicode's report 39 has it.
func skeleton(text string) string { return smallCapitals.Replace(confusables.Skeleton(text)) }

// Likeness returns the form by which names are searched for, so that typing a name also finds its imitations.
func Likeness(name string) string { return Login(skeleton(Login(name))) }

// KeysVersion must be raised whenever [Keys] changes for any name, as it may with newer Unicode data.
const KeysVersion = 1

// Keys returns one or two digests of a name, in order. Names that share one can be mistaken for each other.
//
// There are two because a letter's cases can look like different things: "I" is the capital of "i" and looks like "l".
// One key for both would make Leila the same as Lelia.
func Keys(name string) []string {
	keys := []string{LoginKey(name), LoginKey(skeleton(plain(name)))}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// LoginKey is the one of a name's [Keys] that depends only on its [Login].
func LoginKey(name string) string {
	sum := sha256.Sum256([]byte(Likeness(name)))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// HasKey reports whether a key is one of a name's. The empty name has none.
func HasKey(name, key string) bool { return name != "" && slices.Contains(Keys(name), key) }
