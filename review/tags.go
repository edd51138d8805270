package review

import (
	"regexp"
	"strings"

	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
)

// The tags that describe the game, as keywords.
const (
	variantTag = "variant"
	misereTag  = "misere"
	heapsTag   = "heaps"
)

var (
	quotedTag = regexp.MustCompile(`^\[([^][\n"]+)"((?:\\.|[^\\\n])*?)" *\]`)
	bareTag   = regexp.MustCompile(`^\[ *(\pL+)[ :=]*([^][\n"]*)\]`)
	// tagOpening finds a tag in other text.
	tagOpening   = regexp.MustCompile(`(?i)\[(?: *\pL[^][\n"\\]*"| *(?:misere|` + gameTags() + `)\b)`)
	heapsOpening = regexp.MustCompile(`(?i)\[ *heaps\b`)
	// swallowedTag finds one in the value of a tag that lacks its end.
	swallowedTag = regexp.MustCompile(`\[[\pL ]+"`)
)

// gameTags lists the tags that describe the game, but for its convention, as alternatives in a regular expression.
func gameTags() string {
	tags := []string{variantTag, heapsTag}
	for _, option := range gameoption.All {
		tags = append(tags, option.Name)
	}
	return strings.Join(tags, "|")
}

// A header gathers the tags of a record into a game.
type header struct {
	game protocol.Game
	// values holds the game's tags that have been read so far.
	values map[string]string
	// conventionKnown is false while normal play is only the default.
	conventionKnown bool
	variant         statement
	// others are the tags that may name the game in words, and results those that may name its winner.
	others, results []statement

	players           [2]string
	date, termination string
}

// readTag reads the tag at which the scanner stands.
func (h *header) readTag(s *scanner) error {
	at := quotedTag.FindStringSubmatchIndex(s.rest)
	if at == nil {
		at = bareTag.FindStringSubmatchIndex(s.rest)
	}
	if at == nil || swallowedTag.MatchString(s.rest[at[4]:at[5]]) {
		return refuse.BadRequest(words.New("record.not-a-tag", "text", typed.Quote(s.restOfLine(), 60)))
	}
	tag := statement{s.line, strings.TrimSpace(s.rest[at[2]:at[3]]), strings.Trim(s.rest[at[4]:at[5]], " ':=")}
	if seat, isPlayer := playerTags[keyword(tag.tag)]; isPlayer {
		h.players[seat] = readName(s.asWritten(at[4], at[5]))
	}
	s.advance(at[1])
	err := h.set(tag)
	if err != nil && h.has(heapsTag) && heapsOpening.MatchString(s.rest) {
		return errSeveralGames()
	}
	return err
}

func (h *header) set(tag statement) (err error) {
	name, key, value := tag.tag, keyword(tag.tag), tag.text
	switch key {
	case variantTag:
		h.variant = tag
	case misereTag:
		h.game.Misere, err = parseMisere(value)
		h.conventionKnown = true
	case heapsTag:
		h.game.Heaps, err = ParseNumbers(value)
	default:
		option := gameoption.Named(key)
		if option == nil || isOtherCode(option, value) {
			return h.setOther(tag)
		}
		err = option.Read(&h.game, value)
	}
	earlier, repeated := h.values[key]
	h.values[key] = value
	switch {
	case value == "":
		return refuse.BadRequest(words.New("record.empty-tag", "tag", typed.Quote(name, 40)))
	case repeated && key == heapsTag:
		return errSeveralGames()
	case repeated && !strings.EqualFold(value, earlier):
		return refuse.BadRequest(words.New("record.tag-twice", "tag", typed.Quote(name, 40), "first", typed.Quote(earlier, 40),
			"second", typed.Quote(value, 40)))
	}
	return err
}

// isOtherCode reports whether a tag named Code holds something else, such as the code of a room or a class.
func isOtherCode(option *gameoption.Option, value string) bool {
	return option == gameoption.Code && !strings.Contains(typed.Code(value), ".")
}

func (h *header) has(key string) bool { return h.values[key] != "" }

var playerTags = map[string]int{
	"first": 0, "firstplayer": 0, "player1": 0, "white": 0,
	"second": 1, "secondplayer": 1, "player2": 1, "black": 1,
}

// setOther refuses a tag that seems meant as Misere or Variant.
func (h *header) setOther(tag statement) error {
	switch key := keyword(tag.tag); {
	case oneSlipApart(key, misereTag), strings.Contains(key, misereTag):
		return refuse.BadRequest(words.New("record.misspelt-misere", "tag", typed.Quote(tag.tag, 40)))
	case oneSlipApart(key, variantTag):
		return refuse.BadRequest(words.New("record.misspelt-variant", "tag", typed.Quote(tag.tag, 40)))
	case key == "result", key == "winner":
		h.results = append(h.results, tag)
	case key == "termination":
		h.termination = tag.text
	case key == "date":
		h.date = readName(tag.text)
	default:
		h.others = append(h.others, tag)
	}
	return nil
}

func parseMisere(value string) (bool, error) {
	switch strings.ToLower(value) {
	case "true", "yes", "y", "on", "1", "misere":
		return true, nil
	case "false", "no", "n", "off", "0", "normal":
		return false, nil
	default:
		return false, refuse.BadRequest(words.New("record.misere-value", "text", typed.Quote(value, 40)))
	}
}

func errSeveralGames() error {
	return refuse.BadRequest(words.New("record.several-games"))
}
