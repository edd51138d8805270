package room

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/protocol"
)

const (
	// A room that keeps changing is read again after summaryGap, and a little more for each entrant.
	summaryGap        = 400 * time.Millisecond
	summaryGapEntrant = time.Millisecond
	// summaryPoll is how often it is read without news: for who is away, and in case a message was lost.
	summaryPoll = 3 * time.Second
)

// summaries has the rooms that sockets of this node follow.
type summaries struct {
	mu    sync.Mutex
	rooms map[string]*followedRoom
}

// followedRoom has one loop, which reads the room for all its followers.
type followedRoom struct {
	changed task.Signal
	unused  chan struct{}
	// members is guarded by the lock of the summaries.
	members map[*member]struct{}
}

// member is one socket.
type member struct {
	playerID string
	tag      language.Tag
	// told is the last summary that was sent. Only the room's loop uses it.
	told summary

	mu       sync.Mutex
	follower feed.Follower // nil once it has stopped
}

// Follow sends a member the room's summary in a moment, and then whenever it changes, until stop is called or they are told
// that the room is gone. No event is delivered after stop has returned.
func (s *Service) Follow(ctx context.Context, playerID, roomID string, tag language.Tag, follower feed.Follower) (stop func(), err error) {
	err = s.update(ctx, roomID, func(t *tx) error {
		r, _, err := t.roomOfMember(playerID)
		if err == nil {
			t.use(r)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	m := &member{playerID: playerID, tag: tag, follower: follower}
	s.summaries.mu.Lock()
	defer s.summaries.mu.Unlock()
	followed := s.summaries.rooms[roomID]
	if followed == nil {
		followed = &followedRoom{changed: task.NewSignal(), unused: make(chan struct{}), members: map[*member]struct{}{}}
		s.summaries.rooms[roomID] = followed
		s.cfg.Tasks.Go(func(ctx context.Context) { s.spread(ctx, roomID, followed) })
	}
	followed.members[m] = struct{}{}
	followed.changed.Raise()
	return func() { s.unfollow(roomID, followed, m) }, nil
}

func (s *Service) unfollow(roomID string, followed *followedRoom, m *member) {
	m.mu.Lock()
	m.follower = nil
	m.mu.Unlock()

	s.summaries.mu.Lock()
	defer s.summaries.mu.Unlock()
	if _, following := followed.members[m]; !following {
		return
	}
	if delete(followed.members, m); len(followed.members) == 0 {
		delete(s.summaries.rooms, roomID)
		close(followed.unused)
	}
}

// spread is a room's loop.
func (s *Service) spread(ctx context.Context, roomID string, followed *followedRoom) {
	ctx, stop := context.WithCancel(chargingRoom(ctx, roomID))
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer stop()
	helpers.Go(func() {
		store.Listen(ctx, s.cfg.Store, store.ShardOf(roomID), roomKey(roomID), func(store.Message) { followed.changed.Raise() })
	})
	helpers.Go(func() {
		select {
		case <-followed.unused:
			stop()
		case <-ctx.Done():
		}
	})
	var absences absences
	task.Every(ctx, summaryPoll, followed.changed, func() {
		gap := summaryGap
		s.cfg.Faults.Contain("room", roomID, func() error {
			size, err := s.tellMembers(ctx, roomID, followed, &absences)
			gap += time.Duration(size) * summaryGapEntrant
			return err
		})
		task.Sleep(ctx, gap)
	})
}

// tellMembers returns how many entrants the room has.
func (s *Service) tellMembers(ctx context.Context, roomID string, followed *followedRoom, absences *absences) (int, error) {
	// The members are taken first, so that none is judged by a reading from before they entered.
	s.summaries.mu.Lock()
	members := slices.Collect(maps.Keys(followed.members))
	s.summaries.mu.Unlock()

	snap, err := s.readSnapshot(ctx, roomID)
	if err != nil && !errors.Is(err, errNoRoom) {
		return 0, err
	}
	if snap != nil && slices.ContainsFunc(members, func(m *member) bool { return snap.room.isLeader(m.playerID) }) {
		snap.away = absences.among(ctx, s, snap.entrants.present())
	}
	now := s.cfg.Clock.Peek(store.ShardOf(roomID)).Now
	for _, m := range members {
		sum, isMember := summary{}, false
		if snap != nil {
			sum, isMember = snap.summaryFor(m.playerID, m.tag)
		}
		if !isMember {
			m.send(&protocol.RoomGone{RoomID: roomID})
			s.unfollow(roomID, followed, m)
		} else if sum.isNewsAfter(m.told) {
			m.told = sum
			m.send(sum.at(now))
		}
	}
	if snap == nil {
		return 0, nil
	}
	return len(snap.present), nil
}

func (m *member) send(event protocol.Event) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.follower != nil {
		feed.Send(feed.Plain(event), m.follower)
	}
}

// absences remembers who is away for a while, since finding out takes a read for each entrant.
type absences struct {
	away map[string]bool
	read time.Time
}

// among returns the ids of those who have no socket. One who cannot be located, or has only just come, is not among them.
func (a *absences) among(ctx context.Context, s *Service, entrants roster) map[string]bool {
	if time.Since(a.read) < summaryPoll-summaryGap {
		return a.away
	}
	away := make([]bool, len(entrants))
	_ = eachAtOnce(entrants, func(i int, e *entrantRecord) error {
		whereabouts, err := s.cfg.Players.Locate(ctx, e.PlayerID)
		away[i] = err == nil && !whereabouts.Connected
		return err
	})
	a.away, a.read = map[string]bool{}, time.Now()
	for i, e := range entrants {
		a.away[e.ID] = away[i]
	}
	return a.away
}
