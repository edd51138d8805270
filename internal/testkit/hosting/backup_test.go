package hosting

import (
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

// A pair has the second match of a rated set running, and the ids of all the matches that it has begun.
type pair struct {
	ada, bo  *Tab
	set      [2]string
	matchIDs []string
}

// duringPlay calls backUp while pairs end rated sets and play match after match.
func duringPlay(t *testing.T, node *Node, backUp func()) []*pair {
	pairs := make([]*pair, 4)
	for i := range pairs {
		p := &pair{ada: node.Guest("Ada"), bo: node.Guest("Bo")}
		p.set = Pair(p.ada, p.bo, Rated).Set.MatchIDs
		p.ada.Do(Resign(p.set[0]))
		p.matchIDs, pairs[i] = slices.Clone(p.set[:]), p
	}
	for _, p := range pairs {
		p.ada.Sees(p.set[1], Any)
	}
	var playing sync.WaitGroup
	var played atomic.Int64
	var saved atomic.Bool
	defer playing.Wait()
	defer saved.Store(true)
	for i, p := range pairs {
		playing.Go(func() {
			for round := 0; !saved.Load(); round++ {
				if round == 2*i {
					p.ada.Do(Resign(p.set[1]))
				}
				p.matchIDs = append(p.matchIDs, play(p.ada, p.bo))
				played.Add(1)
			}
		})
	}
	Eventually(t, func() error { return Unless(played.Load() >= 10, "too few matches have been played") })
	backUp()
	return pairs
}

// checkAgreement waits for each history, profile and rating of a restored site to agree with its matches.
func checkAgreement(t *testing.T, node *Node, pairs []*pair) {
	site, finished := node.Visitor(), 0
	for _, p := range pairs {
		var over []string
		for _, id := range p.matchIDs {
			var match protocol.Match
			if site.Call(http.MethodGet, "/matches/"+id, nil, &match) == nil && Over(match) {
				over = append(over, id)
			}
		}
		finished += len(over)
		slices.Sort(over)
		for _, tab := range []*Tab{p.ada, p.bo} {
			Eventually(t, func() error {
				profile, history, results := site.Profile(tab.ID), historyOf(site, tab.ID), 0
				for _, variant := range profile.Variants {
					results += variant.Wins + variant.Losses
				}
				second, rating := site.Match(p.set[1]), 0
				if Over(second) {
					rating = -1
				}
				if second.Set.Changes != nil {
					rating = second.Set.Changes[tab.SeatIn(second)].After
				}
				if profile.Rating != nil && profile.Rating.Sets > 0 {
					rating -= profile.Rating.Value
				}
				return Unless(slices.Equal(history, over) && results == len(over) && rating == 0,
					"%d matches are over, the history has %d, the profile %d, and the rating is off by %d", len(over), len(history), results, rating)
			})
		}
	}
	check.Equal(t, finished >= 10, true)
}

func historyOf(site Caller, playerID string) (ids []string) {
	for cursor := new(""); cursor != nil; {
		var page protocol.MatchList
		site.Must(http.MethodGet, "/players/"+playerID+"/matches?cursor="+*cursor, nil, &page)
		for _, match := range page.Matches {
			ids = append(ids, match.ID)
		}
		cursor = page.Next
	}
	slices.Sort(ids)
	return ids
}

func TestABackupOfTheEmbeddedStoreDuringPlayRestoresWhole(t *testing.T) {
	t.Parallel()
	folder := shortTempDir(t)
	data, backups := filepath.Join(folder, "nimhall-data"), filepath.Join(folder, "backups")
	node := Serve(t, program, "--data", data, "--backup-dir", backups, "--backup-every", "1s", "--backup-keep", "2", Unlimited)
	pairs := duringPlay(t, node, func() { shell(t, folder, procedure(t, "Backing up the embedded store")) })
	check.Contains(t, shell(t, folder, "nimhall player close "+pairs[0].bo.ID), `Closed "Bo"`)
	check.Equal(t, protocol.CodeOf(pairs[0].bo.Call(http.MethodGet, "/session", nil, nil)), protocol.Unauthorized)
	Eventually(t, func() error { return Unless(node.Logged("saved a backup") > 2, "too few backups have been taken") })
	check.Equal(t, node.Metric("nimhall_backup_timestamp_seconds") > 0, true)
	node.Stop(os.Interrupt)
	kept, err := filepath.Glob(filepath.Join(backups, "*"))
	check.OK(t, err)
	check.Equal(t, len(kept), 2)
	shell(t, t.TempDir(), "nimhall restore "+kept[1])

	shell(t, folder, procedure(t, "Restoring"))
	checkAgreement(t, Serve(t, program, "--data", data, Unlimited), pairs)
}

// shortTempDir has no test's name in it, which would make the path of a socket too long.
func shortTempDir(t *testing.T) string {
	folder, err := os.MkdirTemp("", "nim") //nolint:usetesting // see above
	check.OK(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

func TestABackupOfRedisDuringPlayRestoresWhole(t *testing.T) {
	t.Parallel()
	folder, redis := t.TempDir(), redistest.Start(t, redistest.Options{Durable: true})
	node := serveOn(t, redis.URL())
	_, port, _ := net.SplitHostPort(redistest.FreeAddr(t))
	commands := strings.ReplaceAll(procedure(t, "Backing up Redis"), "6390", port)
	// The second Redis is a daemon, which must not outlive a failure.
	commands = "trap 'redis-cli -p " + port + " SHUTDOWN NOSAVE 2>/dev/null || true' EXIT\n" + commands
	pairs := duringPlay(t, node, func() { shell(t, folder, commands, "NIMHALL_REDIS="+redis.URL()) })
	node.Stop(os.Kill)

	shell(t, folder, procedure(t, "Restoring"), "NIMHALL_REDIS="+redis.URL())
	redis.Restart()
	checkAgreement(t, serveOn(t, redis.URL()), pairs)
}
