package main

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

// succeeds runs a command in this process, and returns what it printed.
func succeeds(t *testing.T, args ...string) string {
	t.Helper()
	var out, complaint bytes.Buffer
	if run(t.Context(), args, &console{out: &out, err: &complaint}) != 0 {
		t.Fatalf("%v: %s", args, &complaint)
	}
	return out.String()
}

// failsWith runs a command that must end with one line, which has all the parts.
func failsWith(t *testing.T, args []string, parts ...string) {
	t.Helper()
	var complaint bytes.Buffer
	status := run(t.Context(), args, &console{out: io.Discard, err: &complaint})
	check.Equal(t, status != 0 && strings.Count(complaint.String(), "\n") == 1, true)
	for _, part := range parts {
		check.Contains(t, complaint.String(), part)
	}
}

func TestAFailedStartNamesTheCauseAndTheRemedy(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	check.OK(t, err)
	defer taken.Close()
	file := filepath.Join(t.TempDir(), "file")
	check.OK(t, os.WriteFile(file, nil, 0o600))
	locked := redistest.Start(t, redistest.Options{Password: "right"})
	for flag, parts := range map[string][]string{
		"--addr=" + taken.Addr().String():          {"in use", "--addr"},
		"--addr=8080":                              {"HOST:PORT"},
		"--metrics-addr=" + taken.Addr().String():  {"--metrics-addr"},
		"--redis=redis://" + redistest.FreeAddr(t): {"refused", "start it"},
		"--redis=redis://:wrong@" + locked.Addr:    {"WRONGPASS", "password"},
		"--redis=localhost":                        {"redis://"},
		"--data=" + file:                           {"not a directory", "--data"},
		"--backup-dir=" + file:                     {"--backup-dir", "not a directory"},
		"--retention=soon":                         {"90d"},
		"--public-origin=https://nim.example/play": {"no path"},
		"--trusted-proxies=10.0.0.1,proxy":         {`"proxy"`, "10.0.0.0/8"},
		"--colour":                                 {"unknown flag", "--help"},
	} {
		failsWith(t, []string{"serve", "--addr=127.0.0.1:0", "--data", t.TempDir(), flag}, parts...)
	}
	t.Setenv("NIMHALL_RATE_LIMITS", "perhaps")
	failsWith(t, []string{"serve"}, "NIMHALL_RATE_LIMITS")
}

func TestEveryServeFlagIsAVariable(t *testing.T) {
	flags := strings.Split(succeeds(t, "serve", "--help"), "\n      --")[1:]
	check.Equal(t, len(flags) > 5, true)
	for _, flag := range flags {
		name := flag[:strings.IndexAny(flag, "= \n")]
		check.Contains(t, flag, "$NIMHALL_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_")))
	}
	check.Contains(t, succeeds(t, "version"), "data format 2")
}

func TestTheAddressesThatArePrinted(t *testing.T) {
	var found []netip.Addr
	for _, address := range []string{"fe80::1", "169.254.0.9", "172.17.0.1", "192.168.1.20"} {
		found = append(found, netip.MustParseAddr(address))
	}
	for bound, want := range map[string][2]string{
		"127.0.0.1:80":  {"http://127.0.0.1:80", ""},
		"[::]:8080":     {"http://127.0.0.1:8080", "http://192.168.1.20:8080"},
		"10.0.0.5:8080": {"http://10.0.0.5:8080", "http://10.0.0.5:8080"},
	} {
		local, shared := origins(netip.MustParseAddrPort(bound), likeliestLAN(found))
		check.Equal(t, [2]string{local, shared}, want)
	}
}

func connect(t *testing.T, c *client.Client) *client.Socket {
	socket, err := c.Connect(t.Context())
	check.OK(t, err)
	t.Cleanup(socket.Close)
	return socket
}

// startMatch returns a timed match after its first move, and its players' clients.
func startMatch(t *testing.T, url string) (id string, clients [2]*client.Client, sockets [2]*client.Socket) {
	for seat := range clients {
		clients[seat] = &client.Client{URL: url}
		_, err := clients[seat].NewGuest(t.Context(), "")
		check.OK(t, err)
		sockets[seat] = connect(t, clients[seat])
	}
	ok, err := sockets[0].Request(t.Context(), protocol.Request{
		Type: protocol.RequestSeek, First: protocol.FirstMe,
		Game: &protocol.Game{Heaps: []int64{3, 5}}, Clock: &protocol.Clock{InitialMS: 60_000},
	})
	check.OK(t, err)
	ok, err = sockets[1].Request(t.Context(), protocol.Request{Type: protocol.RequestAccept, SeekID: ok.SeekID})
	check.OK(t, err)
	check.OK(t, sockets[0].Move(t.Context(), ok.MatchID, 0, "a-3"))
	return ok.MatchID, clients, sockets
}

func TestAsARealProcess(t *testing.T) {
	program := proctest.Build(t, proctest.Nimhall)
	for name, storeFlag := range map[string]func(*testing.T) string{
		"embedded": func(t *testing.T) string { return "--data=" + t.TempDir() },
		"Redis": func(t *testing.T) string {
			return "--redis=" + redistest.Start(t, redistest.Options{Durable: true, Password: "hunter2"}).URL()
		},
	} {
		t.Run("a match goes on after kill -9 on "+name, func(t *testing.T) {
			t.Parallel()
			metrics := redistest.FreeAddr(t)
			server := proctest.Serve(t, program, storeFlag(t), "--addr", redistest.FreeAddr(t), "--metrics-addr", metrics, "--log-format=json")
			id, clients, sockets := startMatch(t, server.URL)
			server.Stop(os.Kill)
			time.Sleep(3 * time.Second)
			check.Equal(t, server.Start(), true)

			var match protocol.Match
			check.OK(t, clients[0].Call(t.Context(), http.MethodGet, "/matches/"+id, nil, &match))
			check.Equal(t, match.LeftMS[1] > 57_000, true)
			check.OK(t, sockets[1].Move(t.Context(), id, 1, "b-5"))
			check.Contains(t, fetch(t, "http://"+metrics+"/metrics"), "nimhall_move_seconds_count 1")
			check.Equal(t, server.Stop(syscall.SIGTERM), 0)
			check.Contains(t, server.Log(), `"msg":"draining"`)
			check.Equal(t, strings.Contains(server.Log(), "hunter2") || strings.Contains(server.Log(), clients[0].Token), false)
		})
	}
	t.Run("a site in format 1 opens whole", func(t *testing.T) {
		t.Parallel()
		opensWhole(t, program, "format1", hasItsMatches)
	})
	t.Run("a site in format 2 opens whole", func(t *testing.T) {
		t.Parallel()
		opensWhole(t, program, "format2", hasItsMatches, hasItsRoom, hasItsPeople)
	})
	t.Run("a site moves to Redis, where its host helps a player", func(t *testing.T) {
		t.Parallel()
		movesToRedis(t, program)
	})
}

func fetch(t *testing.T, url string) string {
	response, err := http.Get(url)
	check.OK(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check.OK(t, err)
	return string(body)
}
