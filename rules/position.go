package rules

import (
	"cmp"
	"iter"
	"slices"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// A Position is a valid state of a game. It is immutable, so it can be copied and shared freely.
// The zero Position is not valid.
type Position struct {
	setup *setup
	heaps []int64
	// reach is the most that may now be taken from each heap.
	reach []int64
	// carried is the limit that the last move set, in a game whose moves do that. Otherwise it is 0.
	carried int64
}

// position returns the start of the game.
func (s *setup) position() Position {
	p := s.blank(len(s.start.Heaps))
	copy(p.heaps, s.start.Heaps)
	p.fillReach()
	return p
}

// blank returns a position of n empty heaps, for the caller to fill.
func (s *setup) blank(n int) Position {
	both := make([]int64, 2*n)
	return Position{setup: s, heaps: both[:n:n], reach: both[n:]}
}

// Game writes the position down, so that [NewPosition] gives it back.
func (p Position) Game() protocol.Game {
	game := p.setup.start
	game.Heaps = p.heaps
	if p.carried > 0 {
		game.K = &p.carried
	}
	return p.setup.variant.own(game)
}

// Heaps returns the sizes of the heaps, the empty ones too.
func (p Position) Heaps() []int64 { return slices.Clone(p.heaps) }

// Over reports whether the player to move has no move. [Position.Outcome] then says whether that player has won.
func (p Position) Over() bool {
	return !slices.ContainsFunc(p.reach, func(most int64) bool { return most > 0 })
}

// Outcome says whether the player to move wins (N) or loses (P) when both sides play perfectly.
func (p Position) Outcome() protocol.Outcome {
	if p.losing() {
		return protocol.P
	}
	return protocol.N
}

func (p Position) losing() bool {
	if p.Over() {
		return !p.setup.start.Misere
	}
	return p.setup.ruleset.losing(p)
}

// WinningMoves yields each move that leaves a P-position. There can be very many, but each comes quickly.
func (p Position) WinningMoves() iter.Seq[Move] {
	if p.Over() || p.losing() {
		return func(func(Move) bool) {}
	}
	return p.setup.ruleset.winningMoves(p)
}

// Play returns the position after a move, and the move in canonical form. Its error says which rule the move breaks.
func (p Position) Play(move Move) (next Position, played Move, err error) {
	if err := p.check(move); err != nil {
		return Position{}, Move{}, err
	}
	if t := move.takes[0]; t.split {
		move = within(t.heap, p.heaps[t.heap], t.amount, t.left)
	}
	return p.after(move), move, nil
}

// after plays a move that is legal and canonical.
func (p Position) after(move Move) Position {
	first, n := move.takes[0], len(p.heaps)
	if first.split {
		n++
	}
	next := p.setup.blank(n)
	copy(next.heaps, p.heaps)
	for _, t := range move.takes {
		next.heaps[t.heap] -= t.amount
	}
	if first.split {
		next.heaps[first.heap], next.heaps[n-1] = first.left, next.heaps[first.heap]-first.left
	}
	if carry := p.setup.rule.carry; carry != nil {
		next.carried = min(carry(first.amount), maxHeap)
	}
	next.fillReach()
	return next
}

// Shrink returns the position with a heap cut down to a size, whether or not a move could do that.
// The heap must exist. One that is no larger than the size stays as it is.
func (p Position) Shrink(heap int, size int64) Position {
	next := p.setup.blank(len(p.heaps))
	copy(next.heaps, p.heaps)
	next.heaps[heap], next.carried = min(p.heaps[heap], max(0, size)), p.carried
	next.fillReach()
	return next
}

// Replay plays up to [MaxMoves] moves in turn. Its error quotes the first that is unreadable or against the rules.
func (p Position) Replay(moves []string) (Position, error) {
	if len(moves) > MaxMoves {
		return Position{}, refuse.TooLarge(words.New("game.too-many-moves", "most", MaxMoves, "count", len(moves)))
	}
	for ply, text := range moves {
		move, err := ParseMove(text)
		if err != nil {
			which := words.New("move.numbered-unreadable", "number", ply+1)
			return Position{}, refuse.IllegalMove(words.Sentences(which, refuse.Cause(err)))
		}
		if p, _, err = p.Play(move); err != nil {
			which := words.New("move.numbered-illegal", "number", ply+1, "text", quote(text))
			return Position{}, refuse.IllegalMove(words.Sentences(which, refuse.Cause(err)))
		}
	}
	return p, nil
}

// Fingerprint hashes a position for a search's memory. Positions of one game share a fingerprint when they differ only
// in their empty heaps or in the order of heaps that play alike; others almost never do.
func (p Position) Fingerprint() uint64 {
	const special, limit = 1 << 62, 1 << 63 // above any size, so that each role hashes apart
	hash := scramble(uint64(p.limit()) | limit)
	for i, size := range p.heaps {
		role := uint64(0)
		if i < p.setup.rule.special {
			role = special
		}
		hash += scramble(uint64(size) | role)
	}
	return hash
}

// scramble is the finalizer of SplitMix64. It maps 0 to 0.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// limit is the most that the rules now let a move take from one heap, however large.
func (p Position) limit() int64 { return cmp.Or(p.carried, p.setup.rule.limit) }
