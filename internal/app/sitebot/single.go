package sitebot

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/nimhall/nimhall/protocol"
)

func (b *siteBot) playOneMatch(ctx context.Context) error {
	start := b.acceptInvite
	if b.Target.Level != "" {
		start = b.challengeBot
	}
	id, err := start(ctx)
	if err != nil {
		return err
	}
	b.say("%s is playing at %s/m/%s", b.player.Name, b.Client.URL, id)
	err = b.playToTheEnd(ctx, id)
	if ctx.Err() != nil && b.Target.Level != "" { // nobody would come back to it, as one can to an invite's
		const lastMoment = 2 * time.Second
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastMoment)
		defer cancel()
		return errors.Join(err, b.resign(ctx, id))
	}
	return err
}

func (b *siteBot) playToTheEnd(ctx context.Context, id string) error {
	if err := b.watch(ctx, id); err != nil {
		return err
	}
	for turns := b.socket.Turns(); ; {
		event, err := b.socket.Next(ctx)
		if err != nil {
			return err
		}
		if gone, is := event.(*protocol.Gone); is && gone.MatchID == id {
			return errors.New("the match is no longer stored")
		}
		switch match, due := turns.Note(event); {
		case match.ID != id:
		case match.Result != nil:
			b.sayResult(match)
			return nil
		case due:
			if fault, err := b.takeTurn(ctx, match); err != nil {
				return err
			} else if fault != nil {
				return errors.New(describeFault(match, fault))
			}
		}
	}
}

// challengeBot cannot just repeat a request whose answer was lost. It looks for the match among those that a new socket
// is told of.
func (b *siteBot) challengeBot(ctx context.Context) (string, error) {
	request := protocol.Request{Type: protocol.RequestPlayBot, Level: b.Target.Level, Game: &b.Target.Game, First: b.Target.First}
	for {
		ok, err := b.socket.RequestPatiently(ctx, request)
		if protocol.CodeOf(err) != protocol.Unavailable {
			return ok.MatchID, err
		}
		earlier := b.hello.MatchIDs
		if err := b.connect(ctx); err != nil {
			return "", err
		}
		for _, id := range b.hello.MatchIDs {
			if slices.Contains(earlier, id) {
				continue
			}
			var match protocol.Match
			if err := b.get(ctx, "/matches/"+id, &match); err != nil || b.opponentIn(match).Level == b.Target.Level {
				return id, err
			}
		}
	}
}

// acceptInvite also finds the match that the invite has become, if it is the player's. So it can be repeated, by a later
// run too.
func (b *siteBot) acceptInvite(ctx context.Context) (string, error) {
	var ok protocol.OK
	err := b.patiently(ctx, func() (err error) {
		ok, err = b.socket.Request(ctx, protocol.Request{Type: protocol.RequestAccept, SeekID: b.Target.SeekID})
		return err
	})
	if refusal, refused := errors.AsType[*protocol.Error](err); refused && refusal.MatchID != "" {
		var match protocol.Match
		if b.get(ctx, "/matches/"+refusal.MatchID, &match) == nil && b.isSeatedIn(match) {
			return match.ID, nil
		}
	}
	return ok.MatchID, err
}
