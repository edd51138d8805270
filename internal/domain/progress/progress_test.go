package progress_test

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/app/backup"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

const (
	solved = protocol.AttemptSolved
	missed = protocol.AttemptMissed
)

func progressOf(p *Player) protocol.Progress { return Get[protocol.Progress](p, "/progress") }

func streaks(p *Player) string {
	progress := progressOf(p)
	return fmt.Sprint(progress.Streak, " best ", progress.BestStreak)
}

func pass(p *Player, lessonID string, step int) {
	p.Calls(http.MethodPut, "/progress/lessons/"+lessonID, protocol.StepReport{Step: step}, "")
}

func try(p *Player, path string, attempt protocol.Attempt) {
	p.Calls(http.MethodPut, "/progress/"+path, protocol.AttemptReport{Attempt: attempt}, "")
}

func hand(p *Player, held protocol.ProgressImport) {
	p.Calls(http.MethodPost, "/progress/imports", held, "")
}

func open(t *testing.T, p *Player, variant string) (puzzle protocol.OpenPuzzle) {
	t.Helper()
	check.OK(t, p.Call(t.Context(), http.MethodPost, "/progress/puzzles", protocol.PuzzleRequest{Variant: variant}, &puzzle))
	return puzzle
}

// stored returns the keys of the records of progress and of blunders that have the text in them.
func stored(site *Site, text string) (keys []string) {
	for _, item := range site.Items() {
		if kind, _, _ := strings.Cut(item.Key, "/"); (kind == "progress" || kind == "blunders") && strings.Contains(item.Key+string(item.Value), text) {
			keys = append(keys, item.Key)
		}
	}
	return keys
}

func TestALessonCountsOnceEveryStepIsPassedInOrder(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		tab := site.Nodes[1].Open(ada.Token)
		lesson := Get[protocol.LessonList](ada, "/lessons").Lessons[0]
		steps := len(lesson.Steps)

		pass(ada, lesson.ID, steps)
		check.Equal(t, len(progressOf(ada).Lessons), 0)
		for step := 1; step < steps; step++ {
			pass(ada, lesson.ID, step)
			pass(tab, lesson.ID, step)
			pass(tab, lesson.ID, 1)
			check.Equal(t, progressOf(tab).Lessons[lesson.ID], protocol.LessonProgress{Passed: step})
		}
		pass(tab, lesson.ID, steps)
		pass(ada, lesson.ID, steps)
		check.Equal(t, progressOf(ada).Lessons[lesson.ID], protocol.LessonProgress{Done: true})
		pass(ada, lesson.ID, 1)
		check.Equal(t, progressOf(ada).Lessons[lesson.ID], protocol.LessonProgress{Passed: 1, Done: true})
	})
}

func TestAPuzzleCannotBeSwappedAndCountsOnce(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		tabs := []*Player{ada, site.Nodes[1].Open(ada.Token), ada}
		first := open(t, ada, "")
		other := open(t, ada, "wythoff")
		check.Equal(t, open(t, tabs[1], "nim"), first)

		for range 2 {
			var opened [3]protocol.OpenPuzzle
			var together sync.WaitGroup
			for i, tab := range tabs {
				together.Go(func() { opened[i] = open(t, tab, "nim") })
			}
			together.Wait()
			check.Equal(t, [2]protocol.OpenPuzzle(opened[1:]), [2]protocol.OpenPuzzle(opened[:2]))
			for _, tab := range tabs {
				together.Go(func() { try(tab, "puzzles/"+opened[0].ID, solved) })
			}
			together.Wait()
		}
		try(ada, "puzzles/"+first.ID, missed)
		check.Equal(t, streaks(ada), "2 best 2")
		check.Equal(t, open(t, ada, "wythoff"), other)

		harder := open(t, ada, "nim")
		check.Equal(t, harder.Puzzle.Difficulty, 2)
		try(ada, "puzzles/"+harder.ID, missed)
		try(tabs[1], "puzzles/"+harder.ID, solved)
		check.Equal(t, streaks(ada), "0 best 2")
		check.Equal(t, open(t, ada, "nim").Puzzle.Difficulty, 1)
	})
}

func TestEachInventedGameHasAnOpenPuzzleOfItsOwn(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		ask := func(code string) (puzzle protocol.OpenPuzzle) {
			check.OK(t, ada.Call(t.Context(), http.MethodPost, "/progress/puzzles", protocol.PuzzleRequest{Variant: "octal", Option: code}, &puzzle))
			return puzzle
		}
		officers := ask("0.6")
		check.Equal(t, []string{officers.Puzzle.Game.Code, ask("").Puzzle.Game.Code}, []string{"0.6", "0.137"})
		check.Equal(t, ask(" .6"), officers)
	})
}

