package lobby

import (
	"context"
	"errors"
	"slices"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

const (
	// maxChallenges is how many may wait for one player's answer, and maxChallengesOfOne how many from the same player.
	maxChallenges      = 50
	maxChallengesOfOne = 3
)

var errNotChallenged = protocol.Refuse(protocol.Forbidden, words.New("lobby.not-challenged"))

// Challenge makes an invite that only one opponent can accept, and returns its id. If the opponent has just offered the
// same match, that starts instead, and the id leads to it as that of any accepted invite does.
func (l *Lobby) Challenge(ctx context.Context, playerID, opponentID string, terms Terms) (string, error) {
	if opponentID == playerID {
		return "", refuse.BadRequest(words.New("lobby.challenge-self"))
	}
	if err := l.requireReachable(ctx, opponentID, playerID); err != nil {
		return "", err
	}
	id, err := l.open(ctx, lobbystate.Seek{OwnerID: playerID, OpponentID: opponentID, Private: true}, terms)
	if err != nil {
		return "", err
	}
	return id, l.acceptCrossing(ctx, playerID, id)
}

// acceptCrossing accepts a challenge to a player that offers the same match as one of theirs, if there is one. A refusal
// is no failure: the opponent may be away, or have been quicker at the same.
func (l *Lobby) acceptCrossing(ctx context.Context, playerID, id string) error {
	var crossing *lobbystate.Seek
	err := l.update(ctx, func(tx *lobbystate.Tx) error {
		s, err := tx.Seek(id)
		if crossing = nil; !s.Open() {
			return err
		}
		seen := *s // as the opponent would have made it
		seen.OwnerID, seen.OpponentID = s.OpponentID, s.OwnerID
		switch protocol.First(s.First) {
		case protocol.FirstMe:
			seen.First = string(protocol.FirstThem)
		case protocol.FirstThem:
			seen.First = string(protocol.FirstMe)
		default:
		}
		crossing, err = tx.Equal(&seen)
		return err
	})
	if err == nil && crossing != nil {
		if _, err = l.Accept(ctx, playerID, crossing.ID); protocol.CodeOf(err) != "" {
			return nil
		}
	}
	return err
}

// takeCrossing has an accepted challenge's match answer the challenges in the other direction too.
func takeCrossing(tx *lobbystate.Tx, accepted *lobbystate.Seek, matchID string) error {
	if accepted.OpponentID == "" {
		return nil
	}
	crossing, err := tx.Challenges(accepted.OpponentID, accepted.OwnerID)
	for _, s := range crossing {
		err = errors.Join(err, tx.Take(s, matchID))
	}
	return err
}

// requireReachable keeps strangers away from private players, from pupils, whose ids are in their rooms' matches, and on a
// site with no public lobby from everyone. Those can be challenged only by someone that they have lately chosen to play.
func (l *Lobby) requireReachable(ctx context.Context, opponentID, challengerID string) error {
	opponent, err := l.cfg.Players.Find(ctx, opponentID)
	sheltered := opponent.Private || l.cfg.NoPublic
	if err == nil && !sheltered && !opponent.Account {
		var rooms []string
		rooms, err = l.cfg.Players.Rooms(ctx, opponentID)
		sheltered = len(rooms) > 0
	}
	if err != nil || !sheltered {
		return err
	}
	recent, err := l.cfg.Players.Recent(ctx, opponentID)
	if err == nil && !slices.Contains(recent.OpponentIDs, challengerID) {
		return errUnwelcome
	}
	return err
}

// checkChallenge refuses a new seek if it is a challenge that its opponent has blocked, or has no room for.
func (l *Lobby) checkChallenge(tx *lobbystate.Tx, s *lobbystate.Seek) error {
	if s.OpponentID == "" {
		return nil
	}
	if err := requireWelcome(tx, s.OpponentID, s.OwnerID); err != nil || l.cfg.Unlimited {
		return err
	}
	made, err := tx.Challenges(s.OwnerID, s.OpponentID)
	if err != nil {
		return err
	} else if len(made) >= maxChallengesOfOne {
		return protocol.Refuse(protocol.RateLimited, words.New("lobby.challenged-enough", "most", maxChallengesOfOne))
	}
	offers, err := tx.Offers(s.OpponentID)
	if err == nil && len(offers.Challenges) >= maxChallenges {
		return protocol.Refuse(protocol.RateLimited, words.New("lobby.too-many-challenges"))
	}
	return err
}

// DeclineChallenge turns one down. If it has ended already with no match, that is as good.
func (l *Lobby) DeclineChallenge(ctx context.Context, playerID, id string) error {
	return l.update(ctx, func(tx *lobbystate.Tx) error {
		switch s, err := tx.Seek(id); {
		case s == nil:
			return err
		case s.MatchID != "":
			return gone(s, protocol.SeekGone)
		case s.OpponentID != playerID:
			return errNotChallenged
		case s.Open():
			return tx.LapseBecause(s, protocol.LapseDeclined)
		}
		return nil
	})
}
