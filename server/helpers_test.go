package server_test

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

// The helpers here send what package client never would.

type answer struct {
	status int
	header http.Header
	body   string
	protocol.ErrorReply
}

// ask makes an HTTP request with headers given as name, value, name, value.
func ask(t *testing.T, n *Node, method, path, body string, headers ...string) answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, Origin+path, strings.NewReader(body))
	check.OK(t, err)
	request.Header = headerOf(headers)
	request.Host = request.Header.Get("Host")
	response, err := (&http.Transport{DialContext: n.Dial, DisableKeepAlives: true}).RoundTrip(request)
	check.OK(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	check.OK(t, err)
	a := answer{status: response.StatusCode, header: response.Header, body: string(text)}
	if a.status >= 400 && strings.HasPrefix(path, "/api/") {
		check.OK(t, json.Unmarshal(text, &a.ErrorReply))
	}
	return a
}

func headerOf(pairs []string) http.Header {
	header := http.Header{}
	for pair := range slices.Chunk(pairs, 2) {
		header.Add(pair[0], pair[1])
	}
	return header
}

func bearer(token string) []string { return []string{"Authorization", "Bearer " + token} }

type rawSocket struct {
	*websocket.Conn
	t     *testing.T
	hello *protocol.Hello
}

// dial returns nil and the status if the upgrade is refused.
func dial(t *testing.T, n *Node, headers ...string) (*rawSocket, int) {
	t.Helper()
	dialer := websocket.Dialer{NetDialContext: n.Dial}
	conn, response, err := dialer.DialContext(t.Context(), "ws://nimhall.test/api/v1/ws", headerOf(headers))
	if !errors.Is(err, websocket.ErrBadHandshake) {
		check.OK(t, err)
	}
	if _ = response.Body.Close(); conn == nil {
		return nil, response.StatusCode
	}
	t.Cleanup(func() { _ = conn.Close() })
	s := &rawSocket{Conn: conn, t: t}
	s.hello = s.next().(*protocol.Hello)
	return s, response.StatusCode
}

func open(t *testing.T, n *Node, headers ...string) *rawSocket {
	t.Helper()
	s, status := dial(t, n, headers...)
	check.Equal(t, status, http.StatusSwitchingProtocols)
	return s
}

func (s *rawSocket) read() ([]byte, error) {
	_ = s.SetReadDeadline(time.Now().Add(time.Minute))
	_, message, err := s.ReadMessage()
	return message, err
}

func (s *rawSocket) next() protocol.Event {
	s.t.Helper()
	message, err := s.read()
	check.OK(s.t, err)
	event, err := protocol.DecodeEvent(message)
	check.OK(s.t, err)
	return event
}

// say sends a message, and returns the next answer: a failure, or one with no code for "ok".
func (s *rawSocket) say(message string) protocol.Failure {
	s.t.Helper()
	check.OK(s.t, s.WriteMessage(websocket.TextMessage, []byte(message)))
	for {
		switch event := s.next().(type) {
		case *protocol.OK:
			return protocol.Failure{ID: &event.ID}
		case *protocol.Failure:
			return *event
		}
	}
}

// closeCode reads to the end.
func (s *rawSocket) closeCode() int {
	s.t.Helper()
	for {
		if _, err := s.read(); err != nil {
			closed, ok := errors.AsType[*websocket.CloseError](err)
			if !ok {
				s.t.Fatal(err)
			}
			return closed.Code
		}
	}
}

func metric(t *testing.T, n *Node, name string) string {
	recorder := httptest.NewRecorder()
	n.Metrics.Handler().ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + ` (.*)$`).FindStringSubmatch(recorder.Body.String())
	if found == nil {
		t.Fatalf("there is no metric %s", name)
	}
	return found[1]
}

// repeat returns a JSON list's content.
func repeat(item string, times int) string { return strings.Repeat(item+",", times-1) + item }
