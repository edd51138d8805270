package player

import (
	"context"
	"slices"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/usage"
)

// Progress is what a player has learnt, as stored. Package progress has the rules by which it changes.
type Progress struct {
	Lessons map[string]Lesson `json:"lessons,omitempty"`
	// Beaten has the levels of bots.
	Beaten     []string `json:"beaten,omitempty"`
	Run        Run      `json:"run,omitzero"`
	BestStreak int      `json:"best_streak,omitempty"`
	Open       []Puzzle `json:"open,omitempty"`
	// Days has the one that was tried last at its end.
	Days []Day `json:"days,omitempty"`
}

// Lesson is how far a player has come in one.
type Lesson struct {
	Passed int  `json:"passed,omitempty"`
	Done   bool `json:"done,omitempty"`
	// Finished is when it was last done. It is zero for a lesson that was imported.
	Finished time.Time `json:"finished,omitzero"`
}

// Run is a player's present series of puzzles.
type Run struct {
	Streak     int `json:"streak,omitempty"`
	Difficulty int `json:"difficulty,omitempty"`
	// Tried is when the last puzzle was. It is zero for a run that was imported.
	Tried time.Time `json:"tried,omitzero"`
}

// Puzzle is all that is needed to make one again.
type Puzzle struct {
	Variant    string `json:"variant"`
	Misere     bool   `json:"misere,omitempty"`
	Option     string `json:"option,omitempty"`
	Difficulty int    `json:"difficulty"`
	Seed       uint64 `json:"seed,string"`
}

// Day is the first attempt at a daily puzzle.
type Day struct {
	Date   string `json:"date"`
	Solved bool   `json:"solved,omitempty"`
}

func progressKey(id string) string { return "progress/" + id }

// Beat notes a win against a bot.
func (p *Progress) Beat(level string) {
	if !slices.Contains(p.Beaten, level) {
		p.Beaten = append(p.Beaten, level)
	}
}

// isWorthKeeping reports whether the player has done more than look in.
func (p *Progress) isWorthKeeping() bool { return len(p.Lessons) > 0 || p.BestStreak > 0 }

// Progress returns a player's, which is empty if there is no such player.
func (d *Directory) Progress(ctx context.Context, id string) (progress Progress, err error) {
	_, err = store.Load(ctx, d.cfg.Store, store.ShardOf(id), progressKey(id), &progress)
	return progress, err
}

// ChangeProgress may run change more than once, and on its own result. It fails as [Directory.Enter] does.
func (d *Directory) ChangeProgress(ctx context.Context, id string, change func(*Progress)) error {
	return d.updateBeside(ctx, id, func(tx *store.Tx, _ *record) error { return changeRecord(tx, progressKey(id), change) })
}

// ChangeLessons is [Directory.ChangeProgress] for a change that may finish a lesson, which is then counted.
func (d *Directory) ChangeLessons(ctx context.Context, id string, change func(*Progress) (finished bool)) error {
	return d.updateBeside(ctx, id, func(tx *store.Tx, _ *record) error {
		return changeRecord(tx, progressKey(id), func(p *Progress) {
			if change(p) {
				usage.Count(&tx.Write, usage.Lessons, d.cfg.Clock.Wall())
			}
		})
	})
}

// changeRecord starts from the zero value if there is no record, and leaves a damaged one as it is.
func changeRecord[T any](tx *store.Tx, key string, change func(*T)) error {
	var value T
	if _, err := tx.Load(key, &value); err != nil {
		return err
	}
	change(&value)
	tx.Save(key, value)
	return nil
}

// LessonsSince returns the ids of the lessons that a player has finished since a time, in no order.
func (d *Directory) LessonsSince(ctx context.Context, id string, since time.Time) (ids []string, err error) {
	progress, err := d.Progress(ctx, id)
	for lessonID, lesson := range progress.Lessons {
		if lesson.Finished.After(since) {
			ids = append(ids, lessonID)
		}
	}
	return ids, d.unlessDamaged(id, err)
}

func (d *Directory) noteBeatenBot(tx *store.Tx, id string, outcome Outcome) error {
	if !outcome.Won || outcome.BotLevel == "" {
		return nil
	}
	return d.unlessDamaged(id, changeRecord(tx, progressKey(id), func(p *Progress) { p.Beat(outcome.BotLevel) }))
}
