package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

type analyzeCmd struct {
	gameFlags
	JSON  bool     `help:"Print the body of POST /api/v1/analysis."`
	Heaps []string `arg:"" name:"heap" sep:"none" help:"The sizes of the heaps, parted by spaces, commas or dashes."`
}

func (analyzeCmd) Help() string {
	return `Examples:

  nimhall analyze 3 5 7
  nimhall analyze --misere 1-3-5-7
  nimhall analyze --variant bounded-greedy --k 3 --json 3,5,7
  nimhall analyze --variant subtraction --set 1,3,4 10 13
  nimhall analyze --variant octal --code 0.137 --misere 14
  nimhall analyze --variant sum --codes nim,kayles,0.137 3 7 9

` + variantsHelp()
}

func (c *analyzeCmd) Run(con *console) error {
	game, err := c.game()
	if err != nil {
		return err
	}
	position, err := rules.NewPosition(game)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(con.out).Encode(position.Analyze())
	}
	_, err = io.WriteString(con.out, formatAnalysis(position.Analyze()))
	return err
}

func (c *analyzeCmd) game() (game protocol.Game, err error) {
	if game, err = c.options(); err != nil {
		return game, err
	}
	if game.Heaps, err = review.ParseNumbers(strings.Join(c.Heaps, " ")); err != nil {
		return game, fmt.Errorf("heaps: %w", err)
	}
	return game, nil
}

func formatAnalysis(a protocol.Analysis) string {
	var text strings.Builder
	writeGame(&text, a.Rules, a.Game)
	fmt.Fprintf(&text, "\n%s\n", a.Explanation)
	if a.Reason.Note != "" {
		fmt.Fprintln(&text, a.Reason.Note)
	}
	if a.Grundy != nil {
		fmt.Fprintf(&text, "Grundy value: %d\n", *a.Grundy)
	}
	if a.Period != nil {
		fmt.Fprintf(&text, "Period of the values: %d, from a heap of %d\n", a.Period.Length, a.Period.From)
	}
	const mostMoves = 20
	fmt.Fprintf(&text, "Winning moves: %s\n", someMoves(a.WinningMoves, a.Truncated, mostMoves))
	for _, figure := range a.Reason.Figures {
		writeFigure(&text, figure)
	}
	return text.String()
}

func writeGame(text *strings.Builder, words protocol.Rules, game protocol.Game) {
	const mostHeaps = 60
	fmt.Fprintf(text, "%s. %s %s\nHeaps:", words.Name, words.Move, words.Goal)
	for i, size := range game.Heaps[:min(len(game.Heaps), mostHeaps)] {
		fmt.Fprintf(text, " %s=%d", rules.HeapName(i), size)
		if game.Codes != nil {
			fmt.Fprintf(text, " (%s)", game.Codes[i])
		}
	}
	if more := len(game.Heaps) - mostHeaps; more > 0 {
		fmt.Fprintf(text, " and %d more", more)
	}
	text.WriteByte('\n')
	for _, part := range words.Parts {
		fmt.Fprintf(text, "  %s: %s\n", part.Code, part.Move)
	}
}

// someMoves parts moves by spaces, since a move may contain commas.
func someMoves(moves []string, truncated bool, most int) string {
	switch {
	case len(moves) == 0:
		return "none"
	case truncated:
		return strings.Join(moves[:min(len(moves), most)], " ") + " and more"
	case len(moves) > most:
		return fmt.Sprintf("%s and %d more", strings.Join(moves[:most], " "), len(moves)-most)
	default:
		return strings.Join(moves, " ")
	}
}

// writeFigure puts a star after each marked cell.
func writeFigure(text *strings.Builder, figure protocol.Figure) {
	fmt.Fprintf(text, "\n%s\n", figure.Title)
	rows := [][]string{append([]string{"", ""}, figure.Columns...)}
	for _, row := range figure.Rows {
		cells := []string{"", row.Label}
		for _, cell := range row.Cells {
			if cell.Marked {
				cell.Text += "*"
			}
			cells = append(cells, cell.Text)
		}
		rows = append(rows, cells)
	}
	writeTable(text, rows)
	fmt.Fprintln(text, figure.Caption)
}

func writeTable(text *strings.Builder, rows [][]string) {
	const gap = 2
	table := tabwriter.NewWriter(text, 0, 0, gap, ' ', 0)
	for _, cells := range rows {
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	table.Flush()
}
