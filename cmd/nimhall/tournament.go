package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/internal/app/tournament"
)

type tournamentCmd struct {
	matchFlags
	Duels     int           `default:"1" placeholder:"N" help:"How many duels, of two matches each, every two entries play (default: ${default})."`
	MoveTime  time.Duration `default:"1s" placeholder:"TIME" help:"How long a program has for each move (default: ${default})."`
	StartTime time.Duration `default:"10s" placeholder:"TIME" help:"How much longer it has for its first move after starting (default: ${default})."`
	Seed      *uint64       `placeholder:"N" help:"Decides the deals and the built-in bots' choices (default: a random one, which is printed)."`
	Jobs      *int          `placeholder:"N" help:"How many matches may run at once (default: one for each core)."`
	CSV       string        `placeholder:"FILE" help:"Save the standings for a spreadsheet."`
	Records   string        `placeholder:"DIR" help:"Save every match there, as a record for nimhall review."`
	Logs      string        `placeholder:"DIR" help:"Save the first megabyte of each program's standard error there."`
	JSON      bool          `help:"Print the results as JSON."`
	Entries   []string      `arg:"" name:"name=command" sep:"none" help:"At least two. The command is split into words as by a shell, or is builtin:LEVEL."`
}

func (*tournamentCmd) Help() string {
	return `Programs run with your rights: put those that you do not trust in a container. docs/programs.md says how, and what a program reads and prints.

Examples:

  nimhall tournament 'Ada=python3 ada.py' 'Bo=java Bo.java' Perfect=builtin:perfect
  nimhall tournament --misere --duels 5 --seed 1 --csv grades.csv 'Ada=./ada' 'Bo=./bo'

Levels: ` + levelsHelp() + ".\n\n" + variantsHelp()
}

// maxDuels keeps a slip of the finger from starting a tournament of years.
const maxDuels = 100_000

// Validate is called by the parser.
func (c *tournamentCmd) Validate() error {
	switch {
	case c.Duels < 1 || c.Duels > maxDuels:
		return fmt.Errorf("--duels must be from 1 to %d", maxDuels)
	case c.Jobs != nil && *c.Jobs < 1:
		return errors.New("--jobs must be at least 1")
	}
	return checkTimes(c.MoveTime, c.StartTime)
}

func checkTimes(move, start time.Duration) error {
	const most = 24 * time.Hour
	switch {
	case move < time.Millisecond || move > most:
		return errors.New("--move-time must be from 1ms to 24h")
	case start < 0 || start > most:
		return errors.New("--start-time must be from 0s to 24h")
	}
	return nil
}

func (c *tournamentCmd) Run(ctx context.Context, con *console) error {
	game, err := c.game()
	if err != nil {
		return err
	}
	field, err := readField(c.Entries)
	if err != nil {
		return err
	}
	const readableSeeds = 1_000_000
	cfg := tournament.Config{
		Game: game, Duels: c.Duels, Limits: program.Limits{Move: c.MoveTime, Start: c.StartTime},
		Seed: *cmp.Or(c.Seed, new(rand.Uint64N(readableSeeds))), Jobs: *cmp.Or(c.Jobs, new(runtime.GOMAXPROCS(0))),
	}
	files := &tournamentFiles{csv: c.CSV, records: c.Records, logs: c.Logs, matches: cfg.Matches(len(field))}
	results, err := play(ctx, cfg, field, files, con.err)
	if ctx.Err() != nil {
		return errors.Join(errInterrupted, files.saveLogs()) // which may show what was taking so long
	} else if err != nil {
		return err
	}
	if c.JSON {
		err = json.NewEncoder(con.out).Encode(results)
	} else {
		_, err = io.WriteString(con.out, formatResults(results))
	}
	return cmp.Or(files.saveResults(results), files.saveLogs(), err)
}

var errInterrupted = errors.New("interrupted")

// play has ended every program when it returns.
func play(ctx context.Context, cfg tournament.Config, field field, files *tournamentFiles, status io.Writer) (tournament.Results, error) {
	defer field.stop()
	if err := field.start(files); err != nil {
		return tournament.Results{}, err
	}
	if err := files.prepare(); err != nil {
		return tournament.Results{}, err
	}
	shown := newProgress(status, files.matches)
	defer shown.clear()
	cfg.Finished = func(m tournament.Match) error {
		shown.add(m)
		return files.saveMatch(m)
	}
	return tournament.Run(ctx, cfg, field.entries())
}
