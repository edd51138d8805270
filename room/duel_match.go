package room

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
)

const (
	// patience is how long the player to move may have no socket, in a timed match or not.
	patience = time.Minute
	// idleLimit is how long an untimed match waits for a move, while its contest is not paused.
	idleLimit = 3 * time.Minute
)

// followMatch is for a duel that has promised a match, and not yet counted it.
func (d *duelStep) followMatch(ctx context.Context) error {
	promised := d.duel.current()
	if !promised.Started {
		if err := d.startMatch(ctx, promised); err != nil {
			return err
		}
	}
	found, err := d.cfg.Referee.Find(ctx, promised.ID)
	switch {
	case match.IsLost(err):
		return d.score(ctx, nil)
	case err != nil:
		return err
	case !found.Running():
		return d.score(ctx, found.State)
	}
	// Either of these ends the match, whose origin then comes back here.
	for side, e := range d.entrants {
		if !e.isIn() {
			return ignoringOver(d.cfg.Referee.Resign(ctx, promised.ID, promised.PlayerIDs[side]))
		}
	}
	idle := min(found.At.Now.Sub(found.Since), d.now.Sub(d.contest.Resumed))
	if found.Clock != nil || d.contest.isPaused() {
		idle = 0
	} else if idle >= idleLimit {
		return d.cfg.Referee.Abandon(ctx, promised.ID, found.Moves.Len())
	}
	if promised.Started {
		return d.lookAgainAt(ctx, d.now.Add(idleLimit-idle))
	}
	return d.change(ctx, func(t *tx, stored *duelRecord) error {
		stored.current().Started = true
		t.saveDuel(stored, d.now.Add(idleLimit-idle))
		return nil
	})
}

func ignoringOver(err error) error {
	if protocol.CodeOf(err) == protocol.MatchOver {
		return nil
	}
	return err
}

func (d *duelStep) startMatch(ctx context.Context, promised *duelMatch) error {
	setup := machine.Setup{
		ID: promised.ID, Game: d.duel.Games[len(d.duel.Matches)-1].Game(), Clock: d.contest.Clock.Clock(),
		Origin: machine.Origin{Kind: duelOrigin, ID: d.duel.in(d.roomID)},
		Policy: machine.Policy{Private: true, Patience: patience},
	}
	if options := d.contest.gameAt(d.duel.Start); options.Heaps == nil {
		setup.Dealt = &options
	}
	notes := machine.Notes{RoomID: d.roomID}
	for seat := range setup.Players {
		side := d.duel.sideAt(seat)
		e := d.entrants[side]
		setup.Players[seat] = machine.Player{ID: promised.PlayerIDs[side], Name: e.Name, Program: e.Program, Erased: e.Name == ""}
		notes.Series[seat] = d.duel.Points[side]
	}
	if err := d.cfg.Referee.Start(ctx, setup, notes); err != nil {
		return err
	}
	// The room's deletion may have looked for this match before it existed.
	err := d.readSurroundings(ctx)
	if errors.Is(err, errNoRoom) {
		return cmp.Or(d.eraseNames(ctx, promised.ID, promised.PlayerIDs[:]), err)
	}
	return err
}

// score counts a match that is over. One that has been lost from the store is nil, and counts for nobody.
func (d *duelStep) score(ctx context.Context, finished *machine.State) error {
	var verdicts []protocol.Verdict
	if finished != nil {
		var err error
		if verdicts, err = d.cfg.Referee.Verdicts(ctx, finished); err != nil {
			return err
		}
	}
	return d.change(ctx, func(t *tx, stored *duelRecord) error {
		played := stored.current()
		played.Scored, played.Started = true, finished != nil
		if finished != nil && !finished.Aborted() {
			stored.Points[stored.sideAt(*finished.End.Result.Winner)]++
			played.Abandoned = finished.End.Result.Reason == protocol.Abandoned
		}
		if stored.Ready = t.at.Now.Add(d.contest.breakTime()); len(stored.Matches) == contest.DuelPoints || d.contest.isOver() {
			t.close(stored)
		} else {
			t.awaitBreak(stored)
		}
		return t.noteInScores(stored, func(side int, score *scoreRecord) {
			score.Free = stored.Ready
			score.addMatch(finished, verdicts, stored.sideAt(side), stored.Start) // swapping is its own inverse
		})
	})
}

func (s *scoreRecord) tally() review.Tally { return review.Tally{Chances: s.Chances, Kept: s.Kept} }

func (s *scoreRecord) addMatch(finished *machine.State, verdicts []protocol.Verdict, seat, start int) {
	tally := s.tally().Add(verdicts, seat)
	s.Chances, s.Kept = tally.Chances, tally.Kept
	if finished == nil || finished.Aborted() {
		return
	}
	playedOut := finished.End.Result.Reason == protocol.NoMoves
	if !playedOut && *finished.End.Result.Winner != seat {
		s.Unfinished++
	}
	if !playedOut || seat != 0 {
		return
	}
	firsts := s.Firsts[start]
	if firsts[0]++; *finished.End.Result.Winner == 0 {
		firsts[1]++
	}
	if s.Firsts == nil {
		s.Firsts = map[int][2]int{}
	}
	s.Firsts[start] = firsts
}

// origin is that of every duel's matches.
type origin struct{ *Service }

func (o origin) Finished(ctx context.Context, finished *machine.State) error {
	roomID, id, err := parseDuel(finished.Origin.ID)
	if err == nil {
		err = o.advance(ctx, roomID, id, jobs.Job{})
	}
	if errors.Is(err, errNoRoom) {
		return o.eraseNames(ctx, finished.ID, finished.People())
	}
	return err
}

var errDiscovery = protocol.Refuse(protocol.Forbidden, words.New("room.discovery"))

// MayReview keeps the secret of a lesson until the leader reveals it.
func (o origin) MayReview(ctx context.Context, finished *machine.State, playerID string) error {
	err := o.update(ctx, finished.Notes.RoomID, func(t *tx) error {
		r, err := t.room()
		if err == nil && r.Discovery && !r.isLeader(playerID) {
			return errDiscovery
		}
		return err
	})
	if errors.Is(err, errNoRoom) {
		return nil
	}
	return err
}

// GoesOn is true of a match whose duel is not over.
func (o origin) GoesOn(ctx context.Context, finished *machine.State) (goesOn bool, _ error) {
	roomID, id, err := parseDuel(finished.Origin.ID)
	if err != nil {
		return false, err
	}
	err = o.update(ctx, roomID, func(t *tx) error {
		d, err := t.duel(id)
		goesOn = d != nil && !d.Over
		return err
	})
	return goesOn, err
}
