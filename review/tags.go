package review

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// The tags that describe the game, as keywords. All others change nothing.
const (
	variantTag = "variant"
	misereTag  = "misere"
	kTag       = "k"
	setTag     = "set"
	heapsTag   = "heaps"
)

var (
	quotedTag = regexp.MustCompile(`^\[([^][\n"]+)"((?:\\.|[^\\\n])*?)" *\]`)
	bareTag   = regexp.MustCompile(`^\[ *(\pL+)([^][\n"]*)\]`)
	// tagOpening finds a tag in other text.
	tagOpening   = regexp.MustCompile(`(?i)\[(?: *\pL[^][\n"\\]*"| *(?:variant|misere|k|set|heaps)\b)`)
	heapsOpening = regexp.MustCompile(`(?i)\[ *heaps\b`)
	// swallowedTag finds one in the value of a tag that lacks its end.
	swallowedTag = regexp.MustCompile(`\[[\pL ]+"`)
)

// A header gathers the tags of a record into a game.
type header struct {
	game protocol.Game
	// values holds the game's tags that have been read so far.
	values map[string]string
}

// readTag reads the tag at which the scanner stands.
func (h *header) readTag(s *scanner) error {
	tag := quotedTag.FindStringSubmatch(s.rest)
	if tag == nil {
		tag = bareTag.FindStringSubmatch(s.rest)
	}
	if tag == nil || swallowedTag.MatchString(tag[2]) {
		return refuse.BadRequest(words.New("record.not-a-tag", "text", quote(s.restOfLine(), 60)))
	}
	s.advance(len(tag[0]))
	err := h.set(strings.TrimSpace(tag[1]), strings.Trim(tag[2], " ':="))
	if err != nil && h.has(heapsTag) && heapsOpening.MatchString(s.rest) {
		return errSeveralGames()
	}
	return err
}

func (h *header) set(name, value string) (err error) {
	key := keyword(name)
	switch key {
	case variantTag:
		h.game.Variant = variantID(value)
	case misereTag:
		h.game.Misere, err = parseMisere(value)
	case kTag:
		var k int64
		k, err = parseNumber(value)
		h.game.K = &k
	case setTag:
		h.game.Set, err = ParseNumbers(value)
	case heapsTag:
		h.game.Heaps, err = ParseNumbers(value)
	default:
		return checkUnknownTag(name, value)
	}
	earlier, repeated := h.values[key]
	h.values[key] = value
	switch {
	case value == "":
		return refuse.BadRequest(words.New("record.empty-tag", "tag", quote(name, 40)))
	case repeated && key == heapsTag:
		return errSeveralGames()
	case repeated && !strings.EqualFold(value, earlier):
		return refuse.BadRequest(words.New("record.tag-twice", "tag", quote(name, 40), "first", quote(earlier, 40),
			"second", quote(value, 40)))
	}
	return err
}

func (h *header) has(key string) bool { return h.values[key] != "" }

// checkUnknownTag refuses a tag that seems meant as Misere or Variant. Those two have defaults, so to pass over a
// misspelling would be to review another game than was played.
func checkUnknownTag(name, value string) error {
	key := keyword(name)
	namesRules := slices.Contains([]string{"convention", "game", "mode", "play", "rule", "rules", "type"}, key)
	switch {
	case oneSlipApart(key, misereTag), strings.Contains(key, misereTag), namesRules && keyword(value) == misereTag:
		return refuse.BadRequest(words.New("record.misspelt-misere", "tag", quote(name, 40)))
	case oneSlipApart(key, variantTag):
		return refuse.BadRequest(words.New("record.misspelt-variant", "tag", quote(name, 40)))
	}
	return nil
}

// variantID finds a variant by its id or its English name. An unknown one is passed on for the rules to refuse.
func variantID(name string) string {
	key := keyword(name)
	for _, v := range rules.Variants() {
		if key == keyword(v.ID) || key == keyword(v.Name) {
			return v.ID
		}
	}
	return name
}

func parseMisere(value string) (bool, error) {
	switch strings.ToLower(value) {
	case "true", "yes", "y", "on", "1", "misere":
		return true, nil
	case "false", "no", "n", "off", "0", "normal":
		return false, nil
	default:
		return false, refuse.BadRequest(words.New("record.misere-value", "text", quote(value, 40)))
	}
}

func errSeveralGames() error {
	return refuse.BadRequest(words.New("record.several-games"))
}
