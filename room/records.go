package room

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
)

// These are the stored types. Each key has the room's id after its kind.

func roomKey(roomID string) string               { return "room/" + roomID } // and the topic of all its changes
func entrantKey(roomID, entrantID string) string { return "entrant/" + roomID + "/" + entrantID }

func contestKey(roomID string, number int) string {
	return "contest/" + roomID + "/" + strconv.Itoa(number)
}

func scoreKey(roomID string, contest int, entrantID string) string {
	return fmt.Sprintf("score/%s/%d/%s", roomID, contest, entrantID)
}

// memberKey leads from a player to their entrant, and nameKey from one of the keys of a name.
func memberKey(roomID, playerID string) string { return "member/" + roomID + "/" + playerID }
func nameKey(roomID, key string) string        { return "name/" + roomID + "/" + key }

// seatKey exists while an entrant has the seat. Seats bound the entrants without a count that all would have to change.
func seatKey(roomID string, seat int) string { return "seat/" + roomID + "/" + strconv.Itoa(seat) }

// rosterIndex has each entrant by the time of their coming, seatIndex the seats that are taken, openIndex the duels that
// are not over, and playerIndex every player whose own list of rooms has this one.
func rosterIndex(roomID string) string { return "roster/" + roomID }
func seatIndex(roomID string) string   { return "seats/" + roomID }
func openIndex(roomID string) string   { return "open/" + roomID }
func playerIndex(roomID string) string { return "players/" + roomID }

type roomRecord struct {
	ID   string `json:"id"`
	Code string `json:"code"`
	Name string `json:"name,omitempty"`
	// LeaderIDs are the players with the leader's rights, one for each device.
	LeaderIDs []string  `json:"leaders"`
	Link      *link     `json:"link,omitempty"`
	Generated bool      `json:"generated,omitempty"`
	Open      bool      `json:"open,omitempty"`
	Discovery bool      `json:"discovery,omitempty"`
	Language  string    `json:"language,omitempty"`
	Spotlight string    `json:"spotlight,omitempty"`
	Created   time.Time `json:"created"`
	// Contests is how many there have been. Only the last can be running.
	Contests int `json:"contests,omitempty"`
	// Deleting marks a room whose traces are being removed. To all other eyes it no longer exists.
	Deleting bool `json:"deleting,omitempty"`
	// Due is when the room expires, unless it is used again.
	Due siteclock.Time `json:"due"`
}

func (r *roomRecord) isLeader(playerID string) bool { return slices.Contains(r.LeaderIDs, playerID) }

// link is a one-time link that has not been used.
type link struct {
	Digest  string         `json:"digest"`
	Expires siteclock.Time `json:"expires"`
}

type entrantRecord struct {
	ID       string `json:"id"`
	PlayerID string `json:"player"`
	// Name is empty once the player has been erased.
	Name   string    `json:"name,omitempty"`
	Joined time.Time `json:"joined"`
	// Program says that a program has entered as this entrant, or taken them over.
	Program bool `json:"program,omitempty"`
	// Seat is from 1, and 0 for an entrant who is no longer in the room. Removed keeps them from coming back.
	Seat    int   `json:"seat,omitempty"`
	Removed bool  `json:"removed,omitempty"`
	Link    *link `json:"link,omitempty"`
	// Moved says that some of the entrant's matches may have been played as another player.
	Moved bool `json:"moved,omitempty"`
	// Lessons are those that the entrant had done when they last left, or became another player.
	Lessons []string `json:"lessons,omitempty"`
}

func (e *entrantRecord) isIn() bool { return e != nil && e.Seat != 0 }

func (e *entrantRecord) isProgram() bool { return e != nil && e.Program }

func (e *entrantRecord) show() protocol.Entrant {
	return protocol.Entrant{ID: e.ID, Name: e.Name, Program: e.Program}
}

func (e *entrantRecord) rosterEntry() string {
	return fmt.Sprintf("%016x %s", e.Joined.UnixMicro(), e.ID)
}

type contestRecord struct {
	Number int `json:"number"`
	// Nonce lets a commit that was resent know its own contest.
	Nonce  string        `json:"nonce"`
	Format string        `json:"format"`
	Game   matchlog.Game `json:"game"`
	Starts [][]int64     `json:"starts,omitempty"`
	// Outcomes has that of each start.
	Outcomes []string        `json:"outcomes,omitempty"`
	Clock    *matchlog.Clock `json:"clock,omitempty"`
	// BreakMS is the pause after each match.
	BreakMS int64 `json:"break_ms,omitempty"`
	// Field has the entrants of a round robin.
	Field  []string `json:"field,omitempty"`
	Round  int      `json:"round,omitempty"`
	Rounds int      `json:"rounds,omitempty"`
	// Closes is when an arena starts no more duels. It is put off by the length of each pause.
	Closes siteclock.Time `json:"closes,omitempty"`
	// Paused is when the present pause began, and Resumed when the last one ended.
	Paused  siteclock.Time `json:"paused,omitempty"`
	Resumed siteclock.Time `json:"resumed,omitempty"`
	Ending  string         `json:"ending,omitempty"`
	Ended   time.Time      `json:"ended,omitzero"`
	// Duels is how many have been made, and Started how many of those are not byes.
	Duels   int            `json:"duels,omitempty"`
	Started int            `json:"started,omitempty"`
	Due     siteclock.Time `json:"due,omitempty"`
}

