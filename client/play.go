package client

import (
	"context"

	"github.com/nimhall/nimhall/protocol"
)

// Move plays a move at a ply. It counts once, however often it has to be sent. In a match that may have had a takeback,
// use [Socket.Answer].
func (s *Socket) Move(ctx context.Context, matchID string, ply int, move string) error {
	_, err := s.Request(ctx, moveRequest(matchID, ply, move))
	return err
}

func moveRequest(matchID string, ply int, move string) protocol.Request {
	return protocol.Request{Type: protocol.RequestMove, MatchID: matchID, Ply: &ply, Move: &move}
}

// Answer plays a move in a match as the caller last saw it, and waits out rate limits. If the match has gone on or ended
// meanwhile, that is no error: the events tell.
func (s *Socket) Answer(ctx context.Context, match protocol.Match, move string) error {
	request := moveRequest(match.ID, len(match.Moves), move)
	request.Takebacks = match.Takebacks
	_, err := s.RequestPatiently(ctx, request)
	if code := protocol.CodeOf(err); code == protocol.StalePly || code == protocol.MatchOver {
		return nil
	}
	return err
}

// Play follows a match, asks choose for a move on each of the player's turns, and returns the match once it is over.
// It waits out rate limits. It takes the socket's events meanwhile, and drops those of other matches.
func (s *Socket) Play(ctx context.Context, matchID string, choose func(protocol.Match) string) (match protocol.Match, err error) {
	_, err = s.RequestPatiently(ctx, protocol.Request{Type: protocol.RequestWatch, MatchID: matchID})
	for turns := s.Turns(); err == nil; {
		var event protocol.Event
		if event, err = s.Next(ctx); err != nil {
			break
		}
		if gone, is := event.(*protocol.Gone); is && gone.MatchID == matchID {
			return match, protocol.Errorf(protocol.NotFound, "The match is no longer stored.")
		}
		seen, due := turns.Note(event)
		if seen.ID != matchID {
			continue
		}
		if match = seen; match.Result != nil {
			break
		} else if due {
			err = s.Answer(ctx, match, choose(match))
		}
	}
	return match, err
}
