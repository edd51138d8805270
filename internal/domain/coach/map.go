package coach

import (
	"math"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// A map solves one position for each cell, so both its side and the heaps of a position are bounded.
const (
	maxMapSize  = 64
	maxMapHeaps = 100
)

// Map returns the outcomes of a game as two of its heaps run through some sizes, and the others stay as they are.
func Map(request protocol.MapRequest) (protocol.Map, error) {
	if err := checkMap(request); err != nil {
		return protocol.Map{}, err
	}
	game, size := request.Game, int64(request.Size)
	game.Heaps = slices.Clone(game.Heaps)
	game.Heaps[request.Across], game.Heaps[request.Down] = request.Left+size-1, request.Top+size-1
	corner, err := rules.NewPosition(game)
	if err != nil {
		return protocol.Map{}, err
	}
	rows := make([]string, size)
	for y := range size {
		var row strings.Builder
		edge := corner.Shrink(request.Down, request.Top+y)
		for x := range size {
			row.WriteString(string(edge.Shrink(request.Across, request.Left+x).Outcome()))
		}
		rows[y] = row.String()
	}
	return protocol.Map{Rows: rows}, nil
}

func checkMap(request protocol.MapRequest) error {
	if _, err := rules.NewPosition(request.Game); err != nil {
		return err
	}
	heaps, across, down := len(request.Game.Heaps), request.Across, request.Down
	switch {
	case heaps < 2:
		return refuse.BadRequest(words.New("map.one-heap"))
	case heaps > maxMapHeaps:
		return refuse.TooLarge(words.New("map.too-many-heaps", "most", maxMapHeaps, "count", heaps))
	case across == down || min(across, down) < 0 || max(across, down) >= heaps:
		return refuse.BadRequest(words.New("map.bad-axes", "last", heaps-1, "across", across, "down", down))
	case min(request.Left, request.Top) < 0 || max(request.Left, request.Top) > math.MaxInt64-maxMapSize:
		return refuse.BadRequest(words.New("map.bad-corner", "left", request.Left, "top", request.Top))
	case request.Size < 1:
		return refuse.BadRequest(words.New("map.too-small", "size", request.Size))
	case request.Size > maxMapSize:
		return refuse.TooLarge(words.New("map.too-large", "most", maxMapSize, "size", request.Size))
	}
	return nil
}
