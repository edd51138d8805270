package server

import (
	"html"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/web"
)

// page is the built client: one HTML shell for every address, and the files that it loads.
type page struct {
	shell []byte
	files map[string]func() *document
}

// contentTypes do not depend on the host's own tables, which differ and can be wrong.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".txt":         "text/plain; charset=utf-8",
	".webmanifest": "application/manifest+json",
	".woff2":       "font/woff2",
}

func newPage(site protocol.Site) *page {
	p := &page{files: map[string]func() *document{}}
	// Reading what is embedded cannot fail.
	p.shell, _ = web.Bundle.ReadFile("dist/index.html")
	p.shell = withChoices(p.shell, site)
	_ = fs.WalkDir(web.Bundle, "dist", func(name string, entry fs.DirEntry, _ error) error {
		if extension := path.Ext(name); !entry.IsDir() && extension != ".html" {
			p.files[strings.TrimPrefix(name, "dist")] = sync.OnceValue(func() *document {
				body, _ := web.Bundle.ReadFile(name)
				contentType, known := contentTypes[extension]
				if !known {
					contentType = mime.TypeByExtension(extension)
				}
				return staticDocument(contentType, body)
			})
		}
		return nil
	})
	return p
}

func (s *Server) addPages() {
	for pattern, describe := range s.previews() {
		serve := func(w http.ResponseWriter, r *http.Request) {
			s.renewCookie(w, r)
			s.page.sendShell(w, r, describe(r), http.StatusOK)
		}
		s.mux.HandleFunc("GET "+pattern, serve)
		if !strings.HasSuffix(pattern, "/{$}") { // links are often passed on with a slash at the end
			s.mux.HandleFunc("GET "+pattern+"/{$}", serve)
		}
	}
	s.mux.HandleFunc("/", s.page.serveFile)
}

func (p *page) serveFile(w http.ResponseWriter, r *http.Request) {
	file, found := p.files[r.URL.Path]
	switch hashed := strings.HasPrefix(r.URL.Path, "/assets/"); {
	case !found && hashed:
		plainText("There is no such file.\n").send(w, r, http.StatusNotFound)
	case !found:
		p.sendShell(w, r, preview{title: words.New("page.not-found")}, http.StatusNotFound)
	case hashed:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		file().send(w, r, http.StatusOK)
	default:
		w.Header().Set("Cache-Control", "public, max-age=86400")
		file().send(w, r, http.StatusOK)
	}
}

// These find the places in the shell whose text comes from the catalogue.
var (
	titles       = regexp.MustCompile(`(<title>)[^<]*|(<meta property="og:title" content=")[^"]*`)
	descriptions = regexp.MustCompile(`(<meta (?:name="|property="og:)description" content=")[^"]*`)
	noScript     = regexp.MustCompile(`(<noscript[^>]*>)[^<]*`)
	rootLanguage = regexp.MustCompile(`(<html lang=")[^"]*`)
)

func (p *page) sendShell(w http.ResponseWriter, r *http.Request, about preview, status int) {
	body, tag := p.shell, languageOf(r)
	if about.title != nil {
		body = titles.ReplaceAll(body, []byte("${1}${2}"+asReplacement(words.New("page.title", "page", about.title).In(tag))))
	}
	if about.description == nil {
		about.description = words.New("page.description")
	}
	body = descriptions.ReplaceAll(body, []byte("${1}"+asReplacement(about.description.In(tag))))
	body = noScript.ReplaceAll(body, []byte("${1}"+asReplacement(words.New("page.needs-javascript").In(tag))))
	body = rootLanguage.ReplaceAll(body, []byte("${1}"+tag.String()))
	w.Header().Set("Cache-Control", "no-cache")
	if w.Header().Get("Set-Cookie") != "" {
		w.Header().Set("Cache-Control", "private, no-cache")
	}
	w.Header().Add("Vary", "Accept-Language")
	(&document{contentType: "text/html; charset=utf-8", body: body}).send(w, r, status)
}

// asReplacement keeps text as text, both to HTML and to a regexp's template.
func asReplacement(text string) string { return strings.ReplaceAll(html.EscapeString(text), "$", "$$") }
