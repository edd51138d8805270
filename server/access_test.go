package server_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func behindProxy(config *node.Config) {
	config.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("192.0.2.0/24")}
}

func TestTheCookieCountsOnlyFromTheSitesOwnOrigin(t *testing.T) {
	t.Parallel()
	n := New(t, func(config *node.Config) { config.PublicOrigin = "https://nim.example" }).Nodes[0]
	cookie, err := http.ParseSetCookie(ask(t, n, http.MethodPost, "/api/v1/guests", "{}").header.Get("Set-Cookie"))
	check.OK(t, err)
	check.Equal(t, cookie.HttpOnly && cookie.Secure && cookie.SameSite == http.SameSiteLaxMode, true)
	for _, from := range []struct {
		headers []string
		own     bool
	}{
		{nil, true},
		{[]string{"Origin", Origin}, true},
		{[]string{"Origin", "https://nim.example"}, true},
		{[]string{"Origin", "https://other.example"}, false},
		{[]string{"Origin", "null"}, false},
		{[]string{"Origin", Origin + ":8081"}, false},
		{[]string{"Sec-Fetch-Site", "same-site"}, false},
		{[]string{"Origin", "https://other.example", "X-Forwarded-Host", "other.example"}, false},
	} {
		headers := append([]string{"Cookie", cookie.Name + "=" + cookie.Value}, from.headers...)
		renamed := ask(t, n, http.MethodPatch, "/api/v1/session", `{"name":"Eve"}`, headers...).status == http.StatusOK
		if known := open(t, n, headers...).hello.Player != nil; known != from.own || renamed != from.own {
			t.Errorf("%v: known on the socket %v, renamed %v", from.headers, known, renamed)
		}
	}
	check.Equal(t, open(t, n, "Cookie", cookie.Name+"=stale").hello.Player, nil)
	check.Equal(t, open(t, n, append(bearer(cookie.Value), "Origin", "https://other.example")...).hello.Player.Name, "Eve")
}

func TestAVisitRenewsTheCookie(t *testing.T) {
	t.Parallel()
	n := New(t).Nodes[0]
	given := ask(t, n, http.MethodPost, "/api/v1/guests", "").header.Get("Set-Cookie")
	pair, _, _ := strings.Cut(given, ";")
	visit := ask(t, n, http.MethodGet, "/puzzles", "", "Cookie", pair).header
	check.Equal(t, []string{visit.Get("Set-Cookie"), visit.Get("Cache-Control")}, []string{given, "private, no-cache"})
	check.Equal(t, ask(t, n, http.MethodGet, "/", "").header.Get("Set-Cookie"), "")
}

func TestForwardedHeadersCountOnlyFromTrustedProxies(t *testing.T) {
	t.Parallel()
	secure := func(n *Node) bool {
		return strings.Contains(ask(t, n, http.MethodPost, "/api/v1/guests", "", "X-Forwarded-Proto", "https").header.Get("Set-Cookie"), "Secure")
	}
	// limited has 250 sign-ups forwarded, and reports whether they were charged to one address.
	limited := func(n *Node, forwardedFor string) bool {
		for i := range 250 {
			if ask(t, n, http.MethodPost, "/api/v1/guests", "{", "X-Forwarded-For", fmt.Sprintf(forwardedFor, i)).status == http.StatusTooManyRequests {
				return true
			}
		}
		return false
	}
	direct, proxied := New(t, WithLimits).Nodes[0], New(t, WithLimits, behindProxy).Nodes[0]
	check.Equal(t, []bool{secure(direct), secure(proxied)}, []bool{false, true})
	check.Equal(t, limited(direct, "198.51.100.%d"), true)
	check.Equal(t, limited(proxied, "198.51.100.%d, 192.0.2.7"), false)
	check.Equal(t, limited(proxied, "198.51.100.%d, 203.0.113.1"), true)
	check.Equal(t, limited(proxied, "2001:db8::%d"), true)
}

func TestAClassBehindOneAddressNoticesNoLimit(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		teacher := n.Guest()
		for range 35 { // with no time passing at all
			ada, bo := n.Guest(), n.Guest()
			ada.Do(protocol.Request{Type: protocol.RequestLobby})
			id := Start(ada, bo, Nim(4, 4), nil)
			teacher.Do(On(id, protocol.RequestWatch))
			for ply := range 8 {
				[]*Player{ada, bo}[ply%2].Do(Move(id, ply, string(rune('a'+ply%2))+"-1"))
			}
			for _, pupil := range []*Player{ada, bo} {
				n.Open(pupil.Token) // a reload
				Get[protocol.Review](pupil, "/matches/"+id+"/review")
				pupil.Calls(http.MethodPost, "/analysis", Nim(3, 5, 7), "")
				pupil.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim()})
			}
		}
		check.Equal(t, metric(t, n, "nimhall_sockets"), "141")
	}, WithLimits)
}

func TestAFloodIsLimitedAndSparesTheNeighbors(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		flooder, neighbor := n.Guest(), n.Guest()
		analyze := func() answer {
			return ask(t, n, http.MethodPost, "/api/v1/analysis", `{"heaps":[1]}`, bearer(flooder.Token)...)
		}
		counts := map[int]int{}
		for range 500 {
			counts[analyze().status]++
		}
		check.Equal(t, counts, map[int]int{200: 100, 429: 400})
		check.Equal(t, analyze().header.Get("Retry-After"), "1")
		neighbor.Calls(http.MethodPost, "/analysis", Nim(1), "")
		time.Sleep(time.Second)
		check.Equal(t, analyze().status, 200)

		socket := open(t, n, bearer(flooder.Token)...)
		for range 200 {
			socket.say(`not even JSON`)
		}
		refusal := socket.say(`{"type":"ping","id":1}`)
		check.Equal(t, refusal.Code == protocol.RateLimited && refusal.RetryAfterMS > 0, true)

		for range 31 {
			n.Open(neighbor.Token)
		}
		_, status := dial(t, n, bearer(neighbor.Token)...)
		check.Equal(t, status, http.StatusTooManyRequests)
	}, WithLimits)
}

func TestGuessingAPasswordIsLimited(t *testing.T) {
	t.Parallel()
	n := New(t, WithLimits, behindProxy).Nodes[0]
	n.Guest().Calls(http.MethodPost, "/accounts", protocol.Credentials{Name: "Ada", Password: "right password"}, "")
	signIn := func(name, password, from string) int {
		return ask(t, n, http.MethodPost, "/api/v1/sessions", fmt.Sprintf(`{"name":%q,"password":%q}`, name, password), "X-Forwarded-For", from).status
	}
	for i := range 10 {
		check.Equal(t, signIn("ADA"+strings.Repeat(" ", i), "wrong", "203.0.113.1"), http.StatusUnauthorized)
	}
	check.Equal(t, signIn("Ada", "right password", "203.0.113.1"), http.StatusTooManyRequests)
	check.Equal(t, signIn("Ada", "right password", "203.0.113.2"), http.StatusCreated)
}
