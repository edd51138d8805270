package review

import (
	"regexp"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
)

// A scanner walks through a plain text and knows which line it is on.
type scanner struct {
	rest string
	line int
	// original is the text as it was written, whole is its plain form, and sources has the place in the first of each byte
	// of the second, and of its end.
	original, whole string
	sources         []int32
}

func newScanner(data []byte) (*scanner, error) {
	if len(data) > MaxRecordSize {
		return nil, refuse.TooLarge(words.New("record.too-large", "most", MaxRecordSize))
	}
	text, err := decode(data)
	s := &scanner{line: 1, original: strings.ReplaceAll(text, "\r\n", "\n")}
	var whole strings.Builder
	for at, r := range s.original {
		if ' ' <= r && r <= '~' || r == '\n' {
			whole.WriteRune(r)
		} else {
			whole.WriteString(typed.Plain(string(r)))
		}
		for len(s.sources) < whole.Len() {
			s.sources = append(s.sources, int32(at))
		}
	}
	s.whole, s.rest, s.sources = whole.String(), whole.String(), append(s.sources, int32(len(s.original)))
	return s, err
}

// asWritten returns a part of the rest with its accents and its own quotes.
func (s *scanner) asWritten(from, to int) string {
	passed := len(s.whole) - len(s.rest)
	return s.original[s.sources[passed+from]:s.sources[passed+to]]
}

func (s *scanner) afterBlankLine() bool {
	passed := s.whole[:len(s.whole)-len(s.rest)]
	return strings.Count(passed[len(strings.TrimRight(passed, " \n")):], "\n") > 1
}

var (
	bracedRemark = regexp.MustCompile(`^\{[^}]*\}`)
	// lineRemark also matches the fence of a Markdown code block.
	lineRemark = regexp.MustCompile("^(?:[;%#]|//|```)[^\n]*")
	likeAMove  = regexp.MustCompile(`(?i)\b[a-z]{1,2} *- *\d|^;(?: *(?:\d+\.+ *)?[a-z] *\d+[;,]?)+ *$`)
)

// advance returns the next n bytes and moves past them.
func (s *scanner) advance(n int) string {
	passed := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(passed, "\n")
	return passed
}

// accept moves past a match of a pattern that is anchored at the start, and returns it, or "".
func (s *scanner) accept(pattern *regexp.Regexp) string {
	return s.advance(len(pattern.FindString(s.rest)))
}

func (s *scanner) skipSpace() { s.advance(len(s.rest) - len(strings.TrimLeft(s.rest, " \n"))) }

// skipRemark moves past a comment, if one begins here. The rest of a line is no comment if it holds a move or a tag,
// because in "a-1; b-2" the semicolon may well be meant to part two moves.
func (s *scanner) skipRemark() bool {
	if remark := lineRemark.FindString(s.rest); remark != "" {
		if likeAMove.MatchString(remark) || tagOpening.MatchString(remark) {
			return false
		}
		s.advance(len(remark))
		return true
	}
	return s.accept(bracedRemark) != ""
}

// more moves past spaces and comments, and reports whether any text is left.
func (s *scanner) more() bool {
	for {
		if s.skipSpace(); !s.skipRemark() {
			return s.rest != ""
		}
	}
}

func (s *scanner) restOfLine() string {
	line, _, _ := strings.Cut(s.rest, "\n")
	return line
}

// atLine puts a line number before the message of a refusal, and keeps its code.
func atLine(line int, err error) error {
	return protocol.Refuse(protocol.CodeOf(err), words.New("record.at-line", "line", line, "cause", refuse.Cause(err)))
}
