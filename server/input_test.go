package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/internal/platform/store"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestEveryLimitAtAndPastItsValue(t *testing.T) {
	t.Parallel()
	site := New(t)
	n := site.Nodes[0]
	socket := open(t, n, bearer(n.Guest().Token)...)
	post := func(path string) func(string) protocol.Error {
		return func(body string) protocol.Error { return ask(t, n, http.MethodPost, "/api/v1"+path, body).Error }
	}
	analysis, guest := post("/analysis"), post("/guests")
	review := func(game string) protocol.Error { return post("/reviews")(`{"game":` + game + `,"moves":[]}`) }
	seek := func(game string) protocol.Error {
		return socket.say(`{"type":"seek","id":1,"game":` + game + `}`).Error
	}
	bot := func(game string) protocol.Error {
		return socket.say(`{"type":"play_bot","id":1,"game":` + game + `}`).Error
	}
	number := func(format string) func(int) string { return func(n int) string { return fmt.Sprintf(format, n) } }
	many := func(format string) func(int) string {
		return func(n int) string { return fmt.Sprintf(format, repeat("1", n)) }
	}
	starts := []func(string) protocol.Error{review, seek, bot}
	one := func(send func(string) protocol.Error) []func(string) protocol.Error {
		return []func(string) protocol.Error{send}
	}
	for _, limit := range []struct {
		value int
		input func(int) string
		sends []func(string) protocol.Error
	}{
		{12, many(`{"heaps":[%s]}`), starts},
		{100, number(`{"heaps":[%d]}`), starts},
		{60, number(`{"variant":"kayles","heaps":[%d]}`), starts},
		{60, many(`{"variant":"kayles","heaps":[%s]}`), starts},
		{10_000, many(`{"heaps":[%s]}`), one(analysis)},
		{1<<53 - 1, number(`{"heaps":[%d]}`), one(analysis)},
		{10_000, number(`{"variant":"grundy","heaps":[%d]}`), one(analysis)},
		{10_000, number(`{"variant":"subtraction","set":[2],"heaps":[%d]}`), one(analysis)},
		{1000, number(`{"variant":"bounded","k":%d,"heaps":[5]}`), append(one(analysis), starts...)},
		{1<<53 - 1, number(`{"variant":"fibonacci","k":%d,"heaps":[5]}`), append(one(analysis), starts...)},
		{100, number(`{"variant":"subtraction","set":[1,%d],"heaps":[5]}`), append(one(analysis), starts...)},
		{16, func(n int) string {
			amounts := []string{}
			for i := range n {
				amounts = append(amounts, fmt.Sprint(i+1))
			}
			return `{"variant":"subtraction","heaps":[5],"set":[` + strings.Join(amounts, ",") + `]}`
		}, one(analysis)},
		{256 << 10, func(n int) string { return fmt.Sprintf("%-*s", n, `{"heaps":[1]}`) }, one(analysis)},
		{30, func(n int) string { return `{"name":"` + strings.Repeat("e\u0301", n) + `"}` }, one(guest)},
	} {
		for _, send := range limit.sends {
			at, past := send(limit.input(limit.value)), send(limit.input(limit.value+1))
			stated := strings.ReplaceAll(strings.ReplaceAll(past.Message, ",", ""), "2^53 − 1", fmt.Sprint(1<<53-1))
			if at.Code != "" || past.Code != protocol.TooLarge || !strings.Contains(stated, fmt.Sprint(limit.value)) {
				t.Errorf("%.60s: at the limit %+v, past it %+v", limit.input(limit.value), at, past)
			}
		}
	}
}

func TestFramesThatBreakTheProtocolCloseTheSocket(t *testing.T) {
	t.Parallel()
	n := New(t).Nodes[0]
	padded := func(size int) string { return fmt.Sprintf("%-*s", size, `{"type":"ping","id":1}`) }
	check.Equal(t, open(t, n).say(padded(4096)).Code, "")
	for _, frame := range []struct {
		kind    int
		message string
		code    int
	}{
		{websocket.TextMessage, padded(4097), websocket.CloseMessageTooBig},
		{websocket.TextMessage, padded(300_000), websocket.CloseMessageTooBig},
		{websocket.BinaryMessage, padded(30), websocket.CloseUnsupportedData},
		{websocket.TextMessage, "{\"type\":\"\xff\"}", websocket.CloseInvalidFramePayloadData},
	} {
		socket := open(t, n)
		check.OK(t, socket.WriteMessage(frame.kind, []byte(frame.message)))
		check.Equal(t, socket.closeCode(), frame.code)
	}
}

