package upgrades

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
)

func TestTheReleasesDataOpensWhole(t *testing.T) {
	t.Parallel()
	for name, newStore := range map[string]func(*testing.T) string{"embedded": inFolder, "Redis": inRedis} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			store := newStore(t)
			old := serveReleased(t, store)
			site := newSite(t, old)
			site.beginPause()
			old.Stop(os.Kill)

			node := serveCurrent(t, store)
			site.requireWhole(node)
			node.AwaitLog(migrationEnds)
			check.Equal(t, node.Stop(syscall.SIGTERM), 0)

			old = Launch(t, programs.Released, store)
			check.Equal(t, old.AwaitURL(), false)
			check.Contains(t, old.Log(), "newer nimhall")
		})
	}
}

func TestTheReleasesBackupOpensWhole(t *testing.T) {
	t.Parallel()
	for name, move := range map[string]struct{ from, to func(*testing.T) string }{
		"from embedded into Redis": {inFolder, inRedis},
		"from Redis into embedded": {inRedis, inFolder},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			from, to, file := move.from(t), move.to(t), filepath.Join(t.TempDir(), "site.backup")
			old := serveReleased(t, from)
			site := newSite(t, old)
			site.beginPause()
			check.Equal(t, old.Stop(syscall.SIGTERM), 0)

			proctest.Run(t, programs.Released, "backup", from, file)
			proctest.Run(t, programs.Current, "restore", to, file)
			site.requireWhole(serveCurrent(t, to))
		})
	}
}
