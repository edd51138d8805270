package player

import (
	"context"
	"errors"
	"slices"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

// An account is found by its name through a pointer, which is in another shard than the player. The pointer counts
// only while the player's record agrees with it, so a node that dies between the two leaves nothing to clean up.

// FormerName stands in stored matches for the name of a player who has been closed.
const FormerName = "Former player"

// pointerTo returns the place of a login's pointer. The digest keeps users' text out of keys.
func pointerTo(login string) (store.Shard, string) {
	key := "login/" + digest(login)
	return store.ShardOf(key), key
}

func (r *record) holds(login string) bool { return r.Password != "" && Login(r.Name) == login }

func errTaken(name string) error {
	return protocol.Errorf(protocol.NameTaken, "The name %q is taken.", name)
}

// findAccount fails with errNoPlayer if no account has the name.
func (d *Directory) findAccount(ctx context.Context, name string) (id string, account record, err error) {
	login := Login(name)
	shard, key := pointerTo(login)
	if _, err := store.Load(ctx, d.cfg.Store, shard, key, &id); err != nil {
		return "", record{}, err
	}
	if account, err = d.load(ctx, id); err == nil && !account.holds(login) {
		err = errNoPlayer
	}
	return id, account, err
}

func (d *Directory) reserved(login string) bool {
	return login == Login(FormerName) ||
		slices.ContainsFunc(d.cfg.ReservedNames, func(name string) bool { return Login(name) == login })
}

// requireFree refuses the name of an account or a bot.
func (d *Directory) requireFree(ctx context.Context, name string) error {
	if d.reserved(Login(name)) {
		return errTaken(name)
	}
	switch _, _, err := d.findAccount(ctx, name); {
	case err == nil:
		return errTaken(name)
	case errors.Is(err, errNoPlayer):
		return nil
	default:
		return err
	}
}

// takeName gives a player a name that no other account has, and makes the change in the same commit. The player
// claims the name, points it at themselves, and then turns the claim into the name unless a rival has cancelled it.
func (d *Directory) takeName(ctx context.Context, id, name string, change func(*record) error) (protocol.Player, error) {
	login := Login(name)
	if d.reserved(login) {
		return protocol.Player{}, errTaken(name)
	}
	err := d.update(ctx, id, func(_ *store.Tx, player *record) error {
		player.Claim = login
		return nil
	})
	if err == nil {
		err = d.point(ctx, name, id)
	}
	if err != nil {
		return protocol.Player{}, err
	}
	var named protocol.Player
	err = d.update(ctx, id, func(_ *store.Tx, player *record) error {
		if player.Claim != login && !player.holds(login) {
			return errTaken(name)
		}
		player.Name, player.Claim = name, ""
		err := change(player)
		named = player.public(id)
		return err
	})
	return named, err
}

// point always writes the pointer, so that a rival who read it earlier has to look again.
func (d *Directory) point(ctx context.Context, name, id string) error {
	login := Login(name)
	shard, key := pointerTo(login)
	return store.Update(ctx, d.cfg.Store, shard, func(tx *store.Tx) error {
		var rivalID string
		found, err := tx.Load(key, &rivalID)
		tx.Save(key, id)
		if err != nil || !found || rivalID == id {
			return err
		}
		err = d.update(ctx, rivalID, func(_ *store.Tx, rival *record) error {
			if rival.holds(login) {
				return errTaken(name)
			}
			if rival.Claim == login {
				rival.Claim = ""
			}
			return nil
		})
		if errors.Is(err, errNoPlayer) {
			return nil
		}
		return err
	})
}

// release deletes the pointer of a name that a player no longer holds or claims.
func (d *Directory) release(ctx context.Context, name, id string) error {
	login := Login(name)
	shard, key := pointerTo(login)
	return store.Update(ctx, d.cfg.Store, shard, func(tx *store.Tx) error {
		var holderID string
		if _, err := tx.Load(key, &holderID); err != nil || holderID != id {
			return err
		}
		holder, err := d.load(ctx, id)
		if err != nil && !errors.Is(err, errNoPlayer) {
			return err
		}
		if !holder.holds(login) && holder.Claim != login {
			tx.Delete(key)
		}
		return nil
	})
}
