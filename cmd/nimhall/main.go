// Command nimhall serves Nim and its variants online, lets programs play, and analyses and reviews games without a server.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

type cli struct {
	Serve      serveCmd      `cmd:"" help:"Serve the page, the API and the socket."`
	Analyze    analyzeCmd    `cmd:"" help:"Say who wins a position, with which moves and why."`
	Review     reviewCmd     `cmd:"" help:"Judge every move in the record of a game."`
	Bot        botCmd        `cmd:"" help:"Let a program of yours play on a site: a built-in bot, an invite or a room."`
	Tournament tournamentCmd `cmd:"" help:"Grade programs in a round robin, with no server."`
	Backup     backupCmd     `cmd:"" help:"Save a site to one file."`
	Restore    restoreCmd    `cmd:"" help:"Load a backup into a stopped site, on either store."`
	Player     playerCmd     `cmd:"" help:"Reset a player's password, or close a player."`
	Version    versionCmd    `cmd:"" help:"Print the version."`
}

// console is the program's standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(run(ctx, os.Args[1:], &console{os.Stdin, os.Stdout, os.Stderr}))
}

const (
	exitFailure = 1
	exitUsage   = 2
)

// run returns the exit status. A failure is one line on standard error.
func run(ctx context.Context, args []string, con *console) int {
	helped := false
	parser := kong.Must(new(cli),
		kong.Name("nimhall"),
		kong.Description("Play Nim and its variants online, against people or a perfect bot, and review every move."),
		kong.Writers(con.out, con.err),
		kong.Exit(func(int) { helped = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(con),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	switch {
	case helped:
		return 0
	case err != nil:
		fmt.Fprintf(con.err, "nimhall: %v (see --help)\n", err)
		return exitUsage
	}
	if err := command.Run(); err != nil {
		fmt.Fprintf(con.err, "nimhall: %v\n", err)
		return exitFailure
	}
	return 0
}
