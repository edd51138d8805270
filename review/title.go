package review

import (
	"regexp"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
)

var (
	heading = regexp.MustCompile(`^#+ *\pL`)
	// A title is free text, unless it looks like moves or like a tag that has lost its bracket.
	movesInTitle = regexp.MustCompile(`(?i)^(?:1\. *(?:[a-z]{1,2} *- *|[a-z])\d|(?:[a-z]-\d+ *)+$)`)
	tagInTitle   = regexp.MustCompile(`(?i)^\W*(` + gameTags() + `) *[:="]`)
)

// readTitle reads what stands above the first tag, but for comments. A text without a tag has no title.
func readTitle(s *scanner) (title []statement) {
	for tagged := tagOpening.MatchString(s.rest); tagged; {
		// In a title, # begins a Markdown heading, and what that says about the game counts.
		if s.skipSpace(); !heading.MatchString(s.rest) && s.skipRemark() {
			continue
		}
		line := s.restOfLine()
		opening := tagOpening.FindStringIndex(line)
		if strings.HasPrefix(line, "{") || opening != nil && lineRemark.MatchString(line) {
			break // a comment that is never closed, or a tag that may be commented out
		}
		if opening != nil {
			line = line[:opening[0]]
		}
		title = append(title, statement{line: s.line, text: line})
		s.advance(len(line))
		tagged = opening == nil && s.rest != ""
	}
	return title
}

// checkTitleLine refuses a line of the title that was meant as moves or as a tag.
func checkTitleLine(line statement, h *header) error {
	switch found := tagInTitle.FindStringSubmatch(line.text); {
	case line.tag != "":
	case movesInTitle.MatchString(line.text):
		return refuse.BadRequest(words.New("record.moves-before-tags", "text", typed.Quote(line.text, 60)))
	case found != nil && !h.has(keyword(found[1])):
		return refuse.BadRequest(words.New("record.not-a-tag", "text", typed.Quote(line.text, 60)))
	}
	return nil
}
