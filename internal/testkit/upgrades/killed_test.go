package upgrades

import (
	"fmt"
	"os"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
)

func TestAMigrationSurvivesBeingKilled(t *testing.T) {
	t.Parallel()
	t.Run("embedded", func(t *testing.T) {
		t.Parallel()
		store := inFolder(t)
		site := leaveSite(t, store, 2000)
		killMigrations(t, store)
		site.requireWhole(serveCurrent(t, store))
	})
	t.Run("Redis", func(t *testing.T) {
		t.Parallel()
		redis := newRedis(t)
		site := leaveSite(t, "--redis="+redis.URL(), 200)
		link := redis.NewLink(t)
		link.Delay(30 * time.Millisecond)
		killMigrations(t, "--redis="+link.URL)
		site.requireWhole(serveCurrent(t, "--redis="+redis.URL()))
	})
}

// leaveSite has the released program store a site with so many more finished matches, and stop.
func leaveSite(t *testing.T, store string, matches int) *site {
	const players = 20
	old := serveReleased(t, store)
	var veterans []*Tab
	for i := range players {
		veterans = append(veterans, old.Guest(fmt.Sprint("Veteran ", i)))
	}
	inParallel(t, players, func(i int) {
		for range matches / players {
			veterans[i].Do(Resign(veterans[i].Do(PlayBot("beginner", Nim(), nil)).MatchID))
		}
	})
	site := newSite(t, old, veterans...)
	site.beginPause()
	old.Stop(os.Kill)
	return site
}

// killMigrations kills one run after another, each later in its migration than the last, or until one gets through.
func killMigrations(t *testing.T, store string) {
	interrupted := 0
	for _, ms := range []time.Duration{0, 20, 60, 150, 400, 1000} {
		node := launchCurrent(t, store)
		for start := time.Now(); node.Logged(migrationBegins)+node.Logged("msg=serving") == 0; time.Sleep(time.Millisecond) {
			if node.Exited() || time.Since(start) > Patience {
				t.Fatal("the node neither migrates nor serves")
			}
		}
		for start := time.Now(); time.Since(start) < ms*time.Millisecond && node.Logged(migrationEnds) == 0; {
			time.Sleep(time.Millisecond)
		}
		node.Stop(os.Kill)
		if node.Logged(migrationBegins) == 0 || node.Logged(migrationEnds) > 0 {
			break
		}
		interrupted++
	}
	if t.Logf("%d migrations were killed", interrupted); interrupted == 0 {
		t.Error("no migration was interrupted, so this proves nothing")
	}
}
