package check

import (
	"strings"
	"testing"
	"time"
)

// Transcript plays a script whose lines are "COMMAND => ANSWER", and fails at the first answer that differs. A line with no
// arrow expects the empty answer. Blank lines, and those that start with #, are passed over.
func Transcript(t testing.TB, script string, run func(words []string) string) {
	t.Helper()
	for number, line := range strings.Split(script, "\n") {
		command, want, _ := strings.Cut(line, "=>")
		words := strings.Fields(command)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		if got := run(words); got != strings.TrimSpace(want) {
			t.Fatalf("line %d, %q:\n got: %s\nwant: %s", number, strings.Join(words, " "), got, strings.TrimSpace(want))
		}
	}
}

// Duration reads a word of a transcript, such as "1.5s".
func Duration(t testing.TB, word string) time.Duration {
	t.Helper()
	d, err := time.ParseDuration(word)
	OK(t, err)
	return d
}
