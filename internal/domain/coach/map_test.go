package coach_test

import (
	"slices"
	"testing"

	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func TestMapAgreesWithAnalysis(t *testing.T) {
	const size = 20
	for _, v := range rules.Variants() {
		if v.MaxHeaps < 2 {
			continue
		}
		game := v.Example
		if len(game.Heaps) == 1 {
			game.Heaps = append(game.Heaps, 1)
		}
		last := len(game.Heaps) - 1
		got, err := coach.Map(protocol.MapRequest{Game: game, Across: last, Down: 0, Size: size, Top: 17})
		if err != nil || len(got.Rows) != size {
			t.Fatalf("%s: %v, %v", v.ID, got, err)
		}
		for y, row := range got.Rows {
			for x := range size {
				game.Heaps[last], game.Heaps[0] = int64(x), int64(17+y)
				if p, _ := rules.NewPosition(game); row[x:x+1] != string(p.Outcome()) {
					t.Fatalf("%s: %v is %s, but %c on the map", v.ID, game.Heaps, p.Outcome(), row[x])
				}
			}
		}
	}
}

func TestMapRefusals(t *testing.T) {
	for _, c := range []struct {
		heaps, down, size int
		code              protocol.Code
		words             string
	}{
		{0, 1, 8, protocol.BadRequest, "at least 1 heap"},
		{1, 1, 8, protocol.BadRequest, "needs two heaps"},
		{2, 0, 8, protocol.BadRequest, "two different heaps"},
		{2, 2, 8, protocol.BadRequest, "from 0 to 1"},
		{2, -1, 8, protocol.BadRequest, "from 0 to 1"},
		{2, 1, 0, protocol.BadRequest, "at least 1"},
		{2, 1, 65, protocol.TooLarge, "at most 64"},
		{101, 1, 8, protocol.TooLarge, "at most 100 heaps"},
	} {
		game := protocol.Game{Heaps: slices.Repeat([]int64{1}, c.heaps)}
		_, err := coach.Map(protocol.MapRequest{Game: game, Down: c.down, Size: c.size})
		wantError(t, err, c.code, c.words)
	}
}
