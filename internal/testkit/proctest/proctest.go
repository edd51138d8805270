// Package proctest builds the nimhall program and runs it as real processes on loopback, for tests and load.
package proctest

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Owner is whom a process ends with: a test, or a run of the load generator.
type Owner interface {
	Helper()
	Fatal(args ...any)
	Fatalf(format string, args ...any)
	TempDir() string
	Cleanup(func())
}

// Build compiles the main package at an import path, with extra flags for go build, and returns the program's file.
func Build(t Owner, pkg string, flags ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), filepath.Base(pkg))
	// The caller may be in the tools' module, which does not have the program's dependencies.
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/nimhall/nimhall").Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	args := append([]string{"build", "-C", strings.TrimSpace(string(root)), "-buildvcs=false", "-o", program}, flags...)
	if output, err := exec.Command("go", append(args, pkg)...).CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, output)
	}
	return program
}

// Nimhall is the import path of the program.
const Nimhall = "github.com/nimhall/nimhall/cmd/nimhall"

// Server is a "nimhall serve" process. It ends with its owner.
type Server struct {
	// URL is what it printed.
	URL string

	t       Owner
	command []string
	process *exec.Cmd
	log     bytes.Buffer
}

// Serve returns a server that has printed its URL.
func Serve(t Owner, program string, args ...string) *Server {
	t.Helper()
	s := &Server{t: t, command: append([]string{program, "serve"}, args...)}
	t.Cleanup(func() { s.Stop(os.Kill) })
	if !s.Start() {
		t.Fatalf("the server did not start:\n%s", s.Log())
	}
	return s
}

// Start runs a stopped server again, and reports whether it came up.
func (s *Server) Start() bool {
	s.t.Helper()
	s.process = exec.Command(s.command[0], s.command[1:]...)
	s.process.Stderr = &s.log
	output, err := s.process.StdoutPipe()
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		s.t.Fatal(err)
	}
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		s.Stop(os.Kill)
		return false
	}
	s.URL = strings.TrimSpace(line[strings.LastIndex(line, " "):])
	return true
}

// Running reports whether the process has been started and not stopped.
func (s *Server) Running() bool { return s.process != nil }

// Stop sends a signal, waits for the end, and returns the exit status: -1 if the signal itself ended the process.
func (s *Server) Stop(signal os.Signal) int {
	process := s.process
	if s.process = nil; process == nil {
		return -1
	}
	_ = process.Process.Signal(signal) // fails if it has ended by itself
	_ = process.Wait()                 // the status says how
	return process.ProcessState.ExitCode()
}

// Log returns the standard error of all its runs. The server must be stopped.
func (s *Server) Log() string { return s.log.String() }
