//go:build unix

package child

import (
	"bufio"
	"cmp"
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"github.com/kballard/go-shellquote"
)

// Split divides a command line into words as a shell would. It expands nothing.
func Split(line string) ([]string, error) { return shellquote.Split(line) }

// tree is this process's side of a keeper, which is described in keeper_unix.go.
type tree struct {
	keeper          *exec.Cmd
	orders, reports *os.File
	lines           *bufio.Reader
}

func startTree(cmd *exec.Cmd) (*tree, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	theirOrders, orders, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	reports, theirReports, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, orders.Close(), theirOrders.Close())
	}
	cmd.Path, cmd.Args = self, append([]string{keeperName, cmd.Path}, cmd.Args...)
	cmd.ExtraFiles = []*os.File{theirOrders, theirReports}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // out of reach of whatever ends this process's group
	err = cmd.Start()
	_, _ = theirOrders.Close(), theirReports.Close()
	if err != nil {
		return nil, errors.Join(err, orders.Close(), reports.Close())
	}
	t := &tree{keeper: cmd, orders: orders, reports: reports, lines: bufio.NewReader(reports)}
	if report := t.nextReport(); report != reportStarted {
		t.wait()
		return nil, errors.New(report)
	}
	return t, nil
}

func (t *tree) nextReport() string {
	line, _ := t.lines.ReadString('\n')
	return cmp.Or(strings.TrimSpace(line), "the process that watched over it was killed")
}

func (t *tree) resume() { _, _ = t.orders.Write([]byte{0}) } // which fails only if all has ended
func (t *tree) stop()   { _ = t.orders.Close() }

func (t *tree) wait() string {
	ending := t.nextReport()
	_ = t.keeper.Wait() // its own status says nothing
	_, _ = t.orders.Close(), t.reports.Close()
	return ending
}
