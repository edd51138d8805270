package server

import (
	"net/http"
	"sync"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/platform/work"
)

// computation is a reply that is costly to make or to encode. All of that is done in the queue for costly work, so it
// must not call the store.
type computation func() (any, error)

// computed turns a handler that only computes into one that returns a computation.
func computed(handle func(*call) (any, error)) func(*call) (any, error) {
	return func(c *call) (any, error) { return computation(func() (any, error) { return handle(c) }), nil }
}

// unchanging returns the handler of a reply that depends on nothing but the language. It is made once for each.
func unchanging(reply func(language.Tag) any) func(*call) (any, error) {
	var documents sync.Map
	return func(c *call) (any, error) {
		made, _ := documents.LoadOrStore(c.language, sync.OnceValue(func() *document {
			encoded := jsonDocument(reply(c.language))
			return staticDocument(encoded.contentType, encoded.body)
		}))
		return made.(func() *document)(), nil
	}
}

// answer sends what a handler has returned.
func (s *Server) answer(c *call, reply any) error {
	if reply == nil {
		c.w.WriteHeader(http.StatusNoContent)
		return nil
	}
	compute, costly := reply.(computation)
	if !costly {
		documentOf(reply).send(c.w, c.Request, c.status)
		return nil
	}
	// Only the bytes to send outlive the computation.
	ready, err := work.Do(c.Context(), s.cfg.Work, func() (payload, error) {
		reply, err := compute()
		if err != nil {
			return payload{}, err
		}
		return documentOf(reply).payloadFor(c.Request), nil
	})
	if err != nil {
		return err
	}
	return s.limits.whileSending(c.address, len(ready.body), func() error {
		ready.send(c.w, c.status)
		return nil
	})
}

func documentOf(reply any) *document {
	if ready, is := reply.(*document); is {
		return ready
	}
	return jsonDocument(reply)
}
