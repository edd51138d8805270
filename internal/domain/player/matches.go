package player

import (
	"context"
	"encoding/base64"
	"regexp"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

// A player's matches are listed in two indexes. The referee keeps them up, and may repeat any of these calls.

func runningIndex(id string) string { return "running/" + id }
func historyIndex(id string) string { return "history/" + id }

func historyEntry(matchID string, ended time.Time) string {
	return siteclock.Time(ended.UnixMilli()).Key() + " " + matchID
}

var historyEntryForm = regexp.MustCompile(`^[0-9a-f]{12} [0-9a-f-]{36}$`)

func matchOf(historyEntry string) string {
	_, matchID, _ := strings.Cut(historyEntry, " ")
	return matchID
}

// Running returns the ids of the matches that a player has entered and not yet left.
func (d *Directory) Running(ctx context.Context, id string) ([]string, error) {
	return d.cfg.Store.Range(ctx, store.ShardOf(id), runningIndex(id), store.Span{})
}

// Enter lists a match among a player's running ones, and tells their sockets.
func (d *Directory) Enter(ctx context.Context, id, matchID string) error {
	var write store.Write
	write.IndexAdd(runningIndex(id), matchID)
	notify(&write, id, Notice{MatchID: matchID})
	return d.commit(ctx, id, &write)
}

// Leave takes a match off a player's running ones, and leaves no trace of it.
func (d *Directory) Leave(ctx context.Context, id, matchID string) error {
	var write store.Write
	write.IndexRemove(runningIndex(id), matchID)
	return d.commit(ctx, id, &write)
}

// History returns the ids of up to limit finished matches, newest first, from a cursor on. The first page has the
// empty cursor, and the last page returns it.
func (d *Directory) History(ctx context.Context, id, cursor string, limit int) (matchIDs []string, next string, err error) {
	before, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil || cursor != "" && !historyEntryForm.Match(before) {
		return nil, "", protocol.Errorf(protocol.BadRequest, `The cursor is not one that came as "next".`)
	}
	span := store.Span{To: string(before), Reverse: true, Limit: limit + 1}
	entries, err := d.cfg.Store.Range(ctx, store.ShardOf(id), historyIndex(id), span)
	if len(entries) > limit {
		entries = entries[:limit]
		next = base64.RawURLEncoding.EncodeToString([]byte(entries[limit-1]))
	}
	for _, entry := range entries {
		matchIDs = append(matchIDs, matchOf(entry))
	}
	return matchIDs, next, err
}

// Forget takes a match out of a player's history.
func (d *Directory) Forget(ctx context.Context, id, matchID string, ended time.Time) error {
	var write store.Write
	write.IndexRemove(historyIndex(id), historyEntry(matchID, ended))
	return d.commit(ctx, id, &write)
}

func (d *Directory) commit(ctx context.Context, id string, write *store.Write) error {
	_, err := d.cfg.Store.Commit(ctx, store.ShardOf(id), write)
	return err
}

func (d *Directory) hasMatches(ctx context.Context, id string) (bool, error) {
	for _, index := range []string{runningIndex(id), historyIndex(id)} {
		first, err := d.cfg.Store.Range(ctx, store.ShardOf(id), index, store.Span{Limit: 1})
		if err != nil || len(first) > 0 {
			return true, err
		}
	}
	return false, nil
}
