package faults

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

const leaverName = "Zenobia"

// traces returns the keys that have a player's id, or whose key or content has their name in either case.
func traces(redis *redistest.Server, player *Tab) (keys []string) {
	for key, content := range redis.Contents() {
		if strings.Contains(key, player.ID) || strings.Contains(strings.ToLower(key+content), strings.ToLower(player.Name)) {
			keys = append(keys, key)
		}
	}
	return keys
}

func deleteAccount(player *Tab) {
	player.Must(http.MethodDelete, "/account", protocol.Confirmation{Password: Password}, nil)
}

func awaitNoTraces(t *testing.T, redis *redistest.Server, player *Tab) {
	t.Helper()
	Eventually(t, func() error {
		keys := traces(redis, player)
		return Unless(len(keys) == 0, "the deleted player is still in %q", keys)
	})
}

func TestADeletedNameLeavesAbortedMatches(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	node := serveOn(t, redis.URL())
	leaver, bo := node.Account(leaverName), node.Guest("Bo")
	aborted := []string{
		Start(leaver, bo, Invite(Nim(3, 5), Clock(time.Second))),
		leaver.Do(PlayBot("beginner", Nim(3, 5), Clock(time.Second))).MatchID,
	}
	for _, id := range aborted {
		check.Equal(t, leaver.Sees(id, Over).Result.Reason, protocol.Aborted)
	}

	deleteAccount(leaver)
	awaitNoTraces(t, redis, leaver)
	for _, id := range aborted {
		check.Equal(t, bo.Match(id).Players[0].Name, "Former player")
	}
}

func TestADeletedNameLeavesAMatchThatStartsMeanwhile(t *testing.T) {
	t.Parallel()
	for name, offer := range map[string]func(leaver, bo *Tab) (acceptance protocol.Request){
		"an invite": func(leaver, _ *Tab) protocol.Request { return Accept(leaver.Do(Invite(Nim(3, 5), nil)).SeekID) },
		"a rated rematch, with a rating graph": func(leaver, bo *Tab) protocol.Request {
			past := leaver.LoseSet(Pair(leaver, bo, Rated)).ID
			leaver.Do(Rematch(past))
			return Rematch(past)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for attempt := 1; !deletesDuringStart(t, offer); attempt++ {
				if attempt == 3 {
					t.Fatal("the commit that starts the match was never held")
				}
			}
		})
	}
}

// deletesDuringStart returns false if the acceptance is answered with no commit to hold. That happens when the machine
// stalls for so long that a call to the store fails, or that the other node starts the match.
func deletesDuringStart(t *testing.T, offer func(leaver, bo *Tab) protocol.Request) bool {
	redis := newRedis(t)
	node := serveOn(t, redis.URL())
	slow, link := serveLinked(t, redis)
	// A guest's deletion has no password to check, so it is quick enough to overtake the match.
	leaver, bo := node.Guest(leaverName), slow.Guest("Bo")
	acceptance := offer(leaver, bo)

	holding, release := link.Hold(func(c redistest.Command) bool {
		return c.IsCommit() && c.Mentions(":k:match/") && c.Mentions(leaverName)
	})
	defer release()
	accepted, answered := bo.Send(acceptance), make(chan error, 1)
	go func() {
		_, err := accepted()
		answered <- err
	}()
	select {
	case <-holding:
	case err := <-answered:
		t.Logf("the acceptance was answered first, with the error %v", err)
		return false
	}
	deleteAccount(leaver)
	// An erasure may go ahead, or wait for the match.
	waitUpTo(5*time.Second, func() bool {
		return !slices.ContainsFunc(traces(redis, leaver), func(key string) bool { return strings.Contains(key, leaver.ID) })
	})
	release()
	<-answered                  // the match may start or not
	time.Sleep(4 * time.Second) // a start that was left undone is taken up after 2 s

	awaitNoTraces(t, redis, leaver)
	Eventually(t, func() error {
		return Unless(len(bo.On(node).Hello.MatchIDs) == 0, "Bo is left in a match against nobody")
	})
	return true
}

// The set still runs to its end, and its rating must not bring back a graph or a profile.
func TestADeletedNameLeavesAHalfPlayedSet(t *testing.T) {
	t.Parallel()
	redis := newRedis(t)
	node := serveOn(t, redis.URL())
	leaver, bo := node.Account(leaverName), node.Guest("Bo")
	first := Pair(leaver, bo, Rated)
	leaver.Do(Say(first.ID, "good_luck"))

	deleteAccount(leaver)
	Eventually(t, func() error { return Unless(len(bo.Profile(bo.ID).Graph) == 1, "Bo has no rating from the set") })
	awaitNoTraces(t, redis, leaver)
}
