//go:build unix

package child_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/platform/child"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
)

// ownerScript makes the test's executable a process that starts the script and waits to be killed.
const ownerScript = "CHILD_TEST_SCRIPT"

func TestMain(m *testing.M) {
	if script := os.Getenv(ownerScript); script != "" {
		if p, err := child.Start(proctest.Shell(script), io.Discard); err == nil {
			p.Resume()
			<-p.Done()
		}
		return
	}
	check.NoLeaks(m)
}

// family returns a script whose descendants ignore polite signals, a wait until they are all there, and one until they are
// all gone. They hold a named pipe open, whose reader sees its end only then.
func family(t *testing.T) (script string, started, gone func()) {
	path := filepath.Join(t.TempDir(), "alive")
	check.OK(t, syscall.Mkfifo(path, 0o600))
	detach := ""
	if runtime.GOOS == "linux" {
		detach = "setsid"
	}
	script = `trap '' TERM HUP INT; exec 3>'` + path + `'; sleep 100 & (` + detach + ` sh -c 'sleep 100 & echo >&3; wait' &); `
	var alive *os.File
	started = func() {
		var err error
		alive, err = os.Open(path)
		check.OK(t, err)
		t.Cleanup(func() { _ = alive.Close() })
		_, err = bufio.NewReader(alive).ReadString('\n')
		check.OK(t, err)
	}
	return script, started, func() {
		began := time.Now()
		_, err := io.ReadAll(alive)
		check.OK(t, err)
		if time.Since(began) > time.Minute {
			t.Fatal("they lived until they ended by themselves")
		}
	}
}

func start(t *testing.T, script string) *child.Process {
	p, err := child.Start(proctest.Shell(script), io.Discard)
	check.OK(t, err)
	t.Cleanup(func() { p.Stop() })
	p.Resume()
	return p
}

func TestStopEndsEveryDescendant(t *testing.T) {
	t.Parallel()
	script, started, gone := family(t)
	p := start(t, script+"sleep 100")
	started()
	check.Equal(t, p.Stop(), "signal: killed")
	gone()
}

func TestDescendantsEndWithTheCommand(t *testing.T) {
	t.Parallel()
	script, started, gone := family(t)
	p := start(t, script+"read line; exit 7")
	started()
	check.OK(t, p.In.Close())
	gone()
	<-p.Done()
	check.Equal(t, p.Stop(), "exit status 7")
}

func TestDescendantsEndWhenTheOwnerIsKilled(t *testing.T) {
	t.Parallel()
	script, started, gone := family(t)
	owner := exec.Command(os.Args[0])
	owner.Env = append(os.Environ(), ownerScript+"="+script+"sleep 100")
	check.OK(t, owner.Start())
	started()
	check.OK(t, owner.Process.Kill())
	check.Contains(t, owner.Wait().Error(), "killed")
	gone()
}

func TestACommandThatCannotStartSaysWhy(t *testing.T) {
	for content, why := range map[string]string{"#!/bin/sh\r\n": "Windows line ending", "echo\n": "begins with #!"} {
		path := filepath.Join(t.TempDir(), "bot")
		check.OK(t, os.WriteFile(path, []byte(content), 0o700))
		_, err := child.Start([]string{path}, io.Discard)
		check.Contains(t, err.Error(), why)
	}
}
