// Package child runs another program so that nothing of it is left afterwards: not what it started itself, and not if
// this process is killed. It is no sandbox.
package child

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"time"
)

// stopWait bounds the wait for a process that cannot be killed, such as one of another user.
const stopWait = 5 * time.Second

// Process is a running command with all its descendants, which end when it does.
type Process struct {
	// In and Out are the command's standard input and output.
	In  io.WriteCloser
	Out io.ReadCloser

	tree *tree
	done chan struct{}
	// ending is written before done is closed.
	ending string
}

// Start starts a command and suspends it until [Process.Resume]. So many can be checked without their competing for the
// processor. Its error says why the system would not run the command.
func Start(command []string, stderr io.Writer) (*Process, error) {
	path, err := exec.LookPath(command[0])
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	theirIn, in, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirIn.Close()
	out, theirOut, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, in.Close())
	}
	defer theirOut.Close()

	p := &Process{In: in, Out: out, done: make(chan struct{})}
	p.tree, err = startTree(&exec.Cmd{Path: path, Args: command, Stdin: theirIn, Stdout: theirOut, Stderr: stderr, WaitDelay: time.Second})
	if err != nil {
		p.closePipes()
		return nil, err
	}
	go func() {
		defer close(p.done)
		p.ending = p.tree.wait()
	}()
	return p, nil
}

// Resume lets the command run. Call it at most once.
func (p *Process) Resume() { p.tree.resume() }

// Done is closed once the command and its descendants have ended, and their standard error has been copied.
func (p *Process) Done() <-chan struct{} { return p.done }

// Stop ends whatever is still running, and says how the command ended: "exit status 1".
func (p *Process) Stop() string {
	defer p.closePipes()
	p.tree.stop()
	select {
	case <-p.done:
		return p.ending
	case <-time.After(stopWait):
		return "it could not be stopped"
	}
}

func (p *Process) closePipes() {
	_ = p.In.Close()
	_ = p.Out.Close()
}
