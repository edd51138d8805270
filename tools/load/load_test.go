package main

import (
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestMain(m *testing.M) {
	beRelayIfAsked()
	os.Exit(m.Run())
}

func TestASmallRunFillsItsTables(t *testing.T) {
	var out strings.Builder
	small := settings{window: 2 * time.Second, scale: 0.02, out: &out, progress: io.Discard}
	check.OK(t, runAll(t.Context(), small, []scenario{
		{"life", "", life}, {"reconnect", "", reconnect}, {"joiners", "", joiners}, {"class", "", class}, {"door", "", door},
	}))
	for _, row := range []string{"\nbare relay ", "\nNimhall ", "\n100 ", "\n20 ", "\nthe class ", "\nembedded "} {
		check.Contains(t, out.String(), row)
	}
}

func TestAMissedMoveFailsTheRun(t *testing.T) {
	sitetest.OnFakeTime(t, func(t *testing.T, site *sitetest.Site) {
		ada, bo := site.Pair()
		id := sitetest.Start(ada, bo, sitetest.Nim(3, 5), nil)
		ada.Do(sitetest.Move(id, 0, "a-1"))
		bo.Do(sitetest.Move(id, 1, "a-1"))
		p := &player{Socket: ada.Socket, crowd: new(crowd), matches: map[string]*protocol.Match{id: {ID: id}}}
		_, err := ada.Next(t.Context()) // takes the first move from under the player
		check.OK(t, err)
		_, err = p.next(t.Context())
		check.Contains(t, err.Error(), "an event was missed: ply 1")
	})
}
