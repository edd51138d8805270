package program

import (
	"bufio"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/check"
)

func TestAFloodOfLegalMovesIsEndlessOutput(t *testing.T) {
	reading := func(lines int) *bufio.Reader {
		return bufio.NewReaderSize(strings.NewReader(strings.Repeat("a-1\n", lines)), maxAnswer)
	}
	check.Equal(t, readAnswer(reading(2)), answer{"a-1", nil})
	check.Equal(t, readAnswer(reading(2000)), answer{"a-1", errEndless})
}
