// Package blackbox lets a test use the real program as a visitor does: through HTTP and raw sockets, with no retries
// and no reconnections, so that the test sees every refusal and every event. It shares no code with the server.
package blackbox

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/proctest"
)

// Programs are the files of the two programs that a test can run.
type Programs struct{ Current, Released string }

// Main builds the programs once, hands them to use, and runs a package's tests.
func Main(m *testing.M, use func(Programs)) {
	owner := new(suite)
	defer owner.end()
	// The tests mostly wait, so more of them run at once than there are cores. The command line can say otherwise.
	owner.check(flag.Set("test.parallel", "10"))
	flag.Parse()
	use(Programs{proctest.Build(owner, proctest.Nimhall), proctest.BuildReleased(owner)})
	// The nodes inherit this, so that a backlog of work is one on any machine.
	owner.check(os.Setenv("GOMAXPROCS", fmt.Sprint(Cores)))
	m.Run()
}

// Cores is how many cores a node may use.
const Cores = 2

// suite is the [proctest.Owner] of what outlasts single tests.
type suite struct{ cleanups []func() }

func (s *suite) Helper()                           {}
func (s *suite) Cleanup(cleanup func())            { s.cleanups = append(s.cleanups, cleanup) }
func (s *suite) Fatalf(format string, args ...any) { s.Fatal(fmt.Sprintf(format, args...)) }

func (s *suite) Fatal(args ...any) {
	fmt.Fprintln(os.Stderr, args...)
	s.end()
	os.Exit(1)
}

func (s *suite) TempDir() string {
	folder, err := os.MkdirTemp("", "nimhall-test-")
	s.check(err)
	s.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

func (s *suite) check(err error) {
	if err != nil {
		s.Fatal(err)
	}
}

func (s *suite) end() {
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
}
