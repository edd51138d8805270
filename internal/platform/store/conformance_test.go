package store_test

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openRedis(t *testing.T, url string) store.Store {
	t.Helper()
	db, err := store.OpenRedis(t.Context(), url, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func secured(t *testing.T) redistest.Options {
	return redistest.Options{Password: "p@ss/wörd", TLS: redistest.NewCertificate(t, "127.0.0.1")}
}

var backEnds = map[string]func(*testing.T) store.Store{
	"bbolt": func(t *testing.T) store.Store { return must(store.OpenBolt(t.TempDir())) },
	"Redis": func(t *testing.T) store.Store { return openRedis(t, redistest.Start(t, redistest.Options{}).URL()) },
	"Redis with TLS and a password": func(t *testing.T) store.Store {
		return openRedis(t, redistest.Start(t, secured(t)).URL())
	},
	"Cluster with TLS and a password": func(t *testing.T) store.Store {
		return openRedis(t, redistest.StartCluster(t, secured(t)).URL)
	},
	"Sentinel with TLS and a password": func(t *testing.T) store.Store {
		return openRedis(t, redistest.StartFailover(t, secured(t)).URL)
	},
}

func TestConformance(t *testing.T) {
	for name, open := range backEnds {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := open(t)
			t.Run("agrees with a model", func(t *testing.T) { agreesWithModel(t, db) })
			t.Run("loses no update", func(t *testing.T) { losesNoUpdate(t, db) })
			t.Run("publishes what it commits", func(t *testing.T) { publishesWhatItCommits(t, db) })
			t.Run("tells the time", func(t *testing.T) {
				if now := must(db.Now(t.Context())); time.Since(now).Abs() > time.Minute {
					t.Errorf("the time is %v", now)
				}
			})
			t.Run("is unavailable once closed", func(t *testing.T) {
				_ = db.Close()
				if _, err := db.Get(t.Context(), 0, "key"); !errors.Is(err, store.ErrUnavailable) {
					t.Errorf("Get: %v", err)
				}
			})
		})
	}
}

// model is one shard as plain maps.
type model struct {
	records map[string]store.Record
	indexes map[string]map[string]bool
}

var (
	names   = []string{"a", "a/b", "b", "{0}", "é *"}
	members = []string{"a", "a\x00", "a b", "ab", "b", "-", "+", "[", "(", "\xff", "12345678901234567890"}
)

func pick(rng *rand.Rand, from []string) string { return from[rng.IntN(len(from))] }

func agreesWithModel(t *testing.T, db store.Store) {
	rng := rand.New(rand.NewPCG(1, 2))
	models := map[store.Shard]*model{}
	for _, shard := range []store.Shard{0, 1, 2, 3, store.Site, store.Lobby} {
		models[shard] = &model{map[string]store.Record{}, map[string]map[string]bool{}}
		for _, name := range names {
			models[shard].indexes[name] = map[string]bool{}
		}
	}
	shards := slices.Sorted(maps.Keys(models))
	for range 400 {
		shard := shards[rng.IntN(len(shards))]
		models[shard].commit(t, db, shard, rng)
		models[shard].compare(t, db, shard, rng)
	}

	var want, got []string
	for shard, m := range models {
		for key, record := range m.records {
			want = append(want, fmt.Sprintf("%d record %q %q", shard, key, record.Value))
		}
		for index, set := range m.indexes {
			for member := range set {
				want = append(want, fmt.Sprintf("%d index %q %q", shard, index, member))
			}
		}
	}
	err := db.Walk(t.Context(), func(item store.Item) error {
		if item.Key != "" {
			got = append(got, fmt.Sprintf("%d record %q %q", item.Shard, item.Key, item.Value))
		} else {
			got = append(got, fmt.Sprintf("%d index %q %q", item.Shard, item.Index, item.Member))
		}
		return nil
	})
	slices.Sort(want)
	if slices.Sort(got); err != nil || !slices.Equal(slices.Compact(got), want) {
		t.Errorf("Walk: %v\n got %v\nwant %v", err, got, want)
	}
}

