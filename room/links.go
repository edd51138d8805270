package room

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// A link's token is an entrant's id, or the word "leader", then a dot and a secret. Only its digest is stored.

const (
	linkLife   = time.Hour
	leaderLink = "leader"
	// maxLeaders is how many devices can have the leader's rights. One more takes them from the earliest but the first.
	maxLeaders = 10
)

var errBadLink = protocol.Refuse(protocol.Forbidden, words.New("room.bad-link"))

func (l *link) accepts(token string, t *tx) bool {
	return l != nil && l.Digest == player.Digest(token) && t.at.Now < l.Expires
}

// NewLink returns the room's code, and the token of a one-time link that moves an entrant to another player. With no
// entrant, the link shares the leader's rights.
func (s *Service) NewLink(ctx context.Context, playerID, roomID, entrantID string) (code, token string, err error) {
	token = cmp.Or(entrantID, leaderLink) + "." + rand.Text()
	err = s.update(ctx, roomID, func(t *tx) error {
		r, err := t.roomLedBy(playerID)
		if err != nil {
			return err
		}
		made := &link{Digest: player.Digest(token), Expires: t.at.Now.Add(linkLife)}
		if code = r.Code; entrantID == "" {
			r.Link = made
			t.saveRoom(r)
			return nil
		}
		e, err := t.entrant(entrantID)
		if !e.isIn() {
			return cmp.Or(err, errNoEntrant)
		}
		e.Link = made
		t.saveEntrant(e)
		return nil
	})
	return code, token, err
}

// UseLink gives a player what a link was made for, and returns the room. Whoever has that already succeeds, so a request
// whose answer was lost can be repeated.
func (s *Service) UseLink(ctx context.Context, playerID, roomID, token string) (protocol.Room, error) {
	user, err := s.cfg.Players.Find(ctx, playerID)
	if err != nil {
		return protocol.Room{}, err
	}
	err = s.updateFor(ctx, roomID, playerID, func(t *tx) error {
		r, err := t.room()
		if err != nil {
			return err
		}
		if subject, _, _ := strings.Cut(token, "."); subject != leaderLink {
			return s.moveEntrant(ctx, t, subject, user, token)
		}
		return t.shareLead(r, playerID, token)
	})
	if err == nil {
		err = s.holdIfInContest(ctx, roomID, playerID)
	}
	if err != nil {
		return protocol.Room{}, err
	}
	return s.Find(ctx, playerID, roomID)
}

func (t *tx) shareLead(r *roomRecord, playerID, token string) error {
	if r.isLeader(playerID) {
		return nil
	} else if !r.Link.accepts(token, t) {
		return errBadLink
	}
	if r.Link, r.LeaderIDs = nil, append(r.LeaderIDs, playerID); len(r.LeaderIDs) > maxLeaders {
		r.LeaderIDs = slices.Delete(r.LeaderIDs, 1, 2)
	}
	t.saveRoom(r)
	return nil
}

func (s *Service) moveEntrant(ctx context.Context, t *tx, entrantID string, to protocol.Player, token string) error {
	playerID := to.ID
	e, err := t.entrant(entrantID)
	if err != nil || e.isIn() && e.PlayerID == playerID {
		return err
	} else if !e.isIn() || !e.Link.accepts(token, t) {
		return errBadLink
	}
	switch other, err := t.entrantOf(playerID); {
	case err != nil:
		return err
	case other.isIn():
		return protocol.Refuse(protocol.Forbidden, words.New("room.entered-already", "name", other.Name))
	case other != nil: // the player's earlier self, whom nothing would lead to any more
		t.freeName(other)
		t.saveEntrant(other)
	}
	if err := s.keepLessons(ctx, e); err != nil {
		return err
	}
	t.Delete(memberKey(t.roomID, e.PlayerID))
	t.Save(memberKey(t.roomID, playerID), e.ID)
	e.PlayerID, e.Program, e.Link, e.Moved = playerID, e.Program || to.Program, nil, true
	t.saveEntrant(e)
	return nil
}
