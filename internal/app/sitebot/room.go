package sitebot

import (
	"context"
	"errors"

	"github.com/nimhall/nimhall/protocol"
)

// stay is a bot's time in one room.
type stay struct {
	*siteBot
	roomID, entrantID string
	// lastOver is the latest match to have ended, of which events may still come.
	lastOver string
	// contest is the latest whose end has been told.
	contest string
}

// playRoom never leaves the room, so that a later run finds its place and its score.
func (b *siteBot) playRoom(ctx context.Context) error {
	s, err := b.enter(ctx)
	for turns := b.socket.Turns(); err == nil; {
		var event protocol.Event
		if event, err = b.socket.Next(ctx); err != nil {
			break
		}
		switch event := event.(type) {
		case *protocol.RoomGone:
			return errors.New("the room has been deleted, or the player is no longer in it")
		case *protocol.RoomSummary:
			s.noteContest(event.Contest)
		}
		if match, due := turns.Note(event); match.RoomID == s.roomID {
			err = s.noteMatch(ctx, match, due)
		}
	}
	return err
}

func (b *siteBot) enter(ctx context.Context) (*stay, error) {
	var room protocol.Room
	var entrant protocol.Entrant
	err := b.patiently(ctx, func() (err error) {
		if room, err = b.Client.Room(ctx, b.Target.Room); err == nil {
			entrant, err = b.Client.EnterRoom(ctx, room.ID, b.player.Name)
		}
		if err == nil {
			err = b.socket.FollowRoom(ctx, room.ID)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	b.say("%s is in the room at %s/r/%s, and plays until stopped with Ctrl-C.", entrant.Name, b.Client.URL, room.Code)
	for _, id := range b.hello.MatchIDs { // which an earlier run has left
		if err := b.watch(ctx, id); err != nil && protocol.CodeOf(err) != protocol.NotFound {
			return nil, err
		}
	}
	return &stay{siteBot: b, roomID: room.ID, entrantID: entrant.ID}, nil
}

func (s *stay) noteMatch(ctx context.Context, match protocol.Match, due bool) error {
	if match.Result != nil && match.ID != s.lastOver {
		s.lastOver = match.ID
		s.sayResult(match)
	}
	if !due {
		return nil
	}
	fault, err := s.takeTurn(ctx, match)
	if fault != nil && err == nil {
		s.say("%s", describeFault(match, fault))
		_ = s.Program.Wake() // so that it starts up in the break; if it cannot, its next turn says so
	}
	return err
}

func (s *stay) noteContest(c *protocol.Contest) {
	if c == nil || c.State != protocol.ContestOver || c.ID == s.contest {
		return
	}
	s.contest = c.ID
	for _, row := range c.Standings {
		if row.EntrantID == s.entrantID {
			s.say("Contest %d is over. Rank: %d. Points: %d.", c.Number, row.Rank, row.Points)
		}
	}
}
