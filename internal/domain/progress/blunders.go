package progress

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

const (
	// searchedMatches is how far back a player's history is searched. keptExamined is larger, since older matches come
	// into that range again when a room is deleted.
	searchedMatches = 40
	keptExamined    = 5 * searchedMatches
	// blundersPerMatch are taken from its end, where the positions are smallest.
	blundersPerMatch = 5
	maxQueued        = 60
	readsAtOnce      = 32
)

// Blunders searches a player's latest matches that have not been searched yet, and returns the next blunder to solve.
// A match whose verdicts are withheld is neither searched nor counted for as long as that lasts.
func (s *Service) Blunders(ctx context.Context, playerID string) (protocol.Blunders, error) {
	if err := s.examineNewMatches(ctx, playerID); err != nil {
		return protocol.Blunders{}, err
	}
	stored, err := s.Players.Blunders(ctx, playerID)
	if err != nil {
		return protocol.Blunders{}, err
	}
	var ids []string
	for _, blunder := range stored.Queue {
		ids = append(ids, blunder.MatchID)
	}
	matches, err := s.findConcluded(ctx, playerID, slices.Compact(slices.Sorted(slices.Values(ids))))
	queue := slices.DeleteFunc(stored.Queue, func(b player.Blunder) bool { return matches[b.MatchID] == nil })
	if err != nil || len(queue) == 0 {
		return protocol.Blunders{}, err
	}
	next, err := work.Do(ctx, s.Work, func() (*protocol.BlunderPuzzle, error) { return puzzleOf(queue[0], matches[queue[0].MatchID].Line()) })
	return protocol.Blunders{Count: len(queue), Next: next}, err
}

func puzzleOf(blunder player.Blunder, line protocol.Line) (*protocol.BlunderPuzzle, error) {
	position, err := rules.NewStart(line.Game)
	if err == nil {
		position, err = position.Replay(line.Moves[:blunder.Ply])
	}
	if err != nil {
		return nil, err
	}
	return &protocol.BlunderPuzzle{
		ID: blunderID(blunder), Game: position.Game(), MatchID: blunder.MatchID, Ply: blunder.Ply, Move: line.Moves[blunder.Ply],
	}, nil
}

func blunderID(b player.Blunder) string { return fmt.Sprintf("%s.%d.%d", b.MatchID, b.Ply, b.Misses) }

// findConcluded returns those of the matches whose verdicts the player may see, by their ids.
func (s *Service) findConcluded(ctx context.Context, playerID string, ids []string) (map[string]*machine.State, error) {
	found := make([]*machine.State, len(ids))
	var reads errgroup.Group
	reads.SetLimit(readsAtOnce)
	for i, id := range ids {
		reads.Go(func() (err error) {
			if found[i], err = s.Referee.FindConcluded(ctx, id, playerID); match.IsLost(err) || errors.Is(err, match.ErrWithheld) {
				return nil
			}
			return err
		})
	}
	err := reads.Wait()
	matches := map[string]*machine.State{}
	for i, state := range found {
		matches[ids[i]] = state
	}
	return matches, err
}

// examineNewMatches stores what it has found even if it fails, so a player with many long matches gets through them.
func (s *Service) examineNewMatches(ctx context.Context, playerID string) error {
	stored, err := s.Players.Blunders(ctx, playerID)
	if err != nil {
		return err
	}
	ids, _, err := s.Players.History(ctx, playerID, playerID, "", searchedMatches)
	if err != nil {
		return err
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return slices.Contains(stored.Examined, id) })
	slices.Reverse(ids)
	matches, err := s.findConcluded(ctx, playerID, ids)

	var findings []finding
	for _, id := range ids {
		if err != nil || matches[id] == nil {
			continue
		}
		var plies []int
		if plies, err = work.Do(ctx, s.Work, func() ([]int, error) { return s.blundersIn(matches[id], playerID), nil }); err == nil {
			findings = append(findings, finding{id, plies})
		}
	}
	if len(findings) == 0 {
		return err
	}
	return errors.Join(err, s.Players.ChangeBlunders(context.WithoutCancel(ctx), playerID, func(b *player.Blunders) {
		for _, found := range findings {
			found.addTo(b)
		}
	}))
}

// A finding is the plies of a player's blunders in one match.
type finding struct {
	matchID string
	plies   []int
}

// addTo puts the blunders at the head of the queue, where the match is still fresh in the mind.
func (f finding) addTo(b *player.Blunders) {
	if slices.Contains(b.Examined, f.matchID) {
		return
	}
	b.Examined = last(append(b.Examined, f.matchID), keptExamined)
	for _, ply := range f.plies {
		b.Queue = slices.Insert(b.Queue, 0, player.Blunder{MatchID: f.matchID, Ply: ply})
	}
	b.Queue = b.Queue[:min(len(b.Queue), maxQueued)]
}

// blundersIn finds none in a match that cannot be judged, so that it holds up no other.
func (s *Service) blundersIn(finished *machine.State, playerID string) (plies []int) {
	seat, err := finished.SeatOf(playerID)
	if err != nil {
		return nil
	}
	verdicts, err := review.Verdicts(finished.Line())
	if err != nil {
		s.Faults.Report("match", finished.ID, fmt.Errorf("its moves cannot be judged: %w", err))
	}
	for ply := seat; ply < len(verdicts); ply += 2 {
		if verdicts[ply] == protocol.Blunder {
			plies = append(plies, ply)
		}
	}
	return last(plies, blundersPerMatch)
}

// TryBlunder takes a solved blunder out of the queue. One that is missed goes to the back under a new id, so that solving
// it with the answer still on the screen counts for nothing.
func (s *Service) TryBlunder(ctx context.Context, playerID, id string, attempt protocol.Attempt) error {
	solved, err := isSolved(attempt)
	if err != nil {
		return err
	}
	return s.Players.ChangeBlunders(ctx, playerID, func(b *player.Blunders) {
		at := slices.IndexFunc(b.Queue, func(blunder player.Blunder) bool { return blunderID(blunder) == id })
		if at < 0 {
			return
		}
		tried := b.Queue[at]
		if b.Queue = slices.Delete(b.Queue, at, at+1); !solved {
			tried.Misses++
			b.Queue = append(b.Queue, tried)
		}
	})
}
