package player

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

const graphLength = 200

// FindRated returns a player with their present rating.
func (d *Directory) FindRated(ctx context.Context, id string) (protocol.Player, error) {
	player, sum, err := d.loadRated(ctx, id)
	return d.showRated(id, &player, &sum), err
}

func (d *Directory) loadRated(ctx context.Context, id string) (player record, sum results, err error) {
	player, beside, err := d.loadBeside(ctx, id, resultsKey(id))
	if err == nil && beside[0].Revision != store.Absent {
		err = beside[0].Decode(resultsKey(id), &sum)
	}
	return player, sum, err
}

func (d *Directory) showRated(id string, player *record, sum *results) protocol.Player {
	shown := d.show(id, player)
	shown.Rating = sum.publicRating(d.cfg.Clock.Wall())
	return shown
}

// Profile returns a player's rating and results. It reads the same amount however many matches they have. Of a private
// one, any reader but the player gets only who it is.
func (d *Directory) Profile(ctx context.Context, id, readerID string) (profile protocol.Profile, err error) {
	player, sum, err := d.loadRated(ctx, id)
	if err != nil {
		return profile, err
	}
	if profile.Player = d.show(id, &player); profile.Private && readerID != id {
		profile.Graph, profile.Variants, profile.Games = []protocol.RatingPoint{}, []protocol.VariantResults{}, []protocol.VariantResults{}
		return profile, nil
	}
	hasEntry, err := store.Load(ctx, d.cfg.Store, store.Site, rankingKey(id), new(ranking))
	if err := d.unlessDamaged(id, err); err != nil {
		return profile, err
	}
	profile.Player, profile.Missing = d.showRated(id, &player, &sum), new(sum.missing(d.cfg.Clock.Wall(), hasEntry))
	whereabouts, err := d.Locate(ctx, id)
	if err != nil && !errors.Is(err, store.ErrFull) { // nobody can play then, but profiles can be read
		return profile, err
	}
	profile.Online, profile.Variants, profile.Games = whereabouts.Connected, sum.byVariant(), sum.byGame()
	profile.Graph, err = d.graph(ctx, id)
	return profile, err
}

func (r *results) byVariant() []protocol.VariantResults {
	list := []protocol.VariantResults{}
	for variant, t := range r.Variants {
		list = append(list, t.show(variant, ""))
	}
	return mostPlayedFirst(list)
}

func (r *results) byGame() []protocol.VariantResults {
	list := []protocol.VariantResults{}
	for variant, whole := range r.Variants {
		rest := *whole
		for preset, t := range whole.Presets {
			list = append(list, t.show(variant, preset))
			rest = tally{Wins: rest.Wins - t.Wins, Losses: rest.Losses - t.Losses, Chances: rest.Chances - t.Chances, Kept: rest.Kept - t.Kept}
		}
		if rest.Wins+rest.Losses > 0 {
			list = append(list, rest.show(variant, ""))
		}
	}
	return mostPlayedFirst(list)
}

func (t *tally) show(variant, preset string) protocol.VariantResults {
	shown := protocol.VariantResults{Variant: variant, Preset: preset, Wins: t.Wins, Losses: t.Losses}
	if t.Chances > 0 {
		shown.Accuracy = new(float64(t.Kept) / float64(t.Chances))
	}
	return shown
}

func mostPlayedFirst(list []protocol.VariantResults) []protocol.VariantResults {
	slices.SortFunc(list, func(a, b protocol.VariantResults) int {
		return cmp.Or(b.Wins+b.Losses-a.Wins-a.Losses, cmp.Compare(a.Variant, b.Variant), cmp.Compare(a.Preset, b.Preset))
	})
	return list
}

func (d *Directory) graph(ctx context.Context, id string) ([]protocol.RatingPoint, error) {
	entries, err := d.cfg.Store.Range(ctx, store.ShardOf(id), graphIndex(id), store.Span{Reverse: true, Limit: graphLength})
	points := []protocol.RatingPoint{}
	for _, entry := range slices.Backward(entries) {
		at, change, err := parseGraphEntry(entry)
		if err != nil {
			return nil, err
		}
		points = append(points, protocol.RatingPoint{At: at, Value: change.After})
	}
	return points, err
}
