package chaos

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/protocol"
)

// entrants is odd, so that there are byes.
const entrants = 7

// lead starts one contest after another, of each format in turn, until the crowd is leaving. Its requests are refused
// while a contest runs, and may fail or take effect unanswered.
func (c *crowd) lead(ctx context.Context) {
	for started := 0; task.Sleep(ctx, 500*time.Millisecond) && !c.leaving.Load(); {
		request := protocol.ContestRequest{
			Format: []protocol.Format{protocol.Swiss, protocol.Arena, protocol.RoundRobin}[started%3],
			Game:   &protocol.Game{Heaps: []int64{2, 3}}, Clock: []*protocol.Clock{nil, {InitialMS: 60_000}}[started%2],
			BreakMS: new(int64(100 * (started % 2))), Rounds: new(3), DurationMS: new(int64(5000)),
		}
		soon, cancel := context.WithTimeout(ctx, 2*time.Second)
		if _, err := c.leader.StartContest(soon, c.roomID, request); err == nil {
			started++
		}
		cancel()
	}
}

// checkRoom makes sure that each of the room's matches belongs to one duel, and is counted once.
func (j *judge) checkRoom(leader *client.Client, roomID string) {
	room, err := leader.Room(j.ctx, roomID)
	if err != nil || len(room.ContestIDs) == 0 {
		j.find("the room has had no contest: %v", err)
		return
	}
	duelsOf := map[string]int{}
	for _, id := range room.ContestIDs {
		contest, err := leader.Contest(j.ctx, roomID, id)
		if err != nil || contest.State != protocol.ContestOver {
			j.find("contest %s is left hanging in round %d: %v", id, contest.Round, err)
			continue
		}
		duels, err := leader.Duels(j.ctx, roomID, id)
		if err != nil {
			j.find("the duels of contest %s: %v", id, err)
		}
		j.checkContest(contest, duels)
		for _, duel := range duels {
			for _, matchID := range duel.MatchIDs {
				duelsOf[matchID]++
			}
		}
	}
	for id, match := range j.stored {
		if match.RoomID != "" && duelsOf[id] != 1 {
			j.find("match %s is in %d duels", id, duelsOf[id])
		}
	}
}

func (j *judge) checkContest(contest protocol.Contest, duels []protocol.Duel) {
	names, points, met := map[string]string{}, map[string]int{}, map[string]bool{}
	for _, row := range contest.Standings {
		names[row.EntrantID] = row.Name
	}
	for _, duel := range duels {
		label, pair := fmt.Sprintf("duel %d of contest %s", duel.Number, contest.ID), []string{}
		if duel.Points == nil {
			j.find("%s is left hanging", label)
			continue
		}
		for side, id := range duel.Entrants {
			if id == nil {
				continue
			}
			points[*id] += duel.Points[side]
			pair = append(pair, names[*id])
			if duel.Entrants[1] == nil {
				continue
			}
			if earned := j.earned(duel, side, names[*id]); earned != duel.Points[side] {
				j.find("%s gives %s %d points, and they earned %d", label, names[*id], duel.Points[side], earned)
			}
		}
		if slices.Sort(pair); met[strings.Join(pair, "/")] && contest.Format != protocol.Arena {
			j.find("%s is a repeat of %v", label, pair)
		}
		met[strings.Join(pair, "/")] = true
	}
	if contest.Format != protocol.Arena && len(duels) != contest.Rounds*(entrants+1)/2 {
		j.find("contest %s has %d duels in %d rounds", contest.ID, len(duels), contest.Rounds)
	}
	for _, row := range contest.Standings {
		if row.Points != points[row.EntrantID] {
			j.find("contest %s: %s has %d points, and %d in the duels", contest.ID, row.Name, row.Points, points[row.EntrantID])
		}
	}
}

// earned counts the matches that one side of a duel won, and those that only the other was away for.
func (j *judge) earned(duel protocol.Duel, side int, name string) (points int) {
	for _, id := range duel.MatchIDs {
		if match := j.match(id); match.Result == nil || match.Result.Winner == nil {
			j.find("match %s of a contest has no winner", id)
		} else if match.Players[*match.Result.Winner].Name == name {
			points++
		}
	}
	if !duel.Forfeited[side] && duel.Forfeited[1-side] {
		points += 2 - len(duel.MatchIDs)
	} else if !duel.Forfeited[side] && len(duel.MatchIDs) != 2 {
		j.find("a duel that nobody was away for has the matches %v", duel.MatchIDs)
	}
	return points
}
