package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/usage"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
)

const maxRoomsLed = 50

// Create opens a room that a player leads.
func (s *Service) Create(ctx context.Context, playerID string, request protocol.RoomRequest) (protocol.Room, error) {
	name, err := s.cfg.Names.Room(request.Name)
	if err != nil {
		return protocol.Room{}, err
	}
	if !slices.Contains([]protocol.Naming{"", protocol.NamesChosen, protocol.NamesGenerated}, request.Names) {
		return protocol.Room{}, refuse.BadRequest(words.New("room.bad-naming", "given", quote(request.Names)))
	}
	language, err := siteLanguage(request.Language)
	if err != nil {
		return protocol.Room{}, err
	}
	if err := s.admitLeader(ctx, playerID); err != nil {
		return protocol.Room{}, err
	}
	r := roomRecord{
		ID: uuid.NewString(), Name: name, LeaderIDs: []string{playerID}, Created: s.cfg.Clock.Wall().UTC().Truncate(time.Millisecond),
		Open: true, Discovery: request.Discovery, Language: language,
		Generated: request.Names == protocol.NamesGenerated || s.cfg.Names.Rule() == protocol.NameRuleGenerated,
	}
	if r.Code, err = s.takeCode(ctx, r.ID); err != nil {
		return protocol.Room{}, err
	}
	err = s.updateFor(ctx, r.ID, playerID, func(t *tx) error {
		resent, err := load[roomRecord](t, roomKey(r.ID))
		if resent == nil {
			t.saveRoom(new(r))
			usage.Count(&t.Write, usage.Rooms, r.Created)
		}
		return err
	})
	return showRoom(&r, playerID, nil).withEntrants(nil, nil), err
}

func siteLanguage(wanted string) (string, error) {
	if wanted == "" {
		return "", nil
	}
	tag, found := words.Find(wanted)
	if !found {
		return "", refuse.BadRequest(words.New("room.bad-language", "given", quote(wanted), "languages", words.List(words.Languages())))
	}
	return tag.String(), nil
}

func quote[T ~string](text T) string { return typed.Quote(text, 40) }

func (s *Service) admitLeader(ctx context.Context, playerID string) error {
	if s.cfg.Unlimited {
		return nil
	}
	rooms, err := s.List(ctx, playerID)
	if len(slices.DeleteFunc(rooms, func(r protocol.Room) bool { return !r.Leading })) >= maxRoomsLed {
		return protocol.Refuse(protocol.RateLimited, words.New("room.too-many", "most", maxRoomsLed))
	}
	return err
}

// updateFor is update for a transaction that makes a player a member. The room is put on the player's own list before the
// commit, so that their erasure will find it. If that has come and gone meanwhile, its work is done here.
func (s *Service) updateFor(ctx context.Context, roomID, playerID string, decide func(*tx) error) error {
	listed := false
	err := s.update(ctx, roomID, func(t *tx) error {
		if err := decide(t); err != nil {
			return err
		}
		if t.IndexAdd(playerIndex(roomID), playerID); listed {
			return nil
		}
		listed = true
		return s.cfg.Players.AddRoom(ctx, playerID, roomID)
	})
	if err != nil {
		return err
	}
	if _, err = s.cfg.Players.Find(ctx, playerID); errors.Is(err, player.ErrNoPlayer) {
		return errors.Join(err, s.Erase(ctx, roomID, playerID))
	}
	return err
}

// Find returns a room as a player may see it.
func (s *Service) Find(ctx context.Context, playerID, roomID string) (protocol.Room, error) {
	view, err := s.findWithoutEntrants(ctx, playerID, roomID)
	if err != nil || !view.isMember() {
		return view.Room, err
	}
	entrants, err := s.readRoster(ctx, roomID)
	return view.withEntrants(entrants, nil), err
}

func (s *Service) findWithoutEntrants(ctx context.Context, playerID, roomID string) (view roomView, err error) {
	err = s.update(ctx, roomID, func(t *tx) error {
		r, e, err := t.roomOfMember(playerID)
		if err == nil || errors.Is(err, errNotMember) {
			view, err = showRoom(r, playerID, e), nil
		}
		return err
	})
	return view, err
}