var badJSON = []string{
	``, `null`, `7`, `"move"`, `[]`, `{`, `{}{}`, `{"a":1,}`, strings.Repeat(`{"a":`, 800), strings.Repeat("[", 4000),
}

var badGames = []string{
	`[]`, `"nim"`, `{"heaps":3}`, `{"heaps":[null]}`, `{"heaps":["3"]}`, `{"heaps":[1.5]}`, `{"heaps":[-1]}`, `{"heaps":[[1]]}`,
	`{"heaps":[]}`, `{"heaps":[1e-400]}`, `{"heaps":[-1e400]}`, `{"misere":"yes","heaps":[1]}`, `{"variant":7,"heaps":[1]}`,
	`{"k":2,"heaps":[1]}`, `{"variant":"bounded","k":0,"heaps":[1]}`, `{"variant":"bounded","k":null,"heaps":[1]}`,
	`{"variant":"subtraction","set":[],"heaps":[1]}`, `{"variant":"wythoff","heaps":[1]}`,
}

// besideTheClock leaves out the shard that changes by itself.
func besideTheClock(site *Site) []store.Item {
	return slices.DeleteFunc(site.Items(), func(item store.Item) bool { return item.Shard == store.Site })
}

func TestBadInputGetsACodeAndChangesNothing(t *testing.T) { OnFakeTime(t, triesBadInput) }

func triesBadInput(t *testing.T, site *Site) {
	n := site.Nodes[0]
	ada, bo := site.Pair()
	id := Start(ada, bo, Nim(3, 5, 7), nil)
	socket := open(t, n, bearer(ada.Token)...)
	synctest.Wait()
	before := besideTheClock(site)

	for _, message := range append(slices.Clone(badJSON), `{"type":"ping","id":"1"}`, `{"type":"ping","id":1e99}`) {
		if got := socket.say(message); got.Code != protocol.BadRequest || got.ID != nil {
			t.Errorf("%.40s: %+v", message, got)
		}
	}
	fields := []string{
		`"x":1`, `"type":null`, `"type":7`, `"type":"dance"`, `"type":"seek"`, `"type":"seek","game":null`, `"type":"accept"`,
		`"type":"watch"`, `"type":"watch","match_id":7`, `"type":"queue"`, `"type":"say","match_id":"` + id + `"`,
		`"type":"seek","game":{},"clock":{"initial_ms":1e30}`, `"type":"seek","game":{},"clock":7`, `"type":"seek","game":{},"private":1`,
	}
	for _, move := range []string{
		`"ply":0`, `"move":"a-1"`, `"ply":null,"move":"a-1"`, `"ply":"0","move":"a-1"`, `"ply":0.5,"move":"a-1"`,
		`"ply":99999999999999999999,"move":"a-1"`, `"ply":0,"move":["a-1"]`,
	} {
		fields = append(fields, `"type":"move","match_id":"`+id+`",`+move)
	}
	for _, game := range badGames {
		fields = append(fields, `"type":"seek","game":`+game)
	}
	for _, field := range fields {
		if got := socket.say(`{` + field + `,"id":42}`); got.Code != protocol.BadRequest || got.ID == nil || *got.ID != 42 {
			t.Errorf("%s: %+v", field, got)
		}
	}

	for path, bodies := range map[string][]string{
		"/analysis": slices.Concat(badJSON, badGames, []string{"{\"variant\":\"\xff\"}", strings.Repeat(`{"a":`, 40_000), `{"heaps":[1],"moves":7}`}),
		"/reviews":  append(slices.Clone(badJSON), `{}`, `{"game":{"heaps":[1]},"moves":[1]}`),
		"/deals":    append(slices.Clone(badJSON), `{"variant":"moore"}`, `{"variant":"chess"}`),
		"/maps":     append(slices.Clone(badJSON), `{}`, `{"game":{"heaps":[1,2]},"across":0,"down":7,"size":3}`),
		"/sessions": append(slices.Clone(badJSON), `{}`, `{"name":7}`),
		"/accounts": append(slices.Clone(badJSON), `{}`, `{"name":"Ada","password":"short"}`),
		"/guests":   append(slices.Clone(badJSON[1:]), `{"name":7}`, `{"name":"a\u0000"}`, `{"name":"a\nb"}`, `{"name":"\u202eabc"}`, `{"name":"\u3164"}`, `{"name":"\ud800"}`),
	} {
		for _, body := range bodies {
			got := ask(t, n, http.MethodPost, "/api/v1"+path, body, append(bearer(ada.Token), "Content-Type", "application/json")...)
			if got.status != http.StatusBadRequest || got.Error.Code != protocol.BadRequest {
				t.Errorf("%s %.40s: %d %+v", path, body, got.status, got.Error)
			}
		}
	}
	for _, huge := range []string{"9007199254740992", "9223372036854775808", "1e30", "1e400"} {
		check.Equal(t, ask(t, n, http.MethodPost, "/api/v1/analysis", `{"heaps":[`+huge+`]}`).status, http.StatusRequestEntityTooLarge)
	}
	check.Equal(t, besideTheClock(site), before)
}

