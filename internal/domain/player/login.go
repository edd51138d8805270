package player

import (
	"context"
	"errors"
	"slices"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// An account is found by its name through a pointer, which is in another shard than the player. The pointer counts
// only while the player's record agrees with it, so a node that dies between the two leaves nothing to clean up.

// pointerTo returns the place of a login's pointer. The digest keeps users' text out of keys.
func pointerTo(login string) (store.Shard, string) {
	key := "login/" + digest(login)
	return store.ShardOf(key), key
}

func (r *record) holds(login string) bool { return r.Password != "" && Login(r.Name) == login }

// ErrNameTaken is the refusal of a name that someone else has.
func ErrNameTaken(name string) error {
	return protocol.Refuse(protocol.NameTaken, words.New("name.taken", "name", name))
}

// findAccount fails with ErrNoPlayer if no account has the name.
func (d *Directory) findAccount(ctx context.Context, name string) (id string, account record, err error) {
	login := Login(name)
	shard, key := pointerTo(login)
	if _, err := store.Load(ctx, d.cfg.Store, shard, key, &id); err != nil {
		return "", record{}, err
	}
	if account, err = d.load(ctx, id); err == nil && !account.holds(login) {
		err = ErrNoPlayer
	}
	return id, account, err
}

func (d *Directory) reserved(login string) bool {
	return slices.ContainsFunc(d.cfg.ReservedNames, func(name string) bool { return Login(name) == login })
}

// requireFree refuses the name of an account or a bot.
func (d *Directory) requireFree(ctx context.Context, name string) error {
	if d.reserved(Login(name)) {
		return ErrNameTaken(name)
	}
	switch _, _, err := d.findAccount(ctx, name); {
	case err == nil:
		return ErrNameTaken(name)
	case errors.Is(err, ErrNoPlayer):
		return nil
	default:
		return err
	}
}

// takeName gives a player a name that no other account has, and makes the change in the same commit. The player
// notes the name as their next, points it at themselves, and then takes it unless a rival has cancelled the note.
func (d *Directory) takeName(ctx context.Context, id, name string, change func(*record) error) (protocol.Player, error) {
	login := Login(name)
	if d.reserved(login) {
		return protocol.Player{}, ErrNameTaken(name)
	}
	err := d.update(ctx, id, func(_ *store.Tx, player *record) error {
		player.NextLogin = login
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
		if player.NextLogin != login && !player.holds(login) {
			return ErrNameTaken(name)
		}
		player.Name, player.NextLogin = name, ""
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
				return ErrNameTaken(name)
			}
			if rival.NextLogin == login {
				rival.NextLogin = ""
			}
			return nil
		})
		if errors.Is(err, ErrNoPlayer) {
			return nil
		}
		return err
	})
}

// release deletes the pointer of a name that a player no longer holds, and is not about to take.
func (d *Directory) release(ctx context.Context, name, id string) error {
	login := Login(name)
	shard, key := pointerTo(login)
	return store.Update(ctx, d.cfg.Store, shard, func(tx *store.Tx) error {
		var holderID string
		if _, err := tx.Load(key, &holderID); err != nil || holderID != id {
			return err
		}
		holder, err := d.load(ctx, id)
		if err != nil && !errors.Is(err, ErrNoPlayer) {
			return err
		}
		if !holder.holds(login) && holder.NextLogin != login {
			tx.Delete(key)
		}
		return nil
	})
}
