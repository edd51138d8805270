package player

import (
	"context"
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// Each of a player's matches is in one of four indexes. The referee keeps them up, and may repeat any of these calls.

func runningIndex(id string) string { return "running/" + id }
func historyIndex(id string) string { return "history/" + id }

// privateIndex is the part of the history that only the player reads.
func privateIndex(id string) string { return "private/" + id }

// abortedIndex has entries like the history's. They are shown nowhere, and are there for the player's erasure.
func abortedIndex(id string) string { return "aborted/" + id }

func historyEntry(matchID string, ended time.Time) string {
	return siteclock.WallKey(ended) + " " + matchID
}

var historyEntryForm = regexp.MustCompile(`^[0-9a-f]{12} [0-9a-f-]{36}$`)

// matchOf reads an entry of any of the four.
func matchOf(entry string) string { return entry[strings.LastIndexByte(entry, ' ')+1:] }

// Running returns the ids of the matches that a player has entered and not yet left.
func (d *Directory) Running(ctx context.Context, id string) ([]string, error) {
	return d.cfg.Store.Range(ctx, store.ShardOf(id), runningIndex(id), store.Span{})
}

// Enter lists a match among a player's running ones, and tells their sockets. It fails with [ErrNoPlayer] if they
// have been closed: their erasure will not find this match, so the match has to erase them itself.
func (d *Directory) Enter(ctx context.Context, id, matchID string) error {
	return d.updateFromMemory(ctx, id, func(tx *store.Tx, _ *record) error {
		tx.IndexAdd(runningIndex(id), matchID)
		notify(&tx.Write, id, Notice{MatchID: matchID})
		announceChange(&tx.Write, id)
		return nil
	})
}

// Abort takes a match that has no result off a player's running ones. It fails as [Directory.Enter] does.
func (d *Directory) Abort(ctx context.Context, id, matchID string, ended time.Time) error {
	return d.moveTo(ctx, abortedIndex(id), id, Outcome{MatchID: matchID, Ended: ended, Unseen: true})
}

// FinishPrivately is [Directory.Finish] for a match that counts for nothing in the player's profile.
func (d *Directory) FinishPrivately(ctx context.Context, id, matchID string, ended time.Time) error {
	return d.moveTo(ctx, privateIndex(id), id, Outcome{MatchID: matchID, Ended: ended})
}

func (d *Directory) moveTo(ctx context.Context, index, id string, outcome Outcome) error {
	return d.updateFromMemory(ctx, id, func(tx *store.Tx, _ *record) error {
		tx.IndexRemove(runningIndex(id), outcome.MatchID)
		tx.IndexAdd(index, historyEntry(outcome.MatchID, outcome.Ended))
		announceChange(&tx.Write, id)
		return d.remember(tx, id, outcome)
	})
}

// Leave takes a match off a player's running ones, and leaves no trace of it.
func (d *Directory) Leave(ctx context.Context, id, matchID string) error {
	var write store.Write
	write.IndexRemove(runningIndex(id), matchID)
	announceChange(&write, id)
	return d.commit(ctx, id, &write)
}

// History returns the ids of up to limit finished matches, newest first, from a cursor on. The first page has the
// empty cursor, and the last page returns it. The private ones are among them if the reader is the player.
func (d *Directory) History(ctx context.Context, id, readerID, cursor string, limit int) (matchIDs []string, next string, err error) {
	before, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil || cursor != "" && !historyEntryForm.Match(before) {
		return nil, "", protocol.Refuse(protocol.BadRequest, words.New("history.bad-cursor"))
	}
	span := store.Span{To: string(before), Reverse: true, Limit: limit + 1}
	entries, err := d.cfg.Store.Range(ctx, store.ShardOf(id), historyIndex(id), span)
	if err == nil && readerID == id {
		var private []string
		private, err = d.cfg.Store.Range(ctx, store.ShardOf(id), privateIndex(id), span)
		entries = append(entries, private...)
		slices.SortFunc(entries, func(a, b string) int { return strings.Compare(b, a) })
	}
	if len(entries) > limit {
		entries = entries[:limit]
		next = cursorAfter(entries[limit-1])
	}
	for _, entry := range entries {
		matchIDs = append(matchIDs, matchOf(entry))
	}
	return matchIDs, next, err
}

// cursorAfter zeroes most of the match's id, which would lead to a match that the reader may not be shown.
func cursorAfter(entry string) string {
	const zeroes = "-0000-0000-0000-000000000000"
	return base64.RawURLEncoding.EncodeToString([]byte(entry[:max(0, len(entry)-len(zeroes))] + zeroes))
}

// Forget takes a finished match, which is about to be deleted, off a player's lists.
func (d *Directory) Forget(ctx context.Context, id, matchID string, ended time.Time) error {
	return store.Update(ctx, d.cfg.Store, store.ShardOf(id), func(tx *store.Tx) error {
		for _, index := range []string{historyIndex(id), privateIndex(id), abortedIndex(id)} {
			tx.IndexRemove(index, historyEntry(matchID, ended))
		}
		return d.forgetBlunders(tx, id, matchID)
	})
}

func (d *Directory) commit(ctx context.Context, id string, write *store.Write) error {
	_, err := d.cfg.Store.Commit(ctx, store.ShardOf(id), write)
	return err
}

// isInUse reports whether a player has a match or a room.
func (d *Directory) isInUse(ctx context.Context, id string) (bool, error) {
	for _, index := range []string{runningIndex(id), historyIndex(id), privateIndex(id), roomIndex(id)} {
		first, err := d.cfg.Store.Range(ctx, store.ShardOf(id), index, store.Span{Limit: 1})
		if err != nil || len(first) > 0 {
			return true, err
		}
	}
	return false, nil
}
