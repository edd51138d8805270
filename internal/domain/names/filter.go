package names

import (
	"embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
)

//go:embed lists
var listFiles embed.FS

// Each file says at its top what it is for.
var (
	abuse      = builtIn("abuse")
	padding    = builtIn("padding")
	innocent   = builtIn("innocent")
	services   = builtIn("services")
	siteWords  = builtIn("site-words")
	siteTitles = builtIn("site-titles")
)

func builtIn(name string) func() List {
	return sync.OnceValue(func() List {
		text, err := listFiles.ReadFile("lists/" + name + ".txt")
		if err != nil {
			panic(err)
		}
		list, err := ParseList(string(text))
		if err != nil {
			panic(err)
		}
		return list
	})
}

// The refusals do not repeat the name, nor say which word it was.
var (
	errAbuse   = refuse.BadRequest(words.New("name.abusive"))
	errContact = refuse.BadRequest(words.New("name.contact-details"))
	errSite    = refuse.BadRequest(words.New("name.passes-for-site"))
)

// filter is the built-in lists with a host's own.
type filter struct{ denied, allowed List }

func (f filter) checkName(name string) error {
	if f.allowed.hasName(name) {
		return nil
	}
	read := f.read(name)
	if err := f.checkText(name, read); err != nil {
		return err
	}
	if found(read, siteWords(), padding()) || slices.ContainsFunc(read, isSiteTitle) {
		return errSite
	}
	return nil
}

// dateOrTime is what makes many digits harmless in the name of a room: 2026-03-14, 14.3.26, 2025/26 or 10:30.
var dateOrTime = regexp.MustCompile(`\b(20\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](20)?\d\d|20\d\d ?[-–/] ?(20)?\d\d|\d\d?:\d\d)\b`)

// checkTitle lets the name of a room mention the site, as in "Nimhall club".
func (f filter) checkTitle(title string) error {
	if f.allowed.hasName(title) {
		return nil
	}
	read := f.read(title)
	if slices.ContainsFunc(read, isSiteTitle) {
		return errSite
	}
	return f.checkText(dateOrTime.ReplaceAllString(title, "date"), read)
}

// read returns a text's readings, less the words that are allowed.
func (f filter) read(text string) []reading {
	read := readings(text)
	for i, r := range read {
		read[i] = innocent().strike(f.allowed.strike(r))
	}
	return read
}

var contactDetails = regexp.MustCompile(strings.Join([]string{
	`(\p{Nd}[^\pL\p{Nd}]{0,3}){7}`,                                 // a telephone number
	`\S ?@ ?[\pL\d-]+\.\pL\pL`,                                     // an e-mail address
	`(^|[\s:(])@[\pL\d_]{3}|\pL#\d{4}|\b(snap|sc|ig|fb|tel) ?[:@]`, // a name on another service
	`https?:|\bwww\.|\.\pL+/\pL|[\pL\d](\.| \. |\W+dot\W+)(com|net|org|edu|info|io|gg|tv|ly|xyz|app|uk|ru|de|fr)\b`, // a web address
	`\b\d+\pL? (\pL+ ){1,2}(street|st|road|rd|avenue|ave|lane|drive)\b`,                                             // a home
}, "|"))

func (f filter) checkText(text string, read []reading) error {
	switch {
	case found(read, abuse(), padding()) || abuse().hasSignOf(text) || f.isDenied(text, read):
		return errAbuse
	case found(read, services(), List{}) || contactDetails.MatchString(Login(text)):
		return errContact
	}
	return nil
}

// denies reports whether the host's own list has a name.
func (f filter) denies(name string) bool {
	return len(f.denied.names) > 0 && !f.allowed.hasName(name) && f.isDenied(name, f.read(name))
}

func (f filter) isDenied(text string, read []reading) bool {
	return found(read, f.denied, padding()) || f.denied.hasName(text) || f.denied.hasSignOf(text)
}

func found(read []reading, list, padding List) bool {
	return slices.ContainsFunc(read, func(r reading) bool { return list.isIn(r, padding) })
}

func isSiteTitle(r reading) bool {
	return len(r) > 0 && siteTitles().makesUp(strings.Join(r, ""), List{})
}
