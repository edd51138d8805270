package lobbystate

import (
	"slices"

	"github.com/nimhall/nimhall/protocol"
)

const blocksPrefix = "blocks/"

// BlockersIndex has the id of everyone who has blocked a player, so that the player's erasure finds them.
func BlockersIndex(playerID string) string { return "blockers/" + playerID }

// Blocked returns the ids of those whom a player has blocked, oldest first.
func (tx *Tx) Blocked(playerID string) ([]string, error) {
	ids, err := load[[]string](tx, blocksPrefix, playerID)
	if ids == nil {
		return nil, err
	}
	return *ids, nil
}

// HasBlocked reports whether a player has blocked another.
func (tx *Tx) HasBlocked(playerID, otherID string) (bool, error) {
	blocked, err := tx.Blocked(playerID)
	return slices.Contains(blocked, otherID), err
}

// Block notes that a player wants no match with another, and declines what that one has offered them.
func (tx *Tx) Block(playerID, otherID string) error {
	blocked, err := tx.Blocked(playerID)
	if err != nil || slices.Contains(blocked, otherID) {
		return err
	}
	tx.store.Save(blocksPrefix+playerID, append(blocked, otherID))
	tx.store.IndexAdd(BlockersIndex(otherID), playerID)

	challenges, err := tx.Challenges(otherID, playerID)
	if err != nil {
		return err
	}
	for _, s := range challenges {
		if err := tx.LapseBecause(s, protocol.LapseDeclined); err != nil {
			return err
		}
	}
	return tx.closeRematches(playerID, func(r *Rematch) bool { return slices.Contains(r.PlayerIDs[:], otherID) })
}

// Unblock ends a player's blocks of some others.
func (tx *Tx) Unblock(playerID string, otherIDs ...string) error {
	blocked, err := tx.Blocked(playerID)
	if err != nil {
		return err
	}
	for _, id := range otherIDs {
		tx.store.IndexRemove(BlockersIndex(id), playerID)
	}
	if blocked = slices.DeleteFunc(blocked, func(id string) bool { return slices.Contains(otherIDs, id) }); len(blocked) > 0 {
		tx.store.Save(blocksPrefix+playerID, blocked)
	} else {
		tx.store.Delete(blocksPrefix + playerID)
	}
	return nil
}
