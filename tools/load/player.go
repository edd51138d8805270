package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"slices"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// player is one guest with one socket.
type player struct {
	*client.Client
	*client.Socket
	crowd *crowd
	id    string
	// matches are the running ones that it follows.
	matches     map[string]*protocol.Match
	hellos      int
	everSeated  bool
	reconnected bool
}

func (p *player) signIn(ctx context.Context) error {
	guest, err := p.NewGuest(ctx, "")
	if p.id = guest.ID; err == nil {
		p.Socket, err = p.Connect(ctx)
	}
	return err
}

func (p *player) seatIn(match *protocol.Match) (seat int, seated bool) {
	if match.Players[1].ID == p.id {
		return 1, true
	}
	return 0, match.Players[0].ID == p.id
}

// next returns the next match to change. It fails on a gap, a repeat or a long silence.
func (p *player) next(ctx context.Context) (*protocol.Match, error) {
	ctx, cancel := context.WithTimeout(ctx, patience+2*p.crowd.think)
	defer cancel()
	for {
		event, err := p.Next(ctx)
		if err != nil {
			return nil, fmt.Errorf("an event was missed: %w", err)
		}
		switch event := event.(type) {
		case *protocol.Hello:
			p.hellos++
			p.reconnected = p.hellos > 1
		case *protocol.Snapshot:
			if p.reconnected {
				p.reconnected = false
				p.crowd.rejoined.Add(1)
			}
			return p.keep(&event.Match), nil
		case *protocol.Moved:
			match := p.matches[event.MatchID]
			if match == nil || event.Ply != len(match.Moves) {
				return nil, fmt.Errorf("an event was missed: ply %d of %s continues nothing", event.Ply, event.MatchID)
			}
			if seat, seated := p.seatIn(match); seated && seat != event.Ply%2 {
				p.crowd.noteArrival(turn{match.ID, event.Ply})
			}
			match.Moves, match.Standing = append(match.Moves, event.Move), event.Standing
			return p.keep(match), nil
		}
	}
}

func (p *player) keep(match *protocol.Match) *protocol.Match {
	if p.matches[match.ID] = match; match.Result != nil {
		delete(p.matches, match.ID)
	}
	return match
}

// strategy returns the move to play.
type strategy func(*protocol.Match) (string, error)

// play plays the next match that the player is seated in, to its end.
func (p *player) play(ctx context.Context, choose strategy) (*protocol.Match, error) {
	id, played := "", -1
	for {
		match, err := p.next(ctx)
		if err != nil {
			return nil, err
		}
		seat, seated := p.seatIn(match)
		if id == "" && seated && match.Result == nil {
			if id = match.ID; !p.everSeated {
				p.everSeated = true
				p.crowd.somebody.Store(&p.id)
				p.crowd.seated.Add(1)
			}
		}
		if match.ID != id {
			continue
		}
		if match.Result != nil {
			p.crowd.finished.Add(1)
			return match, nil
		}
		if ply := len(match.Moves); ply%2 == seat && ply > played {
			played = ply
			if err := p.move(ctx, match, choose); err != nil {
				return nil, err
			}
		}
	}
}

// move thinks and plays in the background, so that events are taken, and timed, as they come.
func (p *player) move(ctx context.Context, match *protocol.Match, choose strategy) error {
	move, err := choose(match)
	if err != nil {
		return err
	}
	t := turn{match.ID, len(match.Moves)}
	// What is timed ends when the opponent has the move, or when the player has the bot's reply.
	timed := t
	if match.Players[0].Bot || match.Players[1].Bot {
		timed.ply++
	}
	p.crowd.active.Go(func() {
		if !task.Sleep(ctx, time.Duration(float64(p.crowd.think)*(0.5+rand.Float64()))) {
			return
		}
		p.crowd.sent.Store(timed, time.Now())
		// The event of the last move can come before its answer, and the player leave on it.
		if err := p.Move(ctx, t.matchID, t.ply, move); err != nil && !errors.Is(err, net.ErrClosed) {
			p.crowd.site.fail(fmt.Errorf("a move: %w", err))
		}
	})
	return nil
}

// nibble takes 1 to 3 counters, which makes a dealt game of Nim last about a dozen moves.
func nibble(match *protocol.Match) (string, error) {
	heaps := match.Heaps
	for _, heap := range rand.Perm(len(heaps)) {
		if heaps[heap] > 0 {
			return fmt.Sprintf("%s-%d", rules.HeapName(heap), 1+rand.N(min(3, heaps[heap]))), nil
		}
	}
	return "", fmt.Errorf("match %s has no counters left, and no result", match.ID)
}

// crawl takes one counter from each of the longest game's heaps in turn.
func crawl(match *protocol.Match) (string, error) {
	return rules.HeapName(len(match.Moves)%len(match.Game.Heaps)) + "-1", nil
}

// longestGame is the start from which crawling takes 1,200 moves.
func longestGame() *protocol.Game { return &protocol.Game{Heaps: slices.Repeat([]int64{100}, 12)} }
