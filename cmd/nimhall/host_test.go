package main

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

func movesToRedis(t *testing.T, program string) {
	ctx, file := t.Context(), filepath.Join(t.TempDir(), "site.backup")
	embedded, redis := "--data="+t.TempDir(), "--redis="+redistest.Start(t, redistest.Options{}).URL()
	failsWith(t, []string{"backup", embedded, file}, "no site", "--data")

	server := proctest.Serve(t, program, embedded, "--addr=127.0.0.1:0")
	id, clients, _ := startMatch(t, server.URL)
	check.OK(t, clients[0].Call(ctx, http.MethodPost, "/accounts", protocol.Credentials{Name: "Ada", Password: "forgotten"}, nil))
	check.Contains(t, succeeds(t, "backup", embedded, file), "Saved")
	for _, step := range []struct {
		command string
		want    protocol.Code
	}{{"promote", ""}, {"demote", protocol.Forbidden}} {
		succeeds(t, "player", step.command, embedded, "ada")
		check.Equal(t, protocol.CodeOf(clients[0].Call(ctx, http.MethodGet, "/moderation/log", nil, nil)), step.want)
	}
	failsWith(t, []string{"player", "close", embedded, "Adä\n"}, "no account has the name", "Adä")
	for _, args := range [][]string{{"restore", "--replace", embedded, file}, {"serve", embedded, "--addr=127.0.0.1:0"}} {
		failsWith(t, args, "in use", "stop that one first")
	}
	server.Stop(os.Kill)
	check.Contains(t, succeeds(t, "backup", embedded, file), "Saved")
	check.Contains(t, succeeds(t, "backup", embedded, file), "from the folder")
	folder := strings.TrimPrefix(embedded, "--data=")
	for _, precious := range []string{folder, filepath.Join(folder, store.BoltFile)} {
		failsWith(t, []string{"backup", embedded, precious}, "not a backup")
	}
	failsWith(t, []string{"restore", embedded, file}, "already holds", "--replace")
	succeeds(t, "restore", redis, file)

	server = proctest.Serve(t, program, redis, "--addr=127.0.0.1:0")
	failsWith(t, []string{"backup", redis, file}, "stop every node", "snapshot")
	failsWith(t, []string{"restore", "--replace", redis, file}, "stop every node")
	guest := &client.Client{URL: server.URL, Token: clients[1].Token}
	check.OK(t, connect(t, guest).Move(ctx, id, 1, "b-5"))

	printed := strings.Fields(succeeds(t, "player", "reset-password", redis, "ada"))
	ada := &client.Client{URL: server.URL, Token: clients[0].Token}
	check.Equal(t, protocol.CodeOf(ada.Call(ctx, http.MethodGet, "/session", nil, nil)), protocol.Unauthorized)
	_, err := ada.SignIn(ctx, "Ada", printed[len(printed)-1])
	check.OK(t, err)

	var session protocol.Session
	check.OK(t, guest.Call(ctx, http.MethodGet, "/session", nil, &session))
	failsWith(t, []string{"player", "close", redis, session.Player.Name}, "no account has the name")
	failsWith(t, []string{"player", "reset-password", redis, session.Player.ID}, "guest")
	failsWith(t, []string{"player", "promote", redis, session.Player.ID}, "guest")
	succeeds(t, "player", "close", redis, server.URL+"/p/"+session.Player.ID)
	check.Equal(t, protocol.CodeOf(guest.Call(ctx, http.MethodGet, "/session", nil, nil)), protocol.Unauthorized)
}

func TestADamagedBackupTouchesNoStore(t *testing.T) {
	folder, file := filepath.Join(t.TempDir(), "data"), filepath.Join(t.TempDir(), "site.backup")
	check.OK(t, os.WriteFile(file, []byte("something else"), 0o600))
	failsWith(t, []string{"restore", "--data", folder, file}, "not a Nimhall backup", "nothing was changed")
	_, err := os.Stat(folder)
	check.Equal(t, os.IsNotExist(err), true)
}

func TestADamagedStoreIsNamedAndLeftAsItIs(t *testing.T) {
	sound := t.TempDir()
	succeeds(t, "restore", "--data", sound, "testdata/format1.backup")
	whole, err := os.ReadFile(filepath.Join(sound, store.BoltFile))
	check.OK(t, err)
	page := os.Getpagesize()
	zeroed := func(from, to int) []byte { return slices.Concat(whole[:from], make([]byte, to-from), whole[to:]) }
	used := bytes.LastIndex(whole, []byte("kplayer/")) / page * page
	for cause, content := range map[string][]byte{
		"is empty":      {},
		"its beginning": zeroed(0, 2*page),
		"cut short":     whole[:4*page],
		"of its pages":  zeroed(2*page, used+page),
	} {
		folder := t.TempDir()
		file := filepath.Join(folder, store.BoltFile)
		check.OK(t, os.WriteFile(file, content, 0o600))
		for _, command := range [][]string{{"serve", "--addr=127.0.0.1:0"}, {"backup", filepath.Join(folder, "out")}, {"player", "close", "Ada"}} {
			failsWith(t, append(command, "--data", folder), file, "is damaged", cause, "nimhall restore")
		}
		after, err := os.ReadFile(file)
		check.OK(t, err)
		check.Equal(t, bytes.Equal(after, content), true)
	}
}

func TestATypedFolderIsNeverPassedOverForRedis(t *testing.T) {
	t.Setenv("NIMHALL_REDIS", "redis://"+redistest.FreeAddr(t))
	for _, command := range [][]string{{"backup"}, {"restore", "--replace"}, {"player", "close"}, {"player", "reset-password"}} {
		failsWith(t, append(command, "--data", t.TempDir(), "name"), "NIMHALL_REDIS", "give only one")
	}
}
