package chaos

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// crowd is all the clients. Each player has two tabs, which both play and so race each other at every ply.
type crowd struct {
	tabs    []*tab
	running sync.WaitGroup
	// leaving stops new matches from being sought.
	leaving  atomic.Bool
	finished sync.Map // of match ids
	timeline timeline
	leader   *client.Client
	roomID   string
}

const shortClock = 2000

// undonePly is the only one whose move is ever asked back, so the moves before it must stay.
const undonePly = 2

type role int

const (
	challenger role = iota // plays the bots
	seeker                 // offers and accepts public seeks
	casual
	rated
	spectator
	roles
	// entrant plays what a room gives. Some also queue, which races the start of each contest.
	entrant
)

// tab is one socket, and the evidence that it gathers.
type tab struct {
	crowd    *crowd
	playerID string
	role     role
	socket   *client.Socket
	rng      *rand.Rand
	asking   sync.WaitGroup

	// matches are the running ones that it follows.
	matches map[string]*protocol.Match
	seeks   []protocol.Seek

	mu           sync.Mutex
	events       []protocol.Event
	acknowledged []protocol.Request
}

func gather(ctx context.Context, s *site, players int, seed uint64) *crowd {
	c := &crowd{leader: s.client()}
	_, err := c.leader.NewGuest(ctx, "")
	check.OK(s.t, err)
	room, err := c.leader.CreateRoom(ctx, protocol.RoomRequest{})
	check.OK(s.t, err)
	c.roomID = room.ID
	for i := range players + entrants {
		account, part := s.client(), role(i)%roles
		guest, err := account.NewGuest(ctx, "")
		check.OK(s.t, err)
		if i >= players {
			part = entrant
			_, err = account.EnterRoom(ctx, room.Code, "")
			check.OK(s.t, err)
		}
		for range 2 {
			socket, err := account.Connect(ctx)
			check.OK(s.t, err)
			s.t.Cleanup(socket.Close)
			c.tabs = append(c.tabs, &tab{
				crowd: c, playerID: guest.ID, role: part, socket: socket,
				rng: rand.New(rand.NewPCG(seed, uint64(len(c.tabs)))), matches: map[string]*protocol.Match{},
			})
		}
	}
	for _, tab := range c.tabs {
		c.running.Go(func() { tab.run(ctx, s.client()) })
	}
	c.running.Go(func() { c.lead(ctx) })
	return c
}

func (c *crowd) count() (matches int) {
	c.finished.Range(func(_, _ any) bool { matches++; return true })
	return matches
}

func (t *tab) run(ctx context.Context, visitor *client.Client) {
	defer t.asking.Wait()
	if t.role == seeker {
		t.ask(ctx, protocol.Request{Type: protocol.RequestLobby})
	}
	for ctx.Err() == nil {
		soon, cancel := context.WithTimeout(ctx, time.Duration(100+t.rng.IntN(600))*time.Millisecond)
		for event, err := t.socket.Next(soon); err == nil; event, err = t.socket.Next(soon) {
			t.mu.Lock()
			t.events = append(t.events, event)
			t.mu.Unlock()
			t.hear(ctx, event)
		}
		cancel()
		if len(t.matches) == 0 && !t.crowd.leaving.Load() {
			t.seekMatch(ctx, visitor)
		}
	}
}

// ask does not wait, as a page would not.
func (t *tab) ask(ctx context.Context, request protocol.Request) {
	t.askWithin(ctx, 40*time.Millisecond, request)
}

func (t *tab) askWithin(ctx context.Context, within time.Duration, request protocol.Request) {
	pause := time.Duration(t.rng.Int64N(int64(within)))
	t.asking.Go(func() {
		time.Sleep(pause)
		t.crowd.timeline.noteSending(request)
		if _, err := t.socket.Request(ctx, request); err == nil {
			t.mu.Lock()
			defer t.mu.Unlock()
			t.acknowledged = append(t.acknowledged, request)
		}
	})
}

