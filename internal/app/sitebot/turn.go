package sitebot

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// takeTurn plays the program's move, or resigns and returns its fault.
func (b *siteBot) takeTurn(ctx context.Context, match protocol.Match) (*program.FaultError, error) {
	position, err := rules.NewReplay(match.Game)
	if err == nil {
		position, err = position.Replay(match.Moves)
	}
	if err != nil {
		return nil, fmt.Errorf("this version cannot follow the site's game: %w", err)
	}
	turn, limits := program.Turn{Line: protocol.Line{Game: match.Game, Moves: match.Moves}, Position: position}, b.Limits
	if match.LeftMS != nil {
		// The site judges the clock, and may refund this much of the time.
		const lagRefund = time.Second
		turn.LeftMS = &match.LeftMS[len(match.Moves)%2]
		limits = program.Limits{Move: time.Duration(*turn.LeftMS+match.HoldMS)*time.Millisecond + lagRefund}
	}
	move, err := b.ask(ctx, turn, limits)
	if fault, failed := errors.AsType[*program.FaultError](err); failed {
		return fault, b.resign(ctx, match.ID)
	} else if err != nil {
		return nil, err
	}
	return nil, b.socket.Answer(ctx, match, move.String())
}

// ask gives advice long before a program that has never answered runs out of time.
func (b *siteBot) ask(ctx context.Context, turn program.Turn, limits program.Limits) (rules.Move, error) {
	const longSilence = 3 * time.Second
	if !b.Program.Answered() {
		said := make(chan struct{})
		advice := time.AfterFunc(longSilence, func() {
			defer close(said)
			b.say("The program is still starting or thinking, or its answer is stuck. %s", program.Flushing)
		})
		defer func() {
			if !advice.Stop() {
				<-said
			}
		}()
	}
	return b.Program.Move(ctx, turn, limits)
}

func (b *siteBot) resign(ctx context.Context, matchID string) error {
	_, err := b.socket.RequestPatiently(ctx, protocol.Request{Type: protocol.RequestResign, MatchID: matchID})
	if protocol.CodeOf(err) == protocol.MatchOver {
		return nil
	}
	return err
}

func describeFault(match protocol.Match, fault *program.FaultError) string {
	return fmt.Sprintf("The program forfeits the match at heaps %s. %s", strings.Trim(fmt.Sprint(match.Heaps), "[]"), fault.Detail)
}

func (b *siteBot) isSeatedIn(match protocol.Match) bool {
	return match.Players[0].ID == b.player.ID || match.Players[1].ID == b.player.ID
}

func (b *siteBot) opponentIn(match protocol.Match) protocol.Player {
	if match.Players[0].ID == b.player.ID {
		return match.Players[1]
	}
	return match.Players[0]
}

func (b *siteBot) sayResult(match protocol.Match) {
	outcome := "Lost"
	if winner := match.Result.Winner; winner == nil {
		outcome = "No result"
	} else if match.Players[*winner].ID == b.player.ID {
		outcome = "Won"
	}
	b.say("%s against %s (%s): %s/m/%s", outcome, b.opponentIn(match).Name, match.Result.Reason, b.Client.URL, match.ID)
}
