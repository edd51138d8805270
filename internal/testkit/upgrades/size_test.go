package upgrades

import (
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
)

func TestAShortFinishedMatchTakesLittleMemory(t *testing.T) {
	t.Parallel()
	const tables, matches, maxBytes = 4, 2000, 1000
	for name, play := range map[string]func(host, guest *Tab){
		"against a bot": func(host, _ *Tab) {
			PlayOut(host.Do(PlayBot("beginner", Nim(), Clock(time.Hour))).MatchID, host)
		},
		"between people": func(host, guest *Tab) {
			PlayOut(Start(host, guest, Seek(Nim(), Clock(time.Hour))), host, guest)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			redis := newRedis(t)
			node := serveCurrent(t, "--redis="+redis.URL())
			var hosts, guests [tables]*Tab
			for i := range tables {
				hosts[i], guests[i] = node.Guest("Wandering Heron"), node.Guest("Patient Badger")
				play(hosts[i], guests[i]) // Redis allocates for each kind of command when it first sees one
			}

			before := redis.UsedMemory()
			inParallel(t, tables, func(i int) {
				for range matches / tables {
					play(hosts[i], guests[i])
				}
			})
			var each int
			Eventually(t, func() error {
				each = (redis.UsedMemory() - before) / matches
				return Unless(each <= maxBytes, "a match takes %d bytes, want at most %d", each, maxBytes)
			})
			t.Logf("a match takes %d bytes", each)
		})
	}
}
