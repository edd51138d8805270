package server

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// document is the body of an answer.
type document struct {
	contentType string
	body        []byte
	// packed is the body compressed ahead of time, for a document that is sent again and again.
	packed []byte
}

// minCompressed is the size below which a body fits one packet anyway, and is not compressed for one answer.
const minCompressed = 1200

func plainText(text string) *document {
	return &document{contentType: "text/plain; charset=utf-8", body: []byte(text)}
}

func jsonDocument(value any) *document {
	body, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("server: %T cannot be encoded: %v", value, err))
	}
	return &document{contentType: "application/json", body: append(body, '\n')}
}

// staticDocument compresses as hard as it can, since it does so once.
func staticDocument(contentType string, body []byte) *document {
	packer, _ := gzip.NewWriterLevel(nil, gzip.BestCompression) // the level is valid
	return &document{contentType, body, pack(packer, body)}
}

// packers compress for one answer, so they go for speed.
var packers = sync.Pool{New: func() any {
	packer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return packer
}}

func pack(packer *gzip.Writer, body []byte) []byte {
	var packed bytes.Buffer
	packer.Reset(&packed)
	_, _ = packer.Write(body) // a buffer takes everything
	_ = packer.Close()
	return packed.Bytes()
}

// payload is a document as it is sent to one client.
type payload struct {
	contentType       string
	body              []byte
	packable, gzipped bool
}

func (d *document) worthPacking() bool {
	if d.packed != nil {
		return len(d.packed) < len(d.body)
	}
	return len(d.body) >= minCompressed
}

func (d *document) payloadFor(r *http.Request) payload {
	p := payload{contentType: d.contentType, body: d.body, packable: d.worthPacking()}
	if p.gzipped = p.packable && acceptsGzip(r); p.gzipped {
		p.body = d.compressed()
	}
	return p
}

func (d *document) send(w http.ResponseWriter, r *http.Request, status int) {
	d.payloadFor(r).send(w, status)
}

func (p payload) send(w http.ResponseWriter, status int) {
	header := w.Header()
	if p.packable {
		header.Add("Vary", "Accept-Encoding")
	}
	if p.gzipped {
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", p.contentType)
	header.Set("Content-Length", strconv.Itoa(len(p.body)))
	w.WriteHeader(status)
	_, _ = w.Write(p.body) // a client that has gone needs no answer
}

func (d *document) compressed() []byte {
	if d.packed != nil {
		return d.packed
	}
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	return pack(packer, d.body)
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighted := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q=")
		if name == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
