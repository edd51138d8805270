package usage_test

import (
	"log/slog"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/usage"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/sitetest"
)

func TestSummingKeepsAYearOfCountsAndDamageSpoilsOneShard(t *testing.T) {
	sitetest.OnBothStores(t, func(t *testing.T, site *sitetest.Site) {
		faults, now := 0, time.Now()
		ledger := usage.Ledger{Store: site.Store, Clock: site.Nodes[0].Clock, Faults: fault.NewReporter(slog.New(slog.DiscardHandler), func(string) { faults++ })}
		var write, damage store.Write
		for range 300 {
			usage.Count(&write, usage.Matches, now.Add(-2*24*time.Hour))
			usage.Count(&write, usage.Rooms, now.Add(-usage.KeptDays*24*time.Hour))
		}
		damage.Put(usage.Key, []byte{1, 2})
		for shard, write := range []*store.Write{&write, &write, &damage} {
			_, err := site.Store.Commit(t.Context(), store.Shard(shard), write)
			check.OK(t, err)
		}
		check.OK(t, ledger.Sum(t.Context(), 0))
		summed, err := site.Store.Get(t.Context(), 0, usage.Key)
		check.OK(t, err)
		check.Equal(t, len(summed[0].Value), 5) // one amount

		first, sums, err := ledger.Latest(t.Context(), usage.KeptDays)
		check.OK(t, err)
		check.Equal(t, []any{sums[usage.DayOf(now)-2-first], sums[0], faults}, []any{usage.Counts{usage.Matches: 600}, usage.Counts{}, 1})
	})
}
