package redistest

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Command is the name of a Redis command, and then its arguments.
type Command []string

// IsCommit reports whether it runs a script, which is how Nimhall writes. One script can hold several commits.
func (c Command) IsCommit() bool { return strings.HasPrefix(strings.ToLower(c[0]), "eval") }

// Mentions reports whether one of the texts is in one of the arguments.
func (c Command) Mentions(texts ...string) bool {
	return slices.ContainsFunc(c[1:], func(argument string) bool {
		return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(argument, text) })
	})
}

func readCommand(from *bufio.Reader) (Command, error) {
	count, err := readLength(from)
	if err != nil {
		return nil, err
	}
	command := make(Command, count)
	for i := range command {
		size, err := readLength(from)
		if err != nil {
			return nil, err
		}
		word := make([]byte, size+len("\r\n"))
		if _, err := io.ReadFull(from, word); err != nil {
			return nil, err
		}
		command[i] = string(word[:size])
	}
	return command, nil
}

// readLength reads a line such as "*3" or "$5".
func readLength(from *bufio.Reader) (int, error) {
	line, err := from.ReadString('\n')
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(strings.TrimSpace(line[1:]))
}

// writeTo leaves any error for the writer's Flush.
func (c Command) writeTo(to *bufio.Writer) {
	fmt.Fprintf(to, "*%d\r\n", len(c))
	for _, word := range c {
		fmt.Fprintf(to, "$%d\r\n%s\r\n", len(word), word)
	}
}
