package upgrades

import (
	"sync"
	"testing"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

var programs Programs

func TestMain(m *testing.M) { Main(m, func(built Programs) { programs = built }) }

// What the log says at the two ends of a migration.
const (
	migrationBegins = "upgrading the stored data"
	migrationEnds   = "the stored data is upgraded"
)

var formatKey = redistest.RecordKey(redistest.SiteShard, "format")

func newRedis(t *testing.T) *redistest.Server { return redistest.Start(t, redistest.Options{}) }

// Each of these returns the flag for an empty store.

func inFolder(t *testing.T) string { return "--data=" + t.TempDir() }
func inRedis(t *testing.T) string  { return "--redis=" + newRedis(t).URL() }

func serveReleased(t *testing.T, store string) *Node {
	t.Helper()
	return Serve(t, programs.Released, store, Unlimited)
}

func serveCurrent(t *testing.T, store string) *Node {
	t.Helper()
	return Serve(t, programs.Current, store, Unlimited)
}

func launchCurrent(t *testing.T, store string) *Node {
	t.Helper()
	return Launch(t, programs.Current, store, Unlimited)
}

// inParallel runs so many copies of some work, and ends the test if one has failed.
func inParallel(t *testing.T, copies int, work func(i int)) {
	t.Helper()
	var working sync.WaitGroup
	for i := range copies {
		working.Go(func() { work(i) })
	}
	if working.Wait(); t.Failed() {
		t.FailNow()
	}
}
