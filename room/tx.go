package room

import (
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var (
	errNoRoom    error = protocol.Refuse(protocol.NotFound, words.New("room.not-found"))
	errNoEntrant error = protocol.Refuse(protocol.NotFound, words.New("room.no-entrant"))
	errNoContest error = protocol.Refuse(protocol.NotFound, words.New("room.no-contest"))
	errNotLeader error = protocol.Refuse(protocol.Forbidden, words.New("room.not-leader"))
	errNotMember error = protocol.Refuse(protocol.Forbidden, words.New("room.not-member"))
)

const (
	// life is how long a room lasts from its last use.
	life = 365 * 24 * time.Hour
	// useGrain is how often a use is stored at most, so that those who enter together do not all change the room.
	useGrain = 24 * time.Hour
	// handover is how long the node that made a change has to follow it up, before any other does.
	handover = 2 * time.Second
)

// tx is a transaction on one room. It does not see its own writes.
type tx struct {
	*store.Tx
	roomID string
	at     siteclock.Reading
	// After the commit, these jobs are run at their time and not with a sweep, and these at once.
	onTime, atOnce []jobs.Job
	announced      bool
}

// load returns nil if there is no such record.
func load[T any](t *tx, key string) (*T, error) {
	record := new(T)
	if found, err := t.Load(key, record); err != nil || !found {
		return nil, err
	}
	return record, nil
}

// save stores a record that members can see, and has their nodes read the room again.
func (t *tx) save(key string, record any) {
	if t.Save(key, record); !t.announced {
		t.announced = true
		t.Publish(roomKey(t.roomID), nil)
	}
}

// refile moves the job of a record, whose time is in due.
func (t *tx) refile(kind, id string, due *siteclock.Time, to siteclock.Time) jobs.Job {
	jobs.Job{Kind: kind, ID: id, At: *due}.Move(&t.Write, to)
	*due = to
	return jobs.Job{Kind: kind, ID: id, At: to}
}

// clearIfStale removes a job that its record, if there is one, is not filed for. One that was only hurried has no time.
func (t *tx) clearIfStale(job jobs.Job, due siteclock.Time) {
	if job.At != due {
		job.Move(&t.Write, jobs.Never)
	}
}

func (t *tx) room() (*roomRecord, error) {
	r, err := load[roomRecord](t, roomKey(t.roomID))
	if err == nil && (r == nil || r.Deleting) {
		return nil, errNoRoom
	}
	return r, err
}

func (t *tx) roomLedBy(playerID string) (*roomRecord, error) {
	r, err := t.room()
	if err == nil && !r.isLeader(playerID) {
		return nil, errNotLeader
	}
	return r, err
}

// access returns the room to a transaction that may act on it, and refuses any other.
type access func(*tx) (*roomRecord, error)

func asLeader(playerID string) access {
	return func(t *tx) (*roomRecord, error) { return t.roomLedBy(playerID) }
}

// roomOfMember also returns the member's entrant, which is nil for a leader who does not play.
func (t *tx) roomOfMember(playerID string) (*roomRecord, *entrantRecord, error) {
	r, err := t.room()
	if err != nil {
		return nil, nil, err
	}
	e, err := t.entrantOf(playerID)
	if err != nil || e.isIn() {
		return r, e, err
	} else if !r.isLeader(playerID) {
		err = errNotMember
	}
	return r, nil, err
}

// saveRoom stores the room, which is a use of it.
func (t *tx) saveRoom(r *roomRecord) {
	t.refile(roomJob, r.ID, &r.Due, t.at.Now.Add(life+useGrain))
	t.save(roomKey(r.ID), r)
}

// use keeps the room from expiring.
func (t *tx) use(r *roomRecord) {
	if r.Due.Sub(t.at.Now) < life {
		t.saveRoom(r)
	}
}

// entrant returns nil if there is none with this id.
func (t *tx) entrant(id string) (*entrantRecord, error) {
	if uuid.Validate(id) != nil {
		return nil, nil //nolint:nilerr // what is not an id names nobody, and must not become a key
	}
	return load[entrantRecord](t, entrantKey(t.roomID, id))
}

// entrantOf returns the entrant that a player is or was, or nil.
func (t *tx) entrantOf(playerID string) (*entrantRecord, error) {
	id, err := load[string](t, memberKey(t.roomID, playerID))
	if id == nil {
		return nil, err
	}
	return t.entrant(*id)
}

func (t *tx) saveEntrant(e *entrantRecord) { t.save(entrantKey(t.roomID, e.ID), e) }

// contest returns nil if there is none with this number.
func (t *tx) contest(number int) (*contestRecord, error) {
	return load[contestRecord](t, contestKey(t.roomID, number))
}

// contestNamed reads the id that clients know a contest by.
func (t *tx) contestNamed(id string) (*contestRecord, error) {
	number, err := strconv.Atoi(id)
	if err != nil {
		return nil, errNoContest
	}
	c, err := t.contest(number)
	if err == nil && c == nil {
		err = errNoContest
	}
	return c, err
}

func contestJobID(roomID string, number int) string { return roomID + "/" + strconv.Itoa(number) }

// saveContest stores a contest with its job at a time.
func (t *tx) saveContest(c *contestRecord, due siteclock.Time) {
	t.refile(contestJob, contestJobID(t.roomID, c.Number), &c.Due, due)
	t.save(contestKey(t.roomID, c.Number), c)
}

func (t *tx) hurryContest(number int) {
	t.atOnce = append(t.atOnce, jobs.Job{Kind: contestJob, ID: contestJobID(t.roomID, number)})
}

// duel returns nil if there is none with this id.
func (t *tx) duel(id duelID) (*duelRecord, error) { return load[duelRecord](t, duelKey(t.roomID, id)) }

// saveDuel stores a duel with its job at a time.
func (t *tx) saveDuel(d *duelRecord, due siteclock.Time) jobs.Job {
	job := t.refile(duelJob, d.in(t.roomID), &d.Due, due)
	t.save(duelKey(t.roomID, d.duelID), d)
	return job
}

// awaitBreak stores a duel whose next match is to start as soon as it is ready.
func (t *tx) awaitBreak(d *duelRecord) {
	if d.Ready > t.at.Now {
		t.onTime = append(t.onTime, t.saveDuel(d, d.Ready))
	} else {
		t.saveDuel(d, t.at.Now.Add(handover))
		t.atOnce = append(t.atOnce, jobs.Job{Kind: duelJob, ID: d.in(t.roomID)})
	}
}

// noteInScores copies a duel's points to the scores of its entrants, and lets more make other changes to those.
func (t *tx) noteInScores(d *duelRecord, more func(side int, score *scoreRecord)) error {
	for side, id := range d.Entrants {
		if id == contest.Bye {
			continue
		}
		score := &scoreRecord{EntrantID: id}
		if _, err := t.Load(scoreKey(t.roomID, d.Contest, id), score); err != nil {
			return err
		}
		if score.note(d, side); more != nil {
			more(side, score)
		}
		t.save(scoreKey(t.roomID, d.Contest, id), score)
	}
	return nil
}
