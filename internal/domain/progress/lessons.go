package progress

import (
	"context"
	"sync"

	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

var stepsByLesson = sync.OnceValue(func() map[string]int {
	steps := map[string]int{}
	for _, lesson := range coach.Lessons(words.English) {
		steps[lesson.ID] = len(lesson.Steps)
	}
	return steps
})

// passedOf leaves the last step to do in a lesson that a release has shortened.
func passedOf(lesson player.Lesson, steps int) int { return min(lesson.Passed, steps-1) }

// PassStep notes a step, counted from 1, if it is the player's next. So a repeated report changes nothing, and nor does
// one from a player who has skipped ahead. The last step finishes the lesson.
func (s *Service) PassStep(ctx context.Context, playerID, lessonID string, step int) error {
	steps, known := stepsByLesson()[lessonID]
	if !known {
		return protocol.Refuse(protocol.NotFound, words.New("progress.no-lesson"))
	} else if step < 1 || step > steps {
		return refuse.BadRequest(words.New("progress.bad-step", "most", steps, "step", step))
	}
	now := s.Clock.Wall().UTC()
	return s.Players.ChangeLessons(ctx, playerID, func(p *player.Progress) (finished bool) {
		lesson := p.Lessons[lessonID]
		if step != passedOf(lesson, steps)+1 {
			return false
		}
		if lesson.Passed = step; step == steps {
			lesson = player.Lesson{Done: true, Finished: now}
		}
		setLesson(p, lessonID, lesson)
		return step == steps
	})
}

func setLesson(p *player.Progress, id string, lesson player.Lesson) {
	if p.Lessons == nil {
		p.Lessons = map[string]player.Lesson{}
	}
	p.Lessons[id] = lesson
}
