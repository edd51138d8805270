package rules

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// Analyze says who wins, with which moves and why. It lists up to 1,000 winning moves: fewer only where moves take from
// so many heaps at once that there are over 10,000 legal ones.
func (p Position) Analyze() protocol.Analysis { return p.AnalyzeIn(words.English) }

// AnalyzeIn is [Position.Analyze] in a language.
func (p Position) AnalyzeIn(tag language.Tag) protocol.Analysis {
	// Where a move can take from 14 heaps there are at least 2^14 − 1 legal moves.
	const moves, takesPerMove = 1_000, 14
	plain := p.plainly()
	analysis := p.analyze(tag, plain, moves, moves*takesPerMove)
	if len(analysis.WinningMoves) > 0 {
		analysis.Hints, analysis.HintedMove = eachIn(tag, plain.hints), analysis.WinningMoves[0]
		if plain.hinted != nil {
			analysis.HintedMove = plain.hinted.String()
		}
	}
	analysis.Picture = p.picture(tag)
	analysis.CanStart = !p.Over() && p.setup.variant.checkStartSize(p.heaps) == nil
	return analysis
}

// AnalyzeBriefly is [Position.Analyze] for the many positions of a review. It lists up to 100 winning moves, counting a
// move in several heaps once for each.
func (p Position) AnalyzeBriefly() protocol.Analysis { return p.AnalyzeBrieflyIn(words.English) }

// AnalyzeBrieflyIn is [Position.AnalyzeBriefly] in a language.
func (p Position) AnalyzeBrieflyIn(tag language.Tag) protocol.Analysis {
	const moves = 100
	return p.analyze(tag, p.plainly(), moves, moves)
}

func (p Position) analyze(tag language.Tag, plain plainReason, mostMoves, mostTakes int) protocol.Analysis {
	analysis := protocol.Analysis{
		Game:         p.Game(),
		Outcome:      p.Outcome(),
		WinningMoves: []string{},
		Grundy:       p.grundy(),
		Period:       p.period(),
		Explanation:  words.Sentences(p.verdict(), p.cause()).In(tag),
		Reason:       protocol.Reason{Figures: []protocol.Figure{}},
		Rules:        p.setup.describe(tag),
		Playable:     p.PlayableIn(tag),
	}
	if !p.Over() {
		analysis.Reason = p.setup.ruleset.reason(tag, p)
	}
	analysis.Reason.Plain, analysis.Reason.Test = eachIn(tag, plain.facts), plain.test
	takes := 0
	for move := range p.WinningMoves() {
		if len(analysis.WinningMoves) == mostMoves || takes >= mostTakes {
			analysis.Truncated = true
			break
		}
		analysis.WinningMoves = append(analysis.WinningMoves, move.String())
		takes += len(move.takes)
	}
	return analysis
}

// plainly ends its facts with the outcome.
func (p Position) plainly() plainReason {
	if p.Over() {
		return plainReason{facts: texts(words.New("plain.over"), words.New("plain.over.result", "misere", p.setup.start.Misere))}
	}
	reason := p.setup.ruleset.plainly(p)
	reason.facts = append(reason.facts, words.New("plain.outcome", "losing", p.losing()))
	return reason
}

func eachIn(tag language.Tag, all []words.Text) []string {
	sentences := make([]string, len(all))
	for i, text := range all {
		sentences[i] = text.In(tag)
	}
	return sentences
}

func (p Position) verdict() words.Message {
	if p.losing() {
		return words.New("why.losing")
	}
	return words.New("why.winning")
}

// Why gives the cause of the outcome as an English clause to follow "because": "the only heap is 3, not 0".
func (p Position) Why() string {
	sentence := p.why().String()
	first, size := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToLower(first)) + strings.TrimSuffix(sentence[size:], ".")
}

// CauseIn gives the cause of the outcome as whole sentences in a language: "The only heap is 3, not 0."
func (p Position) CauseIn(tag language.Tag) string { return p.cause().In(tag) }

func (p Position) cause() words.Text {
	if cases, ok := p.setup.ruleset.(caseSplitter); ok && !p.Over() {
		return words.Sentences(append(cases.whichCase(p), p.why())...)
	}
	return p.why()
}

func (p Position) why() words.Message {
	switch {
	case !p.Over():
		return p.setup.ruleset.why(p)
	case p.setup.start.Misere:
		return words.New("why.no-move.misere")
	default:
		return words.New("why.no-move.normal")
	}
}

func (p Position) grundy() *int64 {
	values, ok := p.setup.ruleset.(valuer)
	switch {
	case !ok || p.setup.start.Misere:
		return nil
	case p.Over():
		return new(int64(0))
	default:
		return new(values.grundy(p))
	}
}
