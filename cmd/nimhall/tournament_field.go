package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/internal/app/tournament"
	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/platform/child"
)

// field is the entries of a tournament, as they were given.
type field []*fieldEntry

type fieldEntry struct {
	tournament.Entry
	// command is nil for a built-in bot.
	command []string
}

// maxEntryName has room for the folder names that course sites make up.
const maxEntryName = 100

func readField(args []string) (f field, err error) {
	for _, arg := range args {
		e, err := readEntry(arg)
		if err != nil {
			return nil, fmt.Errorf("the entry %q: %w", arg, err)
		}
		if slices.ContainsFunc(f, func(other *fieldEntry) bool { return other.Name == e.Name }) {
			return nil, fmt.Errorf("two entries have the name %q", e.Name)
		}
		f = append(f, e)
	}
	if len(f) < 2 {
		return nil, errors.New("a tournament needs at least two entries: add one such as Perfect=builtin:perfect")
	}
	return f, nil
}

var errEntryForm = errors.New("write it as NAME=COMMAND, in quotes if it has spaces: 'Ada=python3 ada.py'")

func readEntry(arg string) (e *fieldEntry, err error) {
	first := min(1, len(arg)) // a name may begin with the sign
	rest, command, _ := strings.Cut(arg[first:], "=")
	if command = strings.TrimSpace(command); command == "" {
		return nil, errEntryForm
	}
	e = new(fieldEntry)
	if e.Name, err = names.Clean(arg[:first]+rest, maxEntryName); err != nil {
		return nil, err
	}
	if level, builtin := strings.CutPrefix(strings.ToLower(command), "builtin:"); builtin {
		found, err := bot.Find(strings.TrimSpace(level))
		e.Level = found.Level
		return e, err
	}
	if e.command, err = child.Split(command); err == nil && len(e.command) == 0 {
		err = errEntryForm
	}
	return e, err
}

func levelsHelp() string {
	var levels []string
	for _, b := range bot.Levels() {
		levels = append(levels, b.Level)
	}
	return strings.Join(levels, ", ")
}

// start reports every command that cannot start, so that all can be mended at once.
func (f field) start(files *tournamentFiles) error {
	var failures []error
	for _, e := range f {
		if e.command == nil {
			continue
		}
		var err error
		if e.Program, err = program.Start(e.command, files.logOf(e.Name)); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", e.Name, err))
		}
	}
	return errors.Join(failures...)
}

func (f field) stop() {
	var closing sync.WaitGroup
	for _, e := range f {
		if e.Program != nil {
			closing.Go(e.Program.Close)
		}
	}
	closing.Wait()
}

func (f field) entries() (entries []*tournament.Entry) {
	for _, e := range f {
		entries = append(entries, &e.Entry)
	}
	return entries
}
