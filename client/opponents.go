package client

import (
	"context"
	"net/http"
	"net/url"

	"github.com/nimhall/nimhall/protocol"
)

// FollowAgenda asks for a [*protocol.Agenda] now and on each change, on every later connection too. It is how a program
// hears of challenges.
func (s *Socket) FollowAgenda(ctx context.Context) error {
	_, err := s.Request(ctx, protocol.Request{Type: protocol.RequestAgenda})
	return err
}

// Opponents returns the people whom the player has lately played, and those whom they have blocked.
func (c *Client) Opponents(ctx context.Context) (protocol.Opponents, error) {
	return call[protocol.Opponents](ctx, c, http.MethodGet, "/opponents", nil)
}

// Block declines another player's challenges and offers of rematches, now and until Unblock.
func (c *Client) Block(ctx context.Context, playerID string) error {
	return c.Call(ctx, http.MethodPut, "/blocks/"+url.PathEscape(playerID), nil, nil)
}

// Unblock ends a block, if there is one.
func (c *Client) Unblock(ctx context.Context, playerID string) error {
	return c.Call(ctx, http.MethodDelete, "/blocks/"+url.PathEscape(playerID), nil, nil)
}
