package player

import (
	"context"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// SetModerator gives an account a moderator's rights, or takes them away. It counts from their next request on.
func (d *Directory) SetModerator(ctx context.Context, id string, moderator bool) error {
	return d.update(ctx, id, func(_ *store.Tx, player *record) error {
		if moderator && player.Password == "" {
			return protocol.Refuse(protocol.BadRequest, words.New("moderation.needs-account"))
		}
		player.Moderator = moderator
		return nil
	})
}

// Inspect returns a player as moderators see them, whether or not their profile is private.
func (d *Directory) Inspect(ctx context.Context, id string) (protocol.Subject, error) {
	player, err := d.load(ctx, id)
	if err != nil {
		return protocol.Subject{}, err
	}
	whereabouts, err := d.locate(ctx, player)
	return protocol.Subject{Player: d.show(id, &player), Online: whereabouts.Connected, Moderator: player.Moderator}, err
}
