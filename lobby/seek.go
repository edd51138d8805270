package lobby

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

const (
	maxPublicSeeks = 10
	maxInvites     = 100
	// linger is how long a public seek or a place outlives its owner's last socket, so that it survives a reload.
	linger = 10 * time.Second
)

// Seek offers a match, in the public listing or as an invite, and returns the seek's id.
func (l *Lobby) Seek(ctx context.Context, playerID string, terms Terms, private bool) (string, error) {
	if l.cfg.NoPublic && !private {
		return "", errNoPublic
	}
	return l.open(ctx, lobbystate.Seek{OwnerID: playerID, Private: private}, terms)
}

// open gives a seek its id and its terms, and stores it.
func (l *Lobby) open(ctx context.Context, seek lobbystate.Seek, terms Terms) (string, error) {
	terms, err := l.check(ctx, terms)
	if err != nil {
		return "", err
	}
	if err := l.admit(ctx, seek.OwnerID); err != nil {
		return "", err
	}
	seek.ID = uuid.NewString()
	seek.Game, seek.First, seek.Clock = matchlog.GameOf(terms.Game), string(terms.First), matchlog.ClockOf(terms.Clock)
	life := lobbystate.InviteLife
	if !seek.Private {
		now, err := l.cfg.Store.Now(ctx)
		if err != nil {
			return "", err
		}
		seek.Entry, life = fmt.Sprintf("%016x %s", now.UnixMicro(), seek.ID), linger
	}
	var id string
	err = l.update(ctx, func(tx *lobbystate.Tx) error {
		made, err := tx.Seek(seek.ID) // by an earlier attempt
		if made == nil && err == nil && terms.Reuse {
			made, err = tx.Equal(&seek)
		}
		if id = cmp.Or(made, &seek).ID; made != nil || err != nil {
			return err
		}
		if err := l.checkChallenge(tx, &seek); err != nil {
			return err
		}
		if err := tx.OpenSeek(new(seek), life); err != nil || l.cfg.Unlimited {
			return err
		}
		offers, err := tx.Offers(seek.OwnerID)
		if err == nil && (len(offers.Public) > maxPublicSeeks || len(offers.Invites) > maxInvites) {
			return protocol.Refuse(protocol.RateLimited, words.New("lobby.too-many-seeks", "seeks", maxPublicSeeks, "invites", maxInvites))
		}
		return err
	})
	return id, err
}

// Cancel withdraws a player's own seek.
func (l *Lobby) Cancel(ctx context.Context, playerID, id string) error {
	attempted := false
	return l.update(ctx, func(tx *lobbystate.Tx) error {
		s, err := tx.Seek(id)
		switch {
		case err != nil || s == nil && attempted:
			return err
		case !acceptable(s):
			return gone(s, protocol.SeekGone)
		case s.OwnerID != playerID:
			return protocol.Refuse(protocol.Forbidden, words.New("lobby.not-your-seek"))
		}
		attempted = true
		return tx.Withdraw(s)
	})
}

// Accept starts the match that a seek offers, and returns its id. Of all who accept together, one succeeds.
func (l *Lobby) Accept(ctx context.Context, playerID, id string) (string, error) {
	if err := l.admit(ctx, playerID); err != nil {
		return "", err
	}
	var pairing *lobbystate.Pairing
	err := l.update(ctx, func(tx *lobbystate.Tx) error {
		if resent, err := isStored(tx, pairing); err != nil || resent {
			return err
		}
		s, err := tx.Seek(id)
		if err == nil {
			err = l.checkAcceptance(ctx, tx, s, playerID)
		}
		if err == nil {
			pairing, err = l.arrange(ctx, termsOf(s), lobbystate.Seat{PlayerID: s.OwnerID}, lobbystate.Seat{PlayerID: playerID})
		}
		if err != nil {
			return err
		}
		pairing.Public = !s.Private
		return errors.Join(tx.Take(s, pairing.ID), takeCrossing(tx, s, pairing.ID), tx.Pair(pairing))
	})
	if err != nil {
		return "", err
	}
	return pairing.ID, l.begin(ctx, pairing)
}

func (l *Lobby) checkAcceptance(ctx context.Context, tx *lobbystate.Tx, s *lobbystate.Seek, playerID string) error {
	owner, err := l.ownerOf(ctx, s, protocol.SeekGone)
	switch {
	case err != nil:
		return err
	case l.cfg.NoPublic && !s.Private:
		return errNoPublic
	case owner.ID == playerID:
		return protocol.Refuse(protocol.Forbidden, words.New("lobby.own-seek"))
	case s.OpponentID != "" && s.OpponentID != playerID:
		return errNotChallenged
	}
	if s.OpponentID == "" {
		err = requireWelcome(tx, owner.ID, playerID)
	}
	if err != nil || s.Clock == nil {
		return err
	}
	// No clock starts for someone who is not there to see it.
	here, err := l.cfg.Players.IsHere(ctx, owner.ID)
	if err == nil && !here {
		return protocol.Refuse(protocol.OwnerAway, words.New("lobby.owner-away", "name", owner.Name))
	}
	return err
}

