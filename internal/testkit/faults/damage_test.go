package faults

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
	"github.com/nimhall/nimhall/protocol"
)

// oldSite is data of format 1 that a test may damage. Ada and Bo have two public matches running, and two finished.
type oldSite struct {
	redis             *redistest.Server
	ada, bo           *Tab
	running, finished [2]string
}

func newOldSite(t *testing.T) *oldSite {
	s := &oldSite{redis: newRedis(t)}
	node := Serve(t, released, "--redis", s.redis.URL())
	s.ada, s.bo = node.Guest("Ada"), node.Guest("Bo")
	for i := range 2 {
		s.running[i] = Start(s.ada, s.bo, Seek(Nim(3, 5), nil))
		s.finished[i] = Start(s.ada, s.bo, Seek(Nim(3, 5), nil))
		s.bo.Do(Resign(s.finished[i]))
	}
	Eventually(t, func() error {
		return Unless(len(s.bo.Listed("/players/"+s.bo.ID+"/matches")) == 2, "the finished matches are not in the history")
	})
	check.Equal(t, node.Stop(syscall.SIGTERM), 0)
	return s
}

func (s *oldSite) editLog(matchID string, edit func(log string) string) {
	key := redistest.MatchKey(matchID)
	s.redis.SetRecord(key, edit(s.redis.Record(key)))
}

func toUnknownVariant(log string) string {
	return strings.Replace(log, `"variant":"nim"`, `"variant":"chess"`, 1)
}

// jobsOf returns the stored jobs of a match.
func (s *oldSite) jobsOf(matchID string) []string {
	jobs := s.redis.Members(redistest.IndexKey(redistest.ShardOf(matchID), "due"))
	return slices.DeleteFunc(jobs, func(job string) bool { return !strings.Contains(job, matchID) })
}

// makeDue moves a match's job to a time long past, in its log and in the index.
func (s *oldSite) makeDue(matchID string) {
	index := redistest.IndexKey(redistest.ShardOf(matchID), "due")
	for _, job := range s.jobsOf(matchID) {
		s.redis.Do("zrem", index, job)
	}
	s.redis.Do("zadd", index, 0, "000000000001 match "+matchID)
	s.editLog(matchID, func(log string) string { return log + `{"at":1,"due":1}` + "\n" })
}

func requireContained(t *testing.T, node *Node) {
	t.Helper()
	node.AwaitLog("level=ERROR", "a fault was contained")
	check.Equal(t, node.Metric("nimhall_faults_total") > 0, true)
}

func TestAnUnreadableMatchIsLeftOutOfTheLiveList(t *testing.T) {
	t.Parallel()
	site := newOldSite(t)
	site.editLog(site.running[0], toUnknownVariant)
	node := serveOn(t, site.redis.URL())

	check.Equal(t, node.Visitor().Listed("/matches"), site.running[1:])
	check.Equal(t, protocol.CodeOf(node.Visitor().Call(http.MethodGet, "/matches/"+site.running[0], nil, nil)), protocol.Unavailable)
	requireContained(t, node)
}

func TestAnUnreadableMatchIsLeftOutOfHello(t *testing.T) {
	t.Parallel()
	site := newOldSite(t)
	site.editLog(site.running[0], toUnknownVariant)
	node := serveOn(t, site.redis.URL())

	ada := site.ada.On(node)
	check.Equal(t, ada.Hello.MatchIDs, site.running[1:])
	check.Equal(t, ada.Try(Watch(site.running[0])), protocol.Unavailable)
	ada.Do(Move(site.running[1], 0, "a-1"))
	ada.Do(Queue(Casual))
	requireContained(t, node)
}

func TestAnUnreadableMatchIsLeftOutOfAHistory(t *testing.T) {
	t.Parallel()
	site := newOldSite(t)
	site.editLog(site.finished[0], func(log string) string { return log[:40] })
	node := serveOn(t, site.redis.URL())

	check.Equal(t, node.Visitor().Listed("/players/"+site.bo.ID+"/matches"), site.finished[1:])
	requireContained(t, node)
}

func TestAFailingJobBacksOff(t *testing.T) {
	t.Parallel()
	// Jobs are swept once a second. Pauses that double leave room for about five attempts.
	const watched, maxAttempts = 14 * time.Second, 8
	site := newOldSite(t)
	site.makeDue(site.running[0])
	site.editLog(site.running[0], toUnknownVariant)
	node := serveOn(t, site.redis.URL())

	node.AwaitLog("level=ERROR")
	before := node.Logged("level=ERROR")
	time.Sleep(watched)
	if attempts := node.Logged("level=ERROR") - before; attempts > maxAttempts {
		t.Fatalf("the job failed %d times in %v", attempts, watched)
	}
	requireContained(t, node)
}

func TestAResultWithNoWinnerCountsForNobody(t *testing.T) {
	t.Parallel()
	site := newOldSite(t)
	damaged := site.running[0]
	site.editLog(damaged, func(log string) string {
		return log + fmt.Sprintf(`{"at":1,"wall":%d,"result":{"winner":null,"reason":"resign"}}`+"\n", time.Now().UnixMilli())
	})
	site.makeDue(damaged)
	node := serveOn(t, site.redis.URL())

	Eventually(t, func() error {
		if node.Exited() {
			t.Fatalf("the node has died (panics: %d), and left the job %q", node.Logged("panic:"), site.jobsOf(damaged))
		}
		return Unless(len(site.jobsOf(damaged)) == 0, "the job is still filed")
	})
	ada := site.ada.On(node)
	check.Equal(t, ada.Hello.MatchIDs, site.running[1:])
	adas, bos := ada.Profile(ada.ID).Variants[0], ada.Profile(site.bo.ID).Variants[0]
	check.Equal(t, []int{adas.Wins, adas.Losses, bos.Wins, bos.Losses}, []int{2, 0, 0, 2})
}
