package lobby

import (
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

const listingSize = 100

// listed is what the lobby shows: the newest public seeks, and how many wait in each pool.
type listed struct {
	seeks   []protocol.Seek // without their rules in words
	waiting map[string]int
}

func (l *Lobby) loadListing(ctx context.Context) (content listed, err error) {
	entries, err := l.cfg.Store.Range(ctx, store.Lobby, lobbystate.PublicIndex, store.Span{Reverse: true, Limit: listingSize})
	if err != nil {
		return content, err
	}
	keys := make([]string, len(entries))
	for i, entry := range entries {
		_, id, _ := strings.Cut(entry, " ")
		keys[i] = lobbystate.SeekPrefix + id
	}
	seeks, err := store.LoadAll[lobbystate.Seek](ctx, l.cfg.Store, store.Lobby, keys, func(key string, err error) {
		l.cfg.Faults.Report("lobby", key, err)
	})
	if err != nil {
		return content, err
	}
	content.seeks = make([]protocol.Seek, len(seeks))
	var reads errgroup.Group
	for i, s := range seeks {
		reads.Go(func() error {
			switch owner, err := l.cfg.Players.Find(ctx, s.OwnerID); {
			case err == nil:
				content.seeks[i] = show(&s, owner)
			case errors.Is(err, store.ErrUnavailable):
				return err
			case !errors.Is(err, player.ErrNoPlayer):
				l.cfg.Faults.Report("player", s.OwnerID, err)
			}
			return nil
		})
	}
	reads.Go(func() (err error) {
		content.waiting, err = l.countWaiting(ctx)
		return err
	})
	err = reads.Wait()
	content.seeks = slices.DeleteFunc(content.seeks, func(s protocol.Seek) bool { return s.ID == "" })
	return content, err
}

func (c listed) in(tag language.Tag) protocol.Event {
	event := &protocol.Seeks{Seeks: make([]protocol.Seek, len(c.seeks)), Waiting: c.waiting}
	for i, s := range c.seeks {
		event.Seeks[i] = described(s, tag)
	}
	return event
}