// Find returns an open seek. The refusal for an accepted invite names its match, which then exists.
func (l *Lobby) Find(ctx context.Context, id string, tag language.Tag) (found protocol.Seek, err error) {
	err = l.update(ctx, func(tx *lobbystate.Tx) error {
		s, err := tx.Seek(id)
		if err != nil {
			return err
		}
		owner, err := l.ownerOf(ctx, s, protocol.NotFound)
		if err != nil {
			return err
		}
		found = described(show(s, owner), tag)
		if s.OpponentID != "" {
			found.Opponent = new(protocol.Player)
			*found.Opponent, err = l.cfg.Players.Find(ctx, s.OpponentID)
		}
		return err
	})
	if taken, refused := errors.AsType[*protocol.Error](err); refused && taken.MatchID != "" {
		err = cmp.Or(l.advanceByID(ctx, taken.MatchID), err)
	}
	return found, err
}

// ownerOf refuses with a code if the seek cannot be accepted, or its owner has been closed.
func (l *Lobby) ownerOf(ctx context.Context, s *lobbystate.Seek, code protocol.Code) (protocol.Player, error) {
	if !acceptable(s) {
		return protocol.Player{}, gone(s, code)
	}
	owner, err := l.cfg.Players.Find(ctx, s.OwnerID)
	if errors.Is(err, player.ErrNoPlayer) {
		err = gone(nil, code)
	}
	return owner, err
}

// Offers returns the ids of a player's open seeks, of the pools in which they wait, and of the challenges to them. No
// slice is nil.
func (l *Lobby) Offers(ctx context.Context, playerID string) (offered protocol.Offers, challengeIDs []string, err error) {
	err = l.update(ctx, func(tx *lobbystate.Tx) error {
		offers, err := tx.Offers(playerID)
		if err != nil {
			return err
		}
		offered = protocol.Offers{SeekIDs: append(append([]string{}, offers.Public...), offers.Invites...), PoolIDs: poolsOf(offers, playerID)}
		challengeIDs = append([]string{}, offers.Challenges...)
		return nil
	})
	return offered, challengeIDs, err
}

// Erase does one page of the work of deleting all that the lobby has of a closed player: what they offer or are offered,
// and the blocks by them or of them. It returns [jobs.ErrMore] until the last.
func (l *Lobby) Erase(ctx context.Context, playerID string) error {
	if err := l.update(ctx, func(tx *lobbystate.Tx) error { return tx.WithdrawAll(playerID) }); err != nil {
		return err
	}
	return l.eraseBlocks(ctx, playerID)
}

// PlayerChanged has the listing and the agendas show a player's new name, or their new account.
func (l *Lobby) PlayerChanged(ctx context.Context, playerID string) error {
	return l.update(ctx, func(tx *lobbystate.Tx) error {
		offers, err := tx.Offers(playerID)
		if err != nil {
			return err
		}
		if tx.AnnounceOffers(playerID); len(offers.Public) > 0 {
			tx.AnnounceListing()
		}
		seeks, err := l.loadSeeks(ctx, slices.Concat(offers.Invites, offers.Challenges))
		for _, s := range seeks {
			if s.OpponentID != "" {
				tx.AnnounceOffers(s.OwnerID)
				tx.AnnounceOffers(s.OpponentID)
			}
		}
		return err
	})
}

// DismissLapse takes a lapsed seek or place off its owner's agenda, if it is there.
func (l *Lobby) DismissLapse(ctx context.Context, playerID, id string) error {
	return l.update(ctx, func(tx *lobbystate.Tx) error { return tx.DismissLapse(playerID, id) })
}

// runSeekJob ends an invite that has expired, and a public seek or a place whose owner has left.
func (l *Lobby) runSeekJob(ctx context.Context, job jobs.Job) error {
	return l.update(ctx, func(tx *lobbystate.Tx) error {
		s, err := tx.Seek(job.ID)
		switch {
		case err != nil:
			return err
		case s == nil || s.Due != job.At:
			tx.ClearJob(job)
			return nil
		case !s.Open():
			return tx.Withdraw(s)
		case s.Private:
			return tx.LapseBecause(s, protocol.LapseExpired)
		}
		owner, err := l.cfg.Players.Locate(ctx, s.OwnerID)
		if err == nil && owner.Away >= linger {
			return tx.LapseBecause(s, protocol.LapseAway)
		}
		tx.KeepSeek(s, linger-owner.Away)
		return err
	})
}

// acceptable is false of a place in a pool, which only the matchmaker can take.
func acceptable(s *lobbystate.Seek) bool { return s.Open() && s.Pool == "" }

// gone is the refusal for a seek that is not acceptable. It may be nil.
func gone(s *lobbystate.Seek, code protocol.Code) error {
	if s == nil || s.MatchID == "" {
		return protocol.Refuse(code, words.New("lobby.seek-gone"))
	}
	refusal := protocol.Refuse(code, words.New("lobby.invite-accepted"))
	refusal.MatchID = s.MatchID
	return refusal
}

func termsOf(s *lobbystate.Seek) Terms {
	return Terms{Game: s.Game.Game(), First: protocol.First(s.First), Clock: s.Clock.Clock()}
}

// show returns a seek with its owner as they are now. It lacks its rules in words until it is described.
func show(s *lobbystate.Seek, owner protocol.Player) protocol.Seek {
	terms := termsOf(s)
	return protocol.Seek{ID: s.ID, Player: owner, Private: s.Private, Game: terms.Game, First: terms.First, Clock: terms.Clock}
}

func described(s protocol.Seek, tag language.Tag) protocol.Seek {
	s.Rules = rules.DescribeIn(tag, s.Game)
	return s
}
