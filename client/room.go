package client

import (
	"context"
	"net/http"
	"net/url"

	"github.com/nimhall/nimhall/protocol"
)

// A room is named by its id or its code. The routes that have no method here are reached with [Client.Call].

func roomPath(room string) string { return "/rooms/" + url.PathEscape(room) }

func contestPath(room, contestID string) string {
	return roomPath(room) + "/contests/" + url.PathEscape(contestID)
}

func call[T any](ctx context.Context, c *Client, method, path string, body any) (reply T, err error) {
	err = c.Call(ctx, method, path, body, &reply)
	return reply, err
}

// CreateRoom opens a room that the player leads.
func (c *Client) CreateRoom(ctx context.Context, request protocol.RoomRequest) (protocol.Room, error) {
	return call[protocol.Room](ctx, c, http.MethodPost, "/rooms", request)
}

// Room returns a room, with its entrants if the player is a member.
func (c *Client) Room(ctx context.Context, room string) (protocol.Room, error) {
	return call[protocol.Room](ctx, c, http.MethodGet, roomPath(room), nil)
}

// EnterRoom makes the player an entrant, and is safe to repeat. With an empty name the server makes one up. The contests'
// matches then come to the player's sockets as any match does.
func (c *Client) EnterRoom(ctx context.Context, room, name string) (protocol.Entrant, error) {
	return call[protocol.Entrant](ctx, c, http.MethodPost, roomPath(room)+"/entrants", protocol.NameRequest{Name: name})
}

// StartContest is for a room's leader.
func (c *Client) StartContest(ctx context.Context, room string, request protocol.ContestRequest) (protocol.Contest, error) {
	return call[protocol.Contest](ctx, c, http.MethodPost, roomPath(room)+"/contests", request)
}

// Contest returns a contest with its standings.
func (c *Client) Contest(ctx context.Context, room, contestID string) (protocol.Contest, error) {
	return call[protocol.Contest](ctx, c, http.MethodGet, contestPath(room, contestID), nil)
}

// SetContestState lets a room's leader pause, resume or end a contest.
func (c *Client) SetContestState(ctx context.Context, room, contestID string, state protocol.ContestState) (protocol.Contest, error) {
	return call[protocol.Contest](ctx, c, http.MethodPatch, contestPath(room, contestID), protocol.ContestChange{State: state})
}

// Duels returns all of a contest's so far.
func (c *Client) Duels(ctx context.Context, room, contestID string) (duels []protocol.Duel, err error) {
	for page := (protocol.DuelList{Next: new("")}); page.Next != nil && err == nil; duels = append(duels, page.Duels...) {
		page, err = call[protocol.DuelList](ctx, c, http.MethodGet, contestPath(room, contestID)+"/duels?cursor="+url.QueryEscape(*page.Next), nil)
	}
	return duels, err
}

// FollowRoom asks for a [*protocol.RoomSummary] now and on each change, on every later connection too.
func (s *Socket) FollowRoom(ctx context.Context, roomID string) error {
	_, err := s.Request(ctx, protocol.Request{Type: protocol.RequestRoom, RoomID: roomID})
	return err
}
