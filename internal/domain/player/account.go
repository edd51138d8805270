package player

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var (
	errHasAccount    = protocol.Refuse(protocol.Forbidden, words.New("account.exists"))
	errNoAccount     = protocol.Refuse(protocol.Forbidden, words.New("account.needed"))
	errWrongLogin    = protocol.Refuse(protocol.Unauthorized, words.New("account.wrong-login"))
	errWrongPassword = protocol.Refuse(protocol.Forbidden, words.New("account.wrong-password"))
)

// Register gives a guest a password and a name of their own. They stay the same player.
func (d *Directory) Register(ctx context.Context, id string, credentials protocol.Credentials) (protocol.Player, error) {
	name, err := d.cfg.Names.Player(credentials.Name)
	if err != nil {
		return protocol.Player{}, err
	}
	guest, err := d.load(ctx, id)
	if err != nil {
		return protocol.Player{}, err
	} else if guest.Password != "" {
		return protocol.Player{}, errHasAccount
	}
	hashed, err := d.hashPassword(ctx, credentials.Password)
	if err != nil {
		return protocol.Player{}, err
	}
	return d.takeName(ctx, id, name, func(player *record) error {
		if player.Password != "" && player.Password != hashed {
			return errHasAccount
		}
		player.Password = hashed
		return nil
	})
}

// Rename gives a player another name. Matches that have started keep the old one.
func (d *Directory) Rename(ctx context.Context, id, name string) (renamed protocol.Player, err error) {
	before, err := d.load(ctx, id)
	if err != nil || name == before.Name { // which they keep, even if it would not be allowed today
		return d.show(id, &before), err
	}
	if name, err = d.cfg.Names.Player(name); err != nil {
		return renamed, err
	}
	if before.Password != "" {
		if renamed, err = d.takeName(ctx, id, name, func(*record) error { return nil }); err == nil {
			_ = d.release(ctx, before.Name, id) // a pointer that stays behind counts for nothing
		}
		return renamed, err
	}
	if err := d.requireFree(ctx, name); err != nil {
		return renamed, err
	}
	err = d.update(ctx, id, func(_ *store.Tx, guest *record) error {
		if guest.Password != "" {
			return protocol.Refuse(protocol.Forbidden, words.New("account.just-created"))
		}
		guest.Name = name
		renamed = d.show(id, guest)
		return nil
	})
	return renamed, err
}

// RenameAtRandom gives a player a name that is made up in a language.
func (d *Directory) RenameAtRandom(ctx context.Context, id string, tag language.Tag) (renamed protocol.Player, err error) {
	_, err = d.cfg.Names.Generate(tag, d.cfg.Rand, func(name string) (err error) {
		renamed, err = d.Rename(ctx, id, name)
		return err
	})
	return renamed, err
}

// SignIn starts another session of an account.
func (d *Directory) SignIn(ctx context.Context, credentials protocol.Credentials) (protocol.Session, error) {
	if credentials.Name == "" || credentials.Password == "" {
		return protocol.Session{}, protocol.Refuse(protocol.BadRequest, words.New("account.incomplete-login"))
	}
	id, account, err := d.findAccount(ctx, credentials.Name)
	if err == nil {
		err = d.checkPassword(ctx, credentials.Password, account.Password, errWrongLogin)
	}
	token := newToken(id)
	if err == nil {
		err = d.update(ctx, id, func(tx *store.Tx, player *record) error {
			if player.Password != account.Password {
				return errWrongLogin
			}
			player.addSession(tx, id, token)
			return nil
		})
	}
	if errors.Is(err, ErrNoPlayer) {
		err = errWrongLogin
	}
	if err != nil {
		return protocol.Session{}, err
	}
	return protocol.Session{Player: d.show(id, &account), Token: token}, nil
}

// ChangePassword also ends every session but the caller's. It is safe to repeat: a caller whose new password is
// already the account's has shown that they know it.
func (d *Directory) ChangePassword(ctx context.Context, session *Session, change protocol.PasswordChange) error {
	account, err := d.load(ctx, session.ID)
	if err != nil {
		return err
	} else if account.Password == "" {
		return errNoAccount
	}
	err = d.checkPassword(ctx, change.Password, account.Password, errWrongPassword)
	if errors.Is(err, errWrongPassword) {
		err = d.checkPassword(ctx, change.NewPassword, account.Password, errWrongPassword)
	}
	if err != nil {
		return err
	}
	hashed, err := d.hashPassword(ctx, change.NewPassword)
	if err != nil {
		return err
	}
	return d.update(ctx, session.ID, func(tx *store.Tx, player *record) error {
		if player.Password != account.Password && player.Password != hashed {
			return errWrongPassword
		}
		player.Password = hashed
		player.keepSessions(tx, session.ID, []storedSession{{session.digest}})
		return nil
	})
}

// ResetPassword is the host's help for a forgotten password. It ends every session, and returns a new, random one.
func (d *Directory) ResetPassword(ctx context.Context, id string) (string, error) {
	password := strings.ToLower(rand.Text()[:16])
	hashed, err := d.hashPassword(ctx, password)
	if err != nil {
		return "", err
	}
	return password, d.update(ctx, id, func(tx *store.Tx, player *record) error {
		if player.Password == "" {
			return protocol.Refuse(protocol.BadRequest, words.New("account.is-guest"))
		}
		player.Password = hashed
		player.keepSessions(tx, id, nil)
		return nil
	})
}

// Lookup returns the player with this id, or else the account with this name.
func (d *Directory) Lookup(ctx context.Context, idOrName string) (protocol.Player, error) {
	found, err := d.Find(ctx, idOrName)
	if !errors.Is(err, ErrNoPlayer) {
		return found, err
	}
	id, account, err := d.findAccount(ctx, idOrName)
	return d.show(id, &account), err
}
