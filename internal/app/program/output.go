package program

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

const (
	// maxAnswer is how much a program may print on one turn, blank lines included.
	maxAnswer = 64 << 10
	// maxSurplus is how much may be waiting behind an answer. Less than that is left to be read as the next answer, so
	// that a stray line has the same effect however soon it arrives.
	maxSurplus = 4 << 10
)

var errEndless = errors.New("endless output")

// answer is what came of reading. With an error, text is whatever had been printed by then.
type answer struct {
	text string
	err  error
}

// readAnswer reads the next line that is not blank, from a reader of size maxAnswer.
func readAnswer(output *bufio.Reader) answer {
	for read := 0; read <= maxAnswer; {
		line, err := output.ReadSlice('\n')
		read += len(line)
		text := strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff"))
		switch {
		case errors.Is(err, bufio.ErrBufferFull), text != "" && output.Buffered() >= maxSurplus:
			return answer{text, errEndless}
		case err != nil:
			return answer{text, io.EOF}
		case text != "":
			return answer{text, nil}
		}
	}
	return answer{"", errEndless}
}
