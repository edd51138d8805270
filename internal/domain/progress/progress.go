// Package progress keeps what each player has learnt: their lessons, their streak of puzzles, the daily puzzles, and
// their own blunders, which come back as puzzles.
//
// The client says which steps and puzzles were solved, since anyone can ask for an analysis anyway. Every report is safe
// to repeat, so a client resends one until it is answered, from any number of tabs.
package progress

import (
	"context"
	"math/rand/v2"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// Service is one node's access to the players' progress.
type Service struct {
	Clock   *siteclock.Clock
	Players *player.Directory
	Referee *match.Referee
	Work    *work.Queue
	Faults  *fault.Reporter
	Rand    *rand.Rand // safe for concurrent use
}

// Find returns a player's progress, or with no id a visitor's, which is empty.
func (s *Service) Find(ctx context.Context, playerID string) (_ protocol.Progress, err error) {
	var stored player.Progress
	if playerID != "" {
		stored, err = s.Players.Progress(ctx, playerID)
	}
	return show(stored), err
}

func show(p player.Progress) protocol.Progress {
	shown := protocol.Progress{
		Lessons: map[string]protocol.LessonProgress{}, BeatenBots: append([]string{}, p.Beaten...),
		Streak: p.Run.Streak, BestStreak: p.BestStreak, Daily: map[string]protocol.Attempt{},
	}
	for id, lesson := range p.Lessons {
		if steps, known := stepsByLesson()[id]; known {
			shown.Lessons[id] = protocol.LessonProgress{Passed: passedOf(lesson, steps), Done: lesson.Done}
		}
	}
	for _, day := range p.Days {
		if shown.Daily[day.Date] = protocol.AttemptMissed; day.Solved {
			shown.Daily[day.Date] = protocol.AttemptSolved
		}
	}
	return shown
}

func isSolved(attempt protocol.Attempt) (bool, error) {
	if attempt != protocol.AttemptSolved && attempt != protocol.AttemptMissed {
		return false, refuse.BadRequest(words.New("progress.bad-attempt", "given", typed.Quote(attempt, 40)))
	}
	return attempt == protocol.AttemptSolved, nil
}
