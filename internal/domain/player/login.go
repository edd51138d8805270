package player

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

// An account is found by its name through pointers, one for each of the name's [names.Keys]. They are in other shards than
// the player. A pointer counts only while the player's record agrees with it, so a node that dies between the two leaves
// nothing to clean up. It is a list of ids, since accounts from before look-alikes were refused can share a key.

func pointerTo(nameKey string) (store.Shard, string) {
	key := "named/" + nameKey
	return store.ShardOf(key), key
}

func (r *record) holds(nameKey string) bool { return r.Password != "" && names.HasKey(r.Name, nameKey) }

// holders returns, by id, the accounts whose names have a key.
func (d *Directory) holders(ctx context.Context, nameKey string) (map[string]record, error) {
	var ids []string
	shard, key := pointerTo(nameKey)
	if _, err := store.Load(ctx, d.cfg.Store, shard, key, &ids); err != nil {
		return nil, err
	}
	accounts := map[string]record{}
	for _, id := range ids {
		switch account, err := d.load(ctx, id); {
		case err != nil && !errors.Is(err, ErrNoPlayer):
			return nil, err
		case account.holds(nameKey):
			accounts[id] = account
		}
	}
	return accounts, nil
}

// findAccount fails with ErrNoPlayer if no account has the name. One that only looks like it does not count. Of two older
// accounts with one login, such as "Işık" and "Işik", each is found by its own spelling.
func (d *Directory) findAccount(ctx context.Context, name string) (string, record, error) {
	accounts, err := d.holders(ctx, names.LoginKey(name))
	if err != nil {
		return "", record{}, err
	}
	for _, form := range []func(string) string{names.Fold, names.Login} {
		for _, id := range slices.Sorted(maps.Keys(accounts)) {
			if form(accounts[id].Name) == form(name) {
				return id, accounts[id], nil
			}
		}
	}
	return "", record{}, ErrNoPlayer
}

// requireFree refuses a name that can be mistaken for an account's, or for one that is barred.
func (d *Directory) requireFree(ctx context.Context, name string) error {
	for _, nameKey := range names.Keys(name) {
		if accounts, err := d.holders(ctx, nameKey); err != nil {
			return err
		} else if len(accounts) > 0 {
			return names.ErrTaken(name)
		}
	}
	return d.RequireUnbarred(ctx, name)
}

// takeName gives a player a name that cannot be mistaken for another account's, and makes the change in the same commit.
// The player notes the name as their next, points it at themselves, and then takes it unless a rival has cancelled the note.
func (d *Directory) takeName(ctx context.Context, id, name string, change func(*record) error) (protocol.Player, error) {
	err := d.update(ctx, id, func(_ *store.Tx, player *record) error {
		if player.NextName = name; names.Login(player.Name) == names.Login(name) {
			return nil
		}
		return d.RequireUnbarred(ctx, name)
	})
	for _, nameKey := range names.Keys(name) {
		if err == nil {
			err = d.point(ctx, nameKey, name, id)
		}
	}
	if err != nil {
		return protocol.Player{}, err
	}
	var named protocol.Player
	err = d.update(ctx, id, func(_ *store.Tx, player *record) error {
		if !player.mayTake(name) {
			return names.ErrTaken(name)
		}
		player.Name, player.NextName = name, ""
		err := change(player)
		named = d.show(id, player)
		return err
	})
	return named, err
}

// mayTake is also true of the name that an account has, so that a request can be repeated.
func (r *record) mayTake(name string) bool {
	return r.NextName == name || r.Password != "" && r.Name == name
}

// point always writes the pointer, so that a rival who read it earlier has to look again.
func (d *Directory) point(ctx context.Context, nameKey, name, id string) error {
	shard, key := pointerTo(nameKey)
	return store.Update(ctx, d.cfg.Store, shard, func(tx *store.Tx) error {
		var ids []string
		if _, err := tx.Load(key, &ids); err != nil {
			return err
		}
		tx.Save(key, []string{id})
		for _, rivalID := range without(ids, id) {
			if err := d.oust(ctx, nameKey, name, id, rivalID); err != nil {
				return err
			}
		}
		return nil
	})
}

// oust cancels a rival's note of a name with the key, and refuses the name if they hold one. A player who has been ousted
// at a name's first key gives up, or both would lose at the second.
func (d *Directory) oust(ctx context.Context, nameKey, name, id, rivalID string) error {
	if player, err := d.load(ctx, id); err != nil {
		return err
	} else if !player.mayTake(name) {
		return names.ErrTaken(name)
	}
	err := d.update(ctx, rivalID, func(_ *store.Tx, rival *record) error {
		if rival.holds(nameKey) {
			return names.ErrTaken(name)
		}
		if names.HasKey(rival.NextName, nameKey) {
			rival.NextName = ""
		}
		return nil
	})
	if errors.Is(err, ErrNoPlayer) {
		return nil
	}
	return err
}

// release takes a player out of the pointers of a name that they no longer hold, and are not about to take.
func (d *Directory) release(ctx context.Context, name, id string) (err error) {
	for _, nameKey := range names.Keys(name) {
		shard, key := pointerTo(nameKey)
		err = errors.Join(err, store.Update(ctx, d.cfg.Store, shard, func(tx *store.Tx) error {
			var ids []string
			if _, err := tx.Load(key, &ids); err != nil || !slices.Contains(ids, id) {
				return err
			}
			holder, err := d.load(ctx, id)
			switch {
			case err != nil && !errors.Is(err, ErrNoPlayer):
				return err
			case holder.holds(nameKey) || names.HasKey(holder.NextName, nameKey):
			case len(ids) == 1:
				tx.Delete(key)
			default:
				tx.Save(key, without(ids, id))
			}
			return nil
		}))
	}
	return err
}
