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
	// kinds has, for each heap, the place of its code in the move rule. It is nil in a game with one code for all.
	kinds []uint8
	// reach bounds what may now be taken from each heap. It is 0 for a heap that has no move.
	reach []int64
	// carried is the limit that the last move set, in a game whose moves do that. Otherwise it is 0.
	carried int64
}

// position returns the start of the game.
func (s *setup) position() Position {
	p := s.blank(len(s.start.Heaps))
	copy(p.heaps, s.start.Heaps)
	p.kinds = s.rule.kinds
	p.fillReach()
	return p
}

// blank returns a position of n empty heaps, for the caller to fill.
func (s *setup) blank(n int) Position {
	both := make([]int64, 2*n)
	return Position{setup: s, heaps: both[:n:n], reach: both[n:]}
}

// clone returns a copy with room for n heaps, for the caller to change and then fill the reach of.
func (p Position) clone(n int) Position {
	next := p.setup.blank(n)
	copy(next.heaps, p.heaps)
	next.kinds, next.carried = p.kinds, p.carried
	return next
}

// Game writes the position down, so that [NewPosition] gives it back.
func (p Position) Game() protocol.Game {
	game := p.setup.start
	game.Heaps = p.heaps
	if p.carried > 0 {
		game.K = &p.carried
	}
	if p.kinds != nil {
		game.Codes = make([]string, len(p.kinds))
		for heap, kind := range p.kinds {
			game.Codes[heap] = p.setup.rule.names[kind]
		}
	}
	return p.setup.variant.own(game)
}

// Heaps returns the sizes of the heaps, the empty ones too.
func (p Position) Heaps() []int64 { return slices.Clone(p.heaps) }

// Lengths estimates, for each heap, how many moves it can last.
func (p Position) Lengths() []int64 {
	lengths := make([]int64, len(p.heaps))
	for heap, size := range p.heaps {
		lengths[heap] = p.code(heap).Length(size)
	}
	return lengths
}

// Unpaired returns the position with its equal heaps emptied two by two. Heaps of different games are never equal.
func (p Position) Unpaired() Position {
	next := p.clone(len(p.heaps))
	order := nonEmpty(p.heaps)
	compare := func(a, b int) int {
		return cmp.Or(cmp.Compare(p.heaps[a], p.heaps[b]), cmp.Compare(p.kind(a), p.kind(b)))
	}
	slices.SortFunc(order, compare)
	for i := 1; i < len(order); i++ {
		if compare(order[i-1], order[i]) == 0 {
			next.heaps[order[i-1]], next.heaps[order[i]] = 0, 0
			i++
		}
	}
	next.fillReach()
	return next
}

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
	next := p.clone(n)
	for _, t := range move.takes {
		next.heaps[t.heap] -= t.amount
	}
	if first.split {
		next.heaps[first.heap], next.heaps[n-1] = first.left, next.heaps[first.heap]-first.left
		if p.kinds != nil {
			next.kinds = append(slices.Clip(p.kinds), p.kinds[first.heap])
		}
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
	next := p.clone(len(p.heaps))
	next.heaps[heap] = min(p.heaps[heap], max(0, size))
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
	const kindShift, special, limit = 56, 1 << 62, 1 << 63 // above any size, so that each role hashes apart
	hash := scramble(uint64(p.limit()) | limit)
	for i, size := range p.heaps {
		role := uint64(0)
		if i < p.setup.rule.special {
			role = special
		} else if size > 0 {
			role = uint64(p.kind(i)) << kindShift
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