func TestTheDailyPuzzleGoesByTheGivenDateAndTheFirstAttempt(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		today := Get[protocol.Puzzle](ada, "/puzzles/daily")
		check.Equal(t, Get[protocol.Puzzle](ada, "/puzzles/daily?date="+today.Date), today)
		check.Equal(t, Get[protocol.Puzzle](ada, "/puzzles/daily?date=2026-12-31").Date, "2026-12-31")

		for day := 10; day < 20; day++ {
			try(ada, fmt.Sprint("daily/2026-01-", day), solved)
		}
		try(ada, "daily/2026-01-19", missed)
		try(ada, "daily/2026-01-20", missed)
		try(ada, "daily/2026-01-20", solved)
		daily := progressOf(ada).Daily
		check.Equal(t, fmt.Sprint(len(daily), " ", daily["2026-01-19"], " ", daily["2026-01-20"]), "7 solved missed")
	})
}

func TestAnImportTakesNothingAwayAndCanBeRepeated(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		held := protocol.ProgressImport{
			Lessons: []string{"nim-sum", "chess"}, BeatenBots: []string{"perfect", "deep-blue"},
			Streak: 4, BestStreak: 10, Difficulty: 3, Daily: "2026-01-31",
		}
		hand(ada, held)
		hand(ada, protocol.ProgressImport{Lessons: []string{"misere"}, Streak: 1, BestStreak: 1})
		check.Equal(t, progressOf(ada), protocol.Progress{
			Lessons:    map[string]protocol.LessonProgress{"nim-sum": {Done: true}, "misere": {Done: true}},
			BeatenBots: []string{"perfect"}, Streak: 4, BestStreak: 10, Daily: map[string]protocol.Attempt{"2026-01-31": solved},
		})
		puzzle := open(t, ada, "")
		check.Equal(t, puzzle.Puzzle.Difficulty, 3)
		try(ada, "puzzles/"+puzzle.ID, missed)
		hand(ada, held)
		check.Equal(t, streaks(ada), "0 best 10")
	})
}

func TestBadReportsAreRefusedAndStoreNothing(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, visitor := site.Nodes[0].Guest(), site.Nodes[0].Open("")
		ada.Calls(http.MethodPut, "/progress/lessons/chess", protocol.StepReport{Step: 1}, protocol.NotFound)
		for _, step := range []int{0, 1000} {
			ada.Calls(http.MethodPut, "/progress/lessons/nim-sum", protocol.StepReport{Step: step}, protocol.BadRequest)
		}
		for _, held := range []protocol.ProgressImport{{Streak: -1}, {BestStreak: 1 << 30}, {Difficulty: 11}, {Daily: "today"}} {
			ada.Calls(http.MethodPost, "/progress/imports", held, protocol.BadRequest)
		}
		for _, path := range []string{"puzzles/1", "daily/2026-01-31", "blunders/1"} {
			ada.Calls(http.MethodPut, "/progress/"+path, struct{}{}, protocol.BadRequest)
			visitor.Calls(http.MethodPut, "/progress/"+path, protocol.AttemptReport{Attempt: solved}, protocol.Unauthorized)
		}
		ada.Calls(http.MethodPut, "/progress/daily/2026-02-30", protocol.AttemptReport{Attempt: solved}, protocol.BadRequest)
		ada.Calls(http.MethodGet, "/puzzles/daily?date=31.1.2026", nil, protocol.BadRequest)
		check.Equal(t, ada.Call(t.Context(), http.MethodPost, "/progress/puzzles", protocol.PuzzleRequest{Variant: "chess"}, nil) != nil, true)
		check.Equal(t, progressOf(ada), progressOf(visitor))
		check.Equal(t, stored(site, ""), nil)
	})
}

// beat has a player win a match against a bot, and waits for it to be counted.
func beat(site *Site, p *Player, level string) {
	before := len(p.History())
	id := p.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(2), Level: level, First: protocol.FirstMe}).MatchID
	p.Do(Move(id, 0, "a-2"))
	site.Eventually("the match is counted", func() bool { return len(p.History()) > before })
}

