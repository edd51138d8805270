package review

import (
	"regexp"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// MaxRecordSize is the most bytes that [ParseRecord] and [ParseRecords] read. A record of any match fits, in UTF-16 too.
const MaxRecordSize = 1 << 20

// ParseRecord reads the record of one game, checks it against the rules, and returns it in canonical form.
//
// It reads a text as people type and save it, whatever the encoding, letter case, quotes and dashes. What is ambiguous
// or illegal is refused with its line and the cause.
func ParseRecord(data []byte) (protocol.Line, error) {
	s, err := newScanner(data)
	if err != nil {
		return protocol.Line{}, err
	}
	record, err := readRecord(s)
	if err == nil && s.more() {
		return protocol.Line{}, atLine(s.line, errSeveralGames())
	}
	return record.Line, err
}

// ParseRecords is [ParseRecord] for a text of one game or more, such as a download of many matches. It also gives each game's
// players and winner.
func ParseRecords(data []byte) (records []protocol.GameRecord, err error) {
	s, err := newScanner(data)
	for more := true; more && err == nil; more = s.more() {
		var record protocol.GameRecord
		if record, err = readRecord(s); err == nil {
			records = append(records, record)
		}
	}
	if err != nil {
		return nil, err
	}
	return records, nil
}

// readRecord stops at the end of the text, or where another game begins.
func readRecord(s *scanner) (protocol.GameRecord, error) {
	h, start, err := readStart(s)
	if err != nil {
		return protocol.GameRecord{}, err
	}
	moves, final, err := readMoves(s, start)
	if err != nil {
		return protocol.GameRecord{}, err
	}
	line := s.line
	closing := s.accept(resultText)
	if closing != "" {
		h.results = append(h.results, statement{line: line, text: closing})
	}
	if s.more() && !beginsGame(s, closing != "") {
		return protocol.GameRecord{}, atLine(s.line, explainStray(s, closing != ""))
	}
	record := protocol.GameRecord{Line: protocol.Line{Game: start.Game(), Moves: moves}, Players: h.players, Date: h.date}
	return record, h.addResult(&record, final)
}

// readStart reads the title and the tags.
func readStart(s *scanner) (*header, rules.Position, error) {
	h := &header{values: map[string]string{}}
	title := readTitle(s)
	first, last := s.line, s.line
	for s.more() && s.rest[0] == '[' {
		last = s.line
		if err := h.readTag(s); err != nil {
			return nil, rules.Position{}, atLine(last, err)
		}
	}
	if err := h.settleGame(title); err != nil {
		return nil, rules.Position{}, err
	}
	if !h.has(heapsTag) {
		return nil, rules.Position{}, explainNoHeaps(s, last)
	}
	start, err := rules.NewReplay(h.game)
	switch {
	case err == nil:
		return h, start, nil
	case first == last:
		return nil, start, atLine(first, err)
	default:
		why := words.New("record.at-lines", "first", first, "last", last, "cause", refuse.Cause(err))
		return nil, start, protocol.Refuse(protocol.CodeOf(err), why)
	}
}

// explainNoHeaps says why the tags ended, at the scanner's place, without a Heaps tag.
func explainNoHeaps(s *scanner, lastTag int) error {
	switch {
	case strings.HasPrefix(s.rest, "{"):
		return atLine(s.line, errOpenComment())
	case heapsOpening.MatchString(s.rest):
		return atLine(s.line, refuse.BadRequest(words.New("record.stray-among-tags", "text", typed.Quote(s.restOfLine(), 60))))
	default:
		return atLine(lastTag, refuse.BadRequest(words.New("record.no-heaps")))
	}
}

func errOpenComment() error { return refuse.BadRequest(words.New("record.open-comment")) }

// A take has its dash, or else a heap's name that is too short to be a word.
const takeText = `(?:[a-z]+ *- *|[a-z] *|[a-z]{2})\d+(?: *@ *\d+)?`

var (
	oneTake     = regexp.MustCompile(`(?i)^` + takeText + `\b`)
	joinedTakes = regexp.MustCompile(`(?i)^` + takeText + `(?:\s*,\s*` + takeText + `)*\b`)
	dashless    = regexp.MustCompile(`(\pL) *(\d)`)
	// ornament matches what may stand between moves: a move number, a mark, a comma or the full stop at the very end.
	ornament   = regexp.MustCompile(`^(?:\d+ *(?:[.…]+|\))|\.{2,}|…|[!?‼⁇⁈⁉]+|\$\d+|,|\.\s*$)`)
	resultText = regexp.MustCompile(`^(?:1 *- *0\b|0 *- *1\b|\*)`)
)

// readMoves plays the moves as it reads them, so that it can name the line of an illegal one. A comma joins two takes only
// in a game where a move can have two.
func readMoves(s *scanner, p rules.Position) ([]string, rules.Position, error) {
	moves, moveText := []string{}, oneTake
	if playable := p.Playable(); playable != nil && playable.MaxHeaps > 1 {
		moveText = joinedTakes
	}
	for s.more() {
		line := s.line
		if text := s.accept(moveText); text != "" {
			next, move, err := play(p, dashless.ReplaceAllString(text, "$1-$2"))
			if err != nil {
				which := words.New("move.numbered-illegal", "number", len(moves)+1, "text", typed.Quote(text, 100))
				return nil, p, atLine(line, refuse.IllegalMove(words.Sentences(which, refuse.Cause(err))))
			}
			p, moves = next, append(moves, move.String())
		} else if s.accept(ornament) == "" {
			break
		}
	}
	return moves, p, nil
}

// beginsGame reports whether the text after a game's moves is another game. Only where the first is clearly over can that
// begin with a title, which might otherwise be a misspelt move.
func beginsGame(s *scanner, afterResult bool) bool {
	return s.rest[0] != '{' && (s.rest[0] == '[' || afterResult || s.afterBlankLine()) && heapsOpening.MatchString(s.rest)
}

// explainStray says why the text at which the scanner stands has no place among the moves, or after their result.
func explainStray(s *scanner, afterResult bool) error {
	switch line := s.restOfLine(); {
	case line[0] == '{':
		return errOpenComment()
	case line[0] == '[':
		return refuse.BadRequest(words.New("record.tag-after-moves", "text", typed.Quote(line, 60)))
	case afterResult:
		return refuse.BadRequest(words.New("record.after-result", "text", typed.Quote(line, 60)))
	default:
		word, _, _ := strings.Cut(line, " ")
		return refuse.IllegalMove(words.New("record.not-a-move", "text", typed.Quote(word, 60)))
	}
}
