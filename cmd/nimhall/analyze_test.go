package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// printed runs a command that must succeed, and returns its output.
func printed(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	if status := run(t.Context(), args, &console{strings.NewReader(input), &out, &errs}); status != 0 {
		t.Fatalf("%q: status %d: %s", args, status, &errs)
	}
	return out.String()
}

// wantRefusal runs a command that must fail with the words on standard error, and print nothing else.
func wantRefusal(t *testing.T, words, input string, args ...string) {
	t.Helper()
	var out, errs strings.Builder
	status := run(t.Context(), args, &console{strings.NewReader(input), &out, &errs})
	if status == 0 || out.Len() > 0 || !strings.Contains(errs.String(), words) {
		t.Errorf("%q: status %d, output %q and error %q; want a failure with %q", args, status, &out, &errs, words)
	}
}

func asBody(t *testing.T, value any) string {
	t.Helper()
	body, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(body) + "\n"
}

func TestAnalyzePrintsTheReason(t *testing.T) {
	const want = `Nim. Take any number of counters from one heap. Whoever takes the last counter wins.
Heaps: a=3 b=5 c=7

Winning (N) for the player to move. The nim-sum of the heaps, 3 ⊕ 5 ⊕ 7, is 1, not 0.
Grundy value: 1
Winning moves: a-1 b-1 c-1

Heaps in binary
        4  2  1
  a: 3  0  1  1*
  b: 5  1  0  1*
  c: 7  1  1  1*
  ones  2  2  3*
The marked columns have an odd number of ones.
`
	for _, heaps := range [][]string{
		{"3", "5", "7"}, {"3,5,7"}, {"3,", "5,", "7"}, {"3-5-7"}, {"3–5–7"}, {"3", "-", "5", "—", "7"}, {"3\u00a05 7"},
	} {
		if got := printed(t, "", append([]string{"analyze"}, heaps...)...); got != want {
			t.Errorf("%q: got\n%s\nwant\n%s", heaps, got, want)
		}
	}
}

func TestAnalyzeJSON(t *testing.T) {
	for flags, game := range map[string]protocol.Game{
		"--variant Moore --misere --k 2":    {Variant: "moore", Misere: true, K: new(int64(2))},
		"--variant subtraction --set 4,1,3": {Variant: "subtraction", Set: []int64{1, 3, 4}},
	} {
		game.Heaps = []int64{10, 13}
		position, err := rules.NewPosition(game)
		if err != nil {
			t.Fatal(err)
		}
		got := printed(t, "", strings.Fields("analyze --json "+flags+" 10 13")...)
		if want := asBody(t, position.Analyze()); got != want {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
	}
}

func TestAnalyzeShortensLongLists(t *testing.T) {
	got := printed(t, "", "analyze", strings.Repeat("1 ", 101))
	for _, want := range []string{"bh=1 and 41 more", "t-1 and 81 more", "89 more heaps"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from\n%s", want, got)
		}
	}
}

func TestAnalyzeRefusals(t *testing.T) {
	for args, words := range map[string]string{
		"":                                    "<heap>",
		"3 five":                              `heaps: "five" is not a whole number`,
		"3,-5":                                "from 0 up",
		"9007199254740992":                    "at most 9007199254740991",
		"--k 0 --variant bounded 3":           "k must be at least 1",
		"--variant subtraction --set 1,,2 3":  "--set: A number is missing",
		"--variant octal --code .9 --json 12": `"0.9" is no octal code`,
	} {
		wantRefusal(t, words, "", strings.Fields("analyze "+args)...)
	}
}

func TestAnalyzeExamplesRun(t *testing.T) {
	examples := 0
	for line := range strings.Lines(analyzeCmd{}.Help()) {
		if args, found := strings.CutPrefix(line, "  nimhall "); found && printed(t, "", strings.Fields(args)...) != "" {
			examples++
		}
	}
	if examples == 0 {
		t.Error("the help has no examples")
	}
}