func TestWrongRoutesAndMethodsAreCodedErrors(t *testing.T) {
	t.Parallel()
	n := New(t).Nodes[0]
	for path, status := range map[string]int{
		"/nothing": 404, "/matches/x": 404, "/seeks/x": 404, "/seeks/x/qr": 404, "/players/%00": 404, "/players/x/matches": 404,
		"/players/x/records": 404, "/codes/0.8": 400, "/analysis": 405, "/ws": 400, "/session": 401, "/puzzles?misere=perhaps": 400, "/puzzles?difficulty=x": 400,
	} {
		if got := ask(t, n, http.MethodGet, "/api/v1"+path, ""); got.status != status || got.Error.Message == "" {
			t.Errorf("%s: %d %s", path, got.status, got.body)
		}
	}
}

func TestARecordComesBackWithTheSameReview(t *testing.T) {
	t.Parallel()
	site := New(t)
	n := site.Nodes[0]
	ada, bo := site.Pair()
	ada.Calls(http.MethodPatch, "/session", protocol.NameRequest{Name: `"] [Misere "true"] {`}, "")
	id := Start(ada, bo, Nim(1, 2), nil)
	ada.Do(Move(id, 0, "b-2"))
	bo.Do(Move(id, 1, "a-1"))
	want := ask(t, n, http.MethodGet, "/api/v1/matches/"+id+"/review", "").body
	for _, query := range []string{"", "?annotated=true"} {
		record := ask(t, n, http.MethodGet, "/api/v1/matches/"+id+"/record"+query, "")
		check.Contains(t, record.header.Get("Content-Type"), "text/plain")
		check.Equal(t, ask(t, n, http.MethodPost, "/api/v1/reviews", record.body, "Content-Type", "text/plain").body, want)
		check.Equal(t, ask(t, n, http.MethodPost, "/api/v1/reviews", record.body).body, want)
	}
	for _, label := range []string{"application/json", "text/plain;charset=UTF-8", "application/x-www-form-urlencoded"} {
		line := `{"game":{"heaps":[1,2]},"moves":["b-2","a-1"]}`
		check.Equal(t, ask(t, n, http.MethodPost, "/api/v1/reviews", line, "Content-Type", label).body, want)
	}
}

func TestBodiesThatNeverArriveAreBounded(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		large := `{"heaps":[1]}` + strings.Repeat(" ", 8<<10)
		for range 64 { // of 256 KiB each
			conn, err := n.Dial(t.Context(), "", "")
			check.OK(t, err)
			_, err = fmt.Fprintf(conn, "POST /api/v1/analysis HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n{", protocol.MaxRequestBody)
			check.OK(t, err)
		}
		time.Sleep(time.Second)
		analyze := func(body string) protocol.Code {
			return protocol.CodeOf(n.Client("").Call(t.Context(), http.MethodPost, "/analysis", json.RawMessage(body), nil))
		}
		check.Equal(t, analyze(`{"heaps":[1]}`), "")
		check.Equal(t, analyze(`{"padding":"`+strings.Repeat("x", 8<<10)+`","heaps":[1]}`), protocol.RateLimited)
		n.Disconnect()
		time.Sleep(time.Second)
		check.Equal(t, ask(t, n, http.MethodPost, "/api/v1/analysis", large).status, http.StatusOK)
	}, WithLimits)
}