func (c *contestRecord) isOver() bool             { return c.Ending != "" }
func (c *contestRecord) isPaused() bool           { return c.Paused != 0 && !c.isOver() }
func (c *contestRecord) format() protocol.Format  { return protocol.Format(c.Format) }
func (c *contestRecord) breakTime() time.Duration { return time.Duration(c.BreakMS) * time.Millisecond }

// includes reports whether an entrant who is in the room takes part.
func (c *contestRecord) includes(entrantID string) bool {
	return c.format() != protocol.RoundRobin || slices.Contains(c.Field, entrantID)
}

// duelID names a duel among those of its room.
type duelID struct {
	Contest int `json:"contest"`
	Number  int `json:"number"`
}

// String sorts as the duels were made.
func (id duelID) String() string { return fmt.Sprintf("%03d/%06d", id.Contest, id.Number) }

// in returns the id of the duel's job, which is that of its matches' origin too.
func (id duelID) in(roomID string) string { return roomID + "/" + id.String() }

func parseDuel(text string) (roomID string, id duelID, err error) {
	roomID, numbers, _ := strings.Cut(text, "/")
	_, err = fmt.Sscanf(numbers, "%d/%d", &id.Contest, &id.Number)
	return roomID, id, err
}

func duelKey(roomID string, id duelID) string { return "duel/" + id.in(roomID) }

type duelRecord struct {
	duelID
	Round    int          `json:"round,omitempty"`
	Entrants contest.Pair `json:"entrants"`
	// Start is the place of its heaps among the contest's starts, if there are any.
	Start int `json:"start,omitempty"`
	// Games are the starts of both matches, from when the first is promised. No client may see the second before it begins.
	Games   []matchlog.Game `json:"games,omitempty"`
	Matches []duelMatch     `json:"matches,omitempty"`
	// Ready is when the break before its next match is over.
	Ready     siteclock.Time `json:"ready,omitempty"`
	Points    [2]int         `json:"points"`
	Forfeited [2]bool        `json:"forfeited,omitzero"`
	Over      bool           `json:"over,omitempty"`
	Corrected bool           `json:"corrected,omitempty"`
	Due       siteclock.Time `json:"due,omitempty"`
}

// duelMatch is first the promise of a match, then a match that is sure to exist, and at last one that has been counted.
type duelMatch struct {
	ID string `json:"id"`
	// PlayerIDs are in the order of the duel's entrants.
	PlayerIDs [2]string `json:"players"`
	Started   bool      `json:"started,omitempty"`
	Scored    bool      `json:"scored,omitempty"`
	// Abandoned says that its loser had left.
	Abandoned bool `json:"abandoned,omitempty"`
}

// current returns the match that has been promised and not yet counted, or nil.
func (d *duelRecord) current() *duelMatch {
	if last := len(d.Matches) - 1; last >= 0 && !d.Matches[last].Scored {
		return &d.Matches[last]
	}
	return nil
}

// sideAt returns which of the duel's entrants has a seat in its latest match. The seats swap for the second.
func (d *duelRecord) sideAt(seat int) int { return (seat + len(d.Matches) - 1) % 2 }

// scoreRecord is one entrant's part in one contest. It is changed only together with a duel.
type scoreRecord struct {
	EntrantID string       `json:"entrant"`
	Results   []duelResult `json:"results"`
	// Chances is how often the entrant moved from a winning position, and Kept how often that kept the win.
	Chances int `json:"chances,omitempty"`
	Kept    int `json:"kept,omitempty"`
	// Unfinished is how many matches the entrant lost before their last move: by resigning, on time or by leaving.
	Unfinished int `json:"unfinished,omitempty"`
	// Firsts has, by start, how many matches the entrant moved first in, and how many of those they won.
	Firsts map[int][2]int `json:"firsts,omitempty"`
	// Free is when the break after their last duel is over.
	Free siteclock.Time `json:"free,omitempty"`
}

type duelResult struct {
	Duel     int    `json:"duel"`
	Opponent string `json:"opponent,omitempty"`
	Points   int    `json:"points,omitempty"`
	Against  int    `json:"against,omitempty"`
	Forfeit  bool   `json:"forfeit,omitempty"`
}

// note puts a duel's points, as they are now, into the score of one of its sides.
func (s *scoreRecord) note(d *duelRecord, side int) {
	result := duelResult{d.Number, d.Entrants[1-side], d.Points[side], d.Points[1-side], d.Forfeited[side]}
	if at := slices.IndexFunc(s.Results, func(r duelResult) bool { return r.Duel == d.Number }); at >= 0 {
		s.Results[at] = result
	} else {
		s.Results = append(s.Results, result)
	}
}

func (s *scoreRecord) entry() contest.Entry {
	entry := contest.Entry{ID: s.EntrantID}
	for _, r := range s.Results {
		entry.Results = append(entry.Results, contest.Result{Opponent: r.Opponent, Points: r.Points, Against: r.Against, Forfeit: r.Forfeit})
	}
	return entry
}
