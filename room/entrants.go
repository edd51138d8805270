package room

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/google/uuid"
	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

const (
	maxEntrants = 500
	// maxRoster also counts those who have left, whose records stay for the standings.
	maxRoster = 4 * maxEntrants
)

var errFull = protocol.Refuse(protocol.Forbidden, words.New("room.full", "most", maxEntrants))

// Enter makes a player an entrant, or returns the one that they are. One who has left comes back as they were. A name is
// made up in the player's language if the room generates them, or none is given.
func (s *Service) Enter(ctx context.Context, playerID, roomID, name string, tag language.Tag) (protocol.Entrant, error) {
	entering, err := s.cfg.Players.Find(ctx, playerID)
	if err != nil {
		return protocol.Entrant{}, err
	}
	var e *entrantRecord
	err = s.updateFor(ctx, roomID, playerID, func(t *tx) error {
		r, err := t.room()
		if err != nil {
			return err
		}
		switch e, err = t.entrantOf(playerID); {
		case err != nil:
			return err
		case e.isIn():
			if entering.Program && !e.Program {
				e.Program = true
				t.saveEntrant(e)
			}
			return nil
		case e != nil && e.Removed && !r.isLeader(playerID):
			return protocol.Refuse(protocol.Forbidden, words.New("room.removed"))
		case !r.Open && !r.isLeader(playerID):
			return protocol.Refuse(protocol.Forbidden, words.New("room.closed"))
		case e == nil:
			if r.Generated {
				name = ""
			}
			if e, err = s.newEntrant(ctx, t, playerID, name, tag); err != nil {
				return err
			}
		}
		e.Program = e.Program || entering.Program
		t.use(r)
		return s.seat(ctx, t, e)
	})
	if err != nil {
		return protocol.Entrant{}, err
	}
	return e.show(), s.holdIfInContest(ctx, roomID, playerID)
}

func (s *Service) newEntrant(ctx context.Context, t *tx, playerID, name string, tag language.Tag) (*entrantRecord, error) {
	count, err := s.cfg.Store.Count(ctx, store.ShardOf(t.roomID), rosterIndex(t.roomID), store.Span{})
	if err != nil {
		return nil, err
	} else if count >= maxRoster {
		return nil, errFull
	}
	e := &entrantRecord{ID: uuid.NewString(), PlayerID: playerID, Joined: t.at.Wall.UTC()}
	if strings.TrimSpace(name) != "" {
		err = s.giveChosenName(ctx, t, e, name)
	} else {
		_, err = s.cfg.Names.Generate(tag, s.cfg.Rand, func(name string) error { return s.giveName(ctx, t, e, name) })
	}
	t.Save(memberKey(t.roomID, playerID), e.ID)
	t.IndexAdd(rosterIndex(t.roomID), e.rosterEntry())
	return e, err
}

func (s *Service) giveChosenName(ctx context.Context, t *tx, e *entrantRecord, wish string) error {
	name, err := s.cfg.Names.Entrant(wish)
	if err != nil {
		return err
	}
	return s.giveName(ctx, t, e, name)
}

// giveName refuses a name that can be mistaken for one that another entrant has or had, or that is barred.
func (s *Service) giveName(ctx context.Context, t *tx, e *entrantRecord, name string) error {
	if err := s.cfg.Players.RequireUnbarred(ctx, name); err != nil {
		return err
	}
	keys := names.Keys(name)
	for _, key := range keys {
		holder, err := load[string](t, nameKey(t.roomID, key))
		if err != nil {
			return err
		} else if holder != nil && *holder != e.ID {
			return names.ErrTaken(name)
		}
	}
	t.freeName(e)
	for _, key := range keys {
		t.Save(nameKey(t.roomID, key), e.ID)
	}
	e.Name = name
	return nil
}

func (t *tx) freeName(e *entrantRecord) {
	if e.Name == "" {
		return
	}
	for _, key := range names.Keys(e.Name) {
		t.Delete(nameKey(t.roomID, key))
	}
	e.Name = ""
}

// seat lets an entrant in. The seat is chosen at random among the free ones, so that few who come together want the same.
func (s *Service) seat(ctx context.Context, t *tx, e *entrantRecord) error {
	members, err := s.cfg.Store.Range(ctx, store.ShardOf(t.roomID), seatIndex(t.roomID), store.Span{})
	if err != nil {
		return err
	}
	var taken [maxEntrants + 1]bool
	for _, member := range members {
		if seat, err := strconv.Atoi(member); err == nil && seat >= 0 && seat < len(taken) {
			taken[seat] = true
		}
	}
	var free []int
	for seat := 1; seat <= maxEntrants; seat++ {
		if !taken[seat] {
			free = append(free, seat)
		}
	}
	if len(free) == 0 {
		return errFull
	}
	e.Seat, e.Removed = free[s.cfg.Rand.IntN(len(free))], false
	t.If(seatKey(t.roomID, e.Seat), store.Absent)
	t.Save(seatKey(t.roomID, e.Seat), e.ID)
	t.IndexAdd(seatIndex(t.roomID), strconv.Itoa(e.Seat))
	t.saveEntrant(e)
	return nil
}

// unseat lets an entrant out. The caller stores them.
func (t *tx) unseat(e *entrantRecord) {
	if e.isIn() {
		t.Delete(seatKey(t.roomID, e.Seat))
		t.IndexRemove(seatIndex(t.roomID), strconv.Itoa(e.Seat))
	}
	e.Seat, e.Link = 0, nil
}

// Rename is the leader giving an entrant another name, in their matches too. If it fails halfway, it can be repeated.
func (s *Service) Rename(ctx context.Context, playerID, roomID, entrantID, name string) (protocol.Entrant, error) {
	return s.rename(ctx, asLeader(playerID), roomID, entrantID, name)
}

func (s *Service) rename(ctx context.Context, open access, roomID, entrantID, name string) (protocol.Entrant, error) {
	var r *roomRecord
	var e *entrantRecord
	err := s.update(ctx, roomID, func(t *tx) (err error) {
		if r, err = open(t); err != nil {
			return err
		}
		if e, err = t.entrant(entrantID); err != nil || e == nil || e.Name == "" {
			return cmp.Or(err, errNoEntrant)
		}
		err = s.giveChosenName(ctx, t, e, name)
		t.saveEntrant(e)
		return err
	})
	if err != nil {
		return protocol.Entrant{}, err
	}
	return e.show(), s.eachMatchOf(ctx, r, e, func(matchID, seated string) error {
		return s.cfg.Referee.Rename(ctx, matchID, seated, e.Name)
	})
}

// Remove is an entrant leaving, or the leader removing them for good. They lose the duel that they are in.
func (s *Service) Remove(ctx context.Context, playerID, roomID, entrantID string) error {
	err := s.update(ctx, roomID, func(t *tx) error {
		r, err := t.room()
		if err != nil {
			return err
		}
		e, err := t.entrant(entrantID)
		switch {
		case err != nil:
			return err
		case !r.isLeader(playerID) && (e == nil || e.PlayerID != playerID):
			return errNotLeader
		case e == nil:
			return errNoEntrant
		}
		err = s.keepLessons(ctx, e)
		t.unseat(e)
		e.Removed = e.Removed || e.PlayerID != playerID
		t.saveEntrant(e)
		return err
	})
	if err != nil {
		return err
	}
	return s.hurryDuels(ctx, roomID, entrantID)
}
