package blackbox

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/nimhall/nimhall/protocol"
)

// Caller makes HTTP requests to one node.
type Caller struct {
	Node *Node
	// Token is empty for a visitor.
	Token string
	// Address is where the node is told that the requests come from. It is only a header's text, and may be empty.
	Address string
}

// Visitor returns a caller without credentials.
func (n *Node) Visitor() Caller { return Caller{Node: n} }

// From returns a visitor at the nth of some made-up addresses.
func (n *Node) From(nth int) Caller { return Caller{Node: n, Address: fmt.Sprint("192.0.2.", nth)} }

func (c Caller) header() http.Header {
	header := http.Header{}
	if c.Token != "" {
		header.Set("Authorization", "Bearer "+c.Token)
	}
	if c.Address != "" {
		header.Set("X-Forwarded-For", c.Address)
	}
	return header
}

// NewRequest returns a request for a path under /api/v1, with the body as JSON unless it is nil.
func (c Caller) NewRequest(method, path string, body any) (*http.Request, error) {
	var content bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequest(method, "http://"+c.Node.Addr+"/api/v1"+path, &content)
	if err == nil {
		request.Header = c.header()
	}
	return request, err
}

// Call makes a request, and decodes the answer into reply unless that is nil. A refusal is a [*protocol.Error].
func (c Caller) Call(method, path string, body, reply any) error {
	request, err := c.NewRequest(method, path, body)
	if err != nil {
		return err
	}
	response, err := web.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		var refusal protocol.ErrorReply
		if err := json.NewDecoder(response.Body).Decode(&refusal); err != nil {
			return fmt.Errorf("%s: %w", response.Status, err)
		}
		return &refusal.Error
	}
	if reply == nil {
		_, err = io.Copy(io.Discard, response.Body)
		return err
	}
	return json.NewDecoder(response.Body).Decode(reply)
}

// Must makes a request that must succeed.
func (c Caller) Must(method, path string, body, reply any) {
	c.Node.t.Helper()
	if err := c.Call(method, path, body, reply); err != nil {
		c.Node.t.Fatalf("%s %s gave %q: %v", method, path, protocol.CodeOf(err), err)
	}
}

// Match returns a match as it is stored.
func (c Caller) Match(id string) (match protocol.Match) {
	c.Node.t.Helper()
	c.Must(http.MethodGet, "/matches/"+id, nil, &match)
	return match
}

// Profile returns a player's profile.
func (c Caller) Profile(id string) (profile protocol.Profile) {
	c.Node.t.Helper()
	c.Must(http.MethodGet, "/players/"+id, nil, &profile)
	return profile
}

// Listed returns the ids of the matches on the first page of a list.
func (c Caller) Listed(path string) (ids []string) {
	c.Node.t.Helper()
	var list protocol.MatchList
	c.Must(http.MethodGet, path, nil, &list)
	for _, match := range list.Matches {
		ids = append(ids, match.ID)
	}
	return ids
}

// Waiting returns how many wait in a pool.
func (c Caller) Waiting(poolID string) (waiting int) {
	c.Node.t.Helper()
	var list protocol.PoolList
	c.Must(http.MethodGet, "/pools", nil, &list)
	for _, pool := range list.Pools {
		if pool.ID == poolID {
			waiting = pool.Waiting
		}
	}
	return waiting
}

// SignUp returns the caller as a new guest, with no socket.
func (c Caller) SignUp(name string) Caller {
	c.Node.t.Helper()
	var session protocol.Session
	c.Must(http.MethodPost, "/guests", protocol.NameRequest{Name: name}, &session)
	c.Token = session.Token
	return c
}

// Guest returns a new player with a socket on this node.
func (n *Node) Guest(name string) *Tab {
	n.t.Helper()
	return n.Visitor().SignUp(name).Open()
}

// Password is that of every account.
const Password = "three five seven"

// Account returns a new account with a socket on this node.
func (n *Node) Account(name string) *Tab {
	n.t.Helper()
	guest := n.Visitor().SignUp(name)
	guest.Must(http.MethodPost, "/accounts", protocol.Credentials{Name: name, Password: Password}, nil)
	return guest.Open()
}
