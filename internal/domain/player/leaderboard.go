package player

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

const (
	// leaderboardIndex leaves out those who have chosen a private profile.
	leaderboardIndex = "leaderboard"
	// chosenIndex has only those who have chosen a public one. It is the leaderboard where private is the default.
	chosenIndex     = "leaderboard/chosen"
	leaderboardSize = 50
	rankingJob      = "place"
)

// ranking is a player's entry on the leaderboard, in the Site shard. A private player has one too, in no index.
type ranking struct {
	Member string `json:"member"`
	// Due is when the player's sets will no longer do, if they stay away.
	Due siteclock.Time `json:"due"`
}

func rankingKey(id string) string { return "place/" + id }

// rank brings a player's entry in line with their rating. It reads the rating after the entry, so of two that run at
// once, the later commit has the later rating.
func (d *Directory) rank(ctx context.Context, id string) error {
	return store.Update(ctx, d.cfg.Store, store.Site, func(tx *store.Tx) error {
		var old ranking
		ranked, err := tx.Load(rankingKey(id), &old)
		if err != nil {
			return err
		}
		player, sum, err := d.loadRated(ctx, id)
		if err != nil && !errors.Is(err, ErrNoPlayer) {
			return err
		}
		job := jobs.Job{Kind: rankingJob, ID: id, At: old.Due}
		if ranked {
			tx.IndexRemove(leaderboardIndex, old.Member)
			tx.IndexRemove(chosenIndex, old.Member)
			tx.Delete(rankingKey(id))
		}
		at := d.cfg.Clock.Peek(store.Site)
		if sum.missing(at.Wall, ranked) != (protocol.Missing{}) {
			job.Move(&tx.Write, jobs.Never)
			return nil
		}
		next := ranking{Member: fmt.Sprintf("%09.3f %s", max(0, sum.Rating.Value), id), Due: at.Now.Add(sum.timeListed(at.Wall))}
		if player.Private == nil || !*player.Private {
			tx.IndexAdd(leaderboardIndex, next.Member)
		}
		if player.Private != nil && !*player.Private {
			tx.IndexAdd(chosenIndex, next.Member)
		}
		tx.Save(rankingKey(id), next)
		job.Move(&tx.Write, next.Due)
		return nil
	})
}

// Leaderboard returns the listed players with the highest ratings, highest first.
func (d *Directory) Leaderboard(ctx context.Context) ([]protocol.Player, error) {
	index := leaderboardIndex
	if d.cfg.PrivateProfiles {
		index = chosenIndex
	}
	members, err := d.cfg.Store.Range(ctx, store.Site, index, store.Span{Reverse: true, Limit: leaderboardSize})
	if err != nil {
		return nil, err
	}
	players := make([]protocol.Player, len(members))
	var reads errgroup.Group
	for i, member := range members {
		reads.Go(func() error {
			_, id, _ := strings.Cut(member, " ")
			// An entry is removed only a moment after its player has been closed, or has stopped being listed.
			switch player, sum, err := d.loadRated(ctx, id); {
			case err != nil && !errors.Is(err, ErrNoPlayer):
				return d.unlessDamaged(id, err)
			case sum.timeListed(d.cfg.Clock.Wall()) > 0:
				players[i] = d.showRated(id, &player, &sum)
			}
			return nil
		})
	}
	err = reads.Wait()
	return slices.DeleteFunc(players, func(p protocol.Player) bool { return p.ID == "" || p.Private }), err
}
