package player

import (
	"cmp"
	"context"
	"errors"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// ErrPrivate refuses what a private profile keeps to its player.
var ErrPrivate error = protocol.Refuse(protocol.Forbidden, words.New("player.private"))

func (d *Directory) isPrivate(r *record) bool { return *cmp.Or(r.Private, &d.cfg.PrivateProfiles) }

// SetPrivate stores a player's own choice, which from then on counts in place of the site's default.
func (d *Directory) SetPrivate(ctx context.Context, id string, private bool) (changed protocol.Player, err error) {
	err = d.update(ctx, id, func(tx *store.Tx, player *record) error {
		player.Private = &private
		tx.Publish(presenceTopic(id), nil)
		changed = d.show(id, player)
		return nil
	})
	if err != nil {
		return changed, err
	}
	return changed, d.rank(ctx, id)
}

// AnyPrivate reports whether one of some players has a private profile. One who has been closed has none, and one whose
// record is damaged is taken to.
func (d *Directory) AnyPrivate(ctx context.Context, ids ...string) (bool, error) {
	for _, id := range ids {
		switch found, err := d.Find(ctx, id); {
		case found.Private || errors.Is(err, store.ErrDamaged):
			return true, d.unlessDamaged(id, err)
		case err != nil && !errors.Is(err, ErrNoPlayer):
			return true, err
		}
	}
	return false, nil
}
