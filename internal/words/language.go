package words

import (
	"strings"

	"golang.org/x/text/language"
)

// English is the language of the exported Go functions, and of whatever another language lacks.
var English = language.English

// Languages lists the languages that have a catalogue, English first.
func Languages() []string {
	names := make([]string, len(site.locales))
	for i, l := range site.locales {
		names[i] = l.tag.String()
	}
	return names
}

// Choose returns the site's language that best suits an Accept-Language header, or English if none does.
// The result can be compared with ==. It is the pseudo-language only if the header's first choice is exactly en-XA.
func Choose(acceptLanguage string) language.Tag { return site.choose(acceptLanguage) }

// Find returns the site's language to which a BCP 47 tag belongs, if it has that language.
func Find(name string) (language.Tag, bool) {
	tag, err := language.Parse(strings.TrimSpace(name))
	_, i, confidence := site.matcher().Match(tag)
	return site.locales[i].tag, err == nil && confidence >= language.High
}

func (c *catalog) choose(acceptLanguage string) language.Tag {
	wanted, _, err := language.ParseAcceptLanguage(acceptLanguage)
	switch {
	case err != nil || len(wanted) == 0:
		return English
	case wanted[0] == pseudoTag:
		return pseudoTag
	default:
		return c.nearest(wanted...).tag
	}
}

func (c *catalog) locale(tag language.Tag) *locale {
	for _, l := range c.locales {
		if l.tag == tag {
			return l
		}
	}
	if tag == pseudoTag {
		return c.pseudo
	}
	return c.nearest(tag)
}

func (c *catalog) nearest(wanted ...language.Tag) *locale {
	_, i, confidence := c.matcher().Match(wanted...)
	if confidence == language.No {
		return c.english()
	}
	return c.locales[i]
}
