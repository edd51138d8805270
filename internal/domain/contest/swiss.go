package contest

import (
	"math/bits"
	"slices"
)

// UsualRounds returns how many rounds of a Swiss can single out one winner.
func UsualRounds(field int) int { return min(bits.Len(uint(max(1, field-1))), FullRounds(field)) }

// Swiss returns the pairs of the next round for those who are still in, or false if none is possible.
//
// Entrants meet those nearest in points, and never meet twice. In an odd field the bye goes to the lowest who has had
// none, and whose absence leaves a round that can be paired. Among equal points, the order of the entries decides.
func Swiss(entries []Entry) ([]Pair, bool) {
	if len(entries) < 2 {
		return nil, false
	}
	ranked := slices.Clone(entries)
	slices.SortStableFunc(ranked, func(a, b Entry) int { return b.Points() - a.Points() })
	if len(ranked)%2 == 0 {
		return pairAll(ranked)
	}
	for i, lowest := range slices.Backward(ranked) {
		if slices.ContainsFunc(lowest.Results, func(r Result) bool { return r.Opponent == Bye }) {
			continue
		}
		if pairs, paired := pairAll(slices.Concat(ranked[:i], ranked[i+1:])); paired {
			return append(pairs, Pair{lowest.ID, Bye}), true
		}
	}
	return nil, false
}

// pairAll gives each entrant, from the top, the next whom they have not met. If that leaves some who have all met, it
// changes as few pairs as it must.
func pairAll(ranked []Entry) (pairs []Pair, paired bool) {
	place := map[string]int{}
	for i, e := range ranked {
		place[e.ID] = i
	}
	met := make([][]bool, len(ranked))
	for i, e := range ranked {
		met[i] = make([]bool, len(ranked))
		met[i][i] = true
		for _, r := range e.Results {
			if opponent, stillIn := place[r.Opponent]; stillIn {
				met[i][opponent] = true
			}
		}
	}
	partner, paired := perfectMatching(len(ranked), func(a, b int) bool { return !met[a][b] && !met[b][a] })
	for i := 0; paired && i < len(ranked); i++ {
		if i < partner[i] {
			pairs = append(pairs, Pair{ranked[i].ID, ranked[partner[i]].ID})
		}
	}
	return pairs, paired
}
