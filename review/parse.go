package review

import (
	"regexp"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// MaxRecordSize is the most bytes that [ParseRecord] reads. A record of any match fits, in UTF-16 too.
const MaxRecordSize = 1 << 20

const takeText = `[a-z]+ *- *\d+(?: *@ *\d+)?`

var (
	moveText = regexp.MustCompile(`(?i)^` + takeText + `(?:\s*,\s*` + takeText + `)*\b`)
	// ornament matches what may stand between moves: a move number, a mark, a comma or the full stop at the very end.
	ornament   = regexp.MustCompile(`^(?:\d+ *(?:[.…]+|\))|\.{2,}|…|[!?‼⁇⁈⁉]+|\$\d+|,|\.\s*$)`)
	resultText = regexp.MustCompile(`^(?:1 *- *0\b|0 *- *1\b|\*)`)
)

// ParseRecord reads the record of one game, checks it against the rules, and returns it in canonical form.
//
// It reads a text as people type and save it, whatever the encoding, letter case, quotes and dashes. What is ambiguous
// or illegal is refused with its line and the cause.
func ParseRecord(data []byte) (protocol.Line, error) {
	if len(data) > MaxRecordSize {
		return protocol.Line{}, refuse.TooLarge(words.New("record.too-large", "most", MaxRecordSize))
	}
	text, err := decode(data)
	if err != nil {
		return protocol.Line{}, err
	}
	s := &scanner{rest: plain(text), line: 1}
	start, err := readStart(s)
	if err != nil {
		return protocol.Line{}, err
	}
	moves, err := readMoves(s, start)
	if err != nil {
		return protocol.Line{}, err
	}
	return protocol.Line{Game: start.Game(), Moves: moves}, nil
}

// readStart reads the title and the tags.
func readStart(s *scanner) (rules.Position, error) {
	title := readTitle(s)
	h := header{values: map[string]string{}}
	first, last := s.line, s.line
	for s.more() && s.rest[0] == '[' {
		last = s.line
		if err := h.readTag(s); err != nil {
			return rules.Position{}, atLine(last, err)
		}
	}
	if err := checkTitle(title, &h); err != nil {
		return rules.Position{}, err
	}
	if !h.has(heapsTag) {
		return rules.Position{}, explainNoHeaps(s, last)
	}
	start, err := rules.NewStart(h.game)
	switch {
	case err == nil:
		return start, nil
	case first == last:
		return start, atLine(first, err)
	default:
		why := words.New("record.at-lines", "first", first, "last", last, "cause", refuse.Cause(err))
		return start, protocol.Refuse(protocol.CodeOf(err), why)
	}
}

// explainNoHeaps says why the tags ended, at the scanner's place, without a Heaps tag.
func explainNoHeaps(s *scanner, lastTag int) error {
	switch {
	case strings.HasPrefix(s.rest, "{"):
		return atLine(s.line, errOpenComment())
	case heapsOpening.MatchString(s.rest):
		return atLine(s.line, refuse.BadRequest(words.New("record.stray-among-tags", "text", quote(s.restOfLine(), 60))))
	default:
		return atLine(lastTag, refuse.BadRequest(words.New("record.no-heaps")))
	}
}

func errOpenComment() error { return refuse.BadRequest(words.New("record.open-comment")) }

// readMoves plays the moves as it reads them, so that it can name the line of an illegal one.
func readMoves(s *scanner, p rules.Position) ([]string, error) {
	moves := []string{}
	for s.more() {
		line := s.line
		if text := s.accept(moveText); text != "" {
			next, move, err := play(p, text)
			if err != nil {
				which := words.New("move.numbered-illegal", "number", len(moves)+1, "text", quote(text, 100))
				return nil, atLine(line, refuse.IllegalMove(words.Sentences(which, refuse.Cause(err))))
			}
			p, moves = next, append(moves, move.String())
			continue
		}
		if s.accept(ornament) != "" {
			continue
		}
		if ended := s.accept(resultText) != ""; !ended || s.more() {
			return nil, atLine(s.line, explainStray(s, ended))
		}
	}
	return moves, nil
}

// explainStray says why the text at which the scanner stands has no place among the moves, or after their result.
func explainStray(s *scanner, afterResult bool) error {
	switch line := s.restOfLine(); {
	case line[0] == '{':
		return errOpenComment()
	case heapsOpening.MatchString(s.rest):
		return errSeveralGames()
	case line[0] == '[':
		return refuse.BadRequest(words.New("record.tag-after-moves", "text", quote(line, 60)))
	case afterResult:
		return refuse.BadRequest(words.New("record.after-result", "text", quote(line, 60)))
	default:
		word, _, _ := strings.Cut(line, " ")
		return refuse.IllegalMove(words.New("record.not-a-move", "text", quote(word, 60)))
	}
}
