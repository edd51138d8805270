package server_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers/gorillamux"
	"github.com/gorilla/websocket"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/nimhall/nimhall/internal/domain/moderation"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestEveryRouteKeepsToTheOpenAPIDocument(t *testing.T) {
	t.Parallel()
	site := New(t)
	n := site.Nodes[0]
	document, err := openapi3.NewLoader().LoadFromData([]byte(ask(t, n, http.MethodGet, "/api/v1/openapi.json", "").body))
	check.OK(t, err)
	check.OK(t, document.Validate(t.Context()))
	router, err := gorillamux.NewRouter(document)
	check.OK(t, err)

	ada, bo := site.Pair()
	ada.Do(Queue("rated-nim"))
	bo.Do(Queue("rated-nim"))
	set := ada.Sees(Any).Set.MatchIDs
	ada.Do(On(set[0], protocol.RequestResign))
	ada.Do(On(ada.Sees(Is(set[1])).ID, protocol.RequestResign))
	ada.Sees(func(m protocol.Match) bool { return m.Set.Changes != nil })
	live := bo.Do(Accept(ada.Seek(&protocol.Game{Variant: "red-blue"}, nil))).MatchID
	finished := Start(ada, bo, Nim(1, 2), Clock(time.Minute, 0))
	ada.Do(Move(finished, 0, "b-2"))
	bo.Do(Move(finished, 1, "a-1"))
	room, entrant, link := playedRoom(site, ada, bo)
	den, err := bo.CreateRoom(t.Context(), protocol.RoomRequest{})
	check.OK(t, err)
	ids := strings.NewReplacer("SEEK", ada.Invite(Nim(), nil), "LIVE", live, "MATCH", finished, "PLAYER", ada.ID,
		"RIVAL", bo.ID, "RUDE", n.Guest().ID, "DEN", den.ID, "ROOM", room, "ENTRANT", entrant, "LINK", link, "~", "/api/v1")

	succeeded := map[string]bool{"openSocket": true} // the players above have
	for line := range strings.Lines(traffic) {
		var status int
		var method, path string
		_, err := fmt.Sscan(line, &status, &method, &path)
		check.OK(t, err)
		_, body, _ := strings.Cut(ids.Replace(strings.TrimSpace(line)), ids.Replace(path))
		contentType, token := "application/json", ada.Token
		if strings.HasPrefix(body, " [") {
			contentType = "text/plain"
		}
		if method == http.MethodDelete && path == "~/session" {
			token = bo.Token
		}
		if path == "~/moderation/log" { // the first of the moderators' routes
			check.OK(t, n.Moderation.SetModerator(t.Context(), ada.Player, true))
		}
		request := httptest.NewRequest(method, ids.Replace(path), strings.NewReader(body))
		request.Header = headerOf(append(bearer(token), "Content-Type", contentType))
		got := ask(t, n, method, ids.Replace(path), body, "Authorization", "Bearer "+token, "Content-Type", contentType)

		route, parameters, err := router.FindRoute(request)
		check.OK(t, err)
		asked := &openapi3filter.RequestValidationInput{
			Request: request, PathParams: parameters, Route: route,
			Options: &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc},
		}
		asking := openapi3filter.ValidateRequest(t.Context(), asked)
		answering := openapi3filter.ValidateResponse(t.Context(), &openapi3filter.ResponseValidationInput{
			RequestValidationInput: asked, Status: got.status, Header: got.header, Body: io.NopCloser(strings.NewReader(got.body)),
		})
		if got.status != status || answering != nil || (asking != nil) != (status == http.StatusBadRequest) {
			t.Errorf("%s: status %d, request: %v, response: %v", line, got.status, asking, answering)
		}
		succeeded[route.Operation.OperationID] = succeeded[route.Operation.OperationID] || status < 300
	}
	for _, item := range document.Paths.Map() {
		for operation := range maps.Values(item.Operations()) {
			if !succeeded[operation.OperationID] {
				t.Errorf("%s has no traffic", operation.OperationID)
			}
		}
	}
}

