package tournament

import (
	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

// Results are the same for the same seed and the same deterministic programs.
type Results struct {
	Game  protocol.Game `json:"game"`
	Seed  uint64        `json:"seed"`
	Duels int           `json:"duels"`
	// Standings has the best first.
	Standings []Standing `json:"standings"`
}

// Standing is one entry's row.
type Standing struct {
	Name     string   `json:"name"`
	Rank     int      `json:"rank"`
	Points   int      `json:"points"`
	Tiebreak float64  `json:"tiebreak"`
	Wins     int      `json:"wins"`
	Losses   int      `json:"losses"`
	Accuracy *float64 `json:"accuracy"`
	// Against has the points won from each other entry, by name.
	Against map[string]int `json:"against"`
	// Faults counts the matches lost by each cause, and FirstFaults has the first of each that there was.
	Faults       map[program.Cause]int `json:"faults"`
	FirstFaults  []Fault               `json:"first_faults"`
	FirstBlunder *Blunder              `json:"first_blunder"`
}

// Moment is a turn in one of an entry's matches.
type Moment struct {
	Match    int    `json:"match"`
	Opponent string `json:"opponent"`
	Ply      int    `json:"ply"`
	// Position is the game as it stood.
	Position protocol.Game `json:"position"`
}

// Fault is a turn on which a program made no move.
type Fault struct {
	Moment
	Cause  program.Cause `json:"cause"`
	Detail string        `json:"detail"`
}

// Blunder is a move that threw a win away.
type Blunder struct {
	Moment
	Move string `json:"move"`
	// WinningMove is one that would have kept it.
	WinningMove string `json:"winning_move"`
}

// score is an entry's part so far. Only the duel that the entry is in touches it.
type score struct {
	place    int
	results  []contest.Result
	tally    review.Tally
	standing Standing
}

// scores are by name.
type scores map[string]*score

func newScores(entries []*Entry) scores {
	all := scores{}
	for place, e := range entries {
		s := &score{place: place, standing: Standing{Name: e.Name, Faults: map[program.Cause]int{}, FirstFaults: []Fault{}}}
		for _, cause := range program.Causes {
			s.standing.Faults[cause] = 0
		}
		all[e.Name] = s
	}
	return all
}

func (all scores) addDuel(entries [2]*Entry, points [2]int) {
	for side, e := range entries {
		s := all[e.Name]
		s.results = append(s.results, contest.Result{Opponent: entries[1-side].Name, Points: points[side], Against: points[1-side]})
	}
}

func (all scores) addMatch(m Match) error {
	verdicts, err := review.Verdicts(m.Line)
	if err != nil {
		return err
	}
	for seat, name := range m.Names {
		all[name].tally = all[name].tally.Add(verdicts, seat)
	}
	for ply, verdict := range verdicts {
		if row := &all[m.Names[ply%2]].standing; verdict == protocol.Blunder && row.FirstBlunder == nil {
			row.FirstBlunder = m.blunderAt(ply)
		}
	}
	if m.Fault != nil {
		row := &all[m.Names[1-m.Winner]].standing
		if row.Faults[m.Fault.Cause]++; row.Faults[m.Fault.Cause] == 1 {
			moment, _ := m.at(len(m.Moves))
			row.FirstFaults = append(row.FirstFaults, Fault{moment, m.Fault.Cause, m.Fault.Detail})
		}
	}
	return nil
}

// at is for a match whose moves have been judged, so that replaying them cannot fail.
func (m Match) at(ply int) (Moment, rules.Position) {
	position, _ := rules.NewStart(m.Game)
	position, _ = position.Replay(m.Moves[:ply])
	return Moment{Match: m.Number, Opponent: m.Names[1-ply%2], Ply: ply, Position: position.Game()}, position
}

func (m Match) blunderAt(ply int) *Blunder {
	moment, position := m.at(ply)
	blunder := &Blunder{Moment: moment, Move: m.Moves[ply]}
	for move := range position.WinningMoves() {
		blunder.WinningMove = move.String()
		break
	}
	return blunder
}

func (all scores) results(cfg Config) Results {
	entries := make([]contest.Entry, len(all))
	for name, s := range all {
		entries[s.place] = contest.Entry{ID: name, Results: s.results}
	}
	results := Results{Game: cfg.Game, Seed: cfg.Seed, Duels: cfg.Duels}
	for _, placing := range contest.Standings(protocol.RoundRobin, entries) {
		s := all[placing.EntrantID]
		row := s.standing
		row.Rank, row.Points, row.Tiebreak, row.Against = placing.Rank, placing.Points, placing.Tiebreak, placing.Against
		row.Wins, row.Losses, row.Accuracy = placing.Wins, placing.Losses, s.tally.Accuracy()
		results.Standings = append(results.Standings, row)
	}
	return results
}