func (t *tab) seekMatch(ctx context.Context, visitor *client.Client) {
	variants := rules.Variants()
	game := variants[t.rng.IntN(len(variants))].Example
	clock := []*protocol.Clock{nil, {InitialMS: 60_000}, {InitialMS: shortClock}}[t.rng.IntN(3)]
	switch t.role {
	case challenger:
		t.ask(ctx, protocol.Request{Type: protocol.RequestPlayBot, Game: &game, Clock: clock})
	case seeker:
		if len(t.seeks) > 0 && t.rng.IntN(3) > 0 {
			t.ask(ctx, protocol.Request{Type: protocol.RequestAccept, SeekID: t.seeks[0].ID})
		} else {
			t.ask(ctx, protocol.Request{Type: protocol.RequestSeek, Game: &game, Clock: clock})
		}
	case casual:
		t.ask(ctx, protocol.Request{Type: protocol.RequestQueue, PoolID: "casual-nim"})
	case rated:
		t.ask(ctx, protocol.Request{Type: protocol.RequestQueue, PoolID: "rated-nim"})
	case entrant:
		if t.rng.IntN(4) == 0 {
			t.ask(ctx, protocol.Request{Type: protocol.RequestQueue, PoolID: "casual-nim"})
		}
	default:
		soon, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		var live protocol.MatchList
		if visitor.Call(soon, "GET", "/matches", nil, &live) == nil {
			for _, match := range live.Matches {
				t.ask(ctx, protocol.Request{Type: protocol.RequestWatch, MatchID: match.ID})
			}
		}
	}
}

func (t *tab) hear(ctx context.Context, event protocol.Event) {
	var match *protocol.Match
	switch event := event.(type) {
	case *protocol.Seeks:
		t.seeks = event.Seeks
	case *protocol.Snapshot:
		t.crowd.timeline.noteMatch(event.Match.ID)
		match = new(event.Match)
		match.Moves = slices.Clone(match.Moves)
	case *protocol.Moved:
		if match = t.matches[event.MatchID]; match != nil {
			match.Moves, match.Standing = append(match.Moves, event.Move), event.Standing
		}
	}
	if match == nil {
		return
	}
	seated := match.Players[0].ID == t.playerID || match.Players[1].ID == t.playerID
	ply := len(match.Moves)
	if match.Result != nil {
		delete(t.matches, match.ID)
		t.crowd.finished.Store(match.ID, true)
		if seated && match.NextID == "" && !t.crowd.leaving.Load() {
			t.considerRematch(ctx, match)
		}
		return
	}
	t.matches[match.ID] = match
	if seated && match.TakebacksLeft != nil && match.ID[2] < '8' {
		t.considerTakeback(ctx, match)
	}
	switch {
	case match.Clock != nil && match.Clock.InitialMS == shortClock && ply == int(match.ID[1]%8): // stalls until the flag
	case seated && ply == 3 && match.ID[0] < '3': // all four tabs together
		t.ask(ctx, protocol.Request{Type: protocol.RequestResign, MatchID: match.ID})
	case match.Players[ply%2].ID == t.playerID:
		start, _ := rules.NewPosition(match.Game)
		if position, err := start.Replay(match.Moves); err == nil { // otherwise the judge will say so
			move, _ := position.RandomMove(t.rng)
			t.ask(ctx, protocol.Request{Type: protocol.RequestMove, MatchID: match.ID, Ply: &ply, Move: new(move.String()), Takebacks: match.Takebacks})
		}
	}
}

// considerTakeback has the first mover ask twice in a match. The opponent's agreement races the asker's next move, and
// sometimes their withdrawal.
func (t *tab) considerTakeback(ctx context.Context, match *protocol.Match) {
	takeback := protocol.Request{Type: protocol.RequestTakeback, MatchID: match.ID, Ply: new(undonePly), Takebacks: match.Takebacks}
	switch asker, open := match.Players[0].ID == t.playerID, match.TakebackRequest != nil; {
	case open && !asker, !open && asker && len(match.Moves) == undonePly+1 && match.TakebacksLeft[0] > 8:
		t.askWithin(ctx, 10*time.Millisecond, takeback)
	case open && t.rng.IntN(4) == 0:
		t.askWithin(ctx, 10*time.Millisecond, protocol.Request{Type: protocol.RequestDecline, MatchID: match.ID})
	}
}

// considerRematch makes the rematches of a pool race its pairing: one player offers and queues at once, and the other
// accepts at some moment of the pool's next round.
func (t *tab) considerRematch(ctx context.Context, match *protocol.Match) {
	const pairingRound = 500 * time.Millisecond
	rematch := protocol.Request{Type: protocol.RequestRematch, MatchID: match.ID}
	switch offer := match.RematchOffer; {
	case match.Pool != "" && offer != nil && match.Players[*offer].ID != t.playerID:
		t.askWithin(ctx, pairingRound, rematch)
	case t.rng.IntN(5) == 0:
		if t.ask(ctx, rematch); match.Pool != "" {
			t.ask(ctx, protocol.Request{Type: protocol.RequestQueue, PoolID: match.Pool})
		}
	}
}
