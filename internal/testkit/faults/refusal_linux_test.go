package faults

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

// On a full disk the heartbeat's small commit can still fit into the file's free pages, where a move's does not.
func TestClocksStandWhileTheDiskIsFull(t *testing.T) {
	t.Parallel()
	const matches, full = 15, 5 * time.Second
	folder := t.TempDir()
	node := Serve(t, program, "--data", folder, Unlimited)
	players := [2]*Tab{node.Guest("Ada"), node.Guest("Bo")}
	var ids []string
	for range matches {
		ids = append(ids, Start(players[0], players[1], Invite(LongestGame(), Clock(time.Hour))))
	}
	stopwatch := players[0].Stopwatch(ids[0])

	file, err := os.Stat(filepath.Join(folder, "nimhall.db"))
	check.OK(t, err)
	lift := limitFileSize(t, node, file.Size())
	ply := playUntilRefused(t, players, ids)
	time.Sleep(full)
	readiness, _ := node.Probe("/readyz")
	lift()

	node.AwaitReadiness(http.StatusOK)
	if uncharged := stopwatch.Uncharged(node.Visitor()); uncharged < full-time.Second {
		t.Errorf("moves were refused for %v, and the clocks ran for all but %v of that", full, uncharged)
	}
	if readiness != http.StatusServiceUnavailable {
		t.Fatalf("/readyz was %d on a full disk", readiness)
	}
	players[ply%2].Insists(Move(ids[0], ply, Crawl(ply)))
	players[0].Hears("the store to be lost", Has(`"type":"status"`, `"available":false`))
	players[0].Hears("the store to be back", Has(`"type":"status"`, `"available":true`))
	node.AwaitLog("lost the store")
	check.Equal(t, node.Metric("nimhall_store_errors_total") > 0, true)
}

// limitFileSize does what prlimit --fsize does. It sets only the soft limit, so that lifting it needs no privilege.
func limitFileSize(t *testing.T, node *Node, size int64) (lift func()) {
	var before unix.Rlimit
	check.OK(t, unix.Prlimit(node.PID(), unix.RLIMIT_FSIZE, nil, &before))
	check.OK(t, unix.Prlimit(node.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(size), Max: before.Max}, nil))
	return func() { check.OK(t, unix.Prlimit(node.PID(), unix.RLIMIT_FSIZE, &before, nil)) }
}

// playUntilRefused moves in all the matches by turns until each has had a move refused, and returns the first one's ply.
func playUntilRefused(t *testing.T, players [2]*Tab, ids []string) (refusedPly int) {
	playing := slices.Clone(ids)
	for ply := 0; len(playing) > 0; ply++ {
		_ = players[0].Node.Visitor().Call(http.MethodPost, "/guests", nil, nil) // only to fill the disk sooner
		playing = slices.DeleteFunc(playing, func(id string) bool {
			code := players[ply%2].Try(Move(id, ply, Crawl(ply)))
			if code != "" && code != protocol.Unavailable {
				t.Fatalf("the move at ply %d gave %q before the disk was full", ply, code)
			}
			if id == ids[0] {
				refusedPly = ply
			}
			return code != ""
		})
	}
	return refusedPly
}
