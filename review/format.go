package review

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
)

const (
	lineWidth = 80
	// explainedMoves is how many moves, from the last, get a comment. It keeps the longest game within a request's size.
	explainedMoves = 300
)

// FormatRecord writes a match as a record that [ParseRecord] reads back, ending in a newline.
// With annotations, which may be nil, it adds the summary, marks the moves and explains them in comments.
func FormatRecord(match protocol.Match, annotations *protocol.Review) string {
	var record strings.Builder
	for _, tag := range tagsOf(match) {
		if tag.value != "" {
			fmt.Fprintf(&record, "[%s \"%s\"]\n", tag.name, escape(tag.value))
		}
	}
	record.WriteByte('\n')
	if annotations == nil {
		writeWrapped(&record, append(numbered(match.Moves), score(match.Result)))
	} else {
		writeAnnotated(&record, annotations)
		writeWrapped(&record, []string{score(match.Result)})
	}
	return record.String()
}

type tag struct{ name, value string }

// tagsOf leaves the value of a tag empty where the match has nothing to say.
func tagsOf(match protocol.Match) []tag {
	var date, clock, ending string
	if !match.StartedAt.IsZero() {
		date = match.StartedAt.UTC().Format("2006.01.02")
	}
	if c := match.Clock; c != nil {
		clock = fmt.Sprintf("%g+%g", float64(c.InitialMS)/1000, float64(c.IncrementMS)/1000)
	}
	if match.Result != nil {
		ending = string(match.Result.Reason)
	}
	tags := []tag{
		{"Match", match.ID},
		{"Date", date},
		{"First", match.Players[0].Name},
		{"Second", match.Players[1].Name},
		{"Variant", match.Game.Variant},
		{"Misere", strconv.FormatBool(match.Game.Misere)},
	}
	for _, option := range gameoption.All {
		tags = append(tags, tag{option.Tag, option.Text(match.Game)})
	}
	return append(tags, []tag{
		{"Heaps", strings.Trim(fmt.Sprint(match.Game.Heaps), "[]")},
		{"Rated", strconv.FormatBool(match.Rated)},
		{"TimeControl", clock},
		{"Result", score(match.Result)},
		{"Termination", ending},
	}...)
}

func score(result *protocol.Result) string {
	switch {
	case result == nil || result.Winner == nil:
		return "*"
	case *result.Winner == 0:
		return "1-0"
	default:
		return "0-1"
	}
}

// escape keeps a value inside its tag. It also escapes the look-alikes that the reader takes for quotes and backslashes.
func escape(value string) string {
	var escaped strings.Builder
	for _, r := range value {
		switch read := typed.Plain(string(r)); {
		case read == "\n" || unicode.IsControl(r):
			r = ' '
		case read == `"` || read == `\`:
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// numbered puts its number before each move of the first player.
func numbered(moves []string) []string {
	words := make([]string, len(moves))
	for ply, move := range moves {
		if words[ply] = move; ply%2 == 0 {
			words[ply] = fmt.Sprintf("%d. %s", ply/2+1, move)
		}
	}
	return words
}

func writeAnnotated(record *strings.Builder, review *protocol.Review) {
	writeWrapped(record, comment(review.Summary))
	for ply, move := range review.Moves {
		words := []string{fmt.Sprintf("%d%s %s%s", ply/2+1, [2]string{".", "..."}[ply%2], move.Move, mark(move))}
		if ply >= len(review.Moves)-explainedMoves {
			words = append(words, comment(move.Explanation)...)
		}
		writeWrapped(record, words)
	}
}

// mark gives a blunder "?", and "!" to the only move that won.
func mark(move protocol.ReviewedMove) string {
	switch {
	case move.Verdict == protocol.Blunder:
		return "?"
	case move.Verdict == protocol.Winning && len(move.WinningMoves) == 1 && !move.Truncated:
		return "!"
	default:
		return ""
	}
}

func comment(text string) []string {
	return strings.Fields("{" + strings.NewReplacer("{", "(", "}", ")").Replace(text) + "}")
}

// writeWrapped writes the words as a paragraph.
func writeWrapped(record *strings.Builder, words []string) {
	column := 0
	for _, word := range words {
		length := len([]rune(word))
		switch {
		case column == 0:
		case column+1+length > lineWidth:
			record.WriteByte('\n')
			column = 0
		default:
			record.WriteByte(' ')
			column++
		}
		record.WriteString(word)
		column += length
	}
	record.WriteByte('\n')
}
