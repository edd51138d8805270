package main

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/internal/app/tournament"
	"github.com/nimhall/nimhall/internal/platform/sheet"
	"github.com/nimhall/nimhall/rules"
)

// formatResults puts the names last in its tables, where their length and their script cannot break the columns.
func formatResults(r tournament.Results) string {
	var text strings.Builder
	words := rules.Describe(r.Game)
	fmt.Fprintf(&text, "%s. %s %s\n", words.Name, words.Move, words.Goal)
	starts := "dealt"
	if r.Game.Heaps != nil {
		starts = spaced(r.Game.Heaps)
	}
	fmt.Fprintf(&text, "Heaps: %s. Duels for each pair: %d. Seed: %d.\n\n", starts, r.Duels, r.Seed)
	writeStandings(&text, r.Standings)
	text.WriteString("\nPoints won against each of the others:\n\n")
	writeCrosstable(&text, r.Standings)

	var blunders, faults strings.Builder
	for _, row := range r.Standings {
		if row.FirstBlunder != nil {
			fmt.Fprintf(&blunders, "  %s: %s\n", row.Name, describeBlunder(row.FirstBlunder))
		}
		for _, fault := range row.FirstFaults {
			fmt.Fprintf(&faults, "  %s: %s\n", row.Name, describeFault(fault))
		}
	}
	if blunders.Len() > 0 {
		fmt.Fprintf(&text, "\nThe first win that each threw away:\n\n%s", &blunders)
	}
	if faults.Len() > 0 {
		fmt.Fprintf(&text, "\nThe first fault of each kind:\n\n%s", &faults)
	}
	return text.String()
}

func writeStandings(text *strings.Builder, standings []tournament.Standing) {
	rows := [][]string{{"Rank", "Points", "Wins", "Losses", "Timeouts", "Illegal", "Crashes", "Accuracy", "Name"}}
	for _, row := range standings {
		accuracy := "-"
		if row.Accuracy != nil {
			accuracy = fmt.Sprintf("%.1f%%", 100**row.Accuracy)
		}
		numbers := sheet.Numbers(row.Rank, row.Points, row.Wins, row.Losses,
			row.Faults[program.Timeout], row.Faults[program.IllegalMove], row.Faults[program.Crash])
		rows = append(rows, append(numbers, accuracy, row.Name))
	}
	writeTable(text, rows)
}

func writeCrosstable(text *strings.Builder, standings []tournament.Standing) {
	widest := len(standings)
	for _, row := range standings {
		for _, points := range row.Against {
			widest = max(widest, points)
		}
	}
	cell := func(value any) { fmt.Fprintf(text, "%*v", 1+len(strconv.Itoa(widest)), value) }
	cell("")
	for column := range standings {
		cell(column + 1)
	}
	text.WriteByte('\n')
	for i, row := range standings {
		cell(i + 1)
		for _, other := range standings {
			if points, met := row.Against[other.Name]; met {
				cell(points)
			} else {
				cell(".")
			}
		}
		fmt.Fprintf(text, "  %s\n", row.Name)
	}
}

func spaced(heaps []int64) string { return strings.Trim(fmt.Sprint(heaps), "[]") }

func describeMoment(m tournament.Moment) string {
	return fmt.Sprintf("Match %d against %s, move %d, heaps %s", m.Match, m.Opponent, m.Ply+1, spaced(m.Position.Heaps))
}

func describeBlunder(b *tournament.Blunder) string {
	if b == nil {
		return ""
	}
	return fmt.Sprintf("%s. It played %s, where %s wins.", describeMoment(b.Moment), b.Move, b.WinningMove)
}

func describeFault(f tournament.Fault) string { return describeMoment(f.Moment) + ". " + f.Detail }

// progress is a line that is rewritten as matches end. It shows only on a terminal.
type progress struct {
	out                   io.Writer
	total, played, faults int
	// width is that of the line on the screen, and written is when it was put there.
	width   int
	written time.Time
}

func newProgress(out io.Writer, total int) *progress {
	if file, isFile := out.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		out = io.Discard
	}
	p := &progress{out: out, total: total}
	p.write()
	return p
}

func (p *progress) add(m tournament.Match) {
	const interval = 50 * time.Millisecond
	if p.played++; m.Fault != nil {
		p.faults++
	}
	if time.Since(p.written) >= interval {
		p.write()
	}
}

func (p *progress) write() {
	line := fmt.Sprintf("Played %d of %d matches, %d lost by a fault", p.played, p.total, p.faults)
	fmt.Fprint(p.out, "\r", line)
	p.width, p.written = len(line), time.Now()
}

// clear writes spaces, which need no escape sequences of the terminal.
func (p *progress) clear() { fmt.Fprintf(p.out, "\r%*s\r", p.width, "") }
