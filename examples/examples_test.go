package examples

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/protocol"
)

func TestExamples(t *testing.T) {
	nimhall := proctest.Build(t, proctest.Nimhall)
	site := proctest.Serve(t, nimhall, "--addr=127.0.0.1:0", "--data", t.TempDir()).URL
	for name, command := range map[string][]string{
		"Go example": {proctest.Build(t, "github.com/nimhall/nimhall/examples/gobot")},
		"JS example": {"node", "jsbot/bot.js"},
	} {
		t.Run(name, func(t *testing.T) {
			play := func(args ...string) string { return run(t, command[0], append(command[1:], args...)...) }
			check.Contains(t, play(site, "perfect"), " won (no_moves).")
			refusal, _ := exec.CommandContext(t.Context(), command[0], append(command[1:], site+"/", "oracle")...).CombinedOutput()
			check.Contains(t, string(refusal), `"oracle"`)
			check.Contains(t, invite(t, site, func(link string) string { return play(link) }), name+" won (no_moves).")
		})
	}

	t.Run("Python starter", func(t *testing.T) {
		play := func(target string) string {
			return run(t, nimhall, "bot", "--site", site, target, "--", "python3", "python/bot.py")
		}
		check.Contains(t, play("perfect"), " against Perfect bot (no_moves)")
		check.Contains(t, invite(t, site, play), "Won against Host (no_moves)")
	})

	t.Run("the manual's program", func(t *testing.T) {
		manual, err := os.ReadFile("../docs/programs.md")
		check.OK(t, err)
		blocks := strings.Split(string(manual), "```python\n")
		source, _, _ := strings.Cut(blocks[len(blocks)-1], "```")
		path := filepath.Join(t.TempDir(), "bot.py")
		check.OK(t, os.WriteFile(path, []byte(source), 0o600))
		check.Contains(t, run(t, nimhall, "bot", "--site", site, "--heaps", "3,5,7", "--first", "me", "perfect", "--", "python3", path), "Won against Perfect bot")
		check.Contains(t, run(t, nimhall, "tournament", "--move-time=1m", "Mine=python3 '"+path+"'", "Starter=python3 python/bot.py"), "100.0%    Mine")
	})
}

// run returns all that a command printed. It must succeed.
func run(t *testing.T, name string, args ...string) string {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, name, args...)
	command.Env = append(os.Environ(), "PYTHONUNBUFFERED=") // which would hide a missing flush
	output, err := command.CombinedOutput()
	if err != nil {
		t.Errorf("%s: %v\n%s", command, err, output)
	}
	return string(output)
}

// invite has a host lose to whoever play sends to a link, as a chat has changed it, by leaving them a split.
// It returns what play does.
func invite(t *testing.T, site string, play func(link string) string) string {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	host := &client.Client{URL: site}
	_, err := host.NewGuest(ctx, "Host")
	check.OK(t, err)
	socket, err := host.Connect(ctx)
	check.OK(t, err)
	defer socket.Close()
	game := protocol.Game{Variant: "sum", Codes: []string{"grundy", "0.03"}, Heaps: []int64{3, 3}}
	seek, err := socket.Request(ctx, protocol.Request{Type: protocol.RequestSeek, Game: &game, First: protocol.FirstMe, Private: true})
	check.OK(t, err)
	output := make(chan string, 1)
	go func() { output <- play(site + "/i/" + seek.SeekID + "/?from=chat#top") }()
	for {
		event, err := socket.Next(ctx)
		check.OK(t, err)
		if started, ok := event.(*protocol.Snapshot); ok {
			check.Equal(t, started.Match.Players[1].Program, true)
			_, err := socket.Play(ctx, started.Match.ID, func(protocol.Match) string { return "b-2" })
			check.OK(t, err)
			return <-output
		}
	}
}
