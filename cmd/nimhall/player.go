package main

import (
	"context"
	"errors"
	"fmt"
	"path"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/app/upgrade"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/protocol"
)

type playerCmd struct {
	ResetPassword resetPasswordCmd `cmd:"" help:"Give an account a new, random password, and sign it out everywhere."`
	Close         closeCmd         `cmd:"" help:"Delete a guest or an account, and take their name out of their matches."`
}

func (*playerCmd) Help() string {
	return `On Redis these work beside running nodes. On the embedded store, stop the server first.

Examples:

	nimhall player reset-password Ada
	nimhall player close https://nim.example.org/p/3f0c9a52-7d1e-4b6a-9c58-0e2f6d4b8a17`
}

// chosenPlayer names one player of a site.
type chosenPlayer struct {
	hostFlags
	Player string `arg:"" help:"An account's name, or any player's id or profile address."`
}

func (c *chosenPlayer) act(ctx context.Context, action func(*player.Directory, protocol.Player) error) error {
	db, err := c.openExisting(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	n, err := node.Open(ctx, node.Config{Store: db, Log: quiet, Waiting: func(why upgrade.Wait) error {
		if why == upgrade.ForOlderNode {
			return errors.New("an older node is using the store: run this command with that node's program, or upgrade the site first")
		}
		return nil
	}})
	if err != nil {
		return err
	}
	found, err := n.Players.Lookup(ctx, c.Player)
	if protocol.CodeOf(err) == protocol.NotFound {
		found, err = n.Players.Find(ctx, path.Base(c.Player))
	}
	if protocol.CodeOf(err) == protocol.NotFound {
		return fmt.Errorf("no account has the name %q, and no player has it as an id: a guest's is in their profile's address", c.Player)
	} else if err != nil {
		return err
	}
	return action(n.Players, found)
}

type resetPasswordCmd struct{ chosenPlayer }

func (c *resetPasswordCmd) Run(ctx context.Context, con *console) error {
	return c.act(ctx, func(players *player.Directory, account protocol.Player) error {
		password, err := players.ResetPassword(ctx, account.ID)
		if err == nil {
			_, err = fmt.Fprintf(con.out, "The new password of %q is %s\n", account.Name, password)
		}
		return err
	})
}

type closeCmd struct{ chosenPlayer }

func (c *closeCmd) Run(ctx context.Context, con *console) error {
	return c.act(ctx, func(players *player.Directory, closing protocol.Player) error {
		err := players.Close(ctx, closing.ID)
		if err == nil {
			_, err = fmt.Fprintf(con.out, "Closed %q. A running node takes the name out of their matches.\n", closing.Name)
		}
		return err
	})
}
