package feed

import (
	"testing"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

type reader struct {
	tag  language.Tag
	read string
}

func (r *reader) Deliver(m *Message) {
	_, encoded := m.In(r.tag)
	r.read = string(encoded)
}

func TestAnEventIsComposedOnceForEachLanguage(t *testing.T) {
	var followers []Follower
	for range 50 {
		followers = append(followers, &reader{tag: language.Arabic}, &reader{tag: language.Japanese})
	}
	composed := 0
	Send(func(tag language.Tag) protocol.Event {
		composed++
		return &protocol.Failure{Error: protocol.Error{Message: "in " + tag.String()}}
	}, followers...)
	check.Equal(t, composed, 2)
	for _, follower := range followers {
		check.Contains(t, follower.(*reader).read, "in "+follower.(*reader).tag.String())
	}
}
