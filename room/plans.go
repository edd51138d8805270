package room

import (
	"time"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// Plans returns the ready lessons. The starts of each part have both outcomes among them, so its chart has something to show.
func Plans(tag language.Tag) []protocol.Plan {
	part := func(title, note words.Message, game protocol.Game, minutes time.Duration, starts ...[]int64) protocol.PlanPart {
		return protocol.PlanPart{Title: title.In(tag), Note: note.In(tag), Contest: protocol.ContestRequest{
			Format: protocol.Arena, Game: &game, Starts: starts,
			DurationMS: new((minutes * time.Minute).Milliseconds()), BreakMS: new(int64(5000)),
		}}
	}
	plan := func(id string, title, summary words.Message, parts ...protocol.PlanPart) protocol.Plan {
		return protocol.Plan{ID: id, Title: title.In(tag), Summary: summary.In(tag), Discovery: true, Parts: parts}
	}
	upTo := func(k int64) protocol.Game { return protocol.Game{Variant: "bounded", K: &k} }
	nim, misere := protocol.Game{Variant: "nim"}, protocol.Game{Variant: "nim", Misere: true}
	return []protocol.Plan{
		plan("one-or-two", words.New("plan.one-or-two.title"), words.New("plan.one-or-two.summary"),
			part(words.New("plan.one-or-two.small.title"), words.New("plan.one-or-two.small.note"), upTo(2), 8, oneHeap(1, 12)...),
			part(words.New("plan.one-or-two.large.title"), words.New("plan.one-or-two.large.note"), upTo(2), 6, oneHeap(13, 21)...),
			part(words.New("plan.one-or-two.three.title"), words.New("plan.one-or-two.three.note"), upTo(3), 8, oneHeap(4, 16)...)),
		plan("two-heaps", words.New("plan.two-heaps.title"), words.New("plan.two-heaps.summary"),
			part(words.New("plan.two-heaps.small.title"), words.New("plan.two-heaps.small.note"), nim, 8,
				[]int64{1, 1}, []int64{1, 2}, []int64{2, 2}, []int64{1, 3}, []int64{2, 3}, []int64{3, 3}, []int64{2, 4}, []int64{3, 4}, []int64{4, 4}),
			part(words.New("plan.two-heaps.large.title"), words.New("plan.two-heaps.large.note"), nim, 6,
				[]int64{5, 8}, []int64{7, 7}, []int64{6, 9}, []int64{9, 9}, []int64{10, 11}, []int64{12, 12}),
			part(words.New("plan.two-heaps.misere.title"), words.New("plan.two-heaps.misere.note"), misere, 8,
				[]int64{1, 1}, []int64{1, 2}, []int64{2, 2}, []int64{1, 3}, []int64{2, 3}, []int64{3, 3}, []int64{4, 4})),
		plan("classic", words.New("plan.classic.title"), words.New("plan.classic.summary"),
			part(words.New("plan.classic.small.title"), words.New("plan.classic.small.note"), nim, 10,
				[]int64{1, 1, 1}, []int64{1, 1, 2}, []int64{1, 2, 2}, []int64{1, 2, 3}, []int64{1, 2, 4}, []int64{1, 3, 4}, []int64{1, 4, 5}, []int64{2, 2, 3}),
			part(words.New("plan.classic.bundles.title"), words.New("plan.classic.bundles.note"), nim, 10,
				[]int64{2, 4, 6}, []int64{3, 4, 5}, []int64{2, 5, 7}, []int64{3, 5, 7}, []int64{3, 4, 7}, []int64{3, 5, 6}, []int64{4, 5, 6}),
			part(words.New("plan.classic.open.title"), words.New("plan.classic.open.note"), nim, 10)),
	}
}

func oneHeap(least, most int64) (starts [][]int64) {
	for size := least; size <= most; size++ {
		starts = append(starts, []int64{size})
	}
	return starts
}