func (m *model) commit(t *testing.T, db store.Store, shard store.Shard, rng *rand.Rand) {
	var write store.Write
	holds := true
	for range rng.IntN(3) {
		key := pick(rng, names)
		revision := m.records[key].Revision
		if rng.IntN(6) == 0 {
			revision = m.records[pick(rng, names)].Revision
		}
		holds = holds && revision == m.records[key].Revision
		write.If(key, revision)
	}
	var effects []func(store.Revision)
	for range 1 + rng.IntN(4) {
		name, data := pick(rng, names), pick(rng, members)
		var effect func(store.Revision)
		switch rng.IntN(6) {
		case 0:
			data = data[:rng.IntN(len(data)+1)]
			write.Put(name, []byte(data))
			effect = func(r store.Revision) { m.records[name] = store.Record{Value: []byte(data), Revision: r} }
		case 1:
			data = strings.Repeat(data, 1+rng.IntN(2)*rng.IntN(600)) // long enough for bbolt's chunks
			write.Append(name, []byte(data))
			effect = func(r store.Revision) {
				m.records[name] = store.Record{Value: []byte(string(m.records[name].Value) + data), Revision: r}
			}
		case 2:
			write.Delete(name)
			effect = func(store.Revision) { delete(m.records, name) }
		case 3:
			write.IndexRemove(name, data)
			effect = func(store.Revision) { delete(m.indexes[name], data) }
		default:
			write.IndexAdd(name, data)
			effect = func(store.Revision) { m.indexes[name][data] = true }
		}
		effects = append(effects, effect)
	}
	revision, err := db.Commit(t.Context(), shard, &write)
	if holds && err != nil || !holds && !errors.Is(err, store.ErrConflict) {
		t.Fatalf("a commit whose conditions hold (%v) gave %v", holds, err)
	}
	for _, effect := range effects {
		if holds {
			effect(revision)
		}
	}
}

func (m *model) compare(t *testing.T, db store.Store, shard store.Shard, rng *rand.Rand) {
	for i, got := range must(db.Get(t.Context(), shard, names...)) {
		if want := m.records[names[i]]; got.Revision != want.Revision || string(got.Value) != string(want.Value) {
			t.Fatalf("record %q is %v, want %v", names[i], got, want)
		}
	}
	bounds := append([]string{"", "", "", ""}, members...)
	index, span := pick(rng, names), store.Span{From: pick(rng, bounds), To: pick(rng, bounds)}
	want := slices.DeleteFunc(slices.Sorted(maps.Keys(m.indexes[index])), func(member string) bool {
		return member < span.From || span.To != "" && member >= span.To
	})
	if got := must(db.Count(t.Context(), shard, index, span)); got != len(want) {
		t.Fatalf("Count(%q, %+v) = %d, want %d", index, span, got, len(want))
	}
	if span.Reverse = rng.IntN(2) == 0; span.Reverse {
		slices.Reverse(want)
	}
	if span.Limit = rng.IntN(4); span.Limit > 0 {
		want = want[:min(span.Limit, len(want))]
	}
	if got := must(db.Range(t.Context(), shard, index, span)); !slices.Equal(got, want) {
		t.Fatalf("Range(%q, %+v) = %q, want %q", index, span, got, want)
	}
}

func losesNoUpdate(t *testing.T, db store.Store) {
	const writers, each = 8, 10
	var all sync.WaitGroup
	for range writers {
		all.Go(func() {
			for range each {
				err := store.Update(t.Context(), db, 9, func(tx *store.Tx) error {
					var count int
					_, err := tx.Load("count", &count)
					tx.Save("count", count+1)
					return err
				})
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	var count int
	if must(store.Load(t.Context(), db, 9, "count", &count)); count != writers*each {
		t.Errorf("the count is %d, want %d", count, writers*each)
	}
}

func subscribeToNews(t *testing.T, db store.Store, shard store.Shard) (<-chan store.Message, func()) {
	messages := make(chan store.Message, 100)
	return messages, must(db.Subscribe(t.Context(), shard, "news", func(m store.Message) { messages <- m }))
}

func next(t *testing.T, messages <-chan store.Message) store.Message {
	t.Helper()
	select {
	case message := <-messages:
		return message
	case <-time.After(30 * time.Second):
		t.Fatal("no message came")
		return store.Message{}
	}
}

func publish(t *testing.T, db store.Store, shard store.Shard, topic, payload string) (store.Revision, error) {
	var write store.Write
	if strings.HasPrefix(payload, "refused") {
		write.If("missing", 1)
	}
	write.Publish(topic, []byte(payload))
	return db.Commit(t.Context(), shard, &write)
}

func publishesWhatItCommits(t *testing.T, db store.Store) {
	for shard := store.Shard(10); shard < 16; shard++ { // on a Cluster, these are on several masters
		leaver, leave := subscribeToNews(t, db, shard)
		stayer, stop := subscribeToNews(t, db, shard)
		must(publish(t, db, shard, "other", "on another topic"))
		must(publish(t, db, shard+1, "news", "in another shard"))
		if _, err := publish(t, db, shard, "news", "refused"); !errors.Is(err, store.ErrConflict) {
			t.Fatal(err)
		}
		revision := must(publish(t, db, shard, "news", "first"))
		for _, messages := range []<-chan store.Message{leaver, stayer} {
			if got := next(t, messages); string(got.Payload) != "first" || got.Revision != revision {
				t.Fatalf("got %+v", got)
			}
		}
		leave()
		must(publish(t, db, shard, "news", "second"))
		if got := next(t, stayer); string(got.Payload) != "second" || len(leaver) > 0 {
			t.Fatalf("got %+v, and %d after cancelling", got, len(leaver))
		}
		stop()
	}
}
