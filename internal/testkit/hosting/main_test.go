package hosting

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

var program string

func TestMain(m *testing.M) { Main(m, func(built Programs) { program = built.Current }) }

func projectFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("../../..", name))
	check.OK(t, err)
	return string(content)
}

// procedure returns the commands that the manual prints under a heading.
func procedure(t *testing.T, heading string) (commands string) {
	t.Helper()
	_, section, _ := strings.Cut(projectFile(t, "docs/operations.md"), "# "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n#")
	for line := range strings.Lines(section) {
		if command, indented := strings.CutPrefix(line, "    "); indented {
			commands += command
		}
	}
	if commands == "" {
		t.Fatalf("the manual has no commands under %q", heading)
	}
	return commands
}

// shell runs commands that must all succeed, with the program on the PATH.
func shell(t *testing.T, folder, commands string, variables ...string) string {
	t.Helper()
	bin := t.TempDir()
	check.OK(t, os.Symlink(program, filepath.Join(bin, "nimhall")))
	sh := exec.CommandContext(t.Context(), "sh", "-ec", commands)
	sh.Dir, sh.Env = folder, append(append(os.Environ(), "PATH="+bin+":"+os.Getenv("PATH")), variables...)
	printed, err := sh.CombinedOutput()
	if err != nil || strings.Contains(string(printed), "ERR ") {
		t.Fatalf("%s\nfailed (%v):\n%s", commands, err, printed)
	}
	return string(printed)
}

func newRedis(t *testing.T) *redistest.Server { return redistest.Start(t, redistest.Options{}) }

func serveOn(t *testing.T, redisURL string) *Node {
	t.Helper()
	return Serve(t, program, "--redis", redisURL, Unlimited)
}

// play has two players on their nodes play a short match to its end.
func play(ada, bo *Tab) (id string) {
	id = Start(ada, bo, Invite(Nim(1, 2), nil))
	PlayOut(id, ada, bo)
	return id
}