// playedRoom returns the ids of a room with a finished contest and of an entrant who is not its leader, and a link's token.
func playedRoom(site *Site, leader, other *Player) (roomID, entrantID, token string) {
	t, ctx := site.T, site.T.Context()
	room, err := leader.CreateRoom(ctx, protocol.RoomRequest{})
	check.OK(t, err)
	var entrant protocol.Entrant
	for _, p := range []*Player{leader, other} {
		entrant, err = p.EnterRoom(ctx, room.ID, "")
		check.OK(t, err)
	}
	contest, err := leader.StartContest(ctx, room.ID, protocol.ContestRequest{Format: protocol.RoundRobin, Starts: [][]int64{{2}}, BreakMS: new(int64(0))})
	check.OK(t, err)
	for played := range 2 {
		match := leader.Sees(func(m protocol.Match) bool { return m.RoomID != "" && m.Series[0]+m.Series[1] == played })
		leader.Do(On(match.ID, protocol.RequestResign))
	}
	site.Eventually("the contest is over", func() bool {
		contest, err = leader.Contest(ctx, room.ID, contest.ID)
		return err == nil && contest.State == protocol.ContestOver
	})
	var link protocol.Link
	check.OK(t, leader.Call(ctx, http.MethodPost, "/rooms/"+room.ID+"/links", nil, &link))
	return room.ID, entrant.ID, link.Token
}

