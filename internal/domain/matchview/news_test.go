package matchview_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

func TestFollowersAreToldWhatTheyLack(t *testing.T) {
	after := func(events ...machine.Event) *machine.State {
		start := machine.Started{Setup: machine.Setup{Game: protocol.Game{Heaps: []int64{3}}}}
		s, err := (*machine.State)(nil).Apply(append([]machine.Event{start}, events...)...)
		check.OK(t, err)
		return s
	}
	ended := func(reason protocol.Ending) machine.Event {
		return machine.Ended{Result: protocol.Result{Winner: new(0), Reason: reason}}
	}
	one, two := machine.Moved{Move: "a-1"}, machine.Moved{Move: "a-2"}
	for name, c := range map[string]struct {
		before, now *machine.State
		want        string
	}{
		"bookkeeping":         {after(one), after(one, machine.Listed{}, machine.Scheduled{Due: 1}), ""},
		"two moves":           {after(), after(one, one), "0:[2] 1:[1]"},
		"the last move":       {after(one), after(one, two, ended(protocol.NoMoves), machine.Settled{}), "1:[0]no_moves"},
		"a move, then resign": {after(), after(one, ended(protocol.Resigned)), "0:[2] match"},
		"a move and talk":     {after(), after(one, machine.Said{}), "0:[2] match"},
		"an erasure":          {after(ended(protocol.Resigned)), after(ended(protocol.Resigned), machine.Erased{}), "match"},
		"settling":            {after(ended(protocol.Resigned)), after(ended(protocol.Resigned), machine.Settled{}), ""},
		"a lost move":         {after(one, one), after(one), "match"},
		"another move":        {after(one), after(two, one), "match"},
		"a lost end":          {after(one, ended(protocol.Resigned)), after(one), "match"},
		"a deletion":          {after(one), nil, "gone"},
	} {
		var told []string
		matchview.Moment{State: c.now}.News(c.before, func(compose feed.Composer) {
			switch event := compose(words.English).(type) {
			case *protocol.Moved:
				told = append(told, fmt.Sprint(event.Ply, ":", event.Heaps))
				if event.Result != nil {
					told[len(told)-1] += string(event.Result.Reason)
				}
			default:
				told = append(told, event.Type())
			}
		})
		if got := strings.Join(told, " "); got != c.want {
			t.Errorf("%s: told %q, want %q", name, got, c.want)
		}
	}
}
