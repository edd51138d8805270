package match

import (
	"bytes"
	"context"
	"errors"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// Erase resigns a match for a closed player, and takes their name out of its log. The moves stay, since they are the
// opponent's too. This is the one change that rewrites a log.
func (r *Referee) Erase(ctx context.Context, id, playerID string) error {
	if err := r.Resign(ctx, id, playerID); errors.Is(err, errNoMatch) {
		return nil
	} else if err != nil && !errors.Is(err, errOver) {
		return err
	}
	return r.with(ctx, id, func(t *table, _ siteclock.Reading) error {
		for {
			if err := t.reload(ctx); err != nil {
				return err
			}
			log, err := withoutName(t.log, playerID)
			if err != nil || bytes.Equal(log, t.log) {
				return err
			}
			var write store.Write
			write.If(t.key, t.revision)
			write.Put(t.key, log)
			write.Publish(t.key, nil)
			if err := t.commitOnce(ctx, &write); err != nil {
				return err
			}
		}
	})
}

func withoutName(log []byte, playerID string) (rewritten []byte, err error) {
	_, err = state{}.replay(log, func(c *change, _ *state) {
		for _, setup := range []*Setup{c.Setup, c.Sequel} {
			if setup == nil {
				continue
			}
			if seat, err := setup.seatOf(playerID); err == nil {
				setup.Players[seat].Name, setup.Players[seat].Account = player.FormerName, false
			}
		}
		rewritten = c.appendTo(rewritten)
	})
	return rewritten, err
}
