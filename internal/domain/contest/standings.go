package contest

import (
	"cmp"
	"slices"

	"github.com/nimhall/nimhall/protocol"
)

// Standings ranks the entries by their points, and then by the format's tiebreak. Those who are equal in both share a rank,
// and keep their order. Names and accuracy are left for the caller to fill in.
func Standings(format protocol.Format, entries []Entry) []protocol.Placing {
	points := map[string]int{}
	for _, e := range entries {
		points[e.ID] = e.Points()
	}
	rows := make([]protocol.Placing, len(entries))
	for i, e := range entries {
		rows[i] = placingOf(format, e, points)
	}
	order := func(a, b protocol.Placing) int {
		if format == protocol.Arena {
			a.Tiebreak, b.Tiebreak = b.Tiebreak, a.Tiebreak
		}
		return cmp.Or(b.Points-a.Points, cmp.Compare(b.Tiebreak, a.Tiebreak))
	}
	slices.SortStableFunc(rows, order)
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && order(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

func placingOf(format protocol.Format, e Entry, points map[string]int) protocol.Placing {
	row := protocol.Placing{EntrantID: e.ID, Points: points[e.ID]}
	for _, r := range e.Results {
		if r.Opponent == Bye {
			continue
		}
		if row.Wins, row.Losses = row.Wins+r.Points, row.Losses+r.Against; r.Forfeit {
			row.Forfeits++
		}
		switch format {
		case protocol.RoundRobin: // Sonneborn–Berger, with a duel as the game
			row.Tiebreak += float64(r.Points) / DuelPoints * float64(points[r.Opponent])
			if row.Against == nil {
				row.Against = map[string]int{}
			}
			row.Against[r.Opponent] += r.Points
		case protocol.Swiss: // Buchholz
			row.Tiebreak += float64(points[r.Opponent])
		case protocol.Arena:
			row.Tiebreak = float64(row.Losses)
		}
	}
	return row
}
