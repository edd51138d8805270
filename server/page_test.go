package server_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/app/node"
	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

func TestSharedLinksDescribeThemselvesInPlainText(t *testing.T) {
	t.Parallel()
	site := New(t)
	ada, bo := site.Pair()
	ada.Calls(http.MethodPatch, "/session", protocol.NameRequest{Name: `"><script>$1`}, "")
	const escaped = `&#34;&gt;&lt;script&gt;$1`
	for path, title := range map[string]string{
		"/i/" + ada.Invite(Nim(), nil):                 escaped + " invites you to play Nim",
		"/m/" + Start(ada, bo, Nim(), nil):             escaped + " against " + bo.Name,
		"/i/" + ada.Invite(Nim(), nil) + "/?from=chat": escaped + " invites you to play Nim",
		"/p/" + ada.ID:          escaped,
		"/analysis?heaps=3,5,7": "Analysis board",
	} {
		page := ask(t, site.Nodes[0], http.MethodGet, path, "")
		check.Contains(t, page.body, "<title>"+title+" · Nimhall</title>")
		check.Contains(t, page.body, `property="og:title" content="`+title)
		check.Contains(t, page.header.Get("Content-Security-Policy"), "default-src 'self'")
		check.Equal(t, strings.Contains(page.body, "<script>"), false)
	}
	check.Contains(t, ask(t, site.Nodes[0], http.MethodGet, "/i/"+ada.Invite(Nim(), nil), "").body, `name="description" content="Take `)
}

func TestAssetsAreCompressedAndCachedByHash(t *testing.T) {
	t.Parallel()
	n := New(t).Nodes[0]
	shell := ask(t, n, http.MethodGet, "/", "")
	check.Equal(t, shell.header.Get("Cache-Control"), "no-cache")
	script := regexp.MustCompile(`/assets/chunk-[^"]+\.js`).FindString(shell.body)
	plain := ask(t, n, http.MethodGet, script, "", "Accept-Encoding", "gzip;q=0")
	packed := ask(t, n, http.MethodGet, script, "", "Accept-Encoding", "br, gzip")
	check.Contains(t, packed.header.Get("Cache-Control"), "immutable")
	check.Contains(t, packed.header.Get("Content-Type"), "text/javascript")
	unpacker, err := gzip.NewReader(strings.NewReader(packed.body))
	check.OK(t, err)
	unpacked, err := io.ReadAll(unpacker)
	check.OK(t, err)
	check.Equal(t, string(unpacked) == plain.body && len(packed.body) < len(plain.body)/2, true)

	messages := ask(t, n, http.MethodGet, regexp.MustCompile(`/assets/[^" ]+\.json`).FindString(shell.body), "")
	check.Equal(t, messages.header.Get("Content-Type"), "application/json")
	check.Contains(t, messages.header.Get("Cache-Control"), "immutable")

	// By this status an open tab knows that a new release has removed a file.
	check.Equal(t, ask(t, n, http.MethodGet, "/assets/gone.js", "").status, http.StatusNotFound)
	lost := ask(t, n, http.MethodGet, "/no/such/page", "")
	check.Equal(t, lost.status == http.StatusNotFound && strings.Contains(lost.body, script), true)
}

func TestAMissingPageIsTitledInTheCallersLanguage(t *testing.T) {
	t.Parallel()
	n := New(t).Nodes[0]
	for language, title := range map[string]string{"en-US": "<title>Page not found", "en-XA": "<title>⟦"} {
		page := ask(t, n, http.MethodGet, "/no/such/page", "", "Accept-Language", language)
		check.Contains(t, page.body, title)
		check.Contains(t, strings.Join(page.header.Values("Vary"), ","), "Accept-Language")
	}
}

func TestALinkIsPreviewedInTheLanguageOfTheAddressOrElseOfTheHeader(t *testing.T) {
	t.Parallel()
	n := New(t).Nodes[0]
	for address, want := range map[string]string{"/learn": "es", "/learn?language=ja": "ja", "/learn?language=tlh": "en"} {
		page := ask(t, n, http.MethodGet, address, "", "Accept-Language", "de, es-MX;q=0.8")
		check.Contains(t, page.body, `<html lang="`+want+`">`)
		check.Contains(t, page.body, `"og:title" content="`+words.New("page.learn.title").In(words.Choose(want)))
	}
}

func TestLinksCarryTheLANAddressInPlaceOfLoopback(t *testing.T) {
	t.Parallel()
	const lan = "http://192.168.1.20:8080"
	n := New(t, func(config *node.Config) { config.LANOrigin = lan }).Nodes[0]
	qr := "/api/v1/seeks/" + n.Guest().Invite(Nim(), nil) + "/qr"
	want := ask(t, n, http.MethodGet, qr, "", "Host", "192.168.1.20:8080").body
	for host, origin := range map[string]string{"localhost:8080": lan, "127.0.0.1:8080": lan, "[::1]:8080": lan, "nim.local": ""} {
		check.Contains(t, ask(t, n, http.MethodGet, "/api/v1/site", "", "Host", host).body, `"origin":"`+origin+`"`)
		check.Equal(t, ask(t, n, http.MethodGet, qr, "", "Host", host).body == want, origin == lan)
	}
}
