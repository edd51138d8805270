// Package matchlist reads lists of matches: the live ones, and each player's running and finished ones. A match that is
// missing or cannot be read is left out, and spoils no list.
package matchlist

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/match"
)

const (
	historyPage = 20
	// readsAtOnce is enough for a page to take one round trip.
	readsAtOnce = 32
)

// Lists is one node's access to them.
type Lists struct {
	store   store.Store
	referee *match.Referee
	players *player.Directory
	live    liveCache
}

// New returns the lists of a site.
func New(db store.Store, referee *match.Referee, players *player.Directory) *Lists {
	return &Lists{store: db, referee: referee, players: players}
}

// History returns a page of a player's finished matches, newest first, and the cursor of the next page if there is one.
// The first page has the empty cursor. Other readers are refused a private player's. Of a public player's they get
// neither the matches in rooms nor those against private players, so a page can be short.
func (l *Lists) History(ctx context.Context, playerID, readerID, cursor string) (page []matchview.Moment, next *string, err error) {
	if owner, err := l.players.Find(ctx, playerID); err != nil {
		return nil, nil, err
	} else if owner.Private && readerID != playerID {
		return nil, nil, player.ErrPrivate
	}
	ids, following, err := l.players.History(ctx, playerID, readerID, cursor, historyPage)
	if err != nil {
		return nil, nil, err
	}
	if following != "" {
		next = &following
	}
	if page, err = l.FindAll(ctx, ids); err == nil && readerID != playerID {
		page, err = l.listedTo(ctx, readerID, page)
	}
	return page, next, err
}

// listedTo leaves out the matches with a private player, unless the reader played them.
func (l *Lists) listedTo(ctx context.Context, readerID string, matches []matchview.Moment) ([]matchview.Moment, error) {
	listed := make([]matchview.Moment, len(matches))
	var reads errgroup.Group
	reads.SetLimit(readsAtOnce)
	for i, m := range matches {
		reads.Go(func() error {
			private, err := l.players.AnyPrivate(ctx, m.People()...)
			if !private || slices.Contains(m.People(), readerID) {
				listed[i] = m
			}
			return err
		})
	}
	err := reads.Wait()
	return slices.DeleteFunc(listed, func(m matchview.Moment) bool { return m.State == nil }), err
}

// Running returns the ids of a player's running matches, in a slice that is not nil.
func (l *Lists) Running(ctx context.Context, playerID string) ([]string, error) {
	matches, err := l.RunningMatches(ctx, playerID)
	ids := make([]string, len(matches))
	for i, m := range matches {
		ids[i] = m.ID
	}
	return ids, err
}

// RunningMatches returns a player's running matches.
func (l *Lists) RunningMatches(ctx context.Context, playerID string) ([]matchview.Moment, error) {
	listed, err := l.players.Running(ctx, playerID)
	if err != nil {
		return nil, err
	}
	matches, err := l.FindAll(ctx, listed)
	// The player's list is a moment behind the matches.
	return slices.DeleteFunc(matches, func(m matchview.Moment) bool { return !m.Running() }), err
}

// Reconcile takes the matches that are gone or settled off a player's running ones. A failover, or a slow node that then
// died, can leave such an entry behind.
func (l *Lists) Reconcile(ctx context.Context, playerID string) error {
	listed, err := l.players.Running(ctx, playerID)
	for _, id := range listed {
		switch found, err := l.referee.Find(ctx, id); {
		case errors.Is(err, match.ErrNoMatch) || err == nil && found.Settled:
			if err := l.players.Leave(ctx, playerID, id); err != nil {
				return err
			}
		case err != nil && !errors.Is(err, store.ErrDamaged):
			return err
		}
	}
	return err
}

// FindAll returns those of the matches that can be read, in order.
func (l *Lists) FindAll(ctx context.Context, ids []string) ([]matchview.Moment, error) {
	matches := make([]matchview.Moment, len(ids))
	var reads errgroup.Group
	reads.SetLimit(readsAtOnce)
	for i, id := range ids {
		reads.Go(func() (err error) {
			if matches[i], err = l.referee.Find(ctx, id); match.IsLost(err) {
				return nil
			}
			return err
		})
	}
	err := reads.Wait()
	return slices.DeleteFunc(matches, func(m matchview.Moment) bool { return m.State == nil }), err
}
