package program

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// Cause is the kind of a fault.
type Cause string

// The causes. Output that is no move at all, or has no end, counts as an illegal move.
const (
	Timeout     Cause = "timeout"
	IllegalMove Cause = "illegal_move"
	Crash       Cause = "crash"
)

// Causes lists them all.
var Causes = []Cause{Timeout, IllegalMove, Crash}

// FaultError is a program's failure to make a move.
type FaultError struct {
	Cause Cause
	// Detail is whole sentences on one line. What the program printed is in it only as a short quotation.
	Detail string
}

func (f *FaultError) Error() string { return f.Detail }

func faultf(cause Cause, format string, args ...any) *FaultError {
	return &FaultError{cause, fmt.Sprintf(format, args...)}
}

// quote makes a program's output short, and harmless to a terminal.
func quote(output string) string {
	const most = 160
	width := 0
	for at, r := range output {
		if width += utf8.RuneCountInString(strconv.QuoteRune(r)) - len("''"); width > most {
			return strconv.Quote(output[:at] + "…")
		}
	}
	return strconv.Quote(output)
}

// tail keeps the end of a program's standard error.
type tail struct {
	mu    sync.Mutex
	bytes []byte
}

func (t *tail) Write(data []byte) (int, error) {
	const most = 8 << 10
	t.mu.Lock()
	defer t.mu.Unlock()
	t.bytes = append(t.bytes, data...)
	t.bytes = slices.Delete(t.bytes, 0, max(0, len(t.bytes)-most))
	return len(data), nil
}

// errorLine finds the line that names an error among those of a stack trace, which are mostly indented.
var errorLine = regexp.MustCompile(`(?im)^(\S.*)?(error|exception|panic).*`)

// complaint returns the line that most likely explains a crash, or nothing.
func (t *tail) complaint() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	text := strings.TrimSpace(string(t.bytes))
	lines := errorLine.FindAllString(text, -1)
	if lines == nil {
		lines = strings.Split(text, "\n")
	}
	return strings.TrimSpace(lines[len(lines)-1])
}
