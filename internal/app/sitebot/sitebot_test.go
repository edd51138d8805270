package sitebot_test

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/internal/app/sitebot"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

// running is a bot on the site's first node.
type running struct {
	stop context.CancelFunc
	// wait returns the error of its run.
	wait func() error

	mu   sync.Mutex
	said strings.Builder
}

func (r *running) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.said.Write(line)
}

func (r *running) count(words string) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return strings.Count(r.said.String(), words)
}

func launch(site *Site, cfg sitebot.Config, script string) *running {
	ctx, stop := context.WithTimeout(site.T.Context(), 2*time.Minute)
	player, err := program.Start(proctest.Shell(script), io.Discard)
	check.OK(site.T, err)
	ended := make(chan error, 1)
	r := &running{stop: stop, wait: sync.OnceValue(func() error { return <-ended })}
	cfg.Client = cmp.Or(cfg.Client, site.Nodes[0].Client(""))
	cfg.Program, cfg.Limits, cfg.Out = player, program.Limits{Move: time.Minute}, r
	go func() {
		err := sitebot.Run(ctx, cfg)
		player.Close()
		ended <- err
	}()
	site.T.Cleanup(func() { stop(); _ = r.wait() })
	return r
}

var easyWin = sitebot.Target{Level: "perfect", Game: *Nim(1), First: protocol.FirstMe}

func owner(site *Site, tokenFile string) *Player {
	token, err := os.ReadFile(tokenFile)
	check.OK(site.T, err)
	return site.Nodes[1].Open(strings.TrimSpace(string(token)))
}

func TestATokenFileKeepsOneIdentity(t *testing.T) {
	t.Parallel()
	site, file := New(t), filepath.Join(t.TempDir(), "new", "token")
	play := func(name string) error {
		return launch(site, sitebot.Config{Name: name, TokenFile: file, Target: easyWin}, proctest.PlayFirst).wait()
	}
	for _, name := range []string{"Ada", "Bo", ""} {
		check.OK(t, play(name))
	}
	bo := owner(site, file)
	site.Eventually("all three are in the history", func() bool { return len(bo.History()) == 3 })
	check.Equal(t, bo.History()[0].Players[0], protocol.Player{ID: bo.ID, Name: "Bo", Program: true})
	info, err := os.Stat(file)
	check.OK(t, err)
	check.Equal(t, info.Mode().Perm(), 0o600)

	person := site.Nodes[1].Guest()
	check.OK(t, os.WriteFile(file, []byte("\ufeff"+person.Token+"\r\n"), 0o600))
	check.OK(t, play(""))
	check.Equal(t, person.Profile().Program, true)

	for content, why := range map[string]string{"of-another-site": "does not know the token", "import json\n": "other than a token"} {
		check.OK(t, os.WriteFile(file, []byte(content), 0o600))
		check.Contains(t, play("").Error(), why)
		kept, _ := os.ReadFile(file)
		check.Equal(t, string(kept), content)
	}
}

func TestANameIsKeptAmongTheUsersSettings(t *testing.T) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME"} {
		t.Setenv(variable, t.TempDir())
	}
	site := New(t)
	leader := site.Nodes[1].Guest()
	room, err := leader.CreateRoom(t.Context(), protocol.RoomRequest{})
	check.OK(t, err)
	for range 2 { // another player would find the name taken
		ada := launch(site, sitebot.Config{Name: "Ada", Target: sitebot.Target{Room: room.Code}}, proctest.PlayFirst)
		site.Eventually("it is in", func() bool { return ada.count("Ada is in the room") == 1 })
		ada.stop()
		check.Equal(t, errors.Is(ada.wait(), context.Canceled), true)
	}
}

func TestAnInviteIsPlayedThroughRestartsOfTheSiteAndOfTheBot(t *testing.T) {
	t.Parallel()
	site := New(t)
	host := site.Nodes[1].Guest()
	target := sitebot.Target{SeekID: host.Invite(Nim(1, 1, 1, 1, 1), Clock(time.Hour, 0))}
	cfg := sitebot.Config{TokenFile: filepath.Join(t.TempDir(), "token"), Target: target}
	bot := launch(site, cfg, proctest.PlayFirst)
	id := host.Sees(Any).ID
	site.Eventually("it plays", func() bool { return bot.count(" is playing at ") == 1 })

	site.Nodes[0].Kill()
	host.Do(Move(id, 0, "a-1"))
	site.Nodes[0].Start()
	Expect(host, func(moved *protocol.Moved) bool { return moved.Ply == 1 })
	bot.stop()
	check.Equal(t, errors.Is(bot.wait(), context.Canceled), true)

	check.Equal(t, protocol.CodeOf(launch(site, sitebot.Config{Target: target}, proctest.PlayFirst).wait()), protocol.SeekGone)
	host.Do(Move(id, 2, "c-1"))
	bot = launch(site, cfg, proctest.PlayFirst)
	Expect(host, func(moved *protocol.Moved) bool { return moved.Ply == 3 })
	host.Do(Move(id, 4, "e-1"))
	check.OK(t, bot.wait())
	check.Equal(t, bot.count("Lost against "+host.Name+" (no_moves)"), 1)
}

