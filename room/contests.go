package room

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strconv"
	"sync"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

const (
	maxContests = 200
	duelPage    = 100
)

// StartContest begins a contest at once, and returns it.
func (s *Service) StartContest(ctx context.Context, playerID, roomID string, request protocol.ContestRequest, tag language.Tag) (protocol.Contest, error) {
	var c *contestRecord
	var entrants roster
	nonce := rand.Text()
	checkedGame := sync.OnceValues(func() (contestGame, error) { return s.checkGame(ctx, request) })
	err := s.update(ctx, roomID, func(t *tx) error {
		r, err := t.roomLedBy(playerID)
		if err != nil {
			return err
		}
		switch c, err = t.contest(r.Contests); {
		case err != nil || c != nil && c.Nonce == nonce:
			return err
		case c != nil && !c.isOver():
			return protocol.Refuse(protocol.MatchRunning, words.New("contest.running"))
		case r.Contests >= maxContests:
			return refuse.TooLarge(words.New("contest.too-many", "most", maxContests))
		}
		if entrants, err = s.readRoster(ctx, roomID); err != nil {
			return err
		}
		game, err := checkedGame()
		if err != nil {
			return err
		}
		if c, err = newContest(request, game, entrants.present(), t.at.Now); err != nil {
			return err
		}
		r.Contests, r.Spotlight = r.Contests+1, ""
		c.Number, c.Nonce = r.Contests, nonce
		t.saveRoom(r)
		t.saveContest(c, t.at.Now.Add(handover))
		return nil
	})
	if err != nil {
		return protocol.Contest{}, err
	}
	// The contest has begun. A hold that fails here is made when the entrant's first duel is due, and the contest's job
	// makes the first duels.
	s.cfg.Faults.Report("room", roomID, eachAtOnce(entrants.present(), func(_ int, e *entrantRecord) error {
		_, err := s.cfg.Lobby.Hold(ctx, roomID, e.PlayerID)
		return err
	}))
	s.cfg.Faults.Report("room", roomID, s.direct(ctx, roomID, c.Number, jobs.Job{}))
	return s.Contest(ctx, playerID, roomID, strconv.Itoa(c.Number), tag)
}

// ChangeContest pauses, resumes or ends a contest, and returns it. Matches that are running are played out and count.
func (s *Service) ChangeContest(ctx context.Context, playerID, roomID, contestID string, state protocol.ContestState, tag language.Tag) (protocol.Contest, error) {
	err := s.update(ctx, roomID, func(t *tx) error {
		if _, err := t.roomLedBy(playerID); err != nil {
			return err
		}
		c, err := t.contestNamed(contestID)
		if err != nil || c.state() == state {
			return err
		}
		return t.changeState(c, state)
	})
	if err == nil {
		err = s.hurryDuels(ctx, roomID, "")
	}
	if err != nil {
		return protocol.Contest{}, err
	}
	return s.Contest(ctx, playerID, roomID, contestID, tag)
}

func (c *contestRecord) state() protocol.ContestState {
	switch {
	case c.isOver():
		return protocol.ContestOver
	case c.isPaused():
		return protocol.ContestPaused
	}
	return protocol.ContestRunning
}

func (t *tx) changeState(c *contestRecord, state protocol.ContestState) error {
	switch {
	case !slices.Contains([]protocol.ContestState{protocol.ContestRunning, protocol.ContestPaused, protocol.ContestOver}, state):
		return refuse.BadRequest(words.New("contest.bad-state", "given", quote(state)))
	case c.isOver():
		return protocol.Refuse(protocol.MatchOver, words.New("contest.over"))
	case state == protocol.ContestOver:
		t.end(c, protocol.EndedByLeader)
	case state == protocol.ContestPaused:
		c.Paused = t.at.Now
		t.saveContest(c, jobs.Never)
	default:
		if c.Closes != 0 {
			c.Closes = c.Closes.Add(t.at.Now.Sub(c.Paused))
		}
		c.Paused, c.Resumed = 0, t.at.Now
		t.saveContest(c, t.at.Now.Add(handover))
		t.hurryContest(c.Number)
	}
	return nil
}

