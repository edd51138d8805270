package progress

import (
	"context"
	"errors"
	"slices"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

// maxImportedStreak is far more than anyone has solved, and far from overflowing.
const maxImportedStreak = 1_000_000

// Import adds what a client has kept by itself.
func (s *Service) Import(ctx context.Context, playerID string, held protocol.ProgressImport) error {
	other, err := progressOf(held)
	if err != nil {
		return err
	}
	return s.Players.ChangeProgress(ctx, playerID, func(p *player.Progress) { merge(p, other) })
}

func progressOf(held protocol.ProgressImport) (p player.Progress, _ error) {
	for _, streak := range []int{held.Streak, held.BestStreak} {
		if streak < 0 || streak > maxImportedStreak {
			return p, refuse.BadRequest(words.New("progress.bad-streak", "most", maxImportedStreak, "streak", streak))
		}
	}
	if held.Difficulty < 0 || held.Difficulty > coach.MaxDifficulty {
		return p, refuse.BadRequest(words.New("puzzle.bad-difficulty", "most", coach.MaxDifficulty, "difficulty", held.Difficulty))
	}
	if held.Daily != "" {
		if _, err := coach.ParseDate(held.Daily); err != nil {
			return p, err
		}
		p.Days = []player.Day{{Date: held.Daily, Solved: true}}
	}
	p.Run, p.BestStreak = player.Run{Streak: held.Streak, Difficulty: held.Difficulty}, max(held.Streak, held.BestStreak)
	for id := range stepsByLesson() {
		if slices.Contains(held.Lessons, id) {
			setLesson(&p, id, player.Lesson{Done: true})
		}
	}
	for _, known := range bot.Levels() {
		if slices.Contains(held.BeatenBots, known.Level) {
			p.Beat(known.Level)
		}
	}
	return p, nil
}

// Carry adds the progress of whoever has signed in to an account to that account's, if they were a guest before. Their
// blunders stay behind with their matches. A damaged record keeps nobody from signing in.
func (s *Service) Carry(ctx context.Context, before *player.Session, accountID string) error {
	if before == nil || before.Account {
		return nil
	}
	other, err := s.Players.Progress(ctx, before.ID)
	if err == nil {
		err = s.Players.ChangeProgress(ctx, accountID, func(p *player.Progress) { merge(p, other) })
	}
	if errors.Is(err, store.ErrDamaged) {
		s.Faults.Report("player", accountID, err)
		return nil
	}
	return err
}

// merge adds other to p. Doing so again changes nothing, and never brings back a streak that has ended since.
func merge(p *player.Progress, other player.Progress) {
	for id, theirs := range other.Lessons {
		lesson := p.Lessons[id]
		lesson.Passed, lesson.Done = max(lesson.Passed, theirs.Passed), lesson.Done || theirs.Done
		if theirs.Finished.After(lesson.Finished) {
			lesson.Finished = theirs.Finished
		}
		setLesson(p, id, lesson)
	}
	for _, level := range other.Beaten {
		p.Beat(level)
	}
	if isLater(other.Run, p.Run) {
		p.Run = other.Run
		for _, puzzle := range other.Open { // which would otherwise be dodged
			openUnlessOpen(p, puzzle)
		}
	}
	p.BestStreak = max(p.BestStreak, other.BestStreak)
	for _, day := range other.Days {
		addDay(p, day)
	}
}

// isLater goes by length for runs that were imported, and so have no time.
func isLater(a, b player.Run) bool {
	if a.Tried.Equal(b.Tried) {
		return a.Streak > b.Streak || a.Streak == b.Streak && a.Difficulty > b.Difficulty
	}
	return a.Tried.After(b.Tried)
}
