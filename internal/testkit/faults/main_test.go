package faults

import (
	"flag"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

var onReleased = flag.Bool("faults.released", false, "test the released program in place of the current one")

// program is the one under test. released writes the data of format 1.
var program, released string

func TestMain(m *testing.M) {
	Main(m, func(built Programs) {
		program, released = built.Current, built.Released
		if *onReleased {
			program = released
		}
	})
}

func newRedis(t *testing.T) *redistest.Server { return redistest.Start(t, redistest.Options{}) }

func serveOn(t *testing.T, redisURL string) *Node {
	t.Helper()
	return Serve(t, program, "--redis", redisURL, Unlimited)
}

// serveLinked returns a node whose traffic with Redis passes a link.
func serveLinked(t *testing.T, redis *redistest.Server) (*Node, *redistest.Link) {
	t.Helper()
	link := redis.NewLink(t)
	return serveOn(t, link.URL), link
}

// awaitHold waits until a link holds a command.
func awaitHold(t *testing.T, holding <-chan struct{}) {
	t.Helper()
	select {
	case <-holding:
	case <-time.After(Patience):
		t.Fatal("the command that was to be held never came")
	}
}

// waitUpTo gives something that need not happen the time to.
func waitUpTo(limit time.Duration, happened func() bool) {
	for start := time.Now(); !happened() && time.Since(start) < limit; {
		time.Sleep(20 * time.Millisecond)
	}
}
