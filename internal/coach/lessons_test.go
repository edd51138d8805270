package coach_test

import (
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/coach"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

var (
	outcomeClaim = regexp.MustCompile(`(\d+(?:-\d+)*) is (losing|winning)`)
	moveClaim    = regexp.MustCompile(`leaves (\d+(?:-\d+)+)`)
	sumClaim     = regexp.MustCompile(`\d+(?: ⊕ \d+)+ = \d+`)
	digits       = regexp.MustCompile(`\d+`)

	outcomeWords = map[protocol.Outcome]string{protocol.P: "Losing", protocol.N: "Winning"}
)

func numbersIn(text string) (numbers []int64) {
	for _, word := range digits.FindAllString(text, -1) {
		n, _ := strconv.ParseInt(word, 10, 64)
		numbers = append(numbers, n)
	}
	return numbers
}

func nimSum(numbers []int64) (sum int64) {
	for _, n := range numbers {
		sum ^= n
	}
	return sum
}

func TestLessonsAgreeWithTheRules(t *testing.T) {
	for _, lesson := range coach.Lessons(words.English) {
		for i, step := range lesson.Steps {
			t.Run(fmt.Sprint(lesson.ID, "/", i+1), func(t *testing.T) {
				checkTask(t, step)
				checkClaims(t, step)
			})
		}
	}
}

func checkTask(t *testing.T, step protocol.Step) {
	p := start(t, step.Game)
	if step.Text == "" || step.Task != protocol.TaskRead && (step.Hint == "" || step.Done == "") {
		t.Error("a text is missing")
	}
	switch step.Task {
	case protocol.TaskRead:
	case protocol.TaskJudge:
		if want := outcomeWords[p.Outcome()]; !strings.HasPrefix(step.Done, want) {
			t.Errorf("the answer is %s, not %q", want, step.Done)
		}
	case protocol.TaskMove, protocol.TaskWin:
		if wins := len(p.Analyze().WinningMoves); wins == 0 || wins == p.CountMoves() {
			t.Errorf("%d of %d moves win", wins, p.CountMoves())
		}
	}
}

func checkClaims(t *testing.T, step protocol.Step) {
	text := strings.Join([]string{step.Text, step.Hint, step.Done}, "\n")
	for _, claim := range outcomeClaim.FindAllStringSubmatch(text, -1) {
		game := step.Game
		game.Heaps = numbersIn(claim[1])
		if !strings.EqualFold(outcomeWords[start(t, game).Outcome()], claim[2]) {
			t.Errorf("%q is false", claim[0])
		}
	}
	for _, claim := range sumClaim.FindAllString(text, -1) {
		if nimSum(numbersIn(claim)) != 0 {
			t.Errorf("%q is false", claim)
		}
	}
	p := start(t, step.Game)
	for _, claim := range moveClaim.FindAllString(text, -1) {
		if !slices.ContainsFunc(slices.Collect(p.WinningMoves()), func(move rules.Move) bool {
			next, _, _ := p.Play(move)
			return slices.Equal(next.Heaps(), numbersIn(claim))
		}) {
			t.Errorf("no winning move %s", claim)
		}
	}
}

// recipe is the move that the nim-sum lesson teaches, word for word.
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
