package proctest

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Nimhall is the import path of the program.
const Nimhall = "github.com/nimhall/nimhall/cmd/nimhall"

// released is the commit that stored data must stay compatible with. scripts/need.sh names it too.
const released = "b286cef9ea611b7814608d09c8c865ee540e81b0"

// Build compiles the main package at an import path, with extra flags for go build, and returns the program's file.
func Build(t Owner, pkg string, flags ...string) string {
	t.Helper()
	return buildIn(t, repository(t), pkg, flags...)
}

// BuildReleased compiles the released program from the repository's history, and returns its file.
func BuildReleased(t Owner) string {
	t.Helper()
	return buildIn(t, releasedSource(t), Nimhall)
}

func buildIn(t Owner, module, pkg string, flags ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), filepath.Base(pkg))
	args := append([]string{"build", "-C", module, "-buildvcs=false", "-o", program}, flags...)
	output(t, exec.Command("go", append(args, pkg)...))
	return program
}

// repository asks Go, since the caller may be in the tools' module, which does not have the program's dependencies.
func repository(t Owner) string {
	t.Helper()
	return strings.TrimSpace(string(output(t, exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/nimhall/nimhall"))))
}

// releasedSource returns a folder with the release's files. Its path stays the same, so Go's build cache serves it.
func releasedSource(t Owner) string {
	t.Helper()
	root := repository(t)
	if err := exec.Command("git", "-C", root, "cat-file", "-e", released+"^{commit}").Run(); err != nil {
		t.Fatalf("the released commit %s is not in this clone (%v): run git fetch --unshallow", released, err)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	source := filepath.Join(cache, "nimhall", "source-"+released)
	if exists(source) {
		return source
	}
	if err := os.MkdirAll(filepath.Dir(source), 0o700); err != nil {
		t.Fatal(err)
	}
	partial, err := os.MkdirTemp(filepath.Dir(source), "partial-")
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(partial)
	unpack := exec.Command("tar", "-x", "-C", partial)
	unpack.Stdin = bytes.NewReader(output(t, exec.Command("git", "-C", root, "archive", released)))
	output(t, unpack)
	// The tests of another package may have got there first.
	if err := os.Rename(partial, source); err != nil && !exists(source) {
		t.Fatal(err)
	}
	return source
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// output runs a command that must succeed.
func output(t Owner, command *exec.Cmd) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &complaints)
	}
	return printed
}

// Run runs one of a program's commands, which must succeed, and returns what it printed.
func Run(t Owner, program string, args ...string) string {
	t.Helper()
	return string(output(t, exec.Command(program, args...)))
}
