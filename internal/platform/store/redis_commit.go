package store

import (
	"context"
	_ "embed" // for the script
	"fmt"

	"github.com/redis/go-redis/v9"
)

//go:embed commit.lua
var commitSource string

var commitHash = redis.NewScript(commitSource).Hash()

// commitsPerScript bounds how long one call keeps Redis from its other clients. Commits share a call because
// starting a script costs Redis about as much as a move's own commands.
const commitsPerScript = 128

// The letters of commit.lua that are not those of a [step].
const (
	begin        action = '#'
	require      action = '?'
	publishShard action = 'p' // stays on one master of a Cluster, where publish would go to all
)

func (s *redisStore) Commit(ctx context.Context, shard Shard, write *Write) (Revision, error) {
	c := &commit{Write: write, shard: shard, revision: newRevision(), freeing: IsFreeing(ctx)}
	if err := s.lanes[shard].calls.do(ctx, redisCall{commit: c}); err != nil {
		return Absent, err
	}
	return c.outcome()
}

// script is one call of commit.lua.
type script struct {
	cmd     *redis.IntSliceCmd
	commits []*commit
}

func (s *redisStore) newScript(ctx context.Context, commits []*commit) script {
	keys := 0
	for _, c := range commits {
		keys += len(c.conditions) + len(c.redisSteps())
	}
	const firstKey = 3
	args := make([]any, firstKey+keys+1, firstKey+2*keys+1+len(commits))
	letters, nextKey := make([]byte, 0, keys+len(commits)), firstKey
	add := func(letter action, key string, argument []byte) {
		letters, args = append(letters, byte(letter)), append(args, argument)
		if letter != begin {
			args[nextKey] = key
			nextKey++
		}
	}
	for _, c := range commits {
		add(begin, "", c.revision.stamp())
		for _, condition := range c.conditions {
			add(require, s.recordKey(c.shard, condition.key), condition.revision.stamp())
		}
		for _, step := range c.redisSteps() {
			add(s.translate(c, step))
		}
	}
	args[0], args[1], args[2], args[firstKey+keys] = "evalsha", commitHash, keys, letters
	cmd := redis.NewIntSliceCmd(ctx, args...)
	cmd.SetFirstKeyPos(firstKey)
	return script{cmd, commits}
}

// redisSteps begins a freeing commit with a deletion. Redis refuses a script for lack of memory only at its first write,
// and never refuses that one.
func (c *commit) redisSteps() []step {
	if c.freeing {
		return append([]step{{action: remove, name: probeKey}}, c.steps...)
	}
	return c.steps
}

func (s *redisStore) translate(c *commit, step step) (letter action, key string, argument []byte) {
	switch step.action {
	case put:
		return put, s.recordKey(c.shard, step.name), c.revision.stamp(step.data)
	case indexAdd, indexRemove:
		return step.action, s.indexKey(c.shard, step.name), step.data
	case publish:
		if letter = publish; s.cluster != nil {
			letter = publishShard
		}
		return letter, s.channel(c.shard, step.name), c.revision.stamp(step.data)
	default:
		return step.action, s.recordKey(c.shard, step.name), step.data
	}
}

// finish gives each commit its outcome, once the call has been made.
func (s script) finish(ctx context.Context, client redis.UniversalClient) {
	if redis.HasErrorPrefix(s.cmd.Err(), "NOSCRIPT") { // a restart empties the script cache
		s.cmd.Args()[0], s.cmd.Args()[1] = "eval", commitSource
		_ = client.Process(ctx, s.cmd) // the command keeps the error
	}
	err := s.cmd.Err()
	if redis.IsOOMError(err) {
		err = fmt.Errorf("%w (%w)", ErrFull, err)
	}
	for i, c := range s.commits {
		if c.err = unavailable(err); c.err == nil && s.cmd.Val()[i] == 0 {
			c.err = ErrConflict
		}
	}
}
