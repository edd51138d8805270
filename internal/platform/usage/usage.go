// Package usage counts how much the site is used on each day, by UTC. The counts name nobody.
//
// Each shard has one record, a list of amounts. Counting appends to it in the commit that makes the counted change, so it
// takes no round trip, contends with nothing, and happens as often as that change: once.
package usage

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// Key is that of the record in each shard.
const Key = "use"

const (
	// KeptDays is how many days are kept, today among them.
	KeptDays = 366
	// sumInterval is how often a node replaces the amounts by their sums.
	sumInterval = 10 * time.Minute
	dayLength   = 24 * time.Hour
)

// Kind is what is counted. The numbers are stored.
type Kind byte

// The kinds.
const (
	Players Kind = iota // who had a socket, each once a day
	Matches             // that ended with a result
	Rooms               // that were opened
	Lessons             // that were finished
	kinds
)

// Day counts from 1 January 1970.
type Day uint16

// DayOf returns the day of a moment.
func DayOf(wall time.Time) Day { return Day(wall.Sub(time.Unix(0, 0)) / dayLength) }

// String returns the date, as 2006-01-02.
func (d Day) String() string {
	return time.Unix(0, 0).Add(time.Duration(d) * dayLength).UTC().Format(time.DateOnly)
}

// Counts are those of one day, by kind.
type Counts [kinds]int

// Count adds one. The write must depend on a record that it changes, and by which a second attempt knows not to count.
func Count(write *store.Write, kind Kind, wall time.Time) {
	write.Append(Key, appendAmount(nil, DayOf(wall), kind, 1))
}

// An amount is two bytes of day, one of kind, and a varint.
const amountHead = 3

func appendAmount(record []byte, day Day, kind Kind, amount int) []byte {
	return binary.AppendUvarint(append(binary.BigEndian.AppendUint16(record, uint16(day)), byte(kind)), uint64(amount))
}

func decode(record []byte) (map[Day]Counts, error) {
	days := map[Day]Counts{}
	for len(record) > 0 {
		amount, size := binary.Uvarint(record[min(amountHead, len(record)):])
		if size <= 0 || Kind(record[2]) >= kinds {
			return nil, store.Damaged(Key, errors.New("it is no list of amounts"))
		}
		day := Day(binary.BigEndian.Uint16(record))
		counts := days[day]
		counts[record[2]] += int(amount)
		days[day], record = counts, record[amountHead+size:]
	}
	return days, nil
}

// Ledger is one node's access to the counts.
type Ledger struct {
	Store  store.Store
	Clock  *siteclock.Clock
	Faults *fault.Reporter
}

// Latest returns the whole site's counts for so many days, of which today is the last, and the first of those days.
func (l Ledger) Latest(ctx context.Context, days int) (first Day, sums []Counts, err error) {
	var shards [store.Site]map[Day]Counts
	var reads errgroup.Group
	for shard := range store.Site {
		reads.Go(func() (err error) {
			shards[shard], _, err = l.read(ctx, shard)
			return err
		})
	}
	if err := reads.Wait(); err != nil {
		return 0, nil, err
	}
	first, sums = DayOf(l.Clock.Wall())+1-Day(days), make([]Counts, days)
	for _, shard := range shards {
		for i := range sums {
			for kind, count := range shard[first+Day(i)] {
				sums[i][kind] += count
			}
		}
	}
	return first, sums, nil
}

// read reports a damaged record, which then counts as empty.
func (l Ledger) read(ctx context.Context, shard store.Shard) (map[Day]Counts, store.Record, error) {
	records, err := l.Store.Get(ctx, shard, Key)
	if err != nil {
		return nil, store.Record{}, err
	}
	days, err := decode(records[0].Value)
	if err != nil {
		l.Faults.Report("use", fmt.Sprint(shard), err)
		return nil, store.Record{}, nil
	}
	return days, records[0], nil
}

// Run keeps the records short until ctx ends.
func (l Ledger) Run(ctx context.Context) {
	task.Every(ctx, sumInterval, nil, func() {
		for shard := range store.Site {
			l.Faults.Contain("use", fmt.Sprint(shard), func() error { return l.sum(ctx, shard) })
		}
	})
}

// sum leaves one amount for each kind and each day that is kept. If something is counted meanwhile, it waits for next time.
func (l Ledger) sum(ctx context.Context, shard store.Shard) error {
	days, stored, err := l.read(ctx, shard)
	var summed []byte
	for day, counts := range days {
		for kind, count := range counts {
			if count > 0 && day+KeptDays > DayOf(l.Clock.Wall()) {
				summed = appendAmount(summed, day, Kind(kind), count)
			}
		}
	}
	if err != nil || len(summed) == len(stored.Value) {
		return err
	}
	var write store.Write
	if write.If(Key, stored.Revision); len(summed) > 0 {
		write.Put(Key, summed)
	} else {
		write.Delete(Key)
	}
	if _, err := l.Store.Commit(ctx, shard, &write); !errors.Is(err, store.ErrConflict) {
		return err
	}
	return nil
}
