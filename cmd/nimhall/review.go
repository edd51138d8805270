package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
)

type reviewCmd struct {
	JSON bool   `help:"Print the body of POST /api/v1/reviews."`
	File string `arg:"" help:"The record of one game, or - for standard input."`
}

func (reviewCmd) Help() string {
	return `Examples:

  nimhall review game.txt
  nimhall review --json game.txt
  echo '[Heaps "3 5 7"] 1. c-3 a-2' | nimhall review -

A record is tags and then moves. Only Heaps is required:

  [Variant "bounded-greedy"]
  [Misere "true"]
  [K "3"]
  [Heaps "3 5 7"]
  1. c-3 b-1 2. c-2`
}

func (c *reviewCmd) Run(con *console) error {
	record, err := c.read(con.in)
	if err != nil {
		return err
	}
	line, err := review.ParseRecord(record)
	if err != nil {
		return err
	}
	annotations, err := review.Annotate(line)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(con.out).Encode(annotations)
	}
	_, err = io.WriteString(con.out, formatReview(annotations))
	return err
}

// read stops one byte past the limit, which is enough for the parser to refuse the record.
func (c *reviewCmd) read(in io.Reader) ([]byte, error) {
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	return io.ReadAll(io.LimitReader(in, review.MaxRecordSize+1))
}

var seats = [2]string{"first", "second"}

func formatReview(r protocol.Review) string {
	var text strings.Builder
	writeGame(&text, r.Final.Rules, r.Game)
	if len(r.Moves) > 0 {
		writeMoves(&text, r.Moves)
	}
	fmt.Fprintf(&text, "\n%s\n", r.Summary)
	for seat, accuracy := range r.Accuracy {
		if accuracy == nil {
			fmt.Fprintf(&text, "The %s player never moved from a winning position.\n", seats[seat])
		} else {
			fmt.Fprintf(&text, "The %s player's accuracy was %.0f%%.\n", seats[seat], 100**accuracy)
		}
	}
	return text.String()
}

// writeMoves puts the reasons below the table, where their length does not break its columns.
func writeMoves(text *strings.Builder, moves []protocol.ReviewedMove) {
	const mostMoves = 3
	rows := [][]string{{"#", "Player", "Heaps", "Move", "Verdict", "Winning moves"}}
	for _, move := range moves {
		rows = append(rows, []string{
			strconv.Itoa(move.Ply + 1), seats[move.Ply%2], spaced(move.Position.Heaps),
			move.Move, string(move.Verdict), someMoves(move.WinningMoves, move.Truncated, mostMoves),
		})
	}
	text.WriteByte('\n')
	writeTable(text, rows)
	text.WriteByte('\n')
	for _, move := range moves {
		fmt.Fprintf(text, "%d. %s\n", move.Ply+1, move.Explanation)
	}
}
