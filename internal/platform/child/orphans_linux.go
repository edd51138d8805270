package child

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func commandAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// adoptOrphans makes this process the parent of every descendant that loses its own, even one that has left the group. If
// the system refuses, the group is all that can be reached.
func adoptOrphans() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// killOrphans goes on until none is left, since each that dies may leave others.
func killOrphans() {
	for deadline := time.Now().Add(stopWait); time.Now().Before(deadline); {
		ended, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if errors.Is(err, syscall.ECHILD) {
			return
		} else if ended > 0 {
			continue
		}
		for _, pid := range children() {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
		time.Sleep(time.Millisecond)
	}
}

func children() (pids []int) {
	entries, _ := os.ReadDir("/proc")
	parentLine := fmt.Appendf(nil, "\nPPid:\t%d\n", os.Getpid())
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if status, _ := os.ReadFile("/proc/" + entry.Name() + "/status"); bytes.Contains(status, parentLine) {
			pids = append(pids, pid)
		}
	}
	return pids
}
