package chaos

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
)

var (
	long = flag.Bool("chaos.long", false, "play 5,000 matches through at least ten rounds of faults")
	seed = flag.Uint64("chaos.seed", 1, "the seed of the faults and the clients")
)

// play runs the crowd through a script, lets it finish, and returns the judge's findings once they stop changing for
// the better.
func play(t *testing.T, program string, patience time.Duration, script func(*site, *crowd)) []string {
	s := newSite(t, program)
	ctx, cancel := context.WithCancel(t.Context())
	crowd := gather(ctx, s, 30, *seed)
	defer crowd.running.Wait()
	defer cancel()
	script(s, crowd)
	crowd.leaving.Store(true)

	deadline := time.Now().Add(patience)
	for last := -1; ; last = crowd.count() {
		time.Sleep(2 * time.Second)
		late := time.Now().After(deadline)
		if crowd.count() != last && !late && last >= 0 {
			continue
		}
		if j := hear(ctx, s.client(), crowd); len(j.findings) == 0 || late {
			t.Log(j.summary())
			t.Log("faults:", s.faults)
			return append(j.findings, s.complaints()...)
		}
	}
}

func TestNothingAcknowledgedIsLost(t *testing.T) {
	matches, rounds := 500, 1
	if *long {
		matches, rounds = 5000, 10
	}
	findings := play(t, proctest.Build(t, proctest.Nimhall), 90*time.Second, func(s *site, c *crowd) {
		rng := rand.New(rand.NewPCG(*seed, 0))
		for round := 0; round < rounds || c.count() < matches; round++ {
			if round > 20*rounds {
				t.Fatalf("only %d matches have ended", c.count())
			}
			s.shake(rng)
			t.Logf("round %d: %d matches have ended", round+1, c.count())
		}
	})
	for _, finding := range findings[:min(len(findings), 20)] {
		t.Error(finding)
	}
}

// The same check must fail a program whose commits ignore revisions.
func TestTheJudgeNoticesABrokenRevisionCheck(t *testing.T) {
	original, err := filepath.Abs("../../../match/commit.go")
	check.OK(t, err)
	source, err := os.ReadFile(original)
	check.OK(t, err)
	const condition = "write.If(r.key, base.revision)"
	check.Contains(t, string(source), condition)
	broken, overlay := filepath.Join(t.TempDir(), "commit.go"), filepath.Join(t.TempDir(), "overlay.json")
	check.OK(t, os.WriteFile(broken, bytes.Replace(source, []byte(condition), []byte("if _, moved := events[0].(machine.Moved); !moved {"+condition+"}"), 1), 0o600))
	check.OK(t, os.WriteFile(overlay, fmt.Appendf(nil, `{"Replace":{%q:%q}}`, original, broken), 0o600))

	findings := play(t, proctest.Build(t, proctest.Nimhall, "-overlay", overlay), 0, func(s *site, _ *crowd) {
		defer poison(s.backs[0], s, delay)()
		time.Sleep(3 * time.Second)
	})
	if !slices.ContainsFunc(findings, func(finding string) bool { return strings.Contains(finding, "acknowledged move") }) {
		t.Errorf("no lost move is among the findings: %q", findings)
	}
}
