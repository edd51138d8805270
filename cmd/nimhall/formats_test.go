package main

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

// The files in testdata are never made again. In the site of format 1, Ada has beaten Bo in a rated set, is to move in a
// long match against Bo, and has an invite open. That of format 2 is the same, with what [hasItsRoom] and [hasItsPeople] ask for.

func opensWhole(t *testing.T, program, format string, checks ...func(t *testing.T, url string)) {
	packed, err := os.Open("testdata/" + format + ".db.gz")
	check.OK(t, err)
	defer packed.Close()
	unpacker, err := gzip.NewReader(packed)
	check.OK(t, err)
	database, err := io.ReadAll(unpacker)
	check.OK(t, err)
	folder := t.TempDir()
	check.OK(t, os.WriteFile(filepath.Join(folder, store.BoltFile), database, 0o600))
	redis := "--redis=" + redistest.Start(t, redistest.Options{}).URL()
	succeeds(t, "restore", redis, "testdata/"+format+".backup")

	for _, storeFlag := range []string{"--data=" + folder, redis} {
		url := proctest.Serve(t, program, storeFlag, "--addr=127.0.0.1:0").URL
		for _, has := range checks {
			has(t, url)
		}
	}
}

// signedIn is an account's client, its player, and a way to GET a path.
func signedIn(t *testing.T, url, name, password string) (*client.Client, protocol.Player, func(path string, reply any)) {
	c := &client.Client{URL: url}
	player, err := c.SignIn(t.Context(), name, password)
	check.OK(t, err)
	return c, player, func(path string, reply any) { check.OK(t, c.Call(t.Context(), http.MethodGet, path, nil, reply)) }
}

func greeted(t *testing.T, c *client.Client) (*client.Socket, *protocol.Hello) {
	socket := connect(t, c)
	first, err := socket.Next(t.Context())
	check.OK(t, err)
	return socket, first.(*protocol.Hello)
}

func hasItsMatches(t *testing.T, url string) {
	ada, player, get := signedIn(t, url, "ada", "format one")
	var profile protocol.Profile
	var history protocol.MatchList
	get("/players/"+player.ID, &profile)
	get("/players/"+player.ID+"/matches", &history)
	check.Equal(t, []int{profile.Rating.Value, len(profile.Graph), profile.Variants[0].Wins, len(history.Matches)}, []int{1662, 1, 2, 2})
	check.Equal(t, history.Matches[1].Talk[0].Text, "Good luck")

	socket, hello := greeted(t, ada)
	var invite protocol.Seek
	var match protocol.Match
	get("/seeks/"+hello.SeekIDs[0], &invite)
	check.Equal(t, invite.Game.Variant, "kayles")
	check.OK(t, socket.Move(t.Context(), hello.MatchIDs[0], 60, "a-10"))
	get("/matches/"+hello.MatchIDs[0], &match)
	check.Equal(t, match.Heaps, []int64{0, 11})
	check.Equal(t, match.Game.Misere && match.LeftMS[0] > match.Clock.InitialMS, true)
}

// Cyra leads a room. In it Dina has beaten Edda twice in a round robin, and the two are one move into a Swiss.
func hasItsRoom(t *testing.T, url string) {
	_, _, get := signedIn(t, url, "Cyra", "format two")
	var list protocol.RoomList
	var room protocol.Room
	get("/rooms", &list)
	get("/rooms/"+list.Rooms[0].Code, &room)
	check.Equal(t, []any{room.Name, room.Language, len(*room.Entrants), len(room.ContestIDs)}, []any{"Year 7", "es", 2, 2})

	dina, _, getAsDina := signedIn(t, url, "Dina", "format two")
	socket, hello := greeted(t, dina)
	var match protocol.Match
	getAsDina("/matches/"+hello.MatchIDs[0], &match)
	check.Equal(t, []any{match.Game.Code, match.Moves}, []any{"0.137", []string{"a-3@4"}})
	_, err := socket.Request(t.Context(), protocol.Request{Type: protocol.RequestResign, MatchID: match.ID})
	check.OK(t, err)

	blackbox.Eventually(t, func() error {
		var leaders []string
		for _, id := range room.ContestIDs {
			var contest protocol.Contest
			get("/rooms/"+room.ID+"/contests/"+id, &contest)
			leaders = append(leaders, fmt.Sprint(contest.Format, " ", contest.Standings[0].Name, " ", contest.Standings[0].Wins))
		}
		return blackbox.Unless(slices.Equal(leaders, []string{"round_robin Dina R 2", "swiss Edda R 1"}), "the leaders are %q", leaders)
	})
}

// Flor is private, has begun a lesson, has challenged Cyra, and has blocked and reported Edda. Ada is a moderator.
func hasItsPeople(t *testing.T, url string) {
	flor, player, get := signedIn(t, url, "Flor", "format two")
	var progress protocol.Progress
	var opponents protocol.Opponents
	var challenge protocol.Seek
	_, hello := greeted(t, flor)
	get("/progress", &progress)
	get("/opponents", &opponents)
	get("/seeks/"+hello.SeekIDs[0], &challenge)
	check.Equal(t, []any{progress.Lessons["nim-sum"].Passed, opponents.Blocked[0].Name, challenge.Game.Codes}, []any{1, "Edda", []string{"nim", "kayles"}})

	_, _, get = signedIn(t, url, "ada", "format one")
	var profile protocol.Profile
	var reports protocol.ReportList
	get("/players/"+player.ID, &profile)
	get("/moderation/reports", &reports)
	check.Equal(t, []any{profile.Private, reports.Reports[0].Names}, []any{true, []string{"Edda"}})
}
