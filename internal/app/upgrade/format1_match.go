package upgrade

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

// match1 is a log of format 1 on its way to being events.
type match1 struct {
	setup  *setup1
	events []machine.Event
	state  *machine.State
	// notes are as the log has left them so far.
	notes machine.Notes
	// sequel is the rematch that both have agreed to.
	sequel *setup1
	due    siteclock.Time
	// lostWinner says that the result had none, although the match was not aborted.
	lostWinner bool
}

var errNoWinner = errors.New("its result has no winner, so it counts as aborted")

func (c *conversion) convertMatch(ctx context.Context, id string) error {
	key, shard := matchlog.Key(id), store.ShardOf(id)
	log, err := c.read(ctx, shard, key)
	if err != nil {
		return err
	}
	m := new(match1)
	if err := c.replay(m, log); err != nil {
		return store.Damaged(key, err)
	}
	_, change, err := matchlog.Log{}.Record(m.events, m.state)
	if err != nil {
		return store.Damaged(key, err)
	}
	if err := c.fillLobby(ctx, m); err != nil {
		return err
	}
	var write store.Write
	write.Put(key, change.Bytes)
	jobs.Job{Kind: matchlog.JobKind, ID: id, At: m.due}.Move(&write, jobs.Never)
	write.IndexRemove(matchlog.LiveIndex, siteclock.WallKey(m.state.StartedAt)+" "+id) // an erasure may have ended it just now
	matchlog.Reindex(&write, id, nil, m.state)
	if m.lostWinner {
		c.faults.Report("upgrade", id, errNoWinner)
		write.IndexRemove(matchlog.FinishedIndex, siteclock.WallKey(m.state.End.EndedAt)+" "+id)
	}
	return c.commit(ctx, shard, &write)
}

func (c *conversion) replay(m *match1, log []byte) error {
	for line := range bytes.Lines(log) {
		var change change1
		if err := json.Unmarshal(line, &change); err != nil {
			return err
		}
		if err := m.apply(m.eventsOf(&change)...); err != nil {
			return err
		}
		m.note(&change)
	}
	// Format 1 left the names of closed players in their aborted matches, and in those that started during an erasure.
	for _, id := range m.state.People() {
		if !c.players[id] {
			erasure, _ := machine.Erase(id)(m.state, siteclock.Reading{Now: m.state.Since, Wall: time.Now()})
			if err := m.apply(erasure...); err != nil {
				return err
			}
		}
	}
	if !m.state.Running() {
		if m.notes.Rematch.Open && c.hasLapsed(m.state, m.notes.Rematch.Seat) {
			m.notes.Rematch = machine.Rematch{Offers: m.notes.Rematch.Offers}
		}
		if err := m.apply(machine.Noted{Notes: m.notes}); err != nil {
			return err
		}
	}
	return m.apply(machine.Scheduled{Due: m.state.Deadline()})
}

// hasLapsed judges a seat's offer of a rematch by the present rules.
func (c *conversion) hasLapsed(s *machine.State, seat int) bool {
	closed := s.Players[0].Erased || s.Players[1].Erased
	return closed || c.now.Sub(s.Since) > lobbystate.RematchLife || s.Clock != nil && c.playing[s.Players[seat].ID]
}

func (m *match1) apply(events ...machine.Event) (err error) {
	m.events = append(m.events, events...)
	m.state, err = m.state.Apply(events...)
	return err
}

func (m *match1) eventsOf(c *change1) (events []machine.Event) {
	if c.Setup != nil {
		m.setup, m.notes = c.Setup, c.Setup.notes()
		events = append(events, machine.Started{At: c.At, Wall: time.UnixMilli(c.Wall), Setup: c.Setup.setup(), Notes: c.Setup.notes()})
	}
	if s := m.state; c.Move != "" {
		elapsed, refund := max(0, c.At.Sub(s.Since)), time.Duration(c.Refund)*time.Millisecond
		events = append(events, machine.Moved{At: c.At, Move: c.Move, Clock: s.Clocks[s.Turn()].AfterMove(s.Clock, elapsed, refund)})
	}
	if c.Result != nil {
		result := protocol.Result{Winner: c.Result.Winner, Reason: protocol.Ending(c.Result.Reason)}
		if m.lostWinner = result.Winner == nil && result.Reason != protocol.Aborted; m.lostWinner {
			result.Reason = protocol.Aborted
		}
		events = append(events, machine.Ended{At: c.At, Wall: time.UnixMilli(c.Wall), Result: result})
	}
	if c.Seen != 0 {
		events = append(events, machine.Sighted{At: c.Seen})
	}
	if c.Remark != nil {
		events = append(events, machine.Said{Remark: machine.Remark{Seat: c.Remark.Seat, PhraseID: c.Remark.ID}})
	}
	if c.Listed {
		events = append(events, machine.Listed{})
	}
	// An aborted match is settled again, which puts it where an erasure will find it.
	if c.Settled && !m.state.Aborted() {
		events = append(events, machine.Settled{})
	}
	return events
}

func (m *match1) note(c *change1) {
	rematch := &m.notes.Rematch
	switch {
	case c.Offer != nil:
		*rematch = machine.Rematch{Open: true, Seat: *c.Offer, Offers: rematch.Offers + 1}
	case c.Decline != nil:
		*rematch = machine.Rematch{Declined: rematch.Open && rematch.Seat != *c.Decline, Offers: rematch.Offers}
	case c.Sequel != nil:
		*rematch, m.sequel = machine.Rematch{}, c.Sequel
	case c.Continued && m.sequel != nil:
		m.notes.NextID = m.sequel.ID
	case c.Continued && m.setup.isFirstOfSet():
		m.notes.NextID = m.setup.Set.MatchIDs[1]
	}
	if c.Ratings != nil {
		m.notes.Set.Changes = &[2]protocol.RatingChange{protocol.RatingChange(c.Ratings[0]), protocol.RatingChange(c.Ratings[1])}
	}
	if c.Due != nil {
		m.due = *c.Due
	}
}
