package player

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

const (
	leaderboardIndex = "leaderboard"
	leaderboardSize  = 50
	rankingJob       = "place"
)

// ranking is a player's entry on the leaderboard, in the Site shard.
type ranking struct {
	Member string `json:"member"`
	// Due is when the rating will have become provisional again, if the player stays away.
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
			tx.Delete(rankingKey(id))
		}
		if player.Rating == nil || player.Rating.Provisional {
			job.Move(&tx.Write, jobs.Never)
			return nil
		}
		at := d.cfg.Clock.Peek(store.Site)
		left := time.Duration(sum.ratingAt(at.Wall).PeriodsUntil(provisionalDeviation) * float64(ratingPeriod))
		next := ranking{Member: fmt.Sprintf("%09.3f %s", max(0, sum.Rating.Value), id), Due: at.Now.Add(left)}
		tx.IndexAdd(leaderboardIndex, next.Member)
		tx.Save(rankingKey(id), next)
		job.Move(&tx.Write, next.Due)
		return nil
	})
}

// Leaderboard returns the players with the highest established ratings, highest first.
func (d *Directory) Leaderboard(ctx context.Context) ([]protocol.Player, error) {
	members, err := d.cfg.Store.Range(ctx, store.Site, leaderboardIndex, store.Span{Reverse: true, Limit: leaderboardSize})
	if err != nil {
		return nil, err
	}
	players := make([]protocol.Player, len(members))
	var reads errgroup.Group
	for i, member := range members {
		reads.Go(func() (err error) {
			_, id, _ := strings.Cut(member, " ")
			if players[i], err = d.FindRated(ctx, id); errors.Is(err, store.ErrDamaged) {
				d.cfg.Faults.Report("player", id, err)
				players[i], err = protocol.Player{}, nil
			} else if errors.Is(err, ErrNoPlayer) {
				err = nil
			}
			return err
		})
	}
	err = reads.Wait()
	// An entry is removed only a moment after its player has been closed, or their rating has become provisional.
	return slices.DeleteFunc(players, func(p protocol.Player) bool { return p.Rating == nil || p.Rating.Provisional }), err
}
