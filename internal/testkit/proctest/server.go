package proctest

import (
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// startLimit turns a server that never prints its URL into a failure with a log.
const startLimit = 2 * time.Minute

// Server is a "nimhall serve" process. It ends with its owner, even if a signal has suspended it.
type Server struct {
	// URL is what it printed.
	URL string

	t       Owner
	command []string
	log     transcript
	run     *run // nil while it is stopped
}

// run is one life of the process.
type run struct {
	*exec.Cmd
	printed transcript
	ended   chan struct{}
}

// Serve returns a server that has printed its URL.
func Serve(t Owner, program string, args ...string) *Server {
	t.Helper()
	s := Launch(t, program, args...)
	if !s.AwaitURL() {
		t.Fatalf("the server did not start:\n%s", s.Log())
	}
	return s
}

// Launch starts a server, and does not wait for it.
func Launch(t Owner, program string, args ...string) *Server {
	t.Helper()
	s := &Server{t: t, command: append([]string{program, "serve"}, args...)}
	t.Cleanup(func() { s.Stop(os.Kill) })
	s.launch()
	return s
}

// Start runs a stopped server again, and reports whether it came up.
func (s *Server) Start() bool {
	s.t.Helper()
	s.launch()
	return s.AwaitURL()
}

func (s *Server) launch() {
	s.t.Helper()
	r := &run{Cmd: exec.Command(s.command[0], s.command[1:]...), ended: make(chan struct{})}
	r.Stdout, r.Stderr = &r.printed, &s.log
	if err := r.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.run = r
	go func() {
		defer close(r.ended)
		_ = r.Wait() // the status says how it ended
	}()
}

// AwaitURL waits until a launched server prints its URL. If it never does, the server is stopped.
func (s *Server) AwaitURL() bool {
	for start := time.Now(); time.Since(start) < startLimit; time.Sleep(time.Millisecond) {
		exited := s.Exited()
		if line, _, whole := strings.Cut(s.run.printed.String(), "\n"); whole {
			s.URL = line[strings.LastIndex(line, " ")+1:]
			return true
		}
		if exited {
			break
		}
	}
	s.Stop(os.Kill)
	return false
}

// Running reports whether the process has been started and not stopped.
func (s *Server) Running() bool { return s.run != nil }

// Exited reports whether a server that was not stopped has ended by itself. [Server.Stop] then gives its status.
func (s *Server) Exited() bool {
	select {
	case <-s.run.ended:
		return true
	default:
		return false
	}
}

// PID returns the id of the running process.
func (s *Server) PID() int { return s.run.Process.Pid }

// Signal sends a signal that the process survives, such as SIGSTOP or SIGCONT.
func (s *Server) Signal(signal os.Signal) {
	s.t.Helper()
	if err := s.run.Process.Signal(signal); err != nil {
		s.t.Fatalf("%v: %v\n%s", signal, err, s.Log())
	}
}

// Stop sends a signal, waits for the end, and returns the exit status: -1 if the signal itself ended the process.
// A suspended process heeds only os.Kill.
func (s *Server) Stop(signal os.Signal) int {
	r := s.run
	if s.run = nil; r == nil {
		return -1
	}
	_ = r.Process.Signal(signal) // fails if it has ended by itself
	<-r.ended
	return r.ProcessState.ExitCode()
}

// Log returns the standard error of all its runs so far.
func (s *Server) Log() string { return s.log.String() }

// transcript is output that can be read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(more []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(more)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
