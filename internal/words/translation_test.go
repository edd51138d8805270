package words_test

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

// unfit matches English, an argument that has no value, and digits other than 0 to 9.
var unfit = regexp.MustCompile(`.{0,40}(?:(?i: (?:the|and|you|of|is|with|heaps?) )|nil\\u003e|[^\P{Nd}0-9]).{0,40}`)

func checkTranslated(t *testing.T, value any) {
	t.Helper()
	text, err := json.Marshal(value)
	check.OK(t, err)
	if found := unfit.Find(text); found != nil {
		t.Errorf("not translated well: %s", found)
	}
}

func TestEveryLanguageReviewsAGameInARecordThatReadsBack(t *testing.T) {
	for _, name := range words.Languages()[1:] {
		t.Run(name, func(t *testing.T) {
			tag, rng := words.Choose(name), rand.New(rand.NewPCG(18, 1))
			checkTranslated(t, coach.Lessons(tag))
			for _, v := range rules.VariantsIn(tag) {
				p, err := rules.NewPosition(v.Example)
				check.OK(t, err)
				match := protocol.Match{Game: p.Game()}
				for !p.Over() {
					move, _ := p.RandomMove(rng)
					p, _, _ = p.Play(move)
					match.Moves = append(match.Moves, move.String())
				}
				annotated, err := review.AnnotateIn(tag, protocol.Line{Game: match.Game, Moves: match.Moves})
				check.OK(t, err)
				checkTranslated(t, []any{v, annotated})
				line, err := review.ParseRecord([]byte(review.FormatRecord(match, &annotated)))
				check.OK(t, err)
				check.Equal(t, slices.Equal(line.Moves, match.Moves), true)
			}
		})
	}
}
