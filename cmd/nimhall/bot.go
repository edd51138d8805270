package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/internal/app/sitebot"
	"github.com/nimhall/nimhall/protocol"
)

type botCmd struct {
	Site      origin `placeholder:"URL" help:"The site (default: that of the link, or for a level http://127.0.0.1:8080)."`
	Name      string `help:"The player's name (default: the one that they have, or a made-up one)."`
	TokenFile string `placeholder:"FILE" help:"Where the player's token is kept (default: with --name, a file among your settings; else nowhere)."`
	matchFlags
	First     protocol.First `default:"random" enum:"me,them,random" help:"Who moves first against a level: me, them or random."`
	MoveTime  time.Duration  `default:"1m" placeholder:"TIME" help:"How long the program has for each move of a match with no clock (default: ${default})."`
	StartTime time.Duration  `default:"10s" placeholder:"TIME" help:"How much longer it has there for its first move after starting (default: ${default})."`
	Target    string         `arg:"" help:"A level, or the link of an invite or a room."`
	Command   []string       `arg:"" sep:"none" help:"The program and its arguments, after --."`
}

func (*botCmd) Help() string {
	return `On each of its turns the program reads a line of JSON, and prints a line with its move. docs/programs.md has the details.

Examples:

  nimhall bot beginner -- python3 bot.py
  nimhall bot --heaps 3,5,7 --first me perfect -- java Bot.java
  nimhall bot --name Ada https://nim.example.org/r/K7M2QX -- ./bot

Levels: ` + levelsHelp() + ".\n\n" + variantsHelp()
}

// Validate is called by the parser.
func (c *botCmd) Validate() error { return checkTimes(c.MoveTime, c.StartTime) }

const localSite = "http://127.0.0.1:8080"

func (c *botCmd) Run(ctx context.Context, con *console) error {
	target, err := c.target()
	if err != nil {
		return err
	}
	player, err := program.Start(c.Command, con.err)
	if err != nil {
		return err
	}
	defer player.Close()
	// A mistyped file name should not use up a friend's invite.
	const firstMoment = 300 * time.Millisecond
	if err := player.Check(firstMoment); err != nil {
		return fmt.Errorf("the program did not get as far as its first turn. %w", err)
	}
	err = sitebot.Run(ctx, sitebot.Config{
		Client: &client.Client{URL: cmp.Or(string(c.Site), target.Site, localSite)},
		Name:   strings.TrimSpace(c.Name), TokenFile: c.TokenFile, Target: target,
		Program: player, Limits: program.Limits{Move: c.MoveTime, Start: c.StartTime}, Out: con.out,
	})
	switch {
	case ctx.Err() == nil:
		return err
	case target.Room != "":
		return nil // which is how it ends there
	}
	return errInterrupted
}

func (c *botCmd) target() (sitebot.Target, error) {
	target, err := sitebot.ParseTarget(c.Target)
	switch {
	case err != nil:
		return target, fmt.Errorf("%w; the levels are %s", err, levelsHelp())
	case target.Level != "":
		target.First = c.First
		target.Game, err = c.game()
	case !c.areDefaults() || c.First != protocol.FirstRandom:
		err = errors.New("an invite or a room has its own game: the flags of a game and --first are for a level")
	}
	return target, err
}
