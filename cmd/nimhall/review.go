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
	"github.com/nimhall/nimhall/rules"
)

type reviewCmd struct {
	JSON bool   `help:"Print the body of POST /api/v1/reviews."`
	Game int    `placeholder:"N" help:"Which game to review, counted from 1, in a file of several."`
	File string `arg:"" help:"The record, or - for standard input."`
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
	text, err := c.read(con.in)
	if err != nil {
		return err
	}
	records, err := review.ParseRecords(text)
	if err != nil {
		return err
	}
	record, err := c.choose(records)
	if err != nil {
		return err
	}
	annotations, err := review.Annotate(record.Line)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(con.out).Encode(annotations)
	}
	_, err = io.WriteString(con.out, formatReview(annotations)+formatPlayers(record))
	return err
}

func (c *reviewCmd) choose(records []protocol.GameRecord) (protocol.GameRecord, error) {
	if c.Game == 0 && len(records) == 1 {
		return records[0], nil
	} else if c.Game >= 1 && c.Game <= len(records) {
		return records[c.Game-1], nil
	}
	if c.Game != 0 {
		return protocol.GameRecord{}, fmt.Errorf("--game runs from 1 to %d for this file, not %d", len(records), c.Game)
	}
	rows := [][]string{{"--game", "Date", "First", "Second", "Game", "Heaps"}}
	for i, r := range records {
		rows = append(rows, []string{strconv.Itoa(i + 1), r.Date, r.Players[0], r.Players[1], rules.Describe(r.Game).Name, spaced(r.Game.Heaps)})
	}
	var list strings.Builder
	writeTable(&list, rows)
	return protocol.GameRecord{}, fmt.Errorf("this file holds more than one game, so choose one:\n\n%s", strings.TrimRight(list.String(), "\n"))
}

// formatPlayers gives what the record says and its moves do not.
func formatPlayers(r protocol.GameRecord) string {
	var text strings.Builder
	for seat, name := range r.Players {
		if name != "" {
			fmt.Fprintf(&text, "The %s player was %s.\n", seats[seat], name)
		}
	}
	if r.Winner != nil && r.Ending != protocol.NoMoves {
		how := map[protocol.Ending]string{protocol.Resigned: " by resignation", protocol.Timeout: " on time", protocol.Abandoned: " when the other left"}
		fmt.Fprintf(&text, "The record says that the %s player won%s.\n", seats[*r.Winner], how[r.Ending])
	}
	return text.String()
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