// List returns the rooms of which a player is a member, newest first, in a slice that is not nil.
func (s *Service) List(ctx context.Context, playerID string) ([]protocol.Room, error) {
	ids, err := s.cfg.Players.Rooms(ctx, playerID)
	if err != nil {
		return nil, err
	}
	rooms := make([]protocol.Room, len(ids))
	err = eachAtOnce(ids, func(i int, id string) error {
		switch view, err := s.findWithoutEntrants(ctx, playerID, id); {
		case errors.Is(err, store.ErrDamaged):
			s.cfg.Faults.Report("room", id, err)
		case err != nil && !errors.Is(err, errNoRoom):
			return err
		case view.isMember():
			rooms[i] = view.Room
		}
		return nil
	})
	rooms = slices.DeleteFunc(rooms, func(r protocol.Room) bool { return r.ID == "" })
	slices.SortFunc(rooms, func(a, b protocol.Room) int { return b.CreatedAt.Compare(a.CreatedAt) })
	return rooms, err
}

// Change sets what the leader has named, and returns the room.
func (s *Service) Change(ctx context.Context, playerID, roomID string, change protocol.RoomChange) (protocol.Room, error) {
	err := s.update(ctx, roomID, func(t *tx) error {
		r, err := t.roomLedBy(playerID)
		if err == nil && change.Name != nil {
			r.Name, err = s.cfg.Names.Room(*change.Name)
		}
		if err == nil && change.Language != nil {
			r.Language, err = siteLanguage(*change.Language)
		}
		if err == nil && change.Spotlight != nil {
			r.Spotlight, err = *change.Spotlight, s.checkSpotlight(ctx, roomID, *change.Spotlight)
		}
		if err != nil {
			return err
		}
		r.Open, r.Discovery = *cmp.Or(change.Open, &r.Open), *cmp.Or(change.Discovery, &r.Discovery)
		t.saveRoom(r)
		return nil
	})
	if err != nil {
		return protocol.Room{}, err
	}
	return s.Find(ctx, playerID, roomID)
}

func (s *Service) checkSpotlight(ctx context.Context, roomID, matchID string) error {
	if matchID == "" {
		return nil
	}
	found, err := s.cfg.Referee.Find(ctx, matchID)
	if err == nil && (found.Notes.RoomID != roomID || found.Running()) {
		return refuse.BadRequest(words.New("room.bad-spotlight"))
	}
	return err
}

// roomView is a room on its way to one player.
type roomView struct{ protocol.Room }

func (v roomView) isMember() bool { return v.Leading || v.EntrantID != "" }

// showRoom is given the player's entrant if they are in the room.
func showRoom(r *roomRecord, playerID string, e *entrantRecord) roomView {
	v := roomView{protocol.Room{
		ID: r.ID, Code: r.Code, Name: r.Name, Names: protocol.NamesChosen, Open: r.Open, Discovery: r.Discovery,
		Language: r.Language, Leading: r.isLeader(playerID), CreatedAt: r.Created,
	}}
	if r.Generated {
		v.Names = protocol.NamesGenerated
	}
	if e != nil {
		v.EntrantID = e.ID
	}
	if v.Leading {
		v.Spotlight = r.Spotlight
	}
	for number := 1; number <= r.Contests && v.isMember(); number++ {
		v.ContestIDs = append(v.ContestIDs, strconv.Itoa(number))
	}
	return v
}

// withEntrants is for a member. away has the ids of those to mark so.
func (v roomView) withEntrants(entrants roster, away map[string]bool) protocol.Room {
	list := []protocol.Entrant{}
	for _, e := range entrants.present() {
		list = append(list, protocol.Entrant{ID: e.ID, Name: e.Name, Program: e.Program, Away: away[e.ID]})
	}
	v.Entrants = &list
	return v.Room
}