// traffic has a status, a method, a path and a body on each line. Those with 400 break the document too.
const traffic = `200 GET /healthz
200 GET /readyz
200 GET ~/openapi.json
200 GET ~/socket.schema.json
200 GET ~/site
201 POST ~/guests {"name":"Cy"}
400 POST ~/guests {"name":7}
200 GET ~/session
200 PATCH ~/session {"name":"Ada"}
201 POST ~/accounts {"name":"Ada","password":"a long one"}
409 POST ~/guests {"name":"ada"}
201 POST ~/sessions {"name":"Ada","password":"a long one"}
401 POST ~/sessions {"name":"Ada","password":"a wrong one"}
204 PUT ~/account/password {"password":"a long one","new_password":"a longer one"}
200 GET ~/players/PLAYER
200 GET ~/players/PLAYER/matches
200 GET ~/players/PLAYER/records
200 GET ~/opponents
204 PUT ~/blocks/RIVAL
200 GET ~/opponents
204 DELETE ~/blocks/RIVAL
404 PUT ~/blocks/MATCH
200 GET ~/leaderboard
200 GET ~/names
204 POST ~/progress/imports {"lessons":["nim-sum"],"beaten_bots":["perfect"],"streak":2,"best_streak":3,"daily":"2026-01-30"}
204 PUT ~/progress/lessons/equal-heaps {"step":1}
404 PUT ~/progress/lessons/chess {"step":1}
200 POST ~/progress/puzzles {"variant":"moore","misere":true}
204 PUT ~/progress/puzzles/tried {"attempt":"solved"}
400 PUT ~/progress/puzzles/tried {"attempt":"nearly"}
204 PUT ~/progress/daily/2026-01-31 {"attempt":"missed"}
200 GET ~/progress
200 GET ~/progress/blunders
204 PUT ~/progress/blunders/MATCH.0.0 {"attempt":"solved"}
200 GET ~/pools
200 GET ~/seeks/SEEK
200 GET ~/seeks/SEEK/qr
404 GET ~/seeks/MATCH
200 GET ~/matches
200 GET ~/matches?limit=1
400 GET ~/matches?limit=few
200 GET ~/matches/LIVE
409 GET ~/matches/LIVE/review
200 GET ~/matches/MATCH
200 GET ~/matches/MATCH/review
200 GET ~/matches/MATCH/record?annotated=true
201 POST ~/rooms {"name":"Year 7","names":"generated","discovery":true}
400 POST ~/rooms {"names":"rude"}
200 GET ~/rooms
200 GET ~/rooms/ROOM
404 GET ~/rooms/ABC
200 PATCH ~/rooms/ROOM {"open":false}
200 GET ~/rooms/ROOM/qr
201 POST ~/rooms/ROOM/entrants {"name":"Ada"}
200 PATCH ~/rooms/ROOM/entrants/ENTRANT {"name":"Bo"}
204 POST ~/rooms/ROOM/entrants/ENTRANT/reports {"reason":"personal"}
204 POST ~/players/RUDE/reports {"reason":"offensive"}
400 POST ~/players/RUDE/reports {"reason":"dull"}
200 GET ~/moderation/log
200 GET ~/moderation/reports
204 DELETE ~/moderation/reports/RUDE
200 GET ~/moderation/search?q=guest
200 GET ~/moderation/search?q=ROOM
200 PATCH ~/moderation/players/RUDE {"name":"Polite"}
204 DELETE ~/moderation/players/RUDE
200 PATCH ~/moderation/rooms/ROOM/players/RIVAL {}
204 DELETE ~/moderation/rooms/DEN
204 PUT ~/moderation/notice {"text":"Back at six.","duration_ms":60000}
204 DELETE ~/moderation/notice
200 GET ~/moderation/log
200 GET ~/moderation/use?days=2
400 GET ~/moderation/use?days=many
201 POST ~/rooms/ROOM/links {"entrant_id":"ENTRANT"}
200 POST ~/rooms/ROOM/handovers {"token":"LINK"}
200 GET ~/rooms/ROOM/contests/1
200 GET ~/rooms/ROOM/contests/1/duels
200 PATCH ~/rooms/ROOM/contests/1/duels/1 {"points":[1,1]}
200 GET ~/rooms/ROOM/lessons
200 GET ~/rooms/ROOM/results.csv
200 GET ~/rooms/ROOM/records
204 DELETE ~/rooms/ROOM/entrants/ENTRANT
201 POST ~/rooms/ROOM/contests {"format":"arena","duration_ms":60000,"clock":null}
200 PATCH ~/rooms/ROOM/contests/2 {"state":"paused"}
204 DELETE ~/rooms/ROOM
200 GET ~/plans
200 GET ~/variants
200 POST ~/analysis {"heaps":[3,5,7],"moves":["a-1"]}
200 POST ~/analysis {"variant":"greedy","misere":true,"heaps":[0]}
200 POST ~/analysis {"variant":"subtraction","set":[1,3,4],"heaps":[9,9007]}
400 POST ~/analysis {"heaps":["3"]}
413 POST ~/analysis {"variant":"grundy","heaps":[10001]}
200 POST ~/analysis {"variant":"octal","code":"0.137","heaps":[1000000000000000]}
200 POST ~/analysis {"variant":"sum","misere":true,"codes":["nim","kayles","0.137"],"heaps":[3,7,9]}
200 GET ~/codes/0.137
200 GET ~/puzzles?variant=sum&codes=nim,.07&misere=true&difficulty=10
200 POST ~/reviews {"game":{"variant":"kayles","heaps":[7]},"moves":["a-1@3"]}
200 POST ~/reviews {"game":{"heaps":[1]}}
200 POST ~/reviews [Heaps "3 5"] 1. a-3
200 POST ~/records [First "Ada"] [Heaps "3 5"] 1. a-3 1-0 [Heaps "1"] a1
200 POST ~/maps {"game":{"variant":"wythoff","heaps":[5,5]},"across":0,"down":1,"size":8}
200 POST ~/deals {"variant":"moore","k":2}
400 POST ~/deals {"k":"2"}
200 GET ~/bots
200 POST ~/bots/perfect/move {"heaps":[1,2]}
200 GET ~/puzzles?variant=moore&misere=true&difficulty=4
400 GET ~/puzzles?difficulty=hard
200 GET ~/puzzles/daily
200 GET ~/puzzles/daily?date=2026-01-31
200 GET ~/lessons
204 DELETE ~/session
204 DELETE ~/account {"password":"a longer one"}
`

// tapped is a socket whose every message, either way, must keep to the schema.
type tapped struct {
	*rawSocket
	schema *jsonschema.Compiler
	seen   map[string]bool
}

// hold checks a message against one of the schema's definitions.
func (s tapped) hold(definition string, message []byte) (fields map[string]any) {
	s.t.Helper()
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(message))
	check.OK(s.t, err)
	check.OK(s.t, s.schema.MustCompile("socket.json#/$defs/"+definition).Validate(value))
	fields = value.(map[string]any)
	s.seen[definition+fields["type"].(string)] = true
	return fields
}

func (s tapped) until(kind string) map[string]any {
	s.t.Helper()
	for {
		message, err := s.read()
		check.OK(s.t, err)
		if fields := s.hold("ServerEvent", message); fields["type"] == kind {
			return fields
		}
	}
}

