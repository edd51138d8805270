package main

import (
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

// The files in testdata are never made again. They hold one site, in which Ada has beaten Bo in a rated set, is to
// move in a long match against Bo, and has an invite open.

func opensFormat1(t *testing.T, program string) {
	packed, err := os.Open("testdata/format1.db.gz")
	check.OK(t, err)
	defer packed.Close()
	unpacker, err := gzip.NewReader(packed)
	check.OK(t, err)
	database, err := io.ReadAll(unpacker)
	check.OK(t, err)
	folder := t.TempDir()
	check.OK(t, os.WriteFile(filepath.Join(folder, store.BoltFile), database, 0o600))
	redis := "--redis=" + redistest.Start(t, redistest.Options{}).URL()
	succeeds(t, "restore", redis, "testdata/format1.backup")

	for _, storeFlag := range []string{"--data=" + folder, redis} {
		isWhole(t, &client.Client{URL: proctest.Serve(t, program, storeFlag, "--addr=127.0.0.1:0").URL})
	}
}

func isWhole(t *testing.T, ada *client.Client) {
	get := func(path string, reply any) { check.OK(t, ada.Call(t.Context(), http.MethodGet, path, nil, reply)) }
	player, err := ada.SignIn(t.Context(), "ada", "format one")
	check.OK(t, err)
	var profile protocol.Profile
	var history protocol.MatchList
	get("/players/"+player.ID, &profile)
	get("/players/"+player.ID+"/matches", &history)
	check.Equal(t, []int{profile.Rating.Value, len(profile.Graph), profile.Variants[0].Wins, len(history.Matches)}, []int{1662, 1, 2, 2})
	check.Equal(t, history.Matches[1].Talk[0].Text, "Good luck")

	socket := connect(t, ada)
	first, err := socket.Next(t.Context())
	check.OK(t, err)
	hello := first.(*protocol.Hello)
	var invite protocol.Seek
	var match protocol.Match
	get("/seeks/"+hello.SeekIDs[0], &invite)
	check.Equal(t, invite.Game.Variant, "kayles")
	check.OK(t, socket.Move(t.Context(), hello.MatchIDs[0], 60, "a-10"))
	get("/matches/"+hello.MatchIDs[0], &match)
	check.Equal(t, match.Heaps, []int64{0, 11})
	check.Equal(t, match.Game.Misere && match.LeftMS[0] > match.Clock.InitialMS, true)
}
