package progress

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/protocol"
)

const (
	// solvedPerStep is how many puzzles in a row make the next one a step harder.
	solvedPerStep = 2
	// keptDays is enough for a player who travels, or whose devices disagree about the date.
	keptDays = 7
	// keptOpen is more than the variants have conventions. Only invented games can reach it.
	keptOpen = 64
)

// OpenPuzzle returns the puzzle of a kind that the player has not yet tried, and makes one if there is none. So no
// reload, other tab or other device brings an easier one.
func (s *Service) OpenPuzzle(ctx context.Context, playerID string, request protocol.PuzzleRequest, tag language.Tag) (protocol.OpenPuzzle, error) {
	before, err := s.Players.Progress(ctx, playerID)
	if err != nil {
		return protocol.OpenPuzzle{}, err
	}
	fresh := player.Puzzle{
		Variant: request.Variant, Misere: request.Misere, Option: request.Option,
		Difficulty: max(1, before.Run.Difficulty), Seed: s.Rand.Uint64(),
	}
	made, err := s.makePuzzle(ctx, fresh, tag)
	if err != nil {
		return made, err
	}
	fresh.Variant = made.Puzzle.Game.Variant // the request may have left it out
	if fresh.Option != "" {
		fresh.Option = coach.OptionOf(made.Puzzle.Game)
	}

	var open player.Puzzle
	err = s.Players.ChangeProgress(ctx, playerID, func(p *player.Progress) { open = openUnlessOpen(p, fresh) })
	if err != nil || open == fresh {
		return made, err
	}
	return s.makePuzzle(ctx, open, tag)
}

func (s *Service) makePuzzle(ctx context.Context, from player.Puzzle, tag language.Tag) (protocol.OpenPuzzle, error) {
	puzzle, err := work.Do(ctx, s.Work, func() (protocol.Puzzle, error) {
		options, err := coach.WithOption(protocol.Game{Variant: from.Variant, Misere: from.Misere}, from.Option)
		if err != nil {
			return protocol.Puzzle{}, err
		}
		return coach.Puzzle(tag, options, from.Difficulty, rand.New(rand.NewPCG(from.Seed, from.Seed)))
	})
	return protocol.OpenPuzzle{ID: puzzleID(from), Puzzle: puzzle}, err
}

func puzzleID(puzzle player.Puzzle) string { return strconv.FormatUint(puzzle.Seed, 36) }

// openUnlessOpen returns the open puzzle of the same kind as one that is on offer.
func openUnlessOpen(p *player.Progress, offered player.Puzzle) player.Puzzle {
	for _, open := range p.Open {
		if open.Variant == offered.Variant && open.Misere == offered.Misere && open.Option == offered.Option {
			return open
		}
	}
	p.Open = last(append(p.Open, offered), keptOpen)
	return offered
}

// TryPuzzle counts an attempt for the streak, if the puzzle is still open.
func (s *Service) TryPuzzle(ctx context.Context, playerID, id string, attempt protocol.Attempt) error {
	solved, err := isSolved(attempt)
	if err != nil {
		return err
	}
	now := s.Clock.Wall().UTC()
	return s.Players.ChangeProgress(ctx, playerID, func(p *player.Progress) {
		at := slices.IndexFunc(p.Open, func(open player.Puzzle) bool { return puzzleID(open) == id })
		if at < 0 {
			return
		}
		run := player.Run{Difficulty: max(1, p.Open[at].Difficulty-1), Tried: now}
		if solved {
			run.Streak, run.Difficulty = p.Run.Streak+1, p.Open[at].Difficulty
			if run.Streak%solvedPerStep == 0 {
				run.Difficulty = min(run.Difficulty+1, coach.MaxDifficulty)
			}
		}
		p.Run, p.BestStreak, p.Open = run, max(p.BestStreak, run.Streak), slices.Delete(p.Open, at, at+1)
	})
}

// TryDaily notes an attempt at the puzzle of a date, if it is the first.
func (s *Service) TryDaily(ctx context.Context, playerID, date string, attempt protocol.Attempt) error {
	if _, err := coach.ParseDate(date); err != nil {
		return err
	}
	solved, err := isSolved(attempt)
	if err != nil {
		return err
	}
	return s.Players.ChangeProgress(ctx, playerID, func(p *player.Progress) { addDay(p, player.Day{Date: date, Solved: solved}) })
}

func addDay(p *player.Progress, day player.Day) {
	if !slices.ContainsFunc(p.Days, func(tried player.Day) bool { return tried.Date == day.Date }) {
		p.Days = last(append(p.Days, day), keptDays)
	}
}

// last returns at most so many items from the end of a list.
func last[T any](items []T, most int) []T { return items[max(0, len(items)-most):] }
