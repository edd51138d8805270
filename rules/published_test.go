package rules_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
)

func TestPublishedValues(t *testing.T) {
	data, err := os.ReadFile("testdata/published.txt")
	if err != nil {
		t.Fatal(err)
	}
	source, cases := "", 0
	for line := range strings.Lines(string(data)) {
		kind, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch kind {
		case "", "#":
		case "source":
			source = rest
		case "period":
			want, object, _ := strings.Cut(rest, " ")
			got := position(t, game(t, strings.Trim(object, "{}"))).Analyze().Period
			if got == nil || fmt.Sprint(got.Length, "@", got.From) != want {
				t.Errorf("%s has the period %v, but %s has %s", object, got, source, want)
			}
		default:
			cases++
			grundy, object, _ := strings.Cut(rest, " ")
			got := position(t, game(t, strings.Trim(object, "{}"))).Analyze()
			if string(got.Outcome) != kind {
				t.Errorf("%s is %s, but %s has %s", object, got.Outcome, source, kind)
			}
			if grundy != "-" && (got.Grundy == nil || strconv.FormatInt(*got.Grundy, 10) != grundy) {
				t.Errorf("%s: %s, but %s has the Grundy value %s", object, got.Explanation, source, grundy)
			}
		}
	}
	if cases == 0 {
		t.Error("the file has no cases")
	}
}
