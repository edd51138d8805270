package store

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/nimhall/nimhall/internal/platform/task"
)

// redisTimeout bounds one round trip. A call may wait for the batch before its own, so it takes twice this at most.
const redisTimeout = 2 * time.Second

type redisStore struct {
	client  redis.UniversalClient
	cluster *redis.ClusterClient // the same client, if Redis is a Cluster
	tags    [Shards]string       // the start of each shard's key names
	db      int
	lanes   [Shards]*lane
	master  *masterWatch
	tasks   *task.Group
}

// lane carries the traffic of the shards that are sure to be on one server: all of them, or on a Cluster just one.
// A master that is down therefore delays only its own shards.
type lane struct {
	calls    batcher[redisCall]
	listener func() *listener
}

// OpenRedis connects to the Redis that the URL names (see connect), and warns of settings that can lose data.
func OpenRedis(ctx context.Context, url string, log *slog.Logger) (Store, error) {
	client, err := connect(url)
	if err != nil {
		return nil, err
	}
	s := &redisStore{client: client, master: newMasterWatch(), tasks: task.NewGroup()}
	switch client := client.(type) {
	case *redis.ClusterClient:
		s.cluster = client
	case *redis.Client:
		s.db = client.Options().DB
		client.AddHook(s.master)
	}
	for shard := range Shards {
		s.tags[shard] = fmt.Sprintf("%s{%d}:", redisPrefix, shard)
		s.lanes[shard] = s.lanes[0]
		if shard == 0 || s.cluster != nil {
			s.lanes[shard] = &lane{
				calls:    batcher[redisCall]{flush: s.flush},
				listener: sync.OnceValue(func() *listener { return s.listen(shard) }),
			}
		}
	}
	if err := s.inspect(ctx, log); err != nil {
		_ = s.Close()
		return nil, err
	}
	return s, nil
}

const redisPrefix = "nimhall:"

func (s *redisStore) recordKey(shard Shard, key string) string  { return s.tags[shard] + "k:" + key }
func (s *redisStore) indexKey(shard Shard, index string) string { return s.tags[shard] + "i:" + index }

// channel includes the database number, which Redis itself ignores for pub/sub.
func (s *redisStore) channel(shard Shard, topic string) string {
	return s.tags[shard] + strconv.Itoa(s.db) + ":" + topic
}

// redisCall is a read or a commit.
type redisCall struct {
	read   redis.Cmder
	commit *commit
}

func (s *redisStore) do(ctx context.Context, shard Shard, cmd redis.Cmder) error {
	if err := s.lanes[shard].calls.do(ctx, redisCall{read: cmd}); err != nil {
		return err
	}
	return unavailable(cmd.Err())
}

// flush makes a batch of calls in one round trip.
func (s *redisStore) flush(calls []redisCall) {
	ctx, cancel := context.WithTimeout(context.Background(), redisTimeout)
	defer cancel()
	pipeline := s.client.Pipeline()
	var commits []*commit
	for _, call := range calls {
		if call.commit != nil {
			commits = append(commits, call.commit)
		} else {
			_ = pipeline.Process(ctx, call.read) // only queues
		}
	}
	var scripts []script
	for some := range slices.Chunk(commits, commitsPerScript) {
		scripts = append(scripts, s.newScript(ctx, some))
		_ = pipeline.Process(ctx, scripts[len(scripts)-1].cmd)
	}
	_, _ = pipeline.Exec(ctx) // each command keeps its own error
	for _, script := range scripts {
		script.finish(ctx, s.client)
	}
}

func (s *redisStore) Get(ctx context.Context, shard Shard, keys ...string) ([]Record, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	args := []any{"mget"}
	for _, key := range keys {
		args = append(args, s.recordKey(shard, key))
	}
	cmd := redis.NewStringSliceCmd(ctx, args...)
	if err := s.do(ctx, shard, cmd); err != nil {
		return nil, err
	}
	records := make([]Record, len(keys))
	for i, stamped := range cmd.Val() {
		records[i] = unstamp([]byte(stamped))
	}
	return records, nil
}

func (s *redisStore) Range(ctx context.Context, shard Shard, index string, span Span) ([]string, error) {
	from, to := lexBounds(span)
	args := []any{"zrangebylex", s.indexKey(shard, index), from, to}
	if span.Reverse {
		args[0], args[2], args[3] = "zrevrangebylex", to, from
	}
	if span.Limit > 0 {
		args = append(args, "limit", 0, span.Limit)
	}
	cmd := redis.NewStringSliceCmd(ctx, args...)
	if err := s.do(ctx, shard, cmd); err != nil {
		return nil, err
	}
	return cmd.Val(), nil
}

func (s *redisStore) Count(ctx context.Context, shard Shard, index string, span Span) (int, error) {
	from, to := lexBounds(span)
	cmd := redis.NewIntCmd(ctx, "zlexcount", s.indexKey(shard, index), from, to)
	if err := s.do(ctx, shard, cmd); err != nil {
		return 0, err
	}
	return int(cmd.Val()), nil
}

func lexBounds(span Span) (from, to string) {
	if span.To == "" {
		return "[" + span.From, "+"
	}
	return "[" + span.From, "(" + span.To
}

func (s *redisStore) Subscribe(ctx context.Context, shard Shard, topic string, handler func(Message)) (func(), error) {
	return s.lanes[shard].listener().subscribe(ctx, s.channel(shard, topic), handler)
}

// Now always asks the master of the Site shard, since the masters of a Cluster may disagree.
func (s *redisStore) Now(ctx context.Context) (time.Time, error) {
	ctx, cancel := context.WithTimeout(ctx, redisTimeout)
	defer cancel()
	server := s.client
	if s.cluster != nil {
		var err error
		if server, err = s.cluster.MasterForKey(ctx, s.tags[Site]); err != nil {
			return time.Time{}, unavailable(err)
		}
	}
	now, err := server.Time(ctx).Result()
	if err != nil && s.cluster != nil {
		s.cluster.ReloadState(ctx) // a call to one node bypasses the client's own search for a new master
	}
	return now, unavailable(err)
}

func (s *redisStore) Close() error {
	s.tasks.Stop()
	return s.client.Close()
}

// eachMaster calls visit with every server that takes writes, one at a time.
func (s *redisStore) eachMaster(ctx context.Context, visit func(redis.UniversalClient) error) error {
	if s.cluster == nil {
		return visit(s.client)
	}
	var mu sync.Mutex
	return s.cluster.ForEachMaster(ctx, func(_ context.Context, master *redis.Client) error {
		mu.Lock()
		defer mu.Unlock()
		return visit(master)
	})
}