func TestAnAccountGainsAGuestsProgressButNotAnotherAccounts(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, guest := site.Pair()
		login := protocol.Credentials{Name: "Ada", Password: "a long one"}
		hand(ada, protocol.ProgressImport{Lessons: []string{"misere"}, Streak: 5, BestStreak: 10})
		ada.Calls(http.MethodPost, "/accounts", login, "")

		pass(guest, "nim-sum", 1)
		beat(site, guest, "beginner")
		guest.Do(On(guest.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(2), Level: "perfect", First: protocol.FirstMe}).MatchID, protocol.RequestResign))
		site.Eventually("the loss is counted", func() bool { return len(guest.History()) == 2 })
		try(guest, "puzzles/"+open(t, guest, "").ID, solved)
		waiting := open(t, guest, "")

		guest.Calls(http.MethodPost, "/sessions", protocol.Credentials{Name: "Ada", Password: "a wrong one"}, protocol.Unauthorized)
		check.Equal(t, streaks(ada), "5 best 10")
		guest.Calls(http.MethodPost, "/sessions", login, "")
		check.Equal(t, progressOf(ada), protocol.Progress{
			Lessons:    map[string]protocol.LessonProgress{"nim-sum": {Passed: 1}, "misere": {Done: true}},
			BeatenBots: []string{"beginner"}, Streak: 1, BestStreak: 10, Daily: map[string]protocol.Attempt{},
		})
		check.Equal(t, open(t, ada, ""), waiting)

		guest.Calls(http.MethodPost, "/accounts", protocol.Credentials{Name: "Bo", Password: "a long one"}, "")
		hand(guest, protocol.ProgressImport{BestStreak: 99})
		guest.Calls(http.MethodPost, "/sessions", login, "")
		check.Equal(t, streaks(ada), "1 best 10")
	})
}

func TestErasureLeavesNoProgress(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		pass(ada, "nim-sum", 1)
		blunder(site, ada, bo)
		check.Equal(t, blundersOf(ada).Count, 1)
		check.Equal(t, len(stored(site, ada.ID)), 2)
		ada.Calls(http.MethodDelete, "/account", nil, "")
		site.Eventually("it is erased", func() bool { return stored(site, ada.ID) == nil })
	})
}

func TestAGuestWithProgressOutlivesOneWithout(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		const day = 24 * time.Hour
		learner, idler := site.Pair()
		pass(learner, "nim-sum", 1)
		open(t, idler, "")
		learner.Close()
		idler.Close()
		time.Sleep(time.Minute)
		site.Skip(31 * day)
		site.Eventually("the idler is forgotten", func() bool { return stored(site, idler.ID) == nil })
		site.Skip(360 * day)
		check.Equal(t, progressOf(learner).Lessons["nim-sum"].Passed, 1)
		site.Skip(10 * day)
		site.Eventually("the learner is forgotten", func() bool { return stored(site, learner.ID) == nil })
	})
}

func TestDamagedProgressHoldsUpNoMatch(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, faults := site.Nodes[0].Guest(), site.ExpectFaults()
		var write store.Write
		write.Put("progress/"+ada.ID, []byte(`{"medals":3}`))
		_, err := site.Store.Commit(t.Context(), store.ShardOf(ada.ID), &write)
		check.OK(t, err)
		beat(site, ada, "beginner")
		check.Equal(t, faults.Load() > 0 && len(stored(site, "medals")) == 1, true)
	})
}

func TestABackupHasProgress(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		pass(ada, "nim-sum", 1)
		blunder(site, ada, bo)
		try(ada, "blunders/"+blundersOf(ada).Next.ID, missed)
		progress, blunders := progressOf(ada), blundersOf(ada)
		restart := func(meanwhile func()) {
			for _, n := range site.Nodes {
				n.Kill()
			}
			meanwhile()
			for _, n := range site.Nodes {
				n.Start()
			}
			ada = site.Nodes[0].Open(ada.Token)
		}

		var file bytes.Buffer
		restart(func() { check.OK(t, backup.Save(t.Context(), site.Store, &file)) })
		pass(ada, "nim-sum", 2)
		try(ada, "blunders/"+blunders.Next.ID, solved)
		restart(func() { check.OK(t, backup.Restore(t.Context(), site.Store, &file, true)) })
		check.Equal(t, progressOf(ada), progress)
		check.Equal(t, blundersOf(ada), blunders)
	})
}

func TestEveryVariantKeepsItsOpenPuzzle(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada := site.Nodes[0].Guest()
		for _, variant := range Get[protocol.VariantList](ada, "/variants").Variants {
			first := open(t, ada, variant.ID)
			check.Equal(t, first.Puzzle.Game.Variant, variant.ID)
			check.Equal(t, open(t, ada, variant.ID), first)
		}
	})
}