func (s tapped) request(answer, kind, format string, args ...any) map[string]any {
	s.t.Helper()
	message := fmt.Appendf(nil, `{"id":1,"type":"`+kind+`"`+format+`}`, args...)
	s.hold("Request", message)
	check.OK(s.t, s.WriteMessage(websocket.TextMessage, message))
	return s.until(answer)
}

func TestEveryMessageKeepsToTheSocketSchema(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		source, err := jsonschema.UnmarshalJSON(strings.NewReader(ask(t, n, http.MethodGet, "/api/v1/socket.schema.json", "").body))
		check.OK(t, err)
		compiler := jsonschema.NewCompiler()
		check.OK(t, compiler.AddResource("socket.json", source))
		ada := n.Guest()
		s := tapped{open(t, n, bearer(ada.Token)...), compiler, map[string]bool{}}
		s.hold("ServerEvent", protocol.AppendEvent(nil, s.hello))
		for _, wrong := range []string{`{"type":"move","match_id":"m","ply":0}`, `{"type":"moved"}`, `{"type":"seek","game":{"heaps":[0.5]}}`} {
			var value any
			check.OK(t, json.Unmarshal([]byte(wrong), &value))
			check.Equal(t, compiler.MustCompile("socket.json").Validate(value) != nil, true)
		}

		bo := site.Nodes[1].Guest()
		s.request("ok", "cancel", `,"seek_id":%q`, s.request("ok", "seek", `,"game":{},"clock":null,"private":true`)["seek_id"])
		offer := bo.Seek(&protocol.Game{Variant: "kayles", Heaps: []int64{5}}, Clock(time.Minute, time.Second))
		s.request("seeks", "lobby", "")
		match := s.request("match", "accept", `,"seek_id":%q`, offer)["match"].(map[string]any)["id"].(string)
		bo.Do(Move(match, 0, "a-1@2"))
		s.request("error", "move", `,"match_id":%q,"ply":1,"move":"a-9"`, match)
		s.request("moved", "move", `,"match_id":%q,"ply":1,"move":"a-2"`, match)
		s.request("match", "takeback", `,"match_id":%q,"ply":1,"takebacks":0`, match)
		s.request("presence", "presence", `,"match_id":%q`, match)
		s.request("match", "say", `,"match_id":%q,"phrase_id":"oops"`, match)
		for _, kind := range []string{"resign", "rematch", "decline", "watch", "unwatch", "unlobby", "dismiss", "unagenda", "ping"} {
			s.request("ok", kind, `,"match_id":%q`, match)
		}
		challenge := protocol.Request{Type: protocol.RequestSeek, Game: Nim(), OpponentID: s.hello.Player.ID}
		s.request("ok", "decline", `,"seek_id":%q`, bo.Do(challenge).SeekID)
		s.request("ok", "seek", `,"game":{},"opponent_id":%q`, bo.ID)
		s.request("agenda", "agenda", "")
		room, _, _ := playedRoom(site, ada, bo)
		s.request("room", "room", `,"room_id":%q`, room)
		ada.Calls(http.MethodDelete, "/rooms/"+room, nil, "")
		s.until("room_gone")
		s.request("ok", "unroom", `,"room_id":%q`, room)
		s.request("ok", "queue", `,"pool_id":"rated-nim"`)
		s.request("ok", "unqueue", `,"pool_id":"rated-nim"`)
		s.request("ok", "play_bot", `,"game":{"variant":"wythoff"},"first":"me","clock":{"initial_ms":1000}`)
		time.Sleep(3 * time.Second) // aborts it
		site.Skip(time.Hour)
		s.request("ok", "seek", `,"game":{},"private":true`)
		site.Skip(23 * time.Hour)
		s.until("gone")
		site.Skip(time.Hour)
		s.until("offers")
		check.OK(t, n.Moderation.PostNotice(t.Context(), moderation.Host, protocol.NoticeRequest{Text: "Back at six."}))
		s.until("notice")
		n.Link.Cut()
		s.until("status")

		kinds := source.(map[string]any)["$defs"].(map[string]any)["RequestType"].(map[string]any)["enum"].([]any)
		check.Equal(t, len(s.seen), len(kinds)+len(protocol.Events()))
	})
}
