package lobby

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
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
	if l.cfg.NoPublic { // seeks from before may still be stored
		return listed{waiting: map[string]int{}}, nil
	}
	entries, err := l.cfg.Store.Range(ctx, store.Lobby, lobbystate.PublicIndex, store.Span{Reverse: true, Limit: listingSize})
	if err != nil {
		return content, err
	}
	ids := make([]string, len(entries))
	for i, entry := range entries {
		_, ids[i], _ = strings.Cut(entry, " ")
	}
	seeks, err := l.loadSeeks(ctx, ids)
	if err != nil {
		return content, err
	}
	var reads errgroup.Group
	reads.Go(func() (err error) {
		content.seeks, err = l.showAll(ctx, seeks)
		return err
	})
	reads.Go(func() (err error) {
		content.waiting, err = l.countWaiting(ctx)
		return err
	})
	err = reads.Wait()
	return content, err
}

// loadSeeks returns those that can be read, in order.
func (l *Lobby) loadSeeks(ctx context.Context, ids []string) ([]lobbystate.Seek, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = lobbystate.SeekPrefix + id
	}
	return store.LoadAll[lobbystate.Seek](ctx, l.cfg.Store, store.Lobby, keys, func(key string, err error) {
		l.cfg.Faults.Report("lobby", key, err)
	})
}

// showAll is [show] for many seeks, with the opponents of challenges. It leaves out those whose players are gone.
func (l *Lobby) showAll(ctx context.Context, seeks []lobbystate.Seek) (shown []protocol.Seek, err error) {
	var ids []string
	for _, s := range seeks {
		ids = append(ids, s.OwnerID, cmp.Or(s.OpponentID, s.OwnerID))
	}
	players, err := l.findPlayers(ctx, ids)
	for _, s := range seeks {
		owner, opponent := players[s.OwnerID], players[s.OpponentID]
		if owner != nil && (s.OpponentID == "" || opponent != nil) {
			seek := show(&s, *owner)
			seek.Opponent = opponent
			shown = append(shown, seek)
		}
	}
	return shown, err
}

// findPlayers returns, by id, those who exist and can be read.
func (l *Lobby) findPlayers(ctx context.Context, ids []string) (map[string]*protocol.Player, error) {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	found := make([]*protocol.Player, len(ids))
	var reads errgroup.Group
	for i, id := range ids {
		reads.Go(func() error {
			switch one, err := l.cfg.Players.Find(ctx, id); {
			case err == nil:
				found[i] = &one
			case !l.isLost(id, err):
				return err
			}
			return nil
		})
	}
	err := reads.Wait()
	players := map[string]*protocol.Player{}
	for i, id := range ids {
		players[id] = found[i]
	}
	return players, err
}

func (c listed) in(tag language.Tag) protocol.Event {
	return &protocol.Seeks{Seeks: allDescribed(c.seeks, tag), Waiting: c.waiting}
}

// allDescribed returns a slice that is not nil.
func allDescribed(seeks []protocol.Seek, tag language.Tag) []protocol.Seek {
	all := make([]protocol.Seek, len(seeks))
	for i, s := range seeks {
		all[i] = described(s, tag)
	}
	return all
}
