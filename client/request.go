package client

import (
	"context"
	"errors"
	"slices"

	"github.com/nimhall/nimhall/protocol"
)

// unrepeatable are the requests that could take effect twice, or whose repeat would hide what the first one started.
var unrepeatable = []protocol.RequestType{protocol.RequestPlayBot, protocol.RequestSeek, protocol.RequestAccept}

// Request sends a request, waiting for a connection if there is none, and returns the answer. It sets the ID.
//
// While the connection or the server's store is away, it sends the request again until ctx ends. It does not repeat
// play_bot, seek or accept: they fail with [protocol.Unavailable], and the events show whether they took effect.
func (s *Socket) Request(ctx context.Context, request protocol.Request) (protocol.OK, error) {
	for attempt := 0; ; attempt++ {
		current, err := s.connected(ctx)
		if err != nil {
			return protocol.OK{}, err
		}
		ok, err := current.ask(ctx, request)
		if err == nil {
			s.mu.Lock()
			s.follows.did(request)
			s.mu.Unlock()
		}
		if protocol.CodeOf(err) != protocol.Unavailable || slices.Contains(unrepeatable, request.Type) {
			return ok, err
		}
		if !errors.Is(err, errBroken) {
			if ended := s.pause(ctx, attempt, err); ended != nil {
				return ok, errors.Join(ended, err)
			}
		}
	}
}

// RequestPatiently is [Socket.Request], and also sends again what is refused as too fast, after the wait that the server
// names. A limit that time does not lift, such as that on running matches, is still [protocol.RateLimited].
func (s *Socket) RequestPatiently(ctx context.Context, request protocol.Request) (protocol.OK, error) {
	for {
		ok, err := s.Request(ctx, request)
		if refusal, _ := errors.AsType[*protocol.Error](err); refusal == nil || refusal.Code != protocol.RateLimited || refusal.RetryAfterMS == 0 {
			return ok, err
		}
		if ended := s.pause(ctx, 0, err); ended != nil {
			return ok, errors.Join(ended, err)
		}
	}
}

func (s *Socket) connected(ctx context.Context) (*link, error) {
	for {
		s.mu.Lock()
		current, linked := s.link, s.linked
		s.mu.Unlock()
		if !current.isBroken() {
			return current, nil
		}
		if err := s.await(ctx, linked); err != nil {
			return nil, err
		}
	}
}

// restore makes a new connection follow what the last one did. If it breaks too, the next starts over.
func (s *Socket) restore(current *link, requests []protocol.Request) {
	for _, request := range requests {
		for attempt := 0; !current.isBroken(); attempt++ {
			_, err := current.ask(s.life, request)
			code := protocol.CodeOf(err)
			if code == protocol.NotFound && request.Type == protocol.RequestWatch {
				s.queue(&protocol.Gone{MatchID: request.MatchID})
			}
			if (code == protocol.NotFound || code == protocol.Forbidden) && request.Type == protocol.RequestRoom {
				s.queue(&protocol.RoomGone{RoomID: request.RoomID})
			}
			if code != protocol.Unavailable && code != protocol.RateLimited || s.pause(s.life, attempt, err) != nil {
				break
			}
		}
	}
}
