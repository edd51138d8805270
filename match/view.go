package match

import (
	"slices"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// snapshot returns the match as clients see it.
func (s *state) snapshot(at siteclock.Reading) *protocol.Snapshot {
	match := protocol.Match{
		ID:        s.ID,
		Game:      s.Game,
		Dealt:     s.Dealt != nil,
		Rules:     rules.Describe(s.Game),
		Players:   s.Players,
		Clock:     s.Clock,
		StartedAt: s.started,
		Moves:     append([]string{}, s.moves...),
		Standing:  s.standing(at),
		Rated:     s.Set != nil,
		Pool:      s.Pool,
		Series:    s.Series,
		Talk:      slices.Clone(s.talk),

		RematchOffer:    s.offer,
		RematchDeclined: s.declined,
	}
	if s.Set != nil {
		match.Set = &protocol.Set{Number: s.Set.number(), MatchIDs: s.Set.MatchIDs, Score: s.Set.Score, Changes: s.ratings}
	}
	if s.continued {
		match.NextID = s.sequel.ID
	}
	return &protocol.Snapshot{Match: match}
}

func (s *state) standing(at siteclock.Reading) protocol.Standing {
	standing := protocol.Standing{Heaps: s.position.Heaps(), Result: s.result}
	if s.running() {
		standing.Playable = s.position.Playable()
	}
	if s.Clock != nil {
		standing.LeftMS = &[2]int64{s.clocks[0].left.Milliseconds(), s.clocks[1].left.Milliseconds()}
		if s.running() {
			standing.LeftMS[s.turn()] = s.clocks[s.turn()].leftAfter(s.elapsed(at.Now)).Milliseconds()
			standing.HoldMS = at.Hold.Milliseconds()
		}
	}
	return standing
}

// event returns what followers are told of the change that led to this state, or nil if it does not concern them.
func (s *state) event(c *change, at siteclock.Reading) protocol.Event {
	switch {
	case c.Move != "":
		return &protocol.Moved{MatchID: s.ID, Ply: len(s.moves) - 1, Move: c.Move, Standing: s.standing(at)}
	case c.Result != nil, c.Ratings != nil, c.Remark != nil, c.Offer != nil, c.Decline != nil, c.Continued:
		return s.snapshot(at)
	}
	return nil
}
