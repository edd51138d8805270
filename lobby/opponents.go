package lobby

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

const (
	maxBlocks = 200
	// blockersPage is how many blocks of a closed player one commit ends.
	blockersPage = 32
)

// errUnwelcome does not say why, so that it gives away neither a block nor a room.
var errUnwelcome = protocol.Refuse(protocol.Forbidden, words.New("lobby.unwelcome"))

// requireWelcome refuses someone whom a player has blocked.
func requireWelcome(tx *lobbystate.Tx, playerID, otherID string) error {
	blocked, err := tx.HasBlocked(playerID, otherID)
	if blocked {
		return errUnwelcome
	}
	return err
}

// Opponents returns the people whom a player has lately played, and those whom they have blocked.
func (l *Lobby) Opponents(ctx context.Context, playerID string) (protocol.Opponents, error) {
	list := protocol.Opponents{Recent: []protocol.Opponent{}, Blocked: []protocol.Player{}}
	recent, err := l.cfg.Players.Recent(ctx, playerID)
	if err != nil {
		return list, err
	}
	var blocked []string
	err = l.update(ctx, func(tx *lobbystate.Tx) (err error) {
		blocked, err = tx.Blocked(playerID)
		return err
	})
	if err != nil {
		return list, err
	}
	players, err := l.findPlayers(ctx, slices.Concat(recent.OpponentIDs, blocked))
	if err != nil {
		return list, err
	}
	for _, id := range slices.Backward(blocked) {
		if players[id] != nil {
			list.Blocked = append(list.Blocked, *players[id])
		}
	}
	for _, id := range recent.OpponentIDs {
		if players[id] == nil || slices.Contains(blocked, id) {
			continue
		}
		whereabouts, err := l.cfg.Players.Locate(ctx, id)
		if err != nil {
			return list, err
		}
		list.Recent = append(list.Recent, protocol.Opponent{Player: *players[id], Online: whereabouts.Connected && !whereabouts.Private})
	}
	return list, nil
}

// Block declines another player's challenges and offers of rematches, now and from now on, and keeps them from
// accepting the player's seeks. The pools can still pair the two, or a block would be a way to choose one's opponents.
func (l *Lobby) Block(ctx context.Context, playerID, otherID string) error {
	if otherID == playerID {
		return refuse.BadRequest(words.New("lobby.block-self"))
	}
	if _, err := l.cfg.Players.Find(ctx, otherID); err != nil {
		return err
	}
	return l.update(ctx, func(tx *lobbystate.Tx) error {
		blocked, err := tx.Blocked(playerID)
		if err == nil && len(blocked) >= maxBlocks && !slices.Contains(blocked, otherID) {
			return protocol.Refuse(protocol.RateLimited, words.New("lobby.too-many-blocks", "most", maxBlocks))
		}
		return cmp.Or(err, tx.Block(playerID, otherID))
	})
}

// Unblock ends a block, if there is one.
func (l *Lobby) Unblock(ctx context.Context, playerID, otherID string) error {
	if uuid.Validate(otherID) != nil {
		return player.ErrNoPlayer
	}
	return l.update(ctx, func(tx *lobbystate.Tx) error { return tx.Unblock(playerID, otherID) })
}

// eraseBlocks ends a closed player's own blocks, and a page of the blocks of them.
func (l *Lobby) eraseBlocks(ctx context.Context, playerID string) error {
	blockers, err := l.cfg.Store.Range(ctx, store.Lobby, lobbystate.BlockersIndex(playerID), store.Span{Limit: blockersPage})
	if err != nil {
		return err
	}
	err = l.update(ctx, func(tx *lobbystate.Tx) error {
		blocked, err := tx.Blocked(playerID)
		if len(blocked) > 0 {
			err = tx.Unblock(playerID, blocked...)
		}
		for _, id := range blockers {
			err = cmp.Or(err, tx.Unblock(id, playerID))
		}
		return err
	})
	if err == nil && len(blockers) == blockersPage {
		return jobs.ErrMore
	}
	return err
}
