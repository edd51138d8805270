package siteclock_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/sitetest"
)

// transcript plays a script on fake time, with the clocks of two nodes, a and b, on one store. The commands are:
//
//	wait TIME
//	NODE reads SHARD      the time since the start, and what else the reading says
//	NODE commits SHARD
//	NODE hears            the changes since it was last asked
//	NODE cut | refuses SHARD | delays SHARD TIME | mended
//	format N              changes the format of the stored data
func transcript(t *testing.T, script string) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		db, err := store.OpenBolt(t.TempDir())
		check.OK(t, err)
		defer db.Close()
		running := task.NewGroup()
		defer running.Stop()
		nodes := map[string]*node{"a": start(t, db, running), "b": start(t, db, running)}
		check.Transcript(t, script, func(words []string) string {
			defer synctest.Wait()
			switch words[0] {
			case "wait":
				time.Sleep(check.Duration(t, words[1]))
			case "format":
				var write store.Write
				write.Put(store.FormatKey, []byte(words[1]))
				_, err := db.Commit(t.Context(), store.Site, &write)
				check.OK(t, err)
			default:
				return nodes[words[0]].run(t, words[1:])
			}
			return ""
		})
	})
}

type node struct {
	link  *sitetest.Link
	clock *siteclock.Clock
	began siteclock.Time

	mu    sync.Mutex
	heard []string
}

func start(t *testing.T, db store.Store, running *task.Group) *node {
	n := &node{link: sitetest.NewLink(db)}
	var err error
	n.clock, err = siteclock.Open(t.Context(), n.link, slog.New(slog.DiscardHandler))
	check.OK(t, err)
	n.began = n.clock.Peek(0).Now
	n.clock.Watch(func(change siteclock.Change) {
		switch {
		case change.Lost:
			n.hear("lost")
		case change.Back:
			n.hear("back")
		default:
			n.hear(fmt.Sprintf("shards%d", change.Shards))
		}
	})
	running.Go(func(ctx context.Context) {
		if errors.Is(n.clock.Run(ctx), siteclock.ErrFormat) {
			n.hear("ended")
		}
	})
	return n
}

func (n *node) hear(news string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.heard = append(n.heard, news)
}

func (n *node) run(t *testing.T, words []string) string {
	var shard store.Shard
	if len(words) > 1 {
		number, err := strconv.Atoi(words[1])
		check.OK(t, err)
		shard = store.Shard(number)
	}
	switch words[0] {
	case "reads":
		return n.read(t, shard)
	case "commits":
		var write store.Write
		write.Put("key", nil)
		if _, err := n.clock.Guard().Commit(t.Context(), shard, &write); errors.Is(err, store.ErrUnavailable) {
			return "unavailable"
		}
		return "stored"
	case "hears":
		n.mu.Lock()
		defer n.mu.Unlock()
		heard := strings.Join(n.heard, ", ")
		n.heard = nil
		return heard
	case "cut":
		n.link.Cut()
	case "refuses":
		n.link.Refuse(shard)
	case "delays":
		n.link.Delay(shard, check.Duration(t, words[2]))
	case "mended":
		n.link.Mend()
	}
	return ""
}

func (n *node) read(t *testing.T, shard store.Shard) string {
	at, err := n.clock.Read(t.Context(), shard)
	switch now := at.Now.Sub(n.began); {
	case err != nil:
		return "unavailable"
	case at.Stopped:
		return fmt.Sprintf("%v, stopped for %v", now, at.Hold)
	case at.Hold > 0:
		return fmt.Sprintf("%v, held for %v", now, at.Hold)
	default:
		return now.String()
	}
}

func TestTimeRunsWhileAnyNodeHasTheStore(t *testing.T) {
	transcript(t, `
		wait 10s
		a cut
		a commits 1 => unavailable
		wait 10s
		a reads 1   => unavailable
		b reads 1   => 20s
		a mended
		wait 2s
		a reads 1   => 22s
		a hears     => lost, back
		b hears
	`)
}

func TestAnOutageIsTakenOutOfTheTimeWithAHoldAfterIt(t *testing.T) {
	transcript(t, `
		wait 10s
		a cut
		b cut
		wait 1m
		a mended
		b mended
		wait 400ms
		a reads 1 => 10s, held for 3s
		b reads 2 => 10s, held for 3s
		wait 4s
		b reads 1 => 11s
	`)
}

func TestAGapOfUnderASecondIsNoOutage(t *testing.T) {
	transcript(t, `
		wait 10s
		a cut
		b cut
		wait 700ms
		a mended
		b mended
		wait 300ms
		a reads 1 => 11s
	`)
}

func TestARefusalStopsItsShardOnEveryNode(t *testing.T) {
	transcript(t, `
		wait 10s
		a refuses 1
		a commits 1 => unavailable
		a reads 1   => 10s, stopped for 3s
		wait 2s
		b reads 1   => 10s, stopped for 1s
		b reads 2   => 12s

		# Each further refusal lengthens the stop.
		a commits 1 => unavailable
		wait 2s
		b reads 1   => 10s, stopped for 1s
		b hears     => shards[1]

		a mended
		a commits 1 => stored
		wait 2s
		b reads 1   => 11s
		b reads 2   => 16s
		b hears     => shards[1]
	`)
}

func TestAStopBeginsWhenTheRefusedCallWasMade(t *testing.T) {
	transcript(t, `
		wait 10s
		a refuses 1
		a delays 1 2s
		a commits 1 => unavailable
		a reads 1   => 10s, stopped for 3s
		a reads 2   => 12s
	`)
}

func TestANodeStopsForGoodWhenTheFormatChanges(t *testing.T) {
	transcript(t, `
		format 3
		wait 400ms
		a hears     => lost, ended
		a commits 1 => unavailable
		format 2
		wait 2s
		a commits 1 => unavailable
	`)
}
