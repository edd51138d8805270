package words

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// pseudoTag names English with accents and brackets, in which any text from outside the catalogue stands out.
var pseudoTag = language.MustParse("en-XA")

var (
	accentedLower = []rune("áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž")
	accentedUpper = []rune("ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
)

func compilePseudo(source string) (pattern, error) {
	p, err := compile(source)
	if err != nil {
		return nil, err
	}
	p.walk(func(part *part) {
		if part.kind == literal {
			part.text = strings.Map(accent, part.text)
		}
	})
	return slices.Concat(pattern{{kind: literal, text: "⟦"}}, p, pattern{{kind: literal, text: "⟧"}}), nil
}

func accent(r rune) rune {
	switch {
	case 'a' <= r && r <= 'z':
		return accentedLower[r-'a']
	case 'A' <= r && r <= 'Z':
		return accentedUpper[r-'A']
	default:
		return r
	}
}
