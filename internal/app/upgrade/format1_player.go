package upgrade

import (
	"context"
	"encoding/json"

	"github.com/nimhall/nimhall/internal/platform/store"
)

const playerPrefix = "player/"

// playerIndexes start the names of those that each player has.
var playerIndexes = []string{"running/", "history/", "graph/"}

// convertPlayer turns each session from a digest into an object. A node of format 1 can then no longer read the record,
// and so cannot write it back without the fields that it does not know.
func (c *conversion) convertPlayer(ctx context.Context, id string) error {
	key, shard := playerPrefix+id, store.ShardOf(id)
	value, err := c.read(ctx, shard, key)
	if err != nil {
		return err
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(value, &fields); err != nil {
		return store.Damaged(key, err)
	}
	var digests []string
	if json.Unmarshal(fields["sessions"], &digests) != nil || len(digests) == 0 {
		return nil //nolint:nilerr // they are objects already
	}
	sessions := make([]map[string]string, len(digests))
	for i, digest := range digests {
		sessions[i] = map[string]string{"digest": digest}
	}
	fields["sessions"], _ = json.Marshal(sessions) // strings always encode
	var write store.Write
	write.Save(key, fields)
	return c.commit(ctx, shard, &write)
}

// removeLeftovers deletes the indexes of a player who has been erased. In format 1 a match that was settled during an
// erasure could add to them afterwards.
func (c *conversion) removeLeftovers(ctx context.Context, id string) error {
	if _, stored := c.players[id]; stored {
		return nil
	}
	var write store.Write
	for _, prefix := range playerIndexes {
		members, err := c.store.Range(ctx, store.ShardOf(id), prefix+id, store.Span{})
		if err != nil {
			return err
		}
		for _, member := range members {
			write.IndexRemove(prefix+id, member)
		}
	}
	write.Delete("results/" + id)
	return c.commit(ctx, store.ShardOf(id), &write)
}
