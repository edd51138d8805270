package coach_test

import (
	"fmt"
	"maps"
	"math/bits"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func nimSum(numbers []int64) (sum int64) {
	for _, n := range numbers {
		sum ^= n
	}
	return sum
}

func TestLessonsAgreeWithTheRules(t *testing.T) {
	english := coach.Lessons(words.English)
	for i, lesson := range coach.Course() {
		for j, step := range lesson.Steps {
			t.Run(fmt.Sprint(lesson.ID, "/", j+1), func(t *testing.T) {
				shown := english[i].Steps[j]
				checkTask(t, step, shown)
				checkPassage(t, step.Game, step.Text, shown.Text)
				checkPassage(t, step.Game, step.Hint, shown.Hint)
				checkPassage(t, step.Game, step.Done, shown.Done)
			})
		}
	}
}

func checkTask(t *testing.T, step coach.Step, shown protocol.Step) {
	p := start(t, shown.Game)
	if shown.Text == "" || shown.Task != protocol.TaskRead && shown.Done == "" || shown.Task == protocol.TaskJudge && shown.Hint == "" {
		t.Error("a text is missing")
	}
	switch shown.Task {
	case protocol.TaskRead:
	case protocol.TaskJudge:
		word := map[protocol.Outcome]string{protocol.P: "Losing", protocol.N: "Winning"}[p.Outcome()]
		if step.Answer != p.Outcome() || !strings.HasPrefix(shown.Done, word) {
			t.Errorf("the answer is %s, not %q or %q", p.Outcome(), step.Answer, shown.Done)
		}
	case protocol.TaskMove, protocol.TaskWin:
		if wins := len(p.Analyze().WinningMoves); wins == 0 || wins == p.CountMoves() {
			t.Errorf("%d of %d moves win", wins, p.CountMoves())
		}
	default:
		t.Errorf("there is no task %q", shown.Task)
	}
}

// checkPassage also fails if the English seems to make a claim that is not among the fields, or is there as another kind.
func checkPassage(t *testing.T, game protocol.Game, passage coach.Passage, english string) {
	claims := slices.Collect(maps.Values(passage.Claims))
	for _, claim := range claims {
		if !holds(t, game, claim) {
			t.Errorf("%s: %v is false", passage.Message, claim)
		}
	}
	for _, stated := range claimsInEnglish(english) {
		if !slices.ContainsFunc(claims, func(c coach.Claim) bool { return reflect.DeepEqual(c, stated) }) {
			t.Errorf("%s states %v, which is not among its claims", passage.Message, stated)
		}
	}
}

func holds(t *testing.T, game protocol.Game, claim coach.Claim) bool {
	switch claim.Kind {
	case coach.ClaimLosing, coach.ClaimWinning:
		game.Heaps = claim.Numbers
		return (start(t, game).Outcome() == protocol.P) == (claim.Kind == coach.ClaimLosing)
	case coach.ClaimLeaves:
		p := start(t, game)
		return slices.ContainsFunc(slices.Collect(p.WinningMoves()), func(move rules.Move) bool {
			next, _, _ := p.Play(move)
			return slices.Equal(next.Heaps(), claim.Numbers)
		})
	case coach.ClaimNimSum:
		return nimSum(claim.Numbers) == 0
	default:
		return false
	}
}

var (
	statement = regexp.MustCompile(`\d+(?:(?:, | and )\d+)* (?:is|are) (?:losing|winning)|leaves \d+(?:, \d+)* and \d+|\d+(?: ⊕ \d+)+ = \d+`)
	digits    = regexp.MustCompile(`\d+`)
)

func claimsInEnglish(text string) (claims []coach.Claim) {
	for _, stated := range statement.FindAllString(text, -1) {
		claim := coach.Claim{Kind: coach.ClaimNimSum}
		switch {
		case strings.HasSuffix(stated, "losing"):
			claim.Kind = coach.ClaimLosing
		case strings.HasSuffix(stated, "winning"):
			claim.Kind = coach.ClaimWinning
		case strings.HasPrefix(stated, "leaves"):
			claim.Kind = coach.ClaimLeaves
		}
		for _, word := range digits.FindAllString(stated, -1) {
			n, _ := strconv.ParseInt(word, 10, 64)
			claim.Numbers = append(claim.Numbers, n)
		}
		claims = append(claims, claim)
	}
	return claims
}

// recipe is the move that the second lesson teaches, word for word.
func recipe(heaps []int64) string {
	largestLoneBundle := int64(1) << (bits.Len64(uint64(nimSum(heaps))) - 1)
	heap := slices.IndexFunc(heaps, func(size int64) bool { return size&largestLoneBundle != 0 })
	others := slices.Delete(slices.Clone(heaps), heap, heap+1)
	return fmt.Sprintf("%s-%d", rules.HeapName(heap), heaps[heap]-nimSum(others))
}

func TestTheLessonsRecipeBeatsThePerfectBot(t *testing.T) {
	rng := seeded()
	for range 20 {
		p, _ := rules.DealOutcome(protocol.Game{}, protocol.N, rng)
		for {
			var err error
			if p, err = p.Replay([]string{recipe(p.Heaps())}); err != nil {
				t.Fatal(err)
			}
			if p.Over() {
				break
			}
			reply, _ := bot.Choose("perfect", p, rng)
			if p, _, _ = p.Play(reply); p.Outcome() != protocol.N {
				t.Fatalf("the bot took the win and left %v", p.Heaps())
			}
		}
	}
}
