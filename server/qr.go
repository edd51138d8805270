package server

import (
	"cmp"
	"fmt"
	"net/http"

	"rsc.io/qr"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
)

// linkTo returns an address of the page that other people can open.
func (s *Server) linkTo(r *http.Request, path string) string {
	return cmp.Or(s.sharedOrigin(r), s.originOf(r)) + path
}

func drawQR(link string) (*document, error) {
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return nil, refuse.BadRequest(words.New("request.address-too-long"))
	}
	const quiet = 4 // the blank margin that scanners need
	side := code.Size + 2*quiet
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="`, side)
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				svg = fmt.Appendf(svg, "M%d %dh1v1h-1z", x+quiet, y+quiet)
			}
		}
	}
	return &document{contentType: "image/svg+xml", body: append(svg, `"/></svg>`...)}, nil
}
