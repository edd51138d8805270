package main

import (
	"context"
	"errors"
	"io"
	"log/slog"

	"github.com/nimhall/nimhall/internal/app/backup"
	"github.com/nimhall/nimhall/internal/app/control"
	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// The names by which a running node is asked for the commands.
const (
	askBackup        = "backup"
	askClose         = "player-close"
	askPromote       = "player-promote"
	askDemote        = "player-demote"
	askResetPassword = "player-reset-password"
)

// takeCommands lets the host's commands reach a node on the embedded store. The site can do without them.
func takeCommands(folder string, db store.Store, n *node.Node, log *slog.Logger, failed chan<- error) (stop func()) {
	listener, err := control.Listen(folder)
	if err != nil {
		log.Warn("backup and player commands will need this node stopped, since its data folder can hold no socket; "+
			"a shorter path may help", "error", err)
		return func() {}
	}
	commands := playerCommands(n)
	commands[askBackup] = func(ctx context.Context, _ string, out io.Writer) error { return backup.SaveRunning(ctx, db, out) }
	server := serveHTTP(listener, control.Handler(commands), log, failed)
	return func() { _ = server.Close() }
}

// run does a command in the node that has the embedded store open, or else by itself on the store.
func (f hostFlags) run(ctx context.Context, command, argument string, out io.Writer, alone func(store.Store) error) error {
	if f.Redis == "" {
		if err := control.Ask(ctx, f.Data, command, argument, out); !errors.Is(err, control.ErrNoNode) {
			return err
		}
	}
	db, err := f.openExisting(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	return alone(db)
}
