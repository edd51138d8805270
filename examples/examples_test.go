package examples

import (
	"context"
	"os/exec"
	"testing"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/protocol"
)

func TestTheExampleBotsPlayWholeMatches(t *testing.T) {
	server := proctest.Serve(t, proctest.Build(t, proctest.Nimhall), "--addr=127.0.0.1:0", "--data", t.TempDir())
	for name, command := range map[string][]string{
		"Go example": {proctest.Build(t, "github.com/nimhall/nimhall/examples/gobot")},
		"JS example": {"node", "jsbot/bot.js"},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			run := func(args ...string) string {
				output, _ := exec.CommandContext(ctx, command[0], append(command[1:], args...)...).CombinedOutput()
				return string(output) // says what went wrong
			}
			check.Contains(t, run(server.URL, "perfect"), " won (no_moves).")
			check.Contains(t, run(server.URL, "oracle"), `"oracle"`)

			host := &client.Client{URL: server.URL}
			_, err := host.NewGuest(ctx, "Host")
			check.OK(t, err)
			socket, err := host.Connect(ctx)
			check.OK(t, err)
			defer socket.Close()
			game := protocol.Game{Variant: "subtraction", Set: []int64{2, 5}, Heaps: []int64{1, 8}}
			invite, err := socket.Request(ctx, protocol.Request{Type: protocol.RequestSeek, Game: &game, First: protocol.FirstMe, Private: true})
			check.OK(t, err)
			output := make(chan string, 1)
			go func() { output <- run(server.URL + "/i/" + invite.SeekID) }()
			for {
				event, err := socket.Next(ctx)
				check.OK(t, err)
				if started, ok := event.(*protocol.Snapshot); ok {
					_, err := socket.Play(ctx, started.Match.ID, func(protocol.Match) string { return "b-2" })
					check.OK(t, err)
					break
				}
			}
			check.Contains(t, <-output, name+" won (no_moves).")
		})
	}
}
