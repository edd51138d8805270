package faults

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
)

func TestAnIdleSiteSparesItsDiskAndStillChargesNobodyForAnOutage(t *testing.T) {
	t.Parallel()
	const quiet, down = 3 * time.Second, 2 * time.Second // the first is longer than a lease's and a heartbeat's interval
	folder := t.TempDir()
	node := Serve(t, program, "--data", folder, Unlimited)
	ada, bo := node.Guest("Ada"), node.Guest("Bo")
	id := Start(ada, bo, Invite(LongestGame(), Clock(time.Hour)))
	ada.Do(Move(id, 0, Crawl(0)))
	bo.Do(Move(id, 1, Crawl(1)))
	ada.Close()
	bo.Close()

	read := func() []byte {
		content, err := os.ReadFile(filepath.Join(folder, "nimhall.db"))
		check.OK(t, err)
		return content
	}
	Eventually(t, func() error {
		before := read()
		time.Sleep(quiet)
		return Unless(bytes.Equal(before, read()), "the file is written with nobody connected")
	})

	stopwatch := node.Visitor().Stopwatch(id)
	node.Stop(os.Kill)
	time.Sleep(down)
	node.Restart()
	if uncharged := stopwatch.Uncharged(node.Visitor()); uncharged < down {
		t.Errorf("the site was down for %v, and the clock ran for all but %v of that", down, uncharged)
	}
}
