package upgrade

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// atOnce is how many records are converted together, which lets them share round trips and syncs to disk.
const atOnce = 256

// conversion is one pass over a store in which some records, or all, are in format 1. Each step tells by a record's own
// shape whether it has been converted, and rewrites it only after all that follows from it has been stored.
type conversion struct {
	store  store.Store
	faults *fault.Reporter
	// now is the match time at which the site stopped.
	now siteclock.Time

	// players says of each who is stored whether they have not been closed.
	players map[string]bool
	// These are sets of ids, since a walk may visit an item twice. owners are the players whom an index is named after.
	seeks, finished, running, owners map[string]bool
	// playing are those who are in a timed match with another person. Their offers of timed rematches have lapsed.
	playing map[string]bool
}

// convertFormat1 returns how many matches it has dealt with. A damaged record is reported, and left as it is.
func convertFormat1(ctx context.Context, db store.Store, faults *fault.Reporter) (int, error) {
	c := &conversion{
		store: db, faults: faults,
		players: map[string]bool{}, seeks: map[string]bool{}, owners: map[string]bool{},
		finished: map[string]bool{}, running: map[string]bool{}, playing: map[string]bool{},
	}
	// Nothing is written during the walk, since bbolt cannot grow its file under a reader.
	if err := db.Walk(ctx, func(item store.Item) error { c.survey(item); return ctx.Err() }); err != nil {
		return 0, err
	}
	for _, step := range []struct {
		ids     map[string]bool
		convert func(context.Context, string) error
	}{
		{c.players, c.convertPlayer},
		{c.owners, c.removeLeftovers},
		{c.seeks, c.convertSeek},
		// The running matches come last, so that a pass that begins again still finds who is playing.
		{c.finished, c.convertMatch},
		{c.running, c.convertMatch},
	} {
		if err := c.each(ctx, step.ids, step.convert); err != nil {
			return 0, err
		}
	}
	return len(c.finished) + len(c.running), nil
}

func (c *conversion) survey(item store.Item) {
	if id, is := strings.CutPrefix(item.Key, playerPrefix); is {
		var player struct{ Closed bool }
		_ = json.Unmarshal(item.Value, &player) // convertPlayer reports damage
		c.players[id] = !player.Closed
	}
	if id, is := strings.CutPrefix(item.Key, lobbystate.SeekPrefix); is {
		c.seeks[id] = true
	}
	if id, is := strings.CutPrefix(item.Key, matchlog.KeyPrefix); is && bytes.HasPrefix(item.Value, []byte("{")) {
		c.surveyMatch(id, item.Value)
	}
	for _, prefix := range playerIndexes {
		if id, is := strings.CutPrefix(item.Index, prefix); is {
			c.owners[id] = true
		}
	}
	var heartbeat struct{ At, Paused, Stopped int64 }
	if item.Shard == store.Site && item.Key == siteclock.Key && json.Unmarshal(item.Value, &heartbeat) == nil {
		c.now = siteclock.Time(max(heartbeat.At-heartbeat.Paused, heartbeat.Stopped))
	}
}

func (c *conversion) surveyMatch(id string, log []byte) {
	if bytes.Contains(log, []byte(`"result":`)) { // no name can have a bare quotation mark
		c.finished[id] = true
		return
	}
	c.running[id] = true
	var first change1
	if json.NewDecoder(bytes.NewReader(log)).Decode(&first) != nil || first.Setup == nil {
		return // convertMatch reports damage
	}
	if people := new(first.Setup.setup()).People(); first.Setup.Clock != nil && len(people) == 2 {
		c.playing[people[0]], c.playing[people[1]] = true, true
	}
}

func (c *conversion) each(ctx context.Context, ids map[string]bool, convert func(context.Context, string) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for id := range ids {
		group.Go(func() error {
			err := task.Catch(func() error { return convert(ctx, id) })
			if fault.Is(err) && !errors.Is(err, errLockLost) {
				c.faults.Report("upgrade", id, err)
				return nil
			}
			return err
		})
	}
	return group.Wait()
}

// read returns a record's value, which is empty if there is none.
func (c *conversion) read(ctx context.Context, shard store.Shard, key string) ([]byte, error) {
	records, err := c.store.Get(ctx, shard, key)
	if err != nil {
		return nil, err
	}
	return records[0].Value, nil
}

func (c *conversion) commit(ctx context.Context, shard store.Shard, write *store.Write) error {
	_, err := c.store.Commit(ctx, shard, write)
	return err
}

func (c *conversion) updateLobby(ctx context.Context, decide func(*lobbystate.Tx) error) error {
	_, err := lobbystate.Update(ctx, store.Update, c.store, c.now, c.faults, decide)
	return err
}
