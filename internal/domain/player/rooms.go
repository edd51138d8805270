package player

import (
	"context"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// roomIndex has the rooms that know of a player, who may have left them since.
func roomIndex(id string) string { return "rooms/" + id }

// Rooms returns the ids of the rooms that know of a player.
func (d *Directory) Rooms(ctx context.Context, id string) ([]string, error) {
	return d.cfg.Store.Range(ctx, store.ShardOf(id), roomIndex(id), store.Span{})
}

// AddRoom keeps a guest from expiring, and lets a player's erasure find the room. It fails as [Directory.Enter] does.
func (d *Directory) AddRoom(ctx context.Context, id, roomID string) error {
	return d.updateBeside(ctx, id, func(tx *store.Tx, _ *record) error {
		tx.IndexAdd(roomIndex(id), roomID)
		return nil
	})
}

// RemoveRoom undoes AddRoom.
func (d *Directory) RemoveRoom(ctx context.Context, id, roomID string) error {
	var write store.Write
	write.IndexRemove(roomIndex(id), roomID)
	return d.commit(ctx, id, &write)
}
