//go:build unix

package child

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// A keeper is this same executable under another name. It is the parent of one command, and ends that command's whole tree
// when its pipe of orders closes, which the system sees to however the process that started it ends.
//
// One byte on that pipe resumes the command. On the pipe of reports go two lines: "started" or why not, and how it ended.
const (
	keeperName          = "nimhall-keeper"
	ordersFD, reportsFD = 3, 4
	reportStarted       = "started"

	// termGrace lets a command such as "docker run" pass SIGTERM on to what no signal from here can reach.
	termGrace = 300 * time.Millisecond
)

// This is in init so that every executable with this package, a test's too, can be a keeper.
func init() {
	if len(os.Args) < 3 || os.Args[0] != keeperName {
		return
	}
	syscall.CloseOnExec(ordersFD)
	syscall.CloseOnExec(reportsFD)
	reports := os.NewFile(reportsFD, "reports")
	fmt.Fprintln(reports, keep(os.Args[1], os.Args[2:], os.NewFile(ordersFD, "orders"), reports))
	syscall.Exit(0) // os.Exit would take a second under the race detector
}

// keep returns the last report.
func keep(path string, args []string, orders, reports *os.File) string {
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	adoptOrphans()
	pid, err := syscall.ForkExec(path, args, &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2}, Sys: commandAttributes()})
	if err != nil {
		return whyNotStarted(err)
	}
	signalGroup := func(which syscall.Signal) { _ = syscall.Kill(-pid, which) } // the group may be empty by now
	signalGroup(syscall.SIGSTOP)
	_, _ = os.Stdin.Close(), os.Stdout.Close() // so that the other ends see when the command closes its own
	fmt.Fprintln(reports, reportStarted)

	go func() {
		for _, err := orders.Read([]byte{0}); err == nil; _, err = orders.Read([]byte{0}) {
			signalGroup(syscall.SIGCONT)
		}
		stop <- syscall.SIGTERM
	}()
	go func() {
		<-stop
		signalGroup(syscall.SIGTERM)
		signalGroup(syscall.SIGCONT)
		time.Sleep(termGrace)
		signalGroup(syscall.SIGKILL)
	}()
	ending := awaitEnd(pid)
	signalGroup(syscall.SIGKILL)
	killOrphans()
	return ending
}

func whyNotStarted(err error) string {
	switch {
	case errors.Is(err, syscall.ENOENT):
		return "the interpreter that its first line names was not found (a Windows line ending there has that effect)"
	case errors.Is(err, syscall.ENOEXEC):
		return "it is not a program for this computer, nor a script that begins with #!"
	}
	return err.Error()
}

// awaitEnd also collects the orphans that end meanwhile.
func awaitEnd(pid int) string {
	for {
		var status syscall.WaitStatus
		switch ended, err := syscall.Wait4(-1, &status, 0, nil); {
		case err != nil && !errors.Is(err, syscall.EINTR):
			return err.Error()
		case ended == pid && status.Signaled():
			return fmt.Sprint("signal: ", status.Signal())
		case ended == pid:
			return fmt.Sprint("exit status ", status.ExitStatus())
		}
	}
}