func (t *tx) end(c *contestRecord, ending protocol.ContestEnding) {
	c.Ending, c.Ended = string(ending), t.at.Wall.UTC()
	t.saveContest(c, jobs.Never)
}

// Contest returns a contest with its standings, for a member.
func (s *Service) Contest(ctx context.Context, playerID, roomID, contestID string, tag language.Tag) (protocol.Contest, error) {
	r, c, err := s.findContest(ctx, playerID, roomID, contestID)
	if err != nil {
		return protocol.Contest{}, err
	}
	entrants, err := s.readRoster(ctx, roomID)
	if err != nil {
		return protocol.Contest{}, err
	}
	results, err := s.readResults(ctx, r, c, entrants)
	if err != nil {
		return protocol.Contest{}, err
	}
	return timed(results.in(tag, r.isLeader(playerID)), c.Closes, c.Paused, s.cfg.Clock.Peek(store.ShardOf(roomID)).Now), nil
}

func (s *Service) findContest(ctx context.Context, playerID, roomID, contestID string) (r *roomRecord, c *contestRecord, err error) {
	err = s.update(ctx, roomID, func(t *tx) (err error) {
		if r, _, err = t.roomOfMember(playerID); err == nil {
			c, err = t.contestNamed(contestID)
		}
		return err
	})
	return r, c, err
}

// Duels returns a page of a contest's duels, for a member. The first page has the empty cursor.
func (s *Service) Duels(ctx context.Context, playerID, roomID, contestID, cursor string) (protocol.DuelList, error) {
	list := protocol.DuelList{Duels: []protocol.Duel{}}
	_, c, err := s.findContest(ctx, playerID, roomID, contestID)
	if err != nil {
		return list, err
	}
	after, err := strconv.Atoi(cmp.Or(cursor, "0"))
	if err != nil || after < 0 || after > c.Duels {
		return list, refuse.BadRequest(words.New("history.bad-cursor"))
	}
	duels, err := s.readDuels(ctx, roomID, c, after, duelPage)
	for _, d := range duels {
		list.Duels = append(list.Duels, d.show())
	}
	if after+duelPage < c.Duels {
		list.Next = new(strconv.Itoa(after + duelPage))
	}
	return list, err
}

func (d *duelRecord) show() protocol.Duel {
	shown := protocol.Duel{Number: d.Number, Round: d.Round, MatchIDs: []string{}, Forfeited: d.Forfeited, Corrected: d.Corrected}
	for side, id := range d.Entrants {
		if id != contest.Bye {
			shown.Entrants[side] = &id
		}
	}
	for _, m := range d.Matches {
		if m.Started {
			shown.MatchIDs = append(shown.MatchIDs, m.ID)
		}
	}
	if d.Over {
		shown.Points = &d.Points
	}
	return shown
}

// CorrectDuel is the leader setting the points of a duel that is over.
func (s *Service) CorrectDuel(ctx context.Context, playerID, roomID, contestID, number string, points []int) (corrected protocol.Duel, err error) {
	err = s.update(ctx, roomID, func(t *tx) error {
		if _, err := t.roomLedBy(playerID); err != nil {
			return err
		}
		c, err := t.contestNamed(contestID)
		if err != nil {
			return err
		}
		n, _ := strconv.Atoi(number) // no duel is number 0
		d, err := t.duel(duelID{c.Number, n})
		switch {
		case d == nil:
			return cmp.Or[error](err, protocol.Refuse(protocol.NotFound, words.New("duel.not-found")))
		case d.Entrants[1] == contest.Bye:
			return refuse.BadRequest(words.New("duel.is-a-bye"))
		case len(points) != 2 || min(points[0], points[1]) < 0 || points[0] > contest.DuelPoints-points[1]:
			return refuse.BadRequest(words.New("duel.bad-points", "most", contest.DuelPoints))
		case !d.Over:
			return protocol.Refuse(protocol.MatchRunning, words.New("duel.not-over"))
		}
		d.Points, d.Corrected = [2]int(points), true
		t.saveDuel(d, jobs.Never)
		corrected = d.show()
		return t.noteInScores(d, nil)
	})
	return corrected, err
}
