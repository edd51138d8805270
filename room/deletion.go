package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

// deletionPage is how many duels, entrants or players one run of a deletion deals with.
const deletionPage = 32

// Delete is the leader's. The room is gone at once, and its job removes its traces.
func (s *Service) Delete(ctx context.Context, playerID, roomID string) error {
	return s.delete(ctx, asLeader(playerID), roomID)
}

func (s *Service) delete(ctx context.Context, open access, roomID string) error {
	attempted := false
	return s.update(ctx, roomID, func(t *tx) error {
		r, err := open(t)
		if attempted && errors.Is(err, errNoRoom) {
			return nil
		} else if err != nil {
			return err
		}
		attempted = true
		return t.beginDeletion(r)
	})
}

// beginDeletion also ends the contest, so that it makes no more duels.
func (t *tx) beginDeletion(r *roomRecord) error {
	c, err := t.contest(r.Contests)
	if c != nil && !c.isOver() {
		t.end(c, protocol.EndedByLeader)
	}
	r.Deleting, r.Name = true, ""
	t.onTime = append(t.onTime, t.refile(roomJob, r.ID, &r.Due, t.at.Now))
	t.save(roomKey(r.ID), r)
	return err
}

// runRoomJob begins the deletion of a room that has expired, or does one page of a deletion.
func (s *Service) runRoomJob(ctx context.Context, job jobs.Job) error {
	ctx = chargingRoom(ctx, job.ID)
	more := false
	err := s.update(ctx, job.ID, func(t *tx) error {
		r, err := load[roomRecord](t, roomKey(job.ID))
		switch more = false; {
		case err != nil:
			return err
		case r == nil || r.Due != job.At:
			job.Move(&t.Write, jobs.Never)
			return nil
		case !r.Deleting:
			return t.beginDeletion(r)
		}
		for _, remove := range []func(context.Context, *tx, *roomRecord) (bool, error){s.removeDuels, s.removeEntrants, s.removePlayers} {
			if more, err = remove(ctx, t, r); more || err != nil {
				return err
			}
		}
		job.Move(&t.Write, jobs.Never)
		t.Delete(roomKey(r.ID))
		return s.freeCode(ctx, r)
	})
	if err == nil && more {
		return jobs.ErrMore
	}
	return err
}

// removeDuels takes the last duels off the last contest, with their matches and scores, or else the contest itself. Like
// the two after it, it reports whether there was anything to remove.
func (s *Service) removeDuels(ctx context.Context, t *tx, r *roomRecord) (bool, error) {
	if r.Contests == 0 {
		return false, nil
	}
	c, err := t.contest(r.Contests)
	if err != nil {
		return false, err
	}
	if c == nil || c.Duels == 0 {
		t.Delete(contestKey(r.ID, r.Contests))
		r.Contests--
		t.Save(roomKey(r.ID), r)
		return true, nil
	}
	var matches []duelMatch
	for last := max(0, c.Duels-deletionPage); c.Duels > last; c.Duels-- {
		id := duelID{c.Number, c.Duels}
		d, err := t.duel(id)
		if err != nil && !errors.Is(err, store.ErrDamaged) {
			return false, err
		}
		d = cmp.Or(d, new(duelRecord))
		matches = append(matches, d.Matches...)
		t.refile(duelJob, id.in(r.ID), &d.Due, jobs.Never)
		t.IndexRemove(openIndex(r.ID), id.String())
		for _, key := range []string{duelKey(r.ID, id), scoreKey(r.ID, c.Number, d.Entrants[0]), scoreKey(r.ID, c.Number, d.Entrants[1])} {
			t.Delete(key)
		}
	}
	t.Save(contestKey(r.ID, c.Number), c)
	return true, eachAtOnce(matches, func(_ int, m duelMatch) error {
		// A match that has only now been ended cannot be deleted yet, and stays without its names.
		return cmp.Or(s.eraseNames(ctx, m.ID, m.PlayerIDs[:]), s.cfg.Referee.Discard(ctx, m.ID))
	})
}

func (s *Service) eraseNames(ctx context.Context, matchID string, playerIDs []string) error {
	for _, id := range playerIDs {
		if err := s.cfg.Referee.Erase(ctx, matchID, id); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) removeEntrants(ctx context.Context, t *tx, r *roomRecord) (bool, error) {
	entries, err := s.cfg.Store.Range(ctx, store.ShardOf(r.ID), rosterIndex(r.ID), store.Span{Limit: deletionPage})
	for _, entry := range entries {
		_, id, _ := strings.Cut(entry, " ")
		e, err := t.entrant(id)
		if err != nil && !errors.Is(err, store.ErrDamaged) {
			return false, err
		} else if e != nil {
			t.freeName(e)
			t.unseat(e)
		}
		t.Delete(entrantKey(r.ID, id))
		t.IndexRemove(rosterIndex(r.ID), entry)
	}
	return len(entries) > 0, err
}

func (s *Service) removePlayers(ctx context.Context, t *tx, r *roomRecord) (bool, error) {
	ids, err := s.cfg.Store.Range(ctx, store.ShardOf(r.ID), playerIndex(r.ID), store.Span{Limit: deletionPage})
	if err != nil {
		return false, err
	}
	for _, id := range ids {
		t.Delete(memberKey(r.ID, id))
		t.IndexRemove(playerIndex(r.ID), id)
	}
	return len(ids) > 0, eachAtOnce(ids, func(_ int, id string) error {
		return cmp.Or(s.cfg.Lobby.Release(ctx, r.ID, id), s.cfg.Players.RemoveRoom(ctx, id, r.ID))
	})
}

// Erase takes a closed player out of a room. Their entrant stays in the standings without a name. A room that is left with
// no leader is deleted.
func (s *Service) Erase(ctx context.Context, roomID, playerID string) error {
	var entrantID string
	err := s.update(ctx, roomID, func(t *tx) error {
		r, err := t.room()
		if err != nil {
			return err
		}
		e, err := t.entrantOf(playerID)
		if e != nil && e.Moved { // the player's own erasure finds no match that was played on another device
			err = s.eachMatchOf(ctx, r, e, func(matchID, seated string) error { return s.cfg.Referee.Erase(ctx, matchID, seated) })
		}
		if err != nil {
			return err
		}
		if e != nil {
			entrantID, e.Lessons = e.ID, nil
			t.freeName(e)
			t.unseat(e)
			t.saveEntrant(e)
		}
		t.Delete(memberKey(roomID, playerID))
		t.IndexRemove(playerIndex(roomID), playerID)
		if !r.isLeader(playerID) {
			return nil
		}
		if r.LeaderIDs = slices.DeleteFunc(r.LeaderIDs, func(id string) bool { return id == playerID }); len(r.LeaderIDs) == 0 {
			return t.beginDeletion(r)
		}
		t.saveRoom(r)
		return nil
	})
	if errors.Is(err, errNoRoom) || err == nil && entrantID == "" {
		return nil
	} else if err != nil {
		return err
	}
	return s.hurryDuels(ctx, roomID, entrantID)
}
