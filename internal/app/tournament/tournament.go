// Package tournament plays a round robin of duels between programs and built-in bots, with no server.
package tournament

import (
	"cmp"
	"context"
	"math/rand/v2"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/protocol"
)

// Config is the terms of a tournament.
type Config struct {
	// Game has been checked by rules.CheckMatch. It is dealt unless it has heaps.
	Game protocol.Game
	// Duels is how many every two entries play.
	Duels  int
	Seed   uint64
	Limits program.Limits
	// Jobs is how many matches may run at once.
	Jobs int
	// Finished is told of each match as it ends, one at a time. Its error ends the tournament.
	Finished func(Match) error
}

// Matches returns how many a field of this size plays.
func (c Config) Matches(field int) int { return field * (field - 1) / 2 * c.Duels * contest.DuelPoints }

// duel is two matches. The seats swap for the second.
type duel struct {
	// number counts from 0 in the order of the schedule.
	number  int
	entries [2]*Entry
	starts  [2]protocol.Game
}

// Run plays every duel, and returns the results.
//
// Each entry plays its duels in the order of the schedule, so what a program reads does not depend on how many matches run
// at once, even if it remembers earlier ones.
func Run(ctx context.Context, cfg Config, entries []*Entry) (Results, error) {
	scores := newScores(entries)
	var reporting sync.Mutex
	report := func(m Match) error {
		reporting.Lock()
		defer reporting.Unlock()
		return cfg.Finished(m)
	}
	group, ctx := errgroup.WithContext(ctx)
	slots := semaphore.NewWeighted(int64(cfg.Jobs))
	group.SetLimit(maxWaiting)
	latest := map[*Entry]chan struct{}{} // closed when the entry's latest duel in the schedule is over
	err := cfg.schedule(ctx, entries, func(d duel) {
		before, over := [2]chan struct{}{latest[d.entries[0]], latest[d.entries[1]]}, make(chan struct{})
		latest[d.entries[0]], latest[d.entries[1]] = over, over
		group.Go(func() error {
			defer close(over)
			for _, earlier := range before {
				if earlier != nil {
					<-earlier
				}
			}
			// Waiting for a silent program is no work, and must not keep others from playing.
			if !d.entries[0].isSilent() && !d.entries[1].isSilent() {
				if err := slots.Acquire(ctx, 1); err != nil {
					return err
				}
				defer slots.Release(1)
			}
			return cfg.playDuel(ctx, d, scores, report)
		})
	})
	if failed := group.Wait(); failed != nil || err != nil {
		return Results{}, cmp.Or(failed, err)
	}
	return scores.results(cfg), nil
}

// maxWaiting bounds the duels that have been scheduled and are not over.
const maxWaiting = 4096

// schedule gives all the duels of a round the same starts, so that all entries are judged on the same positions.
func (c Config) schedule(ctx context.Context, entries []*Entry, add func(duel)) (err error) {
	field, byID := make([]string, len(entries)), map[string]*Entry{}
	for i, e := range entries {
		field[i], byID[e.Name] = e.Name, e
	}
	dealer, rounds, number := rand.New(rand.NewPCG(c.Seed, 0)), contest.FullRounds(len(field)), 0
	for round := range rounds * c.Duels {
		starts := [2]protocol.Game{c.Game, c.Game}
		if c.Game.Heaps == nil {
			starts, err = contest.DealStarts(c.Game, dealer)
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		for _, pair := range contest.RoundRobin(field, round%rounds+1) {
			if pair[1] != contest.Bye {
				add(duel{number, [2]*Entry{byID[pair[0]], byID[pair[1]]}, starts})
				number++
			}
		}
	}
	return nil
}

func (c Config) playDuel(ctx context.Context, d duel, scores scores, report func(Match) error) error {
	var points [2]int
	for i, start := range d.starts {
		seated := [2]*Entry{d.entries[i], d.entries[1-i]}
		m, err := c.play(ctx, d.number*len(d.starts)+i+1, start, seated)
		if err == nil {
			err = cmp.Or(scores.addMatch(m), report(m))
		}
		if err != nil {
			return err
		}
		points[(i+m.Winner)%2]++
	}
	scores.addDuel(d.entries, points)
	return nil
}
