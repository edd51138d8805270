package coach

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// lessonFiles has a file for each lesson. Their names sort in teaching order.
//
//go:embed lessons/*.json
var lessonFiles embed.FS

// Lessons returns the course in teaching order. The first two lessons are all that it takes to beat the perfect bot at
// Nim from a winning start.
func Lessons(tag language.Tag) []protocol.Lesson {
	var lessons []protocol.Lesson
	for _, l := range course() {
		steps := make([]protocol.Step, len(l.Steps))
		for i, s := range l.Steps {
			steps[i] = s.in(tag)
		}
		lessons = append(lessons, protocol.Lesson{ID: l.ID, Title: l.Title.in(tag), Summary: l.Summary.in(tag), Steps: steps})
	}
	return lessons
}

// course panics on a file that cannot be read, since the files are part of the program.
var course = sync.OnceValue(func() []lesson {
	names, err := fs.Glob(lessonFiles, "lessons/*.json")
	if err != nil {
		panic(err)
	}
	lessons := make([]lesson, len(names))
	for i, name := range names {
		if err := readLesson(name, &lessons[i]); err != nil {
			panic(fmt.Errorf("coach: %s: %w", name, err))
		}
	}
	return lessons
})

func readLesson(name string, l *lesson) error {
	file, err := lessonFiles.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	decoder := json.NewDecoder(file)
	decoder.DisallowUnknownFields()
	return decoder.Decode(l)
}

type lesson struct {
	ID      string  `json:"id"`
	Title   passage `json:"title"`
	Summary passage `json:"summary"`
	Steps   []step  `json:"steps"`
}

type step struct {
	Task       protocol.Task `json:"task"`
	Game       protocol.Game `json:"game"`
	ShowReason bool          `json:"show_reason"`
	HideReason bool          `json:"hide_reason"`
	// Teaches names the terms that Text explains, which no earlier step may use.
	Teaches []string `json:"teaches"`
	// Answer is the outcome that Done announces, when the task is to judge.
	Answer protocol.Outcome `json:"answer"`
	Text   passage          `json:"text"`
	Hint   passage          `json:"hint"`
	Done   passage          `json:"done"`
}

// in shares no memory with the course.
func (s step) in(tag language.Tag) protocol.Step {
	game := gameoption.Clone(s.Game)
	return protocol.Step{
		Task: s.Task, Game: game, ShowReason: s.ShowReason, HideReason: s.HideReason,
		Text: s.Text.in(tag), Hint: s.Hint.in(tag), Done: s.Done.in(tag),
	}
}

// A passage is a message of the catalogue. Its claims are the message's arguments, so every language shows the very
// numbers that the tests have checked.
type passage struct {
	Message string           `json:"message"`
	Claims  map[string]claim `json:"claims"`
}

func (p passage) in(tag language.Tag) string {
	var args []any
	for name, c := range p.Claims {
		args = append(args, name, c.inWords())
	}
	return words.New(p.Message, args...).In(tag)
}

// A claim is something that a passage says about the step's game.
type claim struct {
	Kind    claimKind `json:"kind"`
	Numbers []int64   `json:"numbers"`
}

type claimKind string

const (
	claimLosing  claimKind = "losing"  // these heaps are losing for the player to move
	claimWinning claimKind = "winning" // these heaps are winning for the player to move
	claimLeaves  claimKind = "leaves"  // a winning move from the step's position leaves these heaps
	claimNimSum  claimKind = "nim-sum" // the last number is the nim-sum of the others
)

// inWords writes heaps as "1, 2 and 3", and a nim-sum as "1 ⊕ 3 = 2".
func (c claim) inWords() any {
	if c.Kind != claimNimSum {
		return words.And(c.Numbers)
	}
	texts := make([]string, len(c.Numbers))
	for i, n := range c.Numbers {
		texts[i] = strconv.FormatInt(n, 10)
	}
	last := len(texts) - 1
	return strings.Join(texts[:last], " ⊕ ") + " = " + texts[last]
}
