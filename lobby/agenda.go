package lobby

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/protocol"
)

// agenda is what a player has going, in no language yet. Its parts are in several shards, and are not read at one
// moment. Whatever changes meanwhile has it read again.
type agenda struct {
	player            protocol.Player
	poolIDs           []string
	seeks, challenges []protocol.Seek
	lapses            []protocol.Lapse
	rematches         []matchview.Moment
	running, results  []matchview.Moment
	inSet             bool
}

func (l *Lobby) loadAgenda(ctx context.Context, playerID string) (*agenda, error) {
	a := new(agenda)
	var reads errgroup.Group
	reads.Go(func() (err error) {
		a.player, err = l.cfg.Players.Find(ctx, playerID)
		return err
	})
	reads.Go(func() error { return l.loadOffered(ctx, playerID, a) })
	reads.Go(func() (err error) {
		a.running, err = l.cfg.Lists.RunningMatches(ctx, playerID)
		return err
	})
	reads.Go(func() error {
		recent, err := l.cfg.Players.Recent(ctx, playerID)
		if err == nil {
			a.results, err = l.cfg.Lists.FindAll(ctx, recent.Unseen)
		}
		return err
	})
	return a, reads.Wait()
}

// loadOffered fills in the parts of an agenda that the lobby's shard decides.
func (l *Lobby) loadOffered(ctx context.Context, playerID string, a *agenda) error {
	var offers *lobbystate.Offers
	err := l.update(ctx, func(tx *lobbystate.Tx) (err error) {
		if offers, err = tx.Offers(playerID); err != nil {
			return err
		}
		claim, err := tx.Claim(playerID)
		a.inSet = claim != nil && claim.Second != nil
		return err
	})
	if err != nil {
		return err
	}
	a.poolIDs = poolsOf(offers, playerID)
	if a.rematches, err = l.cfg.Lists.FindAll(ctx, offers.Unanswered); err != nil {
		return err
	}
	// The match shows an offer a moment after it is made, and showRematch then has the agenda read again.
	a.rematches = slices.DeleteFunc(a.rematches, func(m matchview.Moment) bool { return !m.Notes.Rematch.Open })

	seeks, err := l.loadSeeks(ctx, slices.Concat(offers.Public, offers.Invites, offers.Challenges, offers.Lapsed))
	if err != nil {
		return err
	}
	stored := map[string]lobbystate.Seek{}
	for _, s := range seeks {
		stored[s.ID] = s
	}
	shown, err := l.showAll(ctx, seeks)
	for _, seek := range shown {
		switch s := stored[seek.ID]; {
		case s.Open() && s.OwnerID == playerID:
			a.seeks = append(a.seeks, seek)
		case s.Open():
			a.challenges = append(a.challenges, seek)
		case s.OwnerID != playerID: // a challenge that has ended since the offers were read
		case s.Pool != "":
			a.lapses = append(a.lapses, protocol.Lapse{ID: s.ID, Cause: protocol.LapseCause(s.Cause), PoolID: s.Pool})
		default:
			a.lapses = append(a.lapses, protocol.Lapse{ID: s.ID, Cause: protocol.LapseCause(s.Cause), Seek: &seek})
		}
	}
	return err
}

func (a *agenda) in(tag language.Tag) protocol.Event {
	event := &protocol.Agenda{
		Player: a.player, PoolIDs: a.poolIDs, Seeks: allDescribed(a.seeks, tag), Challenges: allDescribed(a.challenges, tag),
		Lapses: []protocol.Lapse{}, Rematches: matchview.All(tag, a.rematches),
		Running: []protocol.RunningMatch{}, Results: matchview.All(tag, a.results), InSet: a.inSet,
	}
	for _, lapse := range a.lapses {
		if lapse.Seek != nil {
			lapse.Seek = new(described(*lapse.Seek, tag))
		}
		event.Lapses = append(event.Lapses, lapse)
	}
	for _, m := range a.running {
		running := protocol.RunningMatch{ID: m.ID}
		if left, limit := m.MoveDeadline(m.At.Now); limit > 0 {
			running.Deadline = &protocol.MoveDeadline{Ply: m.Moves.Len(), LeftMS: left.Milliseconds(), LimitMS: limit.Milliseconds()}
		}
		event.Running = append(event.Running, running)
	}
	return event
}
