package coach_test

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// terms returns how to spot each word or sign that a newcomer would not know. Some of them no lesson teaches.
func terms(t *testing.T) map[string]*regexp.Regexp {
	data, err := os.ReadFile("testdata/terms.json")
	if err != nil {
		t.Fatal(err)
	}
	var patterns map[string]*regexp.Regexp
	if err := json.Unmarshal(data, &patterns); err != nil {
		t.Fatal(err)
	}
	return patterns
}

func TestNoLessonUsesAWordOrSignBeforeItIsTaught(t *testing.T) {
	untaught, english := terms(t), coach.Lessons(words.English)
	for i, lesson := range coach.Course() {
		for j, step := range lesson.Steps {
			place, shown := fmt.Sprint(lesson.ID, "/", j+1), english[i].Steps[j]
			for _, term := range step.Teaches {
				if pattern := untaught[term]; pattern == nil || !pattern.MatchString(shown.Text) {
					t.Errorf("%s: %q is no new term, or the step's text does not use it", place, term)
				}
				delete(untaught, term)
			}
			readable := readableIn(t, shown)
			readable[english[i].Title] = true
			for text := range readable {
				for term, pattern := range untaught {
					if pattern.MatchString(text) {
						t.Errorf("%s uses %q before it is taught: %s", place, term, text)
					}
				}
			}
		}
	}
}

// readableIn returns all that the server gives a learner to read in a step, whatever moves are made in it.
func readableIn(t *testing.T, step protocol.Step) map[string]bool {
	readable := map[string]bool{step.Text: true, step.Hint: true, step.Done: true}
	seen := map[string]bool{}
	var visit func(p rules.Position, learnersTurn bool, movesLeft int)
	visit = func(p rules.Position, learnersTurn bool, movesLeft int) {
		key := fmt.Sprint(p.Heaps(), learnersTurn)
		if seen[key] {
			return
		}
		seen[key] = true
		a := p.Analyze()
		texts := []string{a.Rules.Move, a.Rules.Goal}
		if learnersTurn {
			texts = append(texts, a.Hints...)
		}
		if !step.HideReason && a.Picture != nil {
			texts = slices.Concat(texts, a.Reason.Plain, []string{a.Picture.Caption})
			for _, column := range a.Picture.Columns {
				texts = append(texts, column.Heading)
			}
		}
		for _, text := range texts {
			readable[text] = true
		}
		// A slip is taken back, so play does not go on from it.
		if slipped := !learnersTurn && a.Outcome == protocol.N; movesLeft == 0 || slipped {
			return
		}
		for move := range p.Moves() {
			next, _, _ := p.Play(move)
			visit(next, !learnersTurn, movesLeft-1)
		}
	}
	visit(start(t, step.Game), true, map[protocol.Task]int{protocol.TaskMove: 1, protocol.TaskWin: rules.MaxMoves}[step.Task])
	return readable
}
