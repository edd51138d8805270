package review

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
)

// The variant and the convention have defaults, so to pass over a text that names them would be to review another game than
// was played. A tag that holds just a name is honoured. Free text that speaks of a game is refused until a tag settles it.

var (
	// rulesTags are those in which people name the game, and proseTags those that are like a title.
	rulesTags = []string{"game", "gamename", "gametype", "type", "rule", "rules", "ruleset", "mode", "play", "convention", "variation", "version"}
	proseTags = []string{"event", "title", "name", "description", "comment", "note", "notes"}
	// limitTags would be K or Set if they held numbers, but do not say of which variant.
	limitTags   = []string{"max", "maximum", "maxtake", "maxmove", "most", "atmost", "upto", "limit", "take", "takes", "amounts", "allowed"}
	limitInText = regexp.MustCompile(`(?i)\b(?:take|remove) (?:(?:up to|at most|max|maximum) \d|\d+(?: ?[-,] ?| or | to )\d)`)
)

// A statement is a text that may say something about the game or its result: a tag's value, or with no tag a title's line.
type statement struct {
	line      int
	tag, text string
}

// settleGame completes the game from the tags that are not its own, and holds the title against it.
func (h *header) settleGame(title []statement) error {
	if h.has(variantTag) {
		game, found := gameNamed(h.variant.text)
		if !found {
			game.Variant = h.variant.text // for the rules to refuse
		}
		if err := h.adopt(h.variant, game); err != nil {
			return atLine(h.variant.line, err)
		}
	}
	prose := title
	for _, tag := range h.others {
		settled, err := h.honour(tag)
		if err != nil {
			return atLine(tag.line, err)
		}
		if key := keyword(tag.tag); !settled && (slices.Contains(rulesTags, key) || slices.Contains(proseTags, key)) {
			prose = append(prose, tag)
		}
	}
	for _, text := range prose {
		if err := cmp.Or(checkTitleLine(text, h), h.checkProse(text)); err != nil {
			return atLine(text.line, err)
		}
	}
	return nil
}

// honour reports whether all that a tag says has been taken into the game.
func (h *header) honour(tag statement) (settled bool, err error) {
	key := keyword(tag.tag)
	switch {
	case slices.Contains(rulesTags, key):
		game, found := gameNamed(tag.text)
		if found && fitsHeaps(game, h.game.Heaps) {
			if isPlain(game.Variant) {
				game.Variant = ""
			}
			return true, h.adopt(tag, game)
		}
		if misere, said := conventionIn(tag.text); said && lastPiece.MatchString(keyword(tag.text)) {
			return false, h.adoptConvention(tag, misere)
		}
	case slices.Contains(limitTags, key):
		return true, h.checkLimit(tag)
	case key == "normal" || key == "normalplay":
		normal, err := parseMisere(tag.text)
		return true, cmp.Or(err, h.adoptConvention(tag, !normal))
	case strings.HasPrefix(key, "last"):
		if misere, said := conventionIn(key + tag.text); said {
			return true, h.adoptConvention(tag, misere)
		}
	}
	return false, nil
}

func errContradiction(tag statement) error {
	return refuse.BadRequest(words.New("record.contradiction", "tag", typed.Quote(tag.tag, 40), "text", typed.Quote(tag.text, 60)))
}

// adopt takes over what a name gives, but for heaps.
func (h *header) adopt(tag statement, named protocol.Game) error {
	game := &h.game
	game.Variant = cmp.Or(game.Variant, named.Variant)
	if !gameoption.Fill(game, named) || named.Variant != "" && named.Variant != game.Variant {
		return errContradiction(tag)
	}
	if misere, said := conventionIn(tag.text); said || named.Misere {
		return h.adoptConvention(tag, misere || named.Misere)
	}
	return nil
}

func (h *header) adoptConvention(tag statement, misere bool) error {
	if h.conventionKnown && h.game.Misere != misere {
		return errContradiction(tag)
	}
	h.game.Misere, h.conventionKnown = misere, true
	return nil
}

// checkLimit lets a tag such as Max pass only if it holds no numbers, or agrees with the game's own option.
func (h *header) checkLimit(tag statement) error {
	numbers, err := ParseNumbers(tag.text)
	switch most := slices.Max(append(numbers, 0)); {
	case err != nil:
		return nil //nolint:nilerr // it is about something else
	case h.game.K == nil && h.game.Set == nil:
		return refuse.BadRequest(words.New("record.limit", "text", typed.Quote(tag.tag, 40)))
	case h.game.K != nil && *h.game.K != most, h.game.Set != nil && slices.Max(h.game.Set) != most:
		return errContradiction(tag)
	}
	return nil
}

// checkProse refuses free text that speaks of a variant, a limit or misère play about which no tag says anything.
func (h *header) checkProse(prose statement) error {
	mentioned, found := gameMentioned(prose.text, h.game.Heaps)
	misere, _ := conventionIn(prose.text)
	switch text := typed.Quote(strings.TrimSpace(prose.text), 60); {
	case found && h.game.Variant == "" && !isPlain(mentioned.Variant):
		at := slices.IndexFunc(variants(), func(v protocol.Variant) bool { return v.ID == mentioned.Variant })
		return refuse.BadRequest(words.New("record.variant-in-prose", "text", text, "name", variants()[at].Name, "id", mentioned.Variant))
	case (misere || mentioned.Misere) && !h.conventionKnown:
		return refuse.BadRequest(words.New("record.misere-in-prose", "text", text))
	case h.game.Variant == "" && limitInText.MatchString(prose.text):
		return refuse.BadRequest(words.New("record.limit", "text", text))
	}
	return nil
}
