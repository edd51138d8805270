package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/internal/app/tournament"
	"github.com/nimhall/nimhall/internal/platform/sheet"
)

// tournamentFiles saves what the flags ask for. An empty path asks for nothing.
type tournamentFiles struct {
	csv, records, logs string
	// matches is how many there will be.
	matches int
	stderrs []*stderrLog
}

// prepare finds out before play whether the files can be written. It leaves an earlier CSV file as it is.
func (f *tournamentFiles) prepare() error {
	for _, folder := range []string{f.records, f.logs} {
		if folder != "" {
			if err := os.MkdirAll(folder, 0o777); err != nil {
				return err
			}
		}
	}
	if f.csv == "" {
		return nil
	}
	_, err := os.Lstat(f.csv)
	if errors.Is(err, fs.ErrNotExist) {
		defer os.Remove(f.csv)
	}
	file, err := os.OpenFile(f.csv, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return fmt.Errorf("--csv: %w", err)
	}
	return file.Close()
}

// saveMatch pads the match's number, so that the files sort as they were scheduled.
func (f *tournamentFiles) saveMatch(m tournament.Match) error {
	if f.records == "" {
		return nil
	}
	name := fmt.Sprintf("%0*d-%s-%s.txt", len(strconv.Itoa(f.matches)), m.Number, fileName(m.Names[0]), fileName(m.Names[1]))
	return os.WriteFile(filepath.Join(f.records, name), []byte(m.Record()), 0o666)
}

func (f *tournamentFiles) saveResults(results tournament.Results) error {
	if f.csv == "" {
		return nil
	}
	return os.WriteFile(f.csv, sheet.Encode(gradebook(results)), 0o666)
}

func (f *tournamentFiles) saveLogs() (err error) {
	for _, log := range f.stderrs {
		err = cmp.Or(err, log.save(f.logs))
	}
	return err
}

func gradebook(results tournament.Results) [][]string {
	rows := [][]string{{"name", "rank", "points", "wins", "losses", "accuracy", "timeout", "illegal_move", "crash", "first_blunder", "first_faults"}}
	for _, row := range results.Standings {
		var faults []string
		for _, fault := range row.FirstFaults {
			faults = append(faults, describeFault(fault))
		}
		rows = append(rows, slices.Concat(
			[]string{sheet.Text(row.Name)},
			sheet.Numbers(row.Rank, row.Points, row.Wins, row.Losses),
			[]string{sheet.Share(row.Accuracy)},
			sheet.Numbers(row.Faults[program.Timeout], row.Faults[program.IllegalMove], row.Faults[program.Crash]),
			[]string{describeBlunder(row.FirstBlunder), strings.Join(faults, " ")},
		))
	}
	return rows
}

// fileName keeps of a name what every system allows, and no path.
func fileName(name string) string {
	const most = 24 // runes of up to four bytes, twice in a name of at most 255
	safe := []rune(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.L, unicode.M, unicode.N) {
			return r
		}
		return '_'
	}, name))
	return string(safe[:min(len(safe), most)])
}

// logOf numbers the files, since two names may differ only in what a file's name cannot show.
func (f *tournamentFiles) logOf(name string) io.Writer {
	if f.logs == "" {
		return io.Discard
	}
	log := &stderrLog{file: fmt.Sprintf("%02d-%s.log", len(f.stderrs)+1, fileName(name))}
	f.stderrs = append(f.stderrs, log)
	return log
}

const maxLog = 1 << 20

// stderrLog keeps the beginning of a program's standard error, over all its runs.
type stderrLog struct {
	file string

	mu      sync.Mutex
	text    []byte
	dropped int64
}

func (l *stderrLog) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	kept := min(len(data), maxLog-len(l.text))
	l.text, l.dropped = append(l.text, data[:kept]...), l.dropped+int64(len(data)-kept)
	return len(data), nil
}

func (l *stderrLog) save(folder string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	text := l.text
	if l.dropped > 0 {
		text = fmt.Appendf(text, "\n[%d more bytes were left out]\n", l.dropped)
	}
	return os.WriteFile(filepath.Join(folder, l.file), text, 0o666)
}
