package store_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

func put(ctx context.Context, db store.Store, shard store.Shard, key, value string) error {
	var write store.Write
	write.Put(key, []byte(value))
	_, err := db.Commit(ctx, shard, &write)
	return err
}

func valueOf(t *testing.T, db store.Store, shard store.Shard, key string) string {
	return string(must(db.Get(t.Context(), shard, key))[0].Value)
}

func TestRedisComesBackAfterAKill(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, redistest.Options{Durable: true})
	db := openRedis(t, server.URL())
	messages, _ := subscribeToNews(t, db, 1)
	must(0, put(t.Context(), db, 1, "key", "kept"))

	server.Kill()
	if err := put(t.Context(), db, 1, "key", "lost"); !errors.Is(err, store.ErrUnavailable) {
		t.Fatalf("a commit without Redis gave %v", err)
	}
	server.Restart()
	if !next(t, messages).Resync {
		t.Error("the subscriber was not told to resync")
	}
	// The restart has also emptied the script cache.
	server.Await("take a commit", func(ctx context.Context) bool { return put(ctx, db, 1, "other", "x") == nil })
	must(publish(t, db, 1, "news", "again"))
	if got := valueOf(t, db, 1, "key") + " " + string(next(t, messages).Payload); got != "kept again" {
		t.Errorf("got %q", got)
	}
}

func TestClusterSpreadsShardsAndSurvivesOneMaster(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t, redistest.Options{Durable: true})
	db := openRedis(t, cluster.URL)
	for shard := range store.Shards {
		must(0, put(t.Context(), db, shard, "key", "value"))
	}
	for _, master := range cluster.Masters {
		if keys := master.Do("dbsize").(int64); keys < int64(store.Shards)/4 {
			t.Errorf("a master has only %d of the %d shards", keys, store.Shards)
		}
	}
	lost := cluster.Masters[2].Do("dbsize").(int64)
	cluster.Masters[2].Kill()
	answers := make(chan error)
	for shard := range store.Shards {
		go func() { answers <- put(t.Context(), db, shard, "key", "again") }()
	}
	var failed int64
	for range store.Shards {
		if errors.Is(<-answers, store.ErrUnavailable) {
			failed++
		}
	}
	if failed != lost {
		t.Errorf("%d shards failed, and the dead master had %d", failed, lost)
	}
}

func TestDatabasesDoNotHearEachOther(t *testing.T) {
	t.Parallel()
	url := redistest.Start(t, redistest.Options{}).URL()
	one, two := openRedis(t, url+"/1"), openRedis(t, url+"/2")
	messages, _ := subscribeToNews(t, one, 0)
	must(publish(t, two, 0, "news", "from two"))
	must(publish(t, one, 0, "news", "from one"))
	if got := string(next(t, messages).Payload); got != "from one" {
		t.Errorf("heard %q", got)
	}
}

func TestWarnsOfSettingsThatLoseData(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, redistest.Options{Durable: true})
	warnings := func() string {
		var log bytes.Buffer
		_ = must(store.OpenRedis(t.Context(), server.URL(), slog.New(slog.NewTextHandler(&log, nil)))).Close()
		return log.String()
	}
	if got := warnings(); got != "" {
		t.Errorf("safe settings gave %s", got)
	}
	server.Do("config", "set", "appendfsync", "everysec", "maxmemory-policy", "allkeys-lru")
	if got := warnings(); !strings.Contains(got, "appendfsync") || !strings.Contains(got, "allkeys-lru") {
		t.Errorf("unsafe settings gave %q", got)
	}
}

func TestBadRedisURLsAreRefusedWithoutTheirPassword(t *testing.T) {
	for url, cause := range map[string]string{
		"localhost:6379":                                "must start with",
		"redis+ring://:secret@127.0.0.1:1":              "must start with",
		"redis://:secret@127.0.0.1:port":                "URL-encoded",
		"redis+sentinel://:secret@127.0.0.1:1":          "master_name",
		"redis://:secret@127.0.0.1:1?ca_file=ca.pem":    "rediss",
		"rediss://:secret@127.0.0.1:1?ca_file=none.pem": "none.pem",
	} {
		_, err := store.OpenRedis(t.Context(), url, slog.New(slog.DiscardHandler))
		if !errors.Is(err, store.ErrRedisURL) || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: %v", url, err)
		}
	}
}

func TestBoltIsForOneProcessAndKeepsItsData(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	db := must(store.OpenBolt(folder))
	must(0, put(t.Context(), db, 3, "key", "kept"))
	if _, err := store.OpenBolt(folder); !errors.Is(err, store.ErrInUse) {
		t.Errorf("opening it twice gave %v", err)
	}
	must(0, db.Close())
	db = must(store.OpenBolt(folder))
	defer db.Close()
	if got := valueOf(t, db, 3, "key"); got != "kept" {
		t.Errorf("got %q", got)
	}
}

func TestARecordWithAnUnknownFieldIsDamaged(t *testing.T) {
	db := must(store.OpenBolt(t.TempDir()))
	defer db.Close()
	must(0, put(t.Context(), db, 0, "key", `{"known":1,"newer":2}`))
	var value struct{ Known int }
	if _, err := store.Load(t.Context(), db, 0, "key", &value); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestAnUpdateThatWritesNothingStillSeesOneMoment(t *testing.T) {
	db := must(store.OpenBolt(t.TempDir()))
	defer db.Close()
	var first, second, attempts int
	must(0, store.Update(t.Context(), db, 0, func(tx *store.Tx) error {
		must(tx.Load("first", &first))
		if attempts++; attempts == 1 {
			must(0, errors.Join(put(t.Context(), db, 0, "first", "1"), put(t.Context(), db, 0, "second", "1")))
		}
		must(tx.Load("second", &second))
		return nil
	}))
	if first != second {
		t.Errorf("it saw %d and %d", first, second)
	}
}
