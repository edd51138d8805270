package match

import (
	"context"
	"fmt"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/work"
)

// startBot has the bot's move chosen and played in the background, unless this node is at that already. Thinking is
// costly work, charged to the bot's opponent. If it fails, the match's alarm or its job asks again.
func (r *replica) startBot(ctx context.Context, s *machine.State) {
	mark := int32(s.Moves.Len() + 1)
	if r.botPly.Swap(mark) == mark {
		return
	}
	caller := work.Caller{Address: work.CallerOf(ctx).Address, Player: s.Players[1-s.Turn()].ID}
	if known := r.botAddress.Load(); caller.Address == "" && known != nil {
		caller.Address = *known
	}
	r.botAddress.Store(&caller.Address)
	r.referee.inBackground(r.id, func(ctx context.Context, r *replica) error {
		defer r.botPly.CompareAndSwap(mark, 0)
		return r.moveBot(work.For(ctx, caller), s)
	})
}

func (r *replica) moveBot(ctx context.Context, s *machine.State) error {
	cfg, mover := &r.referee.cfg, s.Players[s.Turn()]
	text, err := work.Do(ctx, cfg.Work, func() (string, error) {
		move, err := bot.Choose(mover.Level, s.Position, cfg.Rand)
		if err != nil {
			return "", fmt.Errorf("the bot has no move: %s", err.Error()) // a fault, and no refusal
		}
		return move.String(), nil
	})
	if err != nil {
		return err
	}
	// All of a bot's time is spent inside the server, so it is charged none.
	move := machine.Move{PlayerID: mover.ID, Ply: s.Moves.Len(), Text: text, Arrived: s.Since}
	if err := r.command(ctx, move.Decide); err != nil {
		return err
	}
	r.followUp(ctx)
	return nil
}
