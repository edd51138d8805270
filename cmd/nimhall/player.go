package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path"

	"github.com/nimhall/nimhall/internal/app/control"
	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/app/upgrade"
	"github.com/nimhall/nimhall/internal/domain/moderation"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

type playerCmd struct {
	ResetPassword resetPasswordCmd `cmd:"" help:"Give an account a new, random password, and sign it out everywhere."`
	Close         closeCmd         `cmd:"" help:"Delete a guest or an account, take their name out of their matches, and bar it for 90 days."`
	Promote       promoteCmd       `cmd:"" help:"Make an account a moderator."`
	Demote        demoteCmd        `cmd:"" help:"Take a moderator's rights away."`
}

func (*playerCmd) Help() string {
	return `These work beside running nodes, on either store.

Examples:

	nimhall player promote Ada
	nimhall player reset-password Ada
	nimhall player close https://nim.example.org/p/3f0c9a52-7d1e-4b6a-9c58-0e2f6d4b8a17`
}

// chosenPlayer names one player of a site.
type chosenPlayer struct {
	hostFlags
	Player string `arg:"" help:"An account's name, or any player's id or profile address."`
}

func (c *chosenPlayer) ask(ctx context.Context, command string, con *console) error {
	return c.run(ctx, command, c.Player, con.out, func(db store.Store) error {
		n, err := node.Open(ctx, node.Config{Store: db, Log: quiet, Waiting: func(why upgrade.Wait) error {
			if why == upgrade.ForOlderNode {
				return errors.New("an older node is using the store: run this command with that node's program, or upgrade the site first")
			}
			return nil
		}})
		if err != nil {
			return err
		}
		return playerCommands(n)[command](ctx, c.Player, con.out)
	})
}

type resetPasswordCmd struct{ chosenPlayer }

func (c *resetPasswordCmd) Run(ctx context.Context, con *console) error {
	return c.ask(ctx, askResetPassword, con)
}

type closeCmd struct{ chosenPlayer }

func (c *closeCmd) Run(ctx context.Context, con *console) error { return c.ask(ctx, askClose, con) }

type promoteCmd struct{ chosenPlayer }

func (c *promoteCmd) Run(ctx context.Context, con *console) error { return c.ask(ctx, askPromote, con) }

type demoteCmd struct{ chosenPlayer }

func (c *demoteCmd) Run(ctx context.Context, con *console) error { return c.ask(ctx, askDemote, con) }

// playerCommands take a player as [chosenPlayer] names one.
func playerCommands(n *node.Node) map[string]control.Command {
	on := func(act func(context.Context, protocol.Player) (report string, err error)) control.Command {
		return func(ctx context.Context, named string, out io.Writer) error {
			found, err := findPlayer(ctx, n.Players, named)
			if err != nil {
				return err
			}
			report, err := act(ctx, found)
			if err == nil {
				_, err = fmt.Fprintln(out, report)
			}
			return err
		}
	}
	return map[string]control.Command{
		askResetPassword: on(func(ctx context.Context, account protocol.Player) (string, error) {
			password, err := n.Moderation.ResetPassword(ctx, account)
			return fmt.Sprintf("The new password of %q is %s", account.Name, password), err
		}),
		askClose: on(func(ctx context.Context, closing protocol.Player) (string, error) {
			err := n.Moderation.Close(store.Freeing(ctx), moderation.Host, closing.ID)
			return fmt.Sprintf("Closed %q. A running node takes the name out of their matches.", closing.Name), err
		}),
		askPromote: on(func(ctx context.Context, account protocol.Player) (string, error) {
			err := n.Moderation.SetModerator(ctx, account, true)
			return fmt.Sprintf("%q is a moderator. Their page is /moderation.", account.Name), err
		}),
		askDemote: on(func(ctx context.Context, account protocol.Player) (string, error) {
			err := n.Moderation.SetModerator(ctx, account, false)
			return fmt.Sprintf("%q is not a moderator.", account.Name), err
		}),
	}
}

func findPlayer(ctx context.Context, players *player.Directory, named string) (protocol.Player, error) {
	found, err := players.Lookup(ctx, named)
	if protocol.CodeOf(err) == protocol.NotFound {
		found, err = players.Find(ctx, path.Base(named))
	}
	if protocol.CodeOf(err) == protocol.NotFound {
		err = fmt.Errorf("no account has the name %q, and no player has it as an id: a guest's is in their profile's address", named)
	}
	return found, err
}
