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
	placeJob         = "place"
)

// place is a player's entry on the leaderboard, in the Site shard.
type place struct {
	Member string `json:"member"`
	// Due is when the rating will have become provisional again, if the player stays away.
	Due siteclock.Time `json:"due"`
}

func placeKey(id string) string { return "place/" + id }

// rank brings a player's place in line with their rating. It reads the rating after the place, so of two that run
// at once, the later commit has the later rating.
func (d *Directory) rank(ctx context.Context, id string) error {
	return store.Update(ctx, d.cfg.Store, store.Site, func(tx *store.Tx) error {
		var old place
		placed, err := tx.Load(placeKey(id), &old)
		if err != nil {
			return err
		}
		player, sum, err := d.loadRated(ctx, id)
		if err != nil && !errors.Is(err, errNoPlayer) {
			return err
		}
		job := jobs.Job{Kind: placeJob, ID: id, At: old.Due}
		if placed {
			tx.IndexRemove(leaderboardIndex, old.Member)
			tx.Delete(placeKey(id))
		}
		if player.Rating == nil || player.Rating.Provisional {
			job.Move(&tx.Write, jobs.Never)
			return nil
		}
		at := d.cfg.Clock.Peek()
		left := time.Duration(sum.ratingAt(at.Wall).PeriodsUntil(provisionalDeviation) * float64(ratingPeriod))
		next := place{Member: fmt.Sprintf("%09.3f %s", max(0, sum.Rating.Value), id), Due: at.Now.Add(left)}
		tx.IndexAdd(leaderboardIndex, next.Member)
		tx.Save(placeKey(id), next)
		job.Move(&tx.Write, next.Due)
		return nil
	})
}

func (d *Directory) expirePlace(ctx context.Context, job jobs.Job) error { return d.rank(ctx, job.ID) }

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
			if players[i], err = d.FindRated(ctx, id); errors.Is(err, errNoPlayer) {
				return nil
			}
			return err
		})
	}
	err = reads.Wait()
	// A place outlasts its claim for a moment.
	return slices.DeleteFunc(players, func(p protocol.Player) bool { return p.Rating == nil || p.Rating.Provisional }), err
}
