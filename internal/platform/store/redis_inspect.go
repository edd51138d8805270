package store

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"strings"

	"github.com/redis/go-redis/v9"
)

// inspect makes sure that Redis answers and allows all that a node needs. It warns of each setting that can lose data.
func (s *redisStore) inspect(ctx context.Context, log *slog.Logger) error {
	ctx, cancel := context.WithTimeout(ctx, 2*redisTimeout)
	defer cancel()
	if err := s.checkLayout(ctx); err != nil {
		return err
	}
	if missing := s.missingRights(ctx); len(missing) > 0 {
		return fmt.Errorf("%w: it may not use %s on keys and channels that start with %s",
			ErrRedisRights, strings.Join(missing, ", "), redisPrefix)
	}
	return s.eachMaster(ctx, func(master redis.UniversalClient) error {
		s.checkSettings(ctx, master, log)
		return nil
	})
}

// checkLayout reads from two shards at once, which a server that divides its keys into slots refuses.
func (s *redisStore) checkLayout(ctx context.Context) error {
	keys := []string{s.recordKey(Site, probeKey)}
	if s.cluster == nil {
		keys = append(keys, s.recordKey(Lobby, probeKey))
	}
	switch err := s.client.MGet(ctx, keys...).Err(); {
	case redis.HasErrorPrefix(err, "CROSSSLOT"):
		return fmt.Errorf("%w: that server divides its keys as a Cluster does, so write redis+cluster://", ErrRedisURL)
	case redis.IsPermissionError(err) && s.cluster != nil:
		return fmt.Errorf("%w: %w", ErrRedisRights, err)
	case redis.IsPermissionError(err), redis.HasErrorPrefix(err, "CLUSTERDOWN"):
		return nil
	default:
		return err
	}
}

// probeKey is a record and a topic that nothing else uses.
const probeKey = "probe"

// missingRights tries every command that a node uses, in a way that leaves nothing behind. A script that lacked a right
// would stop halfway through a commit.
func (s *redisStore) missingRights(ctx context.Context) (missing []string) {
	key, index, channel := s.recordKey(Site, probeKey), s.indexKey(Site, probeKey), s.channel(Site, probeKey)
	pubsub := s.client.Subscribe(ctx)
	defer pubsub.Close()
	prefix, subscribe, unsubscribe := "", pubsub.Subscribe, pubsub.Unsubscribe
	if s.cluster != nil {
		prefix, subscribe, unsubscribe = "S", pubsub.SSubscribe, pubsub.SUnsubscribe
	}

	commands, _ := s.client.Pipelined(ctx, func(probes redis.Pipeliner) error { // each keeps its own error
		for _, probe := range [][]any{
			{"PING"},
			{"TIME"},
			{"SCAN", 0, "COUNT", 1},
			{"MGET", key},
			{"GETRANGE", key, 0, 0},
			{"APPEND", key, ""},
			{"SET", key, "", "XX"},
			{"SETRANGE", key, 0, ""},
			{"DEL", key},
			{"ZADD", index, "XX", 0, ""},
			{"ZREM", index, ""},
			{"ZLEXCOUNT", index, "-", "+"},
			{"ZRANGEBYLEX", index, "-", "+"},
			{"ZREVRANGEBYLEX", index, "+", "-"},
			{"EVAL", "return 0", 1, key},
			{"EVALSHA", strings.Repeat("0", len(commitHash)), 1, key},
			{prefix + "PUBLISH", channel, ""},
		} {
			probes.Do(ctx, probe...)
		}
		return nil
	})
	for _, command := range commands {
		if redis.IsPermissionError(command.Err()) {
			missing = append(missing, strings.ToUpper(command.Name()))
		}
	}
	refused := func(send func(context.Context, ...string) error) bool {
		err := send(ctx, channel)
		if err == nil {
			_, err = pubsub.Receive(ctx)
		}
		return redis.IsPermissionError(err)
	}
	if refused(subscribe) {
		missing = append(missing, prefix+"SUBSCRIBE")
	} else if refused(unsubscribe) {
		missing = append(missing, prefix+"UNSUBSCRIBE")
	}
	return missing
}

// A setting is what one of Redis's settings should be.
type setting struct{ name, value, risk, remedy string }

const (
	losesMoves  = "Redis can lose acknowledged moves"
	setAndWrite = "set it on the running server with CONFIG SET, then CONFIG REWRITE"
)

var (
	safeSettings = []setting{
		{"appendonly", "yes", losesMoves, "on the running server, CONFIG SET appendonly yes; wait until INFO persistence has " +
			"aof_rewrite_in_progress:0; then CONFIG REWRITE. Do not just edit redis.conf and restart: Redis would start empty"},
		{"appendfsync", "always", losesMoves, setAndWrite},
		{"maxmemory-policy", "noeviction", losesMoves, setAndWrite},
	}
	clusterSettings = []setting{{"cluster-require-full-coverage", "no", "one lost master will stop every match", setAndWrite}}
)

func (s *redisStore) checkSettings(ctx context.Context, master redis.Cmdable, log *slog.Logger) {
	wanted := safeSettings
	if s.cluster != nil {
		wanted = slices.Concat(safeSettings, clusterSettings)
	}
	for _, safe := range wanted {
		config, err := master.ConfigGet(ctx, safe.name).Result()
		if err != nil { // hosted services often hide CONFIG
			log.Warn("cannot read Redis's settings: make sure that it syncs every write and evicts nothing", "error", err)
			return
		}
		if config[safe.name] != safe.value {
			log.Warn(safe.risk, "setting", safe.name, "is", config[safe.name], "should_be", safe.value, "remedy", safe.remedy)
		}
	}
}

// Fullness is that of the fullest master.
func (s *redisStore) Fullness(ctx context.Context) (fullest float64, err error) {
	ctx, cancel := context.WithTimeout(ctx, redisTimeout)
	defer cancel()
	err = s.eachMaster(ctx, func(master redis.UniversalClient) error {
		info := redis.NewInfoCmd(ctx, "info", "memory")
		if err := master.Process(ctx, info); err != nil {
			return err
		}
		number := func(name string) float64 {
			n, _ := strconv.ParseFloat(info.Item("Memory", name), 64) // one that is missing counts as 0
			return n
		}
		if limit := number("maxmemory"); limit > 0 {
			fullest = max(fullest, (number("used_memory")-number("mem_not_counted_for_evict"))/limit)
		}
		return nil
	})
	return fullest, err
}
