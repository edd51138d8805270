// Package client talks to a Nimhall server, for bots, tests and load. Its socket reconnects by itself, follows again
// what it followed, and resends the requests that are safe to repeat.
//
// A refusal by the server is a [*protocol.Error]; [protocol.CodeOf] gives its code.
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/nimhall/nimhall/protocol"
)

// Client is one player's access to a site. Set its fields before using it.
type Client struct {
	// URL is the site's origin, such as "http://127.0.0.1:8080".
	URL string
	// Token proves who the player is. Without one, a client may look but not act.
	Token string
	// Dial, if set, makes every connection in place of the system's dialer.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)

	once sync.Once
	web  *http.Client
}

// NewGuest creates a player, and keeps their token. With an empty name the server makes one up.
func (c *Client) NewGuest(ctx context.Context, name string) (protocol.Player, error) {
	return c.startSession(ctx, "/guests", protocol.PlayerRequest{Name: name})
}

// NewProgram is [Client.NewGuest] for a player who is shown to everyone as a program.
func (c *Client) NewProgram(ctx context.Context, name string) (protocol.Player, error) {
	return c.startSession(ctx, "/guests", protocol.PlayerRequest{Name: name, Program: true})
}

// SignIn starts a session of an account, and keeps its token.
func (c *Client) SignIn(ctx context.Context, name, password string) (protocol.Player, error) {
	return c.startSession(ctx, "/sessions", protocol.Credentials{Name: name, Password: password})
}

func (c *Client) startSession(ctx context.Context, path string, body any) (protocol.Player, error) {
	var session protocol.Session
	old := c.Token
	c.Token = "" // one that has been signed out would be refused
	err := c.Call(ctx, http.MethodPost, path, body, &session)
	c.Token = cmp.Or(session.Token, old)
	return session.Player, err
}

// Call makes one HTTP request to a path under /api/v1, such as "/analysis". It sends body as JSON and decodes the
// answer into reply; either may be nil. It does not retry.
func (c *Client) Call(ctx context.Context, method, path string, body, reply any) error {
	var content []byte
	if body != nil {
		var err error
		if content, err = json.Marshal(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.endpoint(path), bytes.NewReader(content))
	if err != nil {
		return err
	}
	request.Header = c.header()
	request.Header.Set("Content-Type", "application/json")
	response, err := c.httpClient().Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return refusalIn(response)
	}
	answer, err := io.ReadAll(response.Body)
	if err != nil || reply == nil {
		return err
	}
	return json.Unmarshal(answer, reply)
}

func (c *Client) endpoint(path string) string {
	return strings.TrimSuffix(c.URL, "/") + "/api/v1" + path
}

func (c *Client) header() http.Header {
	header := http.Header{}
	if c.Token != "" {
		header.Set("Authorization", "Bearer "+c.Token)
	}
	return header
}

func (c *Client) httpClient() *http.Client {
	c.once.Do(func() {
		c.web = http.DefaultClient
		if c.Dial != nil {
			c.web = &http.Client{Transport: &http.Transport{DialContext: c.Dial, IdleConnTimeout: time.Minute}}
		}
	})
	return c.web
}

func refusalIn(response *http.Response) error {
	var reply protocol.ErrorReply
	if json.NewDecoder(response.Body).Decode(&reply) != nil || reply.Error.Code == "" {
		return fmt.Errorf("the server answered %s", response.Status)
	}
	return &reply.Error
}