// losing is a connection that breaks in place of the first news of a match, if none has yet.
type losing struct {
	net.Conn
	lost *atomic.Bool
}

func (c losing) Read(buffer []byte) (int, error) {
	n, err := c.Conn.Read(buffer)
	if bytes.Contains(buffer[:n], []byte(`{"type":"match"`)) && !c.lost.Swap(true) {
		return 0, io.ErrUnexpectedEOF
	}
	return n, err
}

func TestAMatchWhoseStartWasNotHeardOfIsFoundAndNotStartedAgain(t *testing.T) {
	t.Parallel()
	site := New(t)
	host := site.Nodes[1].Guest()
	invite := host.Do(protocol.Request{Type: protocol.RequestSeek, Game: Nim(1), First: protocol.FirstThem, Private: true})
	for _, target := range []sitebot.Target{easyWin, {SeekID: invite.SeekID}} {
		cfg, lost := sitebot.Config{Client: site.Nodes[0].Client(""), Target: target}, new(atomic.Bool)
		cfg.Client.Dial = func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := site.Nodes[0].Dial(ctx, network, address)
			return losing{conn, lost}, err
		}
		bot := launch(site, cfg, proctest.PlayFirst)
		check.OK(t, bot.wait())
		check.Equal(t, []any{lost.Load(), bot.count("Won against"), site.Nodes[1].Open(cfg.Client.Token).Hello.MatchIDs}, []any{true, 1, []string{}})
	}
}

func TestAFaultResignsTheMatch(t *testing.T) {
	t.Parallel()
	site, file := New(t), filepath.Join(t.TempDir(), "token")
	err := launch(site, sitebot.Config{TokenFile: file, Target: easyWin}, "echo a-2; cat").wait()
	check.Contains(t, err.Error(), `The program forfeits the match at heaps 1. It played "a-2".`)
	player := owner(site, file)
	site.Eventually("it is in the history", func() bool { return len(player.History()) == 1 })
	check.Equal(t, Ending(player.History()[0]), "resign Perfect bot")
}

func TestARoomOfProgramsPlaysARoundRobin(t *testing.T) {
	t.Parallel()
	site := New(t, WithLimits)
	leader := site.Nodes[1].Guest()
	room, err := leader.CreateRoom(t.Context(), protocol.RoomRequest{})
	check.OK(t, err)
	var bots []*running
	for i, script := range []string{proctest.PlayFirst, proctest.PlayFirst, "exit 1"} {
		cfg := sitebot.Config{Name: fmt.Sprint("P", i), TokenFile: filepath.Join(t.TempDir(), "token"), Target: sitebot.Target{Room: room.Code}}
		bots = append(bots, launch(site, cfg, script))
		site.Eventually("it is in", func() bool { return bots[i].count("is in the room") == 1 })
	}
	contest, err := leader.StartContest(t.Context(), room.ID, protocol.ContestRequest{Format: protocol.RoundRobin, Game: Nim(2, 2), BreakMS: new(int64(0))})
	check.OK(t, err)
	for i, line := range []string{"Rank: 1. Points: 3.", "Rank: 1. Points: 3.", "Rank: 3. Points: 0."} {
		site.Eventually("it has heard of the end", func() bool { return bots[i].count("Contest 1 is over. "+line) == 1 })
	}
	check.Equal(t, []int{bots[0].count("Won against"), bots[2].count("It ended (exit status 1)")}, []int{3, 4})

	contest, err = leader.Contest(t.Context(), room.ID, contest.ID)
	check.OK(t, err)
	duels, err := leader.Duels(t.Context(), room.ID, contest.ID)
	check.OK(t, err)
	entrants := *Get[protocol.Room](leader, "/rooms/"+room.ID).Entrants
	marks := []bool{contest.Standings[0].Program, entrants[0].Program, leader.Match(duels[0].MatchIDs[0]).Players[0].Program}
	check.Equal(t, marks, []bool{true, true, true})

	leader.Calls(http.MethodDelete, "/rooms/"+room.ID+"/entrants/"+entrants[0].ID, nil, "")
	check.Contains(t, bots[0].wait().Error(), "no longer in it")
}

func TestTargets(t *testing.T) {
	for text, want := range map[string]sitebot.Target{
		"Perfect":                              {Level: "perfect"},
		"http://Nim.test:8080/i/abc":           {Site: "http://nim.test:8080", SeekID: "abc"},
		"https://nim.test/i/abc/?from=/r/x#up": {Site: "https://nim.test", SeekID: "abc"},
		"https://nim.test/r/K7M-2QX/projector": {Site: "https://nim.test", Room: "K7M-2QX"},
		"":                                     {},
		"nim.test/i/abc":                       {},
		"https://nim.test/i/":                  {},
		"https://nim.test/m/abc":               {},
	} {
		got, err := sitebot.ParseTarget(text)
		check.Equal(t, got, want)
		check.Equal(t, err != nil, want.Level+want.Site == "")
	}
}
