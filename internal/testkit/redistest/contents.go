package redistest

import (
	"context"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
)

// SiteShard has the records that there is one of, such as "format" and "heartbeat".
const SiteShard = 64

// revision is what a record that a test writes starts with. Any eight bytes do, unless all are zero.
const revision = "by test!"

// ShardOf returns the shard of a match or a player.
func ShardOf(id string) int { return int(crc32.ChecksumIEEE([]byte(id)) % 64) }

// RecordKey returns the Redis key of one of Nimhall's records.
func RecordKey(shard int, name string) string { return fmt.Sprintf("nimhall:{%d}:k:%s", shard, name) }

// IndexKey returns the Redis key of one of Nimhall's indexes.
func IndexKey(shard int, name string) string { return fmt.Sprintf("nimhall:{%d}:i:%s", shard, name) }

// MatchKey returns the Redis key of a match.
func MatchKey(id string) string { return RecordKey(ShardOf(id), "match/"+id) }

// Record returns the value of a record that must exist, without its revision.
func (s *Server) Record(key string) string {
	s.t.Helper()
	return s.Do("get", key).(string)[len(revision):]
}

// SetRecord replaces the value of a record, and gives it another revision.
func (s *Server) SetRecord(key, value string) {
	s.t.Helper()
	s.Do("set", key, revision+value)
}

// Members returns the members of an index, in order.
func (s *Server) Members(key string) []string {
	s.t.Helper()
	members, err := s.Admin.ZRange(context.Background(), key, 0, -1).Result()
	if err != nil {
		s.t.Fatal(err)
	}
	return members
}

// contentsScript reads everything as of one moment. An index's members come joined by line breaks.
const contentsScript = `
local contents = {}
for _, key in ipairs(redis.call('KEYS', '*')) do
  contents[#contents + 1] = key
  if redis.call('TYPE', key).ok == 'zset' then
    contents[#contents + 1] = table.concat(redis.call('ZRANGE', key, 0, -1), '\n')
  else
    contents[#contents + 1] = redis.call('GET', key)
  end
end
return contents`

// Contents returns every key with its bytes, or with its members, one on each line.
func (s *Server) Contents() map[string]string {
	s.t.Helper()
	contents := map[string]string{}
	for pairs := s.Do("eval", contentsScript, 0).([]any); len(pairs) > 0; pairs = pairs[2:] {
		contents[pairs[0].(string)] = pairs[1].(string)
	}
	return contents
}

// UsedMemory returns the bytes that the server has allocated, less the buffers of its clients, which come and go.
func (s *Server) UsedMemory() int {
	s.t.Helper()
	figures := map[string]int{}
	for line := range strings.Lines(s.Do("info", "memory").(string)) {
		name, figure, _ := strings.Cut(strings.TrimSpace(line), ":")
		figures[name], _ = strconv.Atoi(figure) // the two that count are numbers
	}
	return figures["used_memory"] - figures["mem_clients_normal"]
}
